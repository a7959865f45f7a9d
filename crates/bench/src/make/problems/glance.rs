//! What the network makes of a fight at first sight.

use tengen_engine::{Assessment, Master, Position, Searcher};
use tengen_problems::Problem;
use tengen_rules::{Board, Color, HalfPoints, History, Move, Point, PointSet};

/// `None` if one of the moves, which alternate from the `first` side, is illegal.
fn glance(board: &Board, first: Color, moves: &[Point]) -> Option<Assessment> {
    let (mut history, mut to_move) = (History::new(*board), first);
    for &point in moves {
        history.play(to_move, Move::Play(point)).ok()?;
        to_move = to_move.opponent();
    }
    Some(Master::new(Position::new(history, to_move, HalfPoints::default()), 1).view())
}

/// How likely each move is, among those near the fight.
pub(super) struct Chances(Vec<(Point, f32)>);

impl Chances {
    pub(super) fn after(problem: &Problem, first: Color, moves: &[Point]) -> Option<Self> {
        let contest = problem.contest()?;
        let play = |position, &point| contest.after(&position, Move::Play(point));
        let near = contest.candidates(&moves.iter().try_fold(contest.start(first), play)?);
        let candidates = glance(&problem.board, first, moves)?.candidates.into_iter();
        let mut chances: Vec<_> = candidates
            .filter_map(|it| Some((it.played.point().filter(|&at| near.contains(at))?, it.prior)))
            .collect();
        let total: f32 = chances.iter().map(|(_, chance)| chance).sum();
        chances.iter_mut().for_each(|(_, chance)| *chance /= total);
        Some(Self(chances))
    }

    pub(super) fn of(&self, point: Point) -> f32 {
        self.0.iter().find(|(at, _)| *at == point).map_or(0.0, |&(_, chance)| chance)
    }

    pub(super) fn likeliest(&self, points: &[Point]) -> Option<Point> {
        points.iter().copied().max_by(|&one, &other| self.of(one).total_cmp(&self.of(other)))
    }
}

/// By how much Black's hold on a chain differs, out of 2, between its own first move and White's.
pub(super) fn swing(game: &Board, chain: PointSet, black: Point, white: Point) -> Option<f32> {
    let hold = |first, point| {
        let ownership = glance(game, first, &[point])?.ownership;
        Some(chain.iter().map(|stone| ownership.at(stone)).sum::<f32>() / chain.len() as f32)
    };
    Some(hold(Color::Black, black)? - hold(Color::White, white)?)
}
