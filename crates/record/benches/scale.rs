//! Shows that the reader's time and memory grow in step with a file's size, whatever its shape.
//!
//! Each file is read in a process of its own, so that Linux's peak resident size belongs to it.

use std::{env, error::Error, fs, process::Command, time::Instant};

use tengen_record::{Collection, Limit, decode_with_tables};

/// A name, then the start of a file and the part that repeats.
const SHAPES: [(&str, &[u8], &[u8]); 7] = [
    ("variations", b"(;SZ[19]", b"(;B[pd]C[A comment of an ordinary length.];W[dp]C[And here is the answer to it, about as long.])"),
    ("collection", b"", b"(;PB[One]PW[Two]SZ[9];B[ee];W[cc];B[gg];W[gc];B[cg];W[ec];B[ge];W[ce];B[eg];W[bf])"),
    ("GBK comment", b"(;C[]C[", b"\xce\xa7\xc6\xe5"),
    ("point lists", b"(;AB", b"[aa:ss]"),
    ("empty values", b"(;TR", b"[]"),
    ("nesting", b"", b"(;B[]"),
    ("not SGF", b"", b"(;(x "),
];

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<usize> = env::args().filter_map(|word| word.parse().ok()).collect();
    if let [shape, bytes] = numbers[..] {
        return measure(shape, bytes);
    }
    for shape in 0..SHAPES.len() {
        for bytes in [100, 10, 1].map(|part| Limit::Bytes.most() / part) {
            let arguments = [shape, bytes].map(|number| number.to_string());
            Command::new(env::current_exe()?).args(arguments).status()?;
        }
    }
    Ok(())
}

fn measure(shape: usize, bytes: usize) -> Result<(), Box<dyn Error>> {
    let (name, start, unit) = SHAPES[shape];
    let file = [start, &unit.repeat((bytes - start.len() - 2) / unit.len()), b"])"].concat();
    let started = Instant::now();
    let read = Collection::from_bytes(&file, None, decode_with_tables).and_then(|all| all.open(0));
    let time = started.elapsed();
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let verdict = read.map_or_else(|error| error.to_string(), |_| "opens".to_owned());
    println!("{name:13}{bytes:9} bytes {time:9.1?} {:>10}  {verdict}", peak.unwrap_or("?").trim());
    Ok(())
}
