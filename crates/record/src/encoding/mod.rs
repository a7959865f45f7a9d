//! Which encoding a file is in. The guessing is all here; the legacy tables are the caller's.

mod cost;

use std::fmt;

use crate::{Repair, read::Notes, value};

/// Decodes bytes in a legacy encoding as the WHATWG Encoding Standard does, with U+FFFD for errors.
/// In a browser that is `TextDecoder`, and elsewhere `decode_with_tables`.
pub type Decoder = fn(Encoding, &[u8]) -> String;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Gbk,
    Big5,
    ShiftJis,
    EucJp,
    EucKr,
    Latin1,
    Cyrillic,
}

/// Enough non-ASCII text to tell the encodings apart.
const SAMPLE_BYTES: usize = 8192;

impl Encoding {
    /// The encodings that agree on ASCII, so that a file can be mistaken for any of them.
    pub const CHOICES: [Self; 8] = [
        Self::Utf8,
        Self::Gbk,
        Self::Big5,
        Self::ShiftJis,
        Self::EucJp,
        Self::EucKr,
        Self::Latin1,
        Self::Cyrillic,
    ];

    /// A name that people know and the WHATWG Encoding Standard accepts.
    pub fn label(self) -> &'static str {
        match self {
            Self::Utf8 => "UTF-8",
            Self::Utf16Le => "UTF-16LE",
            Self::Utf16Be => "UTF-16BE",
            Self::Gbk => "GBK",
            Self::Big5 => "Big5",
            Self::ShiftJis => "Shift-JIS",
            Self::EucJp => "EUC-JP",
            Self::EucKr => "EUC-KR",
            Self::Latin1 => "Latin1",
            Self::Cyrillic => "Windows-1251",
        }
    }

    pub(crate) fn is_utf16(self) -> bool {
        matches!(self, Self::Utf16Le | Self::Utf16Be)
    }

    pub(crate) fn decode(self, bytes: &[u8], decoder: Decoder) -> String {
        let pairs = bytes.as_chunks().0.iter().copied();
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            char::decode_utf16(pairs.map(unit))
                .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
                .filter(|&character| character != '\u{feff}')
                .collect()
        };
        match self {
            Self::Utf8 => String::from_utf8_lossy(without_bom(bytes)).into_owned(),
            Self::Utf16Le => utf16(u16::from_le_bytes),
            Self::Utf16Be => utf16(u16::from_be_bytes),
            _ => decoder(self, without_bom(bytes)),
        }
    }

    fn named(name: &str) -> Option<Self> {
        let letters = name.chars().filter(char::is_ascii_alphanumeric);
        let name = letters.collect::<String>().to_ascii_lowercase();
        let code_page = (["windows", "cp", "ms"].iter()).find_map(|word| name.strip_prefix(word));
        Some(match code_page.unwrap_or(&name) {
            "utf8" | "65001" => Self::Utf8,
            "gb2312" | "gbk" | "gb18030" | "euccn" | "936" => Self::Gbk,
            "big5" | "big5hkscs" | "950" => Self::Big5,
            "shiftjis" | "sjis" | "xsjis" | "kanji" | "31j" | "932" => Self::ShiftJis,
            "eucjp" => Self::EucJp,
            "euckr" | "ksc5601" | "ksc56011987" | "uhc" | "949" => Self::EucKr,
            "iso88591" | "iso885915" | "latin1" | "1252" => Self::Latin1,
            "1251" => Self::Cyrillic,
            _ => return None,
        })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.label())
    }
}

/// The [`Decoder`] for programs outside a browser.
#[cfg(feature = "tables")]
pub fn decode_with_tables(encoding: Encoding, bytes: &[u8]) -> String {
    let tables = encoding_rs::Encoding::for_label(encoding.label().as_bytes())
        .expect("every label is in the Encoding Standard");
    tables.decode_without_bom_handling(bytes).0.into_owned()
}

/// The bytes decide. What the file declares only tips a close call, since it is so often wrong.
pub(crate) fn detect(bytes: &[u8], decoder: Decoder, notes: &mut Notes) -> Encoding {
    if let Some(encoding) = utf16_order(bytes) {
        return encoding;
    }
    if without_bom(bytes).is_ascii() {
        return Encoding::Utf8;
    }
    let declared = declared_name(bytes);
    let named = declared.as_deref().and_then(Encoding::named);
    // A short legacy text can pass as two-byte UTF-8 by chance, but hardly as longer sequences.
    let surely_utf8 = str::from_utf8(bytes).is_ok()
        && (matches!(named, None | Some(Encoding::Utf8 | Encoding::Latin1))
            || bytes.iter().any(|&byte| byte >= 0xE0));
    let used = if surely_utf8 {
        Encoding::Utf8
    } else {
        let sample = sample(without_bom(bytes));
        let cost = |&encoding: &Encoding| {
            cost::of_text(encoding, &sample, &encoding.decode(&sample, decoder))
                + cost::of_choice(encoding, named)
        };
        let best = Encoding::CHOICES.into_iter().min_by_key(cost);
        best.unwrap_or(Encoding::Utf8)
    };
    match declared {
        Some(declared) if named != Some(used) => {
            notes.add(Repair::WrongEncoding { declared, used })
        }
        None if !surely_utf8 => notes.add(Repair::GuessedEncoding(used)),
        _ => {}
    }
    used
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes)
}

/// Without a byte order mark, the zero halves of ASCII characters give UTF-16 away.
fn utf16_order(bytes: &[u8]) -> Option<Encoding> {
    let pairs = || bytes.as_chunks::<2>().0.iter().take(512);
    let half_zero = |half: usize| {
        let ascii = pairs().filter(|pair| pair[half] == 0 && pair[1 - half] != 0);
        ascii.count() * 8 > pairs().len()
    };
    match bytes {
        [0xFF, 0xFE, ..] => Some(Encoding::Utf16Le),
        [0xFE, 0xFF, ..] => Some(Encoding::Utf16Be),
        _ if half_zero(1) => Some(Encoding::Utf16Le),
        _ if half_zero(0) => Some(Encoding::Utf16Be),
        _ => None,
    }
}

fn declared_name(bytes: &[u8]) -> Option<String> {
    let at = (bytes.windows(4))
        .position(|four| !four[0].is_ascii_uppercase() && &four[1..] == b"CA[")?;
    let raw = bytes[at + 4..].split(|&byte| byte == b']').next()?;
    Some(value::excerpt(&String::from_utf8_lossy(raw))).filter(|name| !name.is_empty())
}

/// The non-ASCII bytes, with the two after and the one before each run of them.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let near_text = |&at: &usize| !bytes[at.saturating_sub(2)..bytes.len().min(at + 2)].is_ascii();
    ((0..bytes.len()).filter(near_text)).map(|at| bytes[at]).take(SAMPLE_BYTES).collect()
}
