//! Manners: which points are still worth a move, and when the game is over.

use tengen_rules::{Area, ByColor, Color, PointSet};

use crate::dead::dead_in;
use crate::fast::{ByVertex, Vertex};
use crate::position::{Counting, Position, side_of, vertex_of};
use crate::search::{Search, Survey};
use crate::tactics::liberties_after;

/// A point is in doubt when the side that the count gives it to holds it less firmly than this.
const DOUBT_BELOW: f32 = 0.25;
/// A territory is settled when it is held this firmly on average, with no point in doubt.
const SETTLED_ABOVE: f32 = 0.7;

/// What a move in settled territory must gain over other moves, as a share of a win.
const PENALTY: f32 = 0.04;
/// The same for the opponent's territory once the result is clear, when tricks are just rude.
const RUDENESS: f32 = 0.3;

/// The count as it would stand, and how far the playouts bear it out.
#[derive(Debug)]
pub(crate) struct Outlook {
    pub(crate) dead: PointSet,
    pub(crate) area: Area,
    /// Territory in which a move of ours would achieve nothing.
    settled: ByColor<PointSet>,
    doubtful: PointSet,
}

impl Outlook {
    pub(crate) fn of_search(search: &Search) -> Self {
        Self::of_survey(&search.position, &search.survey)
    }

    pub(crate) fn of_survey(position: &Position, survey: &Survey) -> Self {
        Self::new(position, survey, dead_in(position.board(), survey))
    }

    pub(crate) fn new(position: &Position, survey: &Survey, dead: PointSet) -> Self {
        let area = Area::new(position.board(), dead);
        let mut outlook = Self {
            dead,
            area,
            settled: ByColor::default(),
            doubtful: PointSet::EMPTY,
        };
        for color in Color::BOTH {
            let territory = area.territory[color];
            let in_doubt = |&point: &_| survey.hold(color, point) < DOUBT_BELOW;
            let mut doubtful: PointSet = territory.iter().filter(in_doubt).collect();
            let chains = position
                .board()
                .chains()
                .filter(|chain| chain.color == color);
            for chain in chains.filter(|chain| (chain.stones & dead).is_empty()) {
                if survey.hold(color, chain.stones) < DOUBT_BELOW {
                    doubtful |= chain.liberties;
                }
            }
            outlook.doubtful |= doubtful;
            for region in territory.parts() {
                if (region & doubtful).is_empty() && survey.hold(color, region) > SETTLED_ABOVE {
                    outlook.settled[color] |= region;
                }
            }
        }
        let to_capture = outlook.to_capture(position);
        outlook.settled[position.to_move] -= to_capture;
        outlook
    }

    /// The liberties of the dead stones that would count as alive if they were left.
    fn to_capture(&self, position: &Position) -> PointSet {
        let board = position.board();
        match position.counting {
            Counting::DeadRemoved => PointSet::EMPTY,
            Counting::AllAlive => {
                let prisoners = self.dead & board.stones(position.to_move.opponent());
                board.size().around(prisoners) & board.free()
            }
        }
    }

    pub(crate) fn settled(&self) -> PointSet {
        self.settled.black | self.settled.white
    }

    /// The empty points that are still worth something. With none, the game is over.
    pub(crate) fn open(&self, search: &Search) -> PointSet {
        let (position, board) = (&search.position, &search.board);
        let free = position.board().free();
        // What is left of the neutral points is shared in a seki, or only the opponent's to take.
        let can_take = |&point: &_| {
            let vertex = vertex_of(point);
            liberties_after(board, vertex, board.to_move) > 1 && position.allows(point)
                || search.survey.hold(position.to_move, point) > DOUBT_BELOW
        };
        let neutral: PointSet = (self.area.neutral & free).iter().filter(can_take).collect();
        neutral | (self.doubtful & free) | self.to_capture(position)
    }

    /// The margin by this count, for the side to move.
    pub(crate) fn margin(&self, position: &Position) -> f32 {
        let [black, white] = Color::BOTH.map(|color| self.area.of(color).len() as f32);
        (black - white - position.komi_points()) * side_of(position.to_move).sign()
    }

    pub(crate) fn penalties(&self, search: &Search) -> ByVertex<f32> {
        let mut penalties = ByVertex::filled(0.0);
        penalties[Vertex::NONE] = PENALTY;
        // A ko makes a threat anywhere worth playing.
        if search.board.ko.is_point() {
            return penalties;
        }
        let us = search.position.to_move;
        let is_clear = !(0.1..0.9).contains(&search.scores.win_rate());
        for (color, penalty) in [
            (us, PENALTY),
            (us.opponent(), if is_clear { RUDENESS } else { PENALTY }),
        ] {
            for point in self.settled[color].iter() {
                penalties[vertex_of(point)] = penalty;
            }
        }
        penalties
    }
}

/// Whether the game is so far gone, and so nearly over, that a person would resign.
pub(crate) fn is_hopeless(search: &Search) -> bool {
    let board = &search.board;
    let undecided: f32 = board
        .vertices()
        .map(|vertex| 1.0 - search.survey.owner(vertex).abs())
        .sum();
    let is_late = 3 * board.empties().len() < 2 * board.area();
    let deficit = -search.scores.mean();
    is_late
        && search.playouts() >= 100
        && search.scores.win_rate() < 0.03
        && deficit > 3.0 + 0.5 * undecided
}
