use tengen_rules::{Area, Board, ByColor, History, Point, PointSet, Turn};

/// The names of the moves that a question offers, in order.
pub const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

/// The board at one moment, and what is drawn over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub board: Board,
    pub last: Option<Turn>,
    /// The stones that the words call marked.
    pub marked: PointSet,
    pub liberties: PointSet,
    pub dead: PointSet,
    pub area: Option<Area>,
    /// What each side is likely to own, where that is the reason for a verdict.
    pub likely: ByColor<PointSet>,
    /// Where each of the [`LETTERS`] stands.
    pub lettered: [Option<Point>; LETTERS.len()],
    /// Where Black was refused a stone, or the stone that was a mistake.
    pub crossed: Option<Point>,
}

impl Scene {
    pub(crate) fn of(history: &History) -> Self {
        Self {
            board: *history.board(),
            last: history.turns().last().copied(),
            marked: PointSet::EMPTY,
            liberties: PointSet::EMPTY,
            dead: PointSet::EMPTY,
            area: None,
            likely: ByColor::default(),
            lettered: Default::default(),
            crossed: None,
        }
    }

    pub(crate) fn with_liberties_of(self, stones: PointSet) -> Self {
        let liberties =
            self.board.size().around(chains_at(&self.board, stones)) & self.board.free();
        Self { liberties, ..self }
    }

    pub(crate) fn with_area(self) -> Self {
        let area = Some(Area::new(&self.board, self.dead));
        Self { area, ..self }
    }
}

/// Every stone of the chains that stand on `points`.
pub(crate) fn chains_at(board: &Board, points: PointSet) -> PointSet {
    (points.iter().filter_map(|point| board.chain(point)))
        .fold(PointSet::EMPTY, |all, chain| all | chain.stones)
}
