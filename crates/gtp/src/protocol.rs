//! GTP's framing: lines in, numbered replies out.

use std::io::{self, BufRead, Read, Write};
use std::str::{FromStr, SplitWhitespace};

use tengen_rules::Color;

use crate::commands;
use crate::session::Session;

/// Far above the longest real command, a free handicap that covers the board.
const LONGEST_LINE: u64 = 64 * 1024;

/// Why a command was refused. The standard fixes the words of most.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("unknown command")]
    UnknownCommand,
    #[error("syntax error: expected {0}")]
    Syntax(&'static str),
    #[error("line too long")]
    LineTooLong,
    #[error("unacceptable size")]
    UnacceptableSize,
    #[error("illegal move")]
    IllegalMove,
    #[error("cannot undo")]
    CannotUndo,
    #[error("board not empty")]
    BoardNotEmpty,
    #[error("invalid number of stones")]
    InvalidNumberOfStones,
    #[error("bad vertex list")]
    BadVertexList,
    #[error("cannot load file: {0}")]
    CannotLoad(String),
}

pub(crate) type Reply = Result<String, Failure>;

/// The words after a command's name.
pub(crate) struct Arguments<'a>(SplitWhitespace<'a>);

impl<'a> Arguments<'a> {
    pub(crate) fn word(&mut self, expected: &'static str) -> Result<&'a str, Failure> {
        self.0.next().ok_or(Failure::Syntax(expected))
    }

    pub(crate) fn parse<T: FromStr>(&mut self, expected: &'static str) -> Result<T, Failure> {
        self.word(expected)?.parse().map_err(|_| Failure::Syntax(expected))
    }

    pub(crate) fn color(&mut self) -> Result<Color, Failure> {
        match self.word("a color")?.to_ascii_lowercase().as_str() {
            "b" | "black" => Ok(Color::Black),
            "w" | "white" => Ok(Color::White),
            _ => Err(Failure::Syntax("a color")),
        }
    }

    pub(crate) fn rest(&mut self) -> impl Iterator<Item = &'a str> {
        self.0.by_ref()
    }
}

/// Answers commands until `quit` or the end of the input.
pub(crate) fn serve(
    session: &mut Session,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    loop {
        let mut bytes = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        let is_cut_short = bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n");
        if is_cut_short {
            input.skip_until(b'\n')?;
        }
        let line = without_noise(&bytes);
        let mut words = line.split_whitespace();
        let Some(first) = words.next() else { continue };
        let is_id = first.bytes().all(|byte| byte.is_ascii_digit());
        let (id, name) = if is_id { (first, words.next().unwrap_or("")) } else { ("", first) };
        let reply = if is_cut_short && !bytes.contains(&b'#') {
            Err(Failure::LineTooLong)
        } else {
            commands::run(session, name, &mut Arguments(words))
        };
        match &reply {
            Ok(text) => write!(output, "={id} {text}\n\n")?,
            Err(failure) => write!(output, "?{id} {failure}\n\n")?,
        }
        output.flush()?;
        if name == "quit" && reply.is_ok() {
            return Ok(());
        }
    }
}

/// Drops the comment, and control characters other than tabs.
fn without_noise(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    text.chars().take_while(|&c| c != '#').filter(|&c| c == '\t' || !c.is_control()).collect()
}
