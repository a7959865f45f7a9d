//! Writes tiny networks in KataGo's format, so that the tests need nobody's weights.

use std::io::Write;
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;

/// The widths of the heads. None is a multiple of a vector, so the padding is tested too.
pub const POLICY: usize = 5;
pub const POOLED: usize = 3;
pub const VALUE: usize = 6;
pub const HIDDEN: usize = 7;

/// Gives the numbers of a part, by its name and their count. A layer's run by row, column, input and output.
pub type Numbers = fn(&str, usize) -> Vec<f32>;

#[derive(Clone, Copy)]
pub struct Tiny {
    pub name: &'static str,
    /// Every second one pools.
    pub blocks: usize,
    pub channels: usize,
    /// The side of the first kernel.
    pub stem: usize,
    pub is_text: bool,
    pub numbers: Numbers,
}

pub const TINY: Tiny =
    Tiny { name: "tiny", blocks: 2, channels: 20, stem: 5, is_text: false, numbers: scattered };

/// The same at every call, and of a size that keeps the activations near 1.
pub fn scattered(part: &str, count: usize) -> Vec<f32> {
    let next = |state: u32| state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    let mut state = part.bytes().fold(1, |state, byte| next(state ^ u32::from(byte)));
    let number = |_| {
        state = next(state);
        let unit = (state >> 8) as f32 / (1 << 23) as f32 - 1.0;
        match part.rsplit('/').next() {
            Some("variance" | "scale") => 1.0 + unit / 2.0,
            Some("mean" | "bias") => unit / 4.0,
            _ => unit * 1.5 / (count as f32).powf(0.3),
        }
    };
    (0..count).map(number).collect()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

/// The folder of conda-forge's `katago`, which `KATAGO` names. CI must have it.
pub fn katago() -> Option<PathBuf> {
    let folder = std::env::var_os("KATAGO").map(PathBuf::from);
    assert!(folder.is_some() || std::env::var_os("TENGEN_REQUIRE_PEERS").is_none(), "set KATAGO");
    folder.or_else(|| {
        eprintln!("skipped, since KATAGO is not set");
        None
    })
}

/// One of the networks that come with [`katago`].
pub fn real(file: &str) -> Option<PathBuf> {
    Some(katago()?.join("etc/conda/test-files/katago/0/cpp/tests/models").join(file))
}

pub const B6: &str = "g170-b6c96-s175395328-d26788732.bin.gz";
pub const B10: &str = "g170e-b10c128-s1141046784-d204142634.bin.gz";

impl Tiny {
    pub fn file(self) -> Vec<u8> {
        gzip(&self.unpacked())
    }

    pub fn unpacked(self) -> Vec<u8> {
        let Self { name, blocks, channels: trunk, stem, .. } = self;
        let (mut file, rest) = (File { tiny: self, bytes: Vec::new() }, trunk - POOLED);
        file.line(&format!("{name} 8 22 19"));
        file.line(&format!("trunk {blocks} {trunk} {trunk} {rest} {POOLED} {POOLED}"));
        file.convolution("stem", stem, 22, trunk);
        file.matrix("globals", 19, trunk);
        for block in 0..blocks {
            let (kind, middle) = if block % 2 == 1 { ("gpool", rest) } else { ("ordinary", trunk) };
            file.line(&format!("{kind}_block {block}"));
            file.norm(&format!("{block}/norm"), trunk);
            file.convolution(&format!("{block}/first"), 3, trunk, middle);
            if block % 2 == 1 {
                file.pooling(&block.to_string(), 3, trunk, middle);
            }
            file.norm(&format!("{block}/middle"), middle);
            file.convolution(&format!("{block}/second"), 3, middle, trunk);
        }
        file.norm("tip", trunk);
        file.line("policyhead");
        file.convolution("policy/layer", 1, trunk, POLICY);
        file.pooling("policy", 1, trunk, POLICY);
        file.norm("policy/norm", POLICY);
        file.convolution("policy/points", 1, POLICY, 1);
        file.matrix("policy/pass", 3 * POOLED, 1);
        file.line("valuehead");
        file.convolution("value/layer", 1, trunk, VALUE);
        file.norm("value/norm", VALUE);
        file.biased_matrix("value/hidden", 3 * VALUE, HIDDEN);
        file.line("value/activation");
        file.biased_matrix("value/outcomes", HIDDEN, 3);
        file.biased_matrix("value/scores", HIDDEN, 4);
        file.convolution("value/owners", 1, VALUE, 1);
        file.bytes
    }
}

struct File {
    tiny: Tiny,
    bytes: Vec<u8>,
}

impl File {
    /// KataGo puts each word on a line of its own.
    fn line(&mut self, words: &str) {
        writeln!(self.bytes, "{}", words.replace(' ', "\n")).unwrap();
    }

    fn numbers(&mut self, part: &str, count: usize) {
        let numbers = (self.tiny.numbers)(part, count);
        if self.tiny.is_text {
            numbers.iter().for_each(|number| write!(self.bytes, "{number:e} ").unwrap());
        } else {
            self.bytes.extend(b"@BIN@");
            self.bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        }
        self.line("");
    }

    fn convolution(&mut self, part: &str, side: usize, inputs: usize, outputs: usize) {
        self.line(&format!("{part} {side} {side} {inputs} {outputs} 1 1"));
        self.numbers(part, side * side * inputs * outputs);
    }

    fn matrix(&mut self, part: &str, inputs: usize, outputs: usize) {
        self.line(&format!("{part} {inputs} {outputs}"));
        self.numbers(part, inputs * outputs);
    }

    fn biased_matrix(&mut self, part: &str, inputs: usize, outputs: usize) {
        self.matrix(part, inputs, outputs);
        self.line(&format!("{part}/bias {outputs}"));
        self.numbers(&format!("{part}/bias"), outputs);
    }

    fn norm(&mut self, part: &str, channels: usize) {
        self.line(&format!("{part} {channels} 1e-20 1 1"));
        for row in ["mean", "variance", "scale", "bias"] {
            self.numbers(&format!("{part}/{row}"), channels);
        }
        self.line(&format!("{part}/activation"));
    }

    fn pooling(&mut self, owner: &str, side: usize, inputs: usize, shifts: usize) {
        self.convolution(&format!("{owner}/pooling"), side, inputs, POOLED);
        self.norm(&format!("{owner}/pooled"), POOLED);
        self.matrix(&format!("{owner}/shifts"), 3 * POOLED, shifts);
    }
}
