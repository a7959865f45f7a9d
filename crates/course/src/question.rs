//! A question about a position, whose answers are buttons.

use std::fmt;

use serde::{Deserialize, Serialize};
use tengen_rules::{Move, PointSet};

use crate::Verdict;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Question {
    pub(crate) subject: Subject,
    /// One stone of each chain that is asked about.
    pub(crate) targets: PointSet,
    pub(crate) dead: PointSet,
    pub(crate) choices: Vec<Choice>,
}

/// What is asked, stated exactly enough for the tests to find the answer themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Subject {
    /// Black's stones and territory, in a finished game.
    Area,
    /// The empty points that only Black surrounds.
    Territory,
    /// Of a finished game, with the usual komi.
    Winner,
    /// Whether a surrounded group lives.
    Fate,
    /// Whether a ladder catches the target, with Black to play.
    Ladder,
    /// Who wins a race between two chains, with Black to play.
    Race,
}

/// What a choice says is so. Its label is made from this, so the two cannot differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Claim {
    Points(usize),
    Black,
    White,
    Seki,
    Alive,
    Dead,
    /// Whoever plays first decides.
    Unsettled,
    Caught,
    Escapes,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub(crate) claim: Claim,
    pub(crate) label: String,
    pub(crate) verdict: Verdict,
    /// What the board then plays out, Black's move first. A pass there lets White begin.
    pub(crate) line: Vec<Move>,
    pub(crate) says: String,
}

impl Subject {
    pub(crate) fn is_a_count(self) -> bool {
        match self {
            Self::Area | Self::Territory | Self::Winner => true,
            Self::Fate | Self::Ladder | Self::Race => false,
        }
    }
}

/// As an author writes it.
impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Points(points) => return points.fmt(f),
            Self::Black => "black",
            Self::White => "white",
            Self::Seki => "seki",
            Self::Alive => "alive",
            Self::Dead => "dead",
            Self::Unsettled => "unsettled",
            Self::Caught => "caught",
            Self::Escapes => "escapes",
        })
    }
}
