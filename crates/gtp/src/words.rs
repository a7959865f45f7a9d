//! A command's arguments, and its reply.

use std::str::{FromStr, SplitWhitespace};

use tengen_rules::{Color, Point, PointSet, Size};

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
    #[error("unsupported rules: no button, and no tax but that on seki under territory scoring")]
    UnsupportedRules,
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
    #[error("cannot review: {0}")]
    CannotReview(String),
}

pub(crate) type Reply = Result<String, Failure>;

/// The words after a command's name.
#[derive(Clone)]
pub(crate) struct Arguments<'a>(pub(crate) SplitWhitespace<'a>);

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

    /// Takes the next words only if they can be read so.
    pub(crate) fn optional<T>(
        &mut self,
        read: impl Fn(&mut Self) -> Result<T, Failure>,
    ) -> Option<T> {
        let mut ahead = self.clone();
        read(&mut ahead).ok().inspect(|_| *self = ahead)
    }

    pub(crate) fn rest(&mut self) -> impl Iterator<Item = &'a str> {
        self.0.by_ref()
    }
}

/// As KataGo lists a board: row by row from the top.
pub(crate) fn rows_from_top(size: Size) -> impl Iterator<Item = impl Iterator<Item = Point>> {
    let row = move |row| (0..size.lines()).filter_map(move |column| size.point(column, row));
    (0..size.lines()).rev().map(row)
}

pub(crate) fn list(points: PointSet) -> String {
    points.iter().map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
}
