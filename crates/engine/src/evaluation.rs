use serde::{Deserialize, Serialize};
use tengen_rules::{Move, Point};

use crate::position::{side_of, vertex_of};
use crate::{Level, Player, Position};

/// What a search makes of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evaluation {
    /// Black's expected lead in points, after komi. Negative when White leads.
    pub lead: f32,
    /// What Hard would play for the side to move.
    pub best: Move,
    lines: u8,
    /// In hundredths, row by row from the bottom.
    owners: Vec<i8>,
}

impl Evaluation {
    /// Who is likely to hold a point at the end: from 1 for Black to −1 for White.
    pub fn ownership(&self, point: Point) -> f32 {
        let index =
            usize::from(point.row()) * usize::from(self.lines) + usize::from(point.column());
        let owner = self.owners.get(index).filter(|_| point.column() < self.lines);
        owner.map_or(0.0, |&owner| f32::from(owner) / 100.0)
    }
}

impl Player {
    /// Sums up the search so far.
    pub fn evaluation(&mut self) -> Evaluation {
        let best = self.choose(&[]).played;
        let (search, size) = (&self.search, self.search.position.board().size());
        let points = (0..size.lines())
            .flat_map(|row| (0..size.lines()).filter_map(move |column| size.point(column, row)));
        Evaluation {
            lead: search.scores.mean() * side_of(search.position.to_move).sign(),
            best,
            lines: size.lines(),
            owners: points
                .map(|point| (100.0 * search.survey.owner(vertex_of(point))).round() as i8)
                .collect(),
        }
    }
}

/// Searches a position. The same playouts and seed give the same answer on every platform.
pub fn evaluate(position: Position, playouts: u32, seed: u64) -> Evaluation {
    let mut player = Player::new(position, Level::Hard, seed);
    player.run(playouts);
    player.evaluation()
}
