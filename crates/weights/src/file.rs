use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::refusal::{MOST_BYTES, Refusal};

/// The bytes of a network's file. One past the limit is refused unread.
pub fn read_file(path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() > MOST_BYTES as u64 {
        return Err(io::Error::other(Refusal::TooLarge));
    }
    // A pipe has no length.
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
