//! The words and numbers of a KataGo file, read as they arrive, so that no file is ever unpacked whole.

use std::io::{self, BufRead};
use std::str::FromStr;

use crate::refusal::{Refusal, require};

/// Of a word, and of the gap before it. KataGo's names have under 100 letters.
const LONGEST: usize = 128;
/// Starts a run of little-endian floats. Without it they are written as words.
const BINARY: &[u8; 5] = b"@BIN@";

pub(crate) struct Tokens<'a> {
    source: &'a mut dyn BufRead,
    word: Vec<u8>,
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof { Self::CutShort } else { Self::Damaged }
    }
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(source: &'a mut dyn BufRead) -> Self {
        Self { source, word: Vec::new() }
    }

    pub(crate) fn word(&mut self) -> Result<&str, Refusal> {
        self.first_byte()?.ok_or(Refusal::CutShort)?;
        self.take_while(|byte| !byte.is_ascii_whitespace())?;
        str::from_utf8(&self.word).map_err(|_| Refusal::Damaged)
    }

    pub(crate) fn number<T: FromStr>(&mut self) -> Result<T, Refusal> {
        match self.word()?.parse() {
            Ok(number) => Ok(number),
            Err(_) if self.source.fill_buf()?.is_empty() => Err(Refusal::CutShort),
            Err(_) => Err(Refusal::Damaged),
        }
    }

    pub(crate) fn floats(&mut self, count: usize) -> Result<Vec<f32>, Refusal> {
        let floats: Vec<f32> = if self.first_byte()? == Some(BINARY[0]) {
            let mut bytes = vec![0; BINARY.len() + 4 * count];
            self.source.read_exact(&mut bytes)?;
            let floats = bytes.strip_prefix(BINARY).ok_or(Refusal::Damaged)?;
            floats.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
        } else {
            (0..count).map(|_| self.number()).collect::<Result<_, _>>()?
        };
        require(floats.iter().all(|float| float.is_finite()), Refusal::Damaged).map(|()| floats)
    }

    /// Reaching the end is also what makes gzip compare its checksum.
    pub(crate) fn finish(mut self) -> Result<(), Refusal> {
        require(self.first_byte()?.is_none(), Refusal::Damaged)
    }

    /// Skips a gap, and looks at what follows.
    fn first_byte(&mut self) -> Result<Option<u8>, Refusal> {
        self.take_while(|byte| byte.is_ascii_whitespace())?;
        Ok(self.source.fill_buf()?.first().copied())
    }

    fn take_while(&mut self, is_wanted: impl Fn(u8) -> bool) -> Result<(), Refusal> {
        self.word.clear();
        loop {
            let ready = self.source.fill_buf()?;
            let count = ready.iter().take(LONGEST + 1).take_while(|&&byte| is_wanted(byte)).count();
            let goes_on = count > 0 && count == ready.len();
            self.word.extend(&ready[..count]);
            self.source.consume(count);
            require(self.word.len() <= LONGEST, Refusal::Damaged)?;
            if !goes_on {
                return Ok(());
            }
        }
    }
}
