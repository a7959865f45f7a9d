//! The three sorts of problem, behind what solving asks of any.

use futures_util::future::LocalBoxFuture;
use leptos::wasm_split::SplitLoaderError;
use tengen_analysis::{Drill, Trial};
use tengen_engine::Position;
use tengen_problems::{Authored, Grade, Orientation, Problem, Ruling, Square, Verdict};
use tengen_rules::{Color, History, Move, PointSet};
use tengen_view::later_part;
use tengen_worker::Unavailable;

use crate::browser::adviser::Adviser;
use crate::browser::storage::OwnProblem;

#[derive(Clone)]
pub(super) enum Task {
    Proved(Problem, Orientation),
    Own(OwnProblem),
    Authored(Authored),
}

impl Task {
    /// What progress is stored by. A file's problems have none.
    pub(super) fn id(&self) -> Option<&str> {
        match self {
            Self::Proved(problem, _) => Some(&problem.id),
            Self::Own(own) => Some(&own.id),
            Self::Authored(_) => None,
        }
    }

    pub(super) fn grade(&self) -> Option<Grade> {
        if let Self::Proved(problem, _) = self { Some(problem.grade) } else { None }
    }

    pub(super) fn start(&self) -> History {
        match self {
            Self::Proved(problem, turned) => History::new(turned.board(&problem.board)),
            Self::Own(own) => own.drill.position.history.clone(),
            Self::Authored(authored) => History::new(authored.board()),
        }
    }

    /// The person's.
    pub(super) fn color(&self) -> Color {
        match self {
            Self::Proved(_, turned) => turned.color(Color::Black),
            Self::Own(own) => own.drill.position.to_move,
            Self::Authored(authored) => authored.color(),
        }
    }

    pub(super) fn square(&self) -> Square {
        match self {
            Self::Proved(problem, turned) => {
                let size = problem.board.size();
                Square::around(size, turned.points(size, problem.square.points()), 0)
            }
            Self::Own(own) => Square::whole(own.drill.position.history.board().size()),
            Self::Authored(authored) => authored.square(),
        }
    }

    /// The stones that the goal speaks of.
    pub(super) fn marked(&self) -> PointSet {
        match self {
            Self::Proved(problem, turned) => turned.points(problem.board.size(), problem.marked()),
            _ => PointSet::EMPTY,
        }
    }

    /// A right move after these, which were all right.
    pub(super) fn right_move(&self, moves: &[Move]) -> Option<Move> {
        match self {
            Self::Proved(problem, turned) => problem.right_move(*turned, moves),
            Self::Own(own) => own.drill.better.first().copied(),
            Self::Authored(authored) => authored.right_move(moves),
        }
    }

    /// Both sides' moves from the start, with the author's last words.
    pub(super) fn solution(&self) -> Ruling {
        match self {
            Self::Proved(problem, turned) => {
                let shown = |&point| Move::Play(turned.point(problem.board.size(), point));
                Ruling::new(Verdict::Solved, problem.line.iter().map(shown))
            }
            Self::Own(own) => Ruling::new(Verdict::Solved, own.drill.better.clone()),
            Self::Authored(authored) => authored.solution(),
        }
    }

    /// Rules on the last of these moves.
    pub(super) async fn rule(&self, moves: &[Move]) -> Result<Ruling, Unavailable> {
        match self {
            Self::Proved(problem, turned) => Ok(problem.rule(*turned, moves)),
            Self::Own(own) => weigh(&own.drill, moves[0]).await,
            Self::Authored(authored) => Ok(authored.rule(moves)),
        }
    }
}

/// The two moves that the review weighed need no search.
async fn weigh(drill: &Drill, tried: Move) -> Result<Ruling, Unavailable> {
    let better = drill.better.first().copied().unwrap_or(tried);
    let (is_good, line) = if tried == better {
        (true, drill.better.clone())
    } else if drill.played.first() == Some(&tried) {
        (false, drill.played.clone())
    } else {
        let trials = only_problems_trials(drill.position.clone(), [better, tried]).await;
        let [better, tried] = trials.map_err(|_| Unavailable)?.await?;
        (drill.accepts(&better, &tried), tried.line())
    };
    Ok(Ruling::new(
        if is_good { Verdict::Solved } else { Verdict::Wrong },
        line.into_iter().skip(1),
    ))
}

#[later_part]
fn only_problems_trials(
    position: Position,
    moves: [Move; 2],
) -> Result<LocalBoxFuture<'static, Result<[Trial; 2], Unavailable>>, SplitLoaderError> {
    Ok(Box::pin(async move {
        let both = async |adviser: &Adviser| {
            Ok([
                adviser.trial(&position, moves[0]).await?,
                adviser.trial(&position, moves[1]).await?,
            ])
        };
        Adviser::at_hand().await.or_else_built_in(both).await
    }))
}
