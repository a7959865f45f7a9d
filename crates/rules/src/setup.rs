use serde::{Deserialize, Serialize};

use crate::{Board, Color, HalfPoints, Size};

/// The terms of a game: a standard board, and a handicap that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedSetup")]
pub struct Setup {
    size: Size,
    handicap: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("games are played on 9, 13 or 19 lines, not on {0}")]
    Size(Size),
    #[error("the handicap on this board is 0, or 2 to {most}, not {stones}")]
    Handicap { stones: u8, most: u8 },
}

impl Setup {
    pub fn new(size: Size, handicap: u8) -> Result<Self, SetupError> {
        let most = Self::max_handicap(size);
        if !Size::STANDARD.contains(&size) {
            Err(SetupError::Size(size))
        } else if handicap == 1 || handicap > most {
            Err(SetupError::Handicap { stones: handicap, most })
        } else {
            Ok(Self { size, handicap })
        }
    }

    /// Every handicap stone has a star point.
    pub fn max_handicap(size: Size) -> u8 {
        size.star_points().len() as u8
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// The number of handicap stones, which is 0 in an even game.
    pub fn handicap(self) -> u8 {
        self.handicap
    }

    pub fn komi(self) -> HalfPoints {
        HalfPoints::from_halves(if self.handicap == 0 { 15 } else { 1 })
    }

    /// All that White adds to its area: the komi, and a point for each handicap stone.
    pub fn compensation(self) -> HalfPoints {
        self.komi() + HalfPoints::from_points(self.handicap.into())
    }

    pub fn first_to_move(self) -> Color {
        if self.handicap == 0 { Color::Black } else { Color::White }
    }

    pub fn starting_board(self) -> Board {
        let mut board = Board::empty(self.size);
        board.add(Color::Black, self.size.handicap_points(self.handicap));
        board
    }
}

impl Default for Setup {
    /// An even game on 9×9.
    fn default() -> Self {
        Self { size: Size::NINE, handicap: 0 }
    }
}

#[derive(Deserialize)]
struct UncheckedSetup {
    size: Size,
    #[serde(default)]
    handicap: u8,
}

impl TryFrom<UncheckedSetup> for Setup {
    type Error = SetupError;

    fn try_from(setup: UncheckedSetup) -> Result<Self, SetupError> {
        Self::new(setup.size, setup.handicap)
    }
}
