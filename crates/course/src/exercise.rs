use tengen_rules::{Color, History, PointSet};

use crate::script::{self, Answer};
use crate::{Prose, Verdict};

#[derive(Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// Saved progress names this, so it never changes.
    pub id: &'static str,
    pub title: Prose,
    pub exercises: &'static [Exercise],
}

/// One position to solve. The learner is always Black.
#[derive(Debug)]
pub struct Exercise {
    pub(crate) diagram: &'static str,
    pub prompt: Prose,
    pub(crate) task: Task,
}

#[derive(Debug)]
pub(crate) enum Task {
    Play(Problem),
    /// Tap every dead chain, given by one stone of each.
    MarkDead {
        dead: &'static str,
        solved: Prose,
    },
    /// Answer a question about the count.
    Choose {
        dead: &'static str,
        choices: &'static [Choice],
    },
}

#[derive(Debug)]
pub(crate) struct Problem {
    /// White's move from the diagram, if the problem begins with one.
    pub(crate) opening: Option<&'static str>,
    pub(crate) goal: Goal,
    /// One stone of each chain that the goal is about.
    pub(crate) targets: &'static str,
    pub(crate) show: Show,
    /// The answers to Black's first move, to the second, and so on. The first that fits is given.
    pub(crate) steps: &'static [&'static [Answer]],
}

/// What a prompt asks for, stated exactly enough for the tests to judge any move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Show {
    Nothing,
    Targets,
    Liberties,
}

#[derive(Debug)]
pub(crate) struct Choice {
    pub(crate) label: Prose,
    pub(crate) verdict: Verdict,
    pub(crate) says: Prose,
}

impl Problem {
    /// For the fields that most problems leave alone.
    pub(crate) const PLAIN: Self = Self {
        opening: None,
        goal: Goal::PlayAnywhere,
        targets: "",
        show: Show::Targets,
        steps: &[],
    };

    pub(crate) fn targets(&self) -> PointSet {
        script::points(self.targets)
    }
}

impl Exercise {
    /// Whether [`Input::Pass`](crate::Input::Pass) is one of the answers.
    pub fn offers_pass(&self) -> bool {
        matches!(&self.task, Task::Play(problem) if matches!(problem.goal, Goal::Coexist | Goal::Finish))
    }

    /// Whether a tap on the board puts a stone there.
    pub fn places_stones(&self) -> bool {
        matches!(self.task, Task::Play(_))
    }

    /// The labels of a question's answers, in the order of [`Input::Choice`](crate::Input::Choice).
    pub fn choices(&self) -> impl Iterator<Item = Prose> + use<> {
        let choices = match self.task {
            Task::Choose { choices, .. } => choices,
            _ => &[],
        };
        choices.iter().map(|choice| choice.label)
    }

    pub(crate) fn start(&self) -> History {
        let board = self.diagram.parse().expect("the tests read every diagram");
        let mut history = History::new(board);
        if let Task::Play(problem) = &self.task {
            for played in script::moves(problem.opening.unwrap_or_default()) {
                history.play(Color::White, played).expect("the tests play every opening");
            }
        }
        history
    }
}
