//! The notation of answers.
//!
//! A line is Black's move and the moves that are then shown, colours alternating: `C2 C1 D1`. Its
//! first word may offer several moves, as `A1/E5`, or any move, as `*`. Lines are parted by `;`.

use tengen_rules::{Move, PointSet};

use crate::{Prose, Verdict};

/// Some of Black's moves, with what follows on the board and in words.
#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) verdict: Verdict,
    lines: &'static str,
    pub(crate) says: Prose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    first: &'static str,
    rest: &'static str,
}

pub(crate) const fn onward(lines: &'static str, says: Prose) -> Answer {
    Answer { verdict: Verdict::Onward, lines, says }
}

pub(crate) const fn solved(lines: &'static str, says: Prose) -> Answer {
    Answer { verdict: Verdict::Solved, lines, says }
}

pub(crate) const fn wrong(lines: &'static str, says: Prose) -> Answer {
    Answer { verdict: Verdict::Wrong, lines, says }
}

impl Answer {
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        self.lines.split(';').map(|line| {
            let line = line.trim_ascii();
            let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
            Line { first, rest }
        })
    }
}

impl Line {
    /// The moves that it names for Black, which for `*` is none.
    pub(crate) fn named(self) -> impl Iterator<Item = Move> {
        self.first.split('/').filter(|&word| word != "*").map(read)
    }

    pub(crate) fn sequel(self) -> impl Iterator<Item = Move> {
        moves(self.rest)
    }

    fn fits(self, played: Move) -> bool {
        self.first == "*" || self.named().any(|named| named == played)
    }
}

pub(crate) fn find(step: &[Answer], played: Move) -> Option<(&Answer, Line)> {
    step.iter().find_map(|answer| Some((answer, answer.lines().find(|line| line.fits(played))?)))
}

pub(crate) fn moves(words: &'static str) -> impl Iterator<Item = Move> {
    words.split_ascii_whitespace().map(read)
}

pub(crate) fn points(words: &'static str) -> PointSet {
    moves(words).filter_map(Move::point).collect()
}

fn read(word: &str) -> Move {
    word.parse().expect("the tests read every line")
}
