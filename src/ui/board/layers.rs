use tengen_rules::{Board, ByColor, History, Point, PointSet};

/// Everything that a board shows. The caller owns the position and the rules.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layers {
    pub(crate) board: Board,
    pub(crate) last_move: Option<Point>,
    /// Dimmed and crossed.
    pub(crate) dead: PointSet,
    /// Small squares.
    pub(crate) territory: ByColor<PointSet>,
    /// Smaller squares, for territory that is only likely.
    pub(crate) leaning: ByColor<PointSet>,
    /// Move numbers or letters, on stones or free points.
    pub(crate) labels: Vec<(Point, String)>,
    pub(crate) marks: Vec<(Mark, PointSet)>,
}

/// Each has a shape of its own, so that none depends on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A triangle: the stones that a text speaks of.
    Target,
    /// An exclamation mark.
    Atari,
    /// A dot.
    Liberty,
    /// A hollow square.
    Ko,
    /// A large dashed ring: a good move.
    Hint,
    /// A cross: a bad or refused move.
    Wrong,
    /// A hollow diamond: a point that is nobody's yet.
    Open,
    /// A square around a stone whose life is disputed.
    Disputed,
    /// Three dots: a stone that the server has yet to confirm.
    Sending,
}

impl Layers {
    pub(crate) fn new(board: Board) -> Self {
        Self {
            board,
            last_move: None,
            dead: PointSet::EMPTY,
            territory: ByColor::default(),
            leaning: ByColor::default(),
            labels: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// The position that a history has reached, with a ring on its newest stone.
    pub(crate) fn of_history(history: &History) -> Self {
        let last_move = history.turns().iter().rev().find_map(|turn| turn.played.point());
        Self { last_move, ..Self::new(*history.board()) }
    }

    pub(crate) fn with_mark(mut self, mark: Mark, points: impl Into<PointSet>) -> Self {
        let points = points.into();
        if !points.is_empty() {
            self.marks.push((mark, points));
        }
        self
    }

    /// Labels each stone with the number of the move that played it.
    pub(crate) fn with_move_numbers(mut self, history: &History) -> Self {
        let mut unnumbered = self.board.occupied();
        for (index, turn) in history.turns().iter().enumerate().rev() {
            if let Some(point) = turn.played.point().filter(|&point| unnumbered.contains(point)) {
                unnumbered.remove(point);
                self.labels.push((point, (index + 1).to_string()));
            }
        }
        self
    }
}
