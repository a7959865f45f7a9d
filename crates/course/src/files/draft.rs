//! One exercise as its author writes it, and the checks that need no search.

use serde::Deserialize;
use tengen_rules::{Board, Color, History, Move, PointSet, Size};

use super::notation;
use super::reply::Reply;
use super::words::Words;
use crate::exercise::{Goal, Problem, Show, Task};
use crate::question::{Question, Subject};
use crate::script::{self, Answer};
use crate::{Comparison, Exercise, LETTERS, Verdict};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Draft {
    pub(super) id: String,
    /// Its name in saved progress, if that is not `LESSON/ID`.
    pub(super) saved_as: Option<String>,
    /// In a test, the id of the lesson that teaches it.
    pub(super) taught_in: Option<String>,
    diagram: Board,
    #[serde(flatten)]
    task: DraftTask,
}

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "kebab-case", deny_unknown_fields)]
enum DraftTask {
    Play(DraftProblem),
    MarkDead { dead: String, says: String },
    Choose(DraftQuestion),
    Compare(DraftComparison),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftProblem {
    opening: Option<String>,
    goal: Goal,
    #[serde(default)]
    targets: String,
    #[serde(default)]
    show: Show,
    steps: Vec<Vec<Reply>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftQuestion {
    subject: Subject,
    #[serde(default)]
    targets: String,
    #[serde(default)]
    dead: String,
    choices: Vec<Reply>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftComparison {
    opening: Option<String>,
    #[serde(default)]
    targets: String,
    choices: Vec<Reply>,
}

impl Draft {
    pub(super) fn finish(&self, words: &mut Words) -> Result<Exercise, String> {
        let prompt = words.say(&format!("{}-prompt", self.id))?;
        let task = match &self.task {
            DraftTask::Play(problem) => Task::Play(problem.finish(self.diagram, words)?),
            DraftTask::MarkDead { dead, says } => {
                let dead = notation::stones(dead, &self.diagram)?;
                if dead.is_empty() {
                    return Err("`dead` names no stone".into());
                }
                Task::MarkDead { dead, solved: words.say(says)? }
            }
            DraftTask::Choose(question) => Task::Choose(question.finish(self.diagram, words)?),
            DraftTask::Compare(moves) => Task::Compare(moves.finish(self.diagram, words)?),
        };
        Ok(Exercise { diagram: self.diagram, prompt, task })
    }
}

impl DraftProblem {
    fn finish(&self, diagram: Board, words: &mut Words) -> Result<Problem, String> {
        let (opening, board) = open(diagram, self.opening.as_deref())?;
        let targets = notation::stones(&self.targets, &board)?;
        Targets::of_goal(self.goal).check(targets, &board)?;
        if self.steps.is_empty() {
            return Err("it has no steps".into());
        }
        let steps = self.steps.iter().zip(1..).map(|(replies, number)| {
            step(replies, number == self.steps.len(), board.size(), words)
                .map_err(|fault| format!("step {number}: {fault}"))
        });
        let steps = steps.collect::<Result<_, _>>()?;
        Ok(Problem { opening, goal: self.goal, targets, show: self.show, steps })
    }
}

impl DraftQuestion {
    fn finish(&self, diagram: Board, words: &mut Words) -> Result<Question, String> {
        let targets = notation::stones(&self.targets, &diagram)?;
        Targets::of_subject(self.subject).check(targets, &diagram)?;
        let choices = self.choices.iter().map(|reply| reply.choice(diagram.size(), words));
        let choices: Vec<_> = choices.collect::<Result<_, _>>()?;
        check_verdicts(&Vec::from_iter(choices.iter().map(|choice| choice.verdict)))?;
        let dead = notation::stones(&self.dead, &diagram)?;
        Ok(Question { subject: self.subject, targets, dead, choices })
    }
}

impl DraftComparison {
    fn finish(&self, diagram: Board, words: &mut Words) -> Result<Comparison, String> {
        let (opening, board) = open(diagram, self.opening.as_deref())?;
        let candidates = self.choices.iter().map(|reply| reply.candidate(board.size(), words));
        let candidates: Vec<_> = candidates.collect::<Result<_, _>>()?;
        check_verdicts(&Vec::from_iter(candidates.iter().map(|candidate| candidate.verdict)))?;
        Ok(Comparison { opening, targets: notation::stones(&self.targets, &board)?, candidates })
    }
}

/// White's opening move, and the board after it.
fn open(diagram: Board, opening: Option<&str>) -> Result<(Option<Move>, Board), String> {
    let opening = opening.map(|word| notation::one_move(word, diagram.size())).transpose()?;
    let mut history = History::new(diagram);
    if let Some(played) = opening {
        (history.play(Color::White, played))
            .map_err(|illegal| format!("White cannot open at {played}: {illegal}"))?;
    }
    Ok((opening, *history.board()))
}

fn check_verdicts(verdicts: &[Verdict]) -> Result<(), String> {
    match verdicts.iter().filter(|&&verdict| verdict == Verdict::Solved).count() {
        0 => Err("no choice is `solved`".into()),
        1 if (2..=LETTERS.len()).contains(&verdicts.len()) => Ok(()),
        1 => Err(format!("it needs from 2 to {} choices", LETTERS.len())),
        _ => Err("more than one choice is `solved`".into()),
    }
}

/// What a goal or a subject needs in `targets`.
#[derive(Clone, Copy)]
enum Targets {
    Any,
    One,
    Two,
    AtLeastOne,
    OneOfEachColor,
}

impl Targets {
    fn of_goal(goal: Goal) -> Self {
        match goal {
            Goal::PlayAnywhere
            | Goal::PlayInCorner
            | Goal::Enclose
            | Goal::FindForbidden
            | Goal::Finish => Self::Any,
            Goal::Connect | Goal::Cut => Self::Two,
            Goal::Capture => Self::AtLeastOne,
            Goal::Race => Self::OneOfEachColor,
            Goal::Ladder | Goal::Trap | Goal::Escape | Goal::Live | Goal::Kill | Goal::Coexist => {
                Self::One
            }
        }
    }

    fn of_subject(subject: Subject) -> Self {
        match subject {
            Subject::Area | Subject::Territory | Subject::Winner => Self::Any,
            Subject::Fate | Subject::Ladder => Self::One,
            Subject::Race => Self::OneOfEachColor,
        }
    }

    fn check(self, targets: PointSet, board: &Board) -> Result<(), String> {
        let (count, black) = (targets.len(), (targets & board.stones(Color::Black)).len());
        let (fits, wanted) = match self {
            Self::Any => return Ok(()),
            Self::One => (count == 1, "one stone"),
            Self::Two => (count == 2, "two stones"),
            Self::AtLeastOne => (count > 0, "at least one stone"),
            Self::OneOfEachColor => (count == 2 && black == 1, "one stone of each colour"),
        };
        if fits { Ok(()) } else { Err(format!("its goal needs {wanted} in `targets`")) }
    }
}

fn step(
    replies: &[Reply],
    is_last: bool,
    size: Size,
    words: &mut Words,
) -> Result<Vec<Answer>, String> {
    let answers = replies.iter().map(|reply| reply.answer(size, words));
    let answers: Vec<_> = answers.collect::<Result<_, _>>()?;
    if script::hint(&answers).is_none() {
        return Err("no right answer starts with a move that a hint could name".into());
    }
    if is_last && answers.iter().any(|answer| answer.verdict == Verdict::Onward) {
        return Err("`onward` has no step to go on to".into());
    }
    Ok(answers)
}
