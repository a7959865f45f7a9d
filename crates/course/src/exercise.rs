use serde::{Deserialize, Serialize};
use tengen_rules::{Board, Color, History, Move, PointSet};

use crate::question::Question;
use crate::script::Answer;
use crate::{Comparison, LETTERS};

/// One position to solve, with its words in one language. The learner is always Black.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exercise {
    pub(crate) diagram: Board,
    pub(crate) prompt: String,
    pub(crate) task: Task,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Task {
    Play(Problem),
    /// Tap every dead chain, given by one stone of each.
    MarkDead {
        dead: PointSet,
        solved: String,
    },
    Choose(Question),
    Compare(Comparison),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Problem {
    /// White's move from the diagram, if the problem begins with one.
    pub(crate) opening: Option<Move>,
    pub(crate) goal: Goal,
    /// One stone of each chain that the goal is about.
    pub(crate) targets: PointSet,
    pub(crate) show: Show,
    /// The answers to Black's first move, to the second, and so on. The first that fits is given.
    pub(crate) steps: Vec<Vec<Answer>>,
}

/// What a prompt asks for, stated exactly enough for the tests to judge any move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    PlayAnywhere,
    PlayInCorner,
    /// Surround some territory.
    Enclose,
    /// Try a move that the rules refuse.
    FindForbidden,
    /// Capture any target in so many moves, one a step.
    Capture,
    /// Capture the target, giving atari with every move.
    Ladder,
    /// Capture the target in the open, however long it takes.
    Trap,
    /// Capture the white target before the black one is captured.
    Race,
    Escape,
    Connect,
    Cut,
    /// Keep a surrounded target from ever being captured.
    Live,
    Kill,
    /// As `Live`, with a pass on offer.
    Coexist,
    /// Take the last point that is worth anything, or pass if there is none.
    Finish,
}

/// How much the board gives away before the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Show {
    Nothing,
    #[default]
    Targets,
    Liberties,
}

impl Exercise {
    /// Whether [`Input::Pass`](crate::Input::Pass) is one of the answers.
    pub fn offers_pass(&self) -> bool {
        matches!(&self.task, Task::Play(problem) if matches!(problem.goal, Goal::Coexist | Goal::Finish))
    }

    /// Whether a tap on the board puts a stone there.
    pub fn places_stones(&self) -> bool {
        matches!(self.task, Task::Play(_) | Task::Compare(_))
    }

    /// The labels of a question's answers, in the order of [`Input::Choice`](crate::Input::Choice).
    pub fn choices(&self) -> impl Iterator<Item = &str> {
        let labels = match &self.task {
            Task::Choose(question) => question.choices.iter().map(|it| &*it.label).collect(),
            Task::Compare(comparison) => LETTERS[..comparison.candidates.len()].to_vec(),
            Task::Play(_) | Task::MarkDead { .. } => Vec::new(),
        };
        labels.into_iter()
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        if let Task::Compare(comparison) = &self.task { Some(comparison) } else { None }
    }

    /// The diagram, and White's opening move if there is one.
    pub fn start(&self) -> History {
        let mut history = History::new(self.diagram);
        if let Task::Play(Problem { opening: Some(played), .. })
        | Task::Compare(Comparison { opening: Some(played), .. }) = self.task
        {
            history.play(Color::White, played).expect("the build plays every opening");
        }
        history
    }
}
