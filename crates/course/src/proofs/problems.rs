//! Every legal move at every step of every problem, judged without reading its answers.

use std::{fmt, ptr};

use tengen_problems::{Contest, Question, Solver};
use tengen_rules::{Area, Board, Color, IllegalMove, Move, Turn};

use super::reading::{BUDGET, contest, ensure, race};
use crate::{
    Attempt, Exercise, Response, Verdict,
    exercise::{Goal, Problem},
    script::{self, Line},
};

/// How many moves of its own the chasing or linking side is given.
const CHASE_MOVES: u8 = 8;
const LINK_MOVES: u8 = 5;

pub(super) struct Proof<'a> {
    exercise: &'a Exercise,
    problem: &'a Problem,
    used: Vec<&'a Line>,
    faults: Vec<String>,
}

impl<'a> Proof<'a> {
    /// Everything that is wrong with a problem's answers.
    pub(super) fn faults(exercise: &'a Exercise, problem: &'a Problem) -> Vec<String> {
        let mut proof = Self { exercise, problem, used: Vec::new(), faults: Vec::new() };
        proof.check_step(&Attempt::new(exercise.clone()));
        for (answers, step) in problem.steps.iter().zip(1..) {
            for line in answers.iter().flat_map(|answer| &answer.lines) {
                if !proof.used.iter().any(|&used| ptr::eq(used, line)) {
                    proof.faults.push(format!("step {step}: nothing reaches `{line}`"));
                }
            }
        }
        proof.faults
    }

    fn check_step(&mut self, attempt: &Attempt) {
        let stones = attempt.history.board().free().iter().map(Move::Play);
        for played in stones.chain(self.exercise.offers_pass().then_some(Move::Pass)) {
            if let Err(fault) = self.check_move(attempt, played) {
                self.faults.push(format!("step {}, {played}: {fault}", attempt.step + 1));
            }
        }
    }

    fn check_move(&mut self, attempt: &Attempt, played: Move) -> Result<(), String> {
        let (_, line) =
            script::find(&self.problem.steps[attempt.step], played).ok_or("no answer")?;
        let mut history = attempt.history.clone();
        let legality = history.play(Color::Black, played);
        if legality.is_ok() {
            for (&played, color) in
                line.sequel.iter().zip([Color::White, Color::Black].into_iter().cycle())
            {
                history.play(color, played).map_err(|illegal| format!("at {played}, {illegal}"))?;
            }
        }

        let mut next = attempt.clone();
        let response = next.answer(played.into());
        if legality.is_err() && self.problem.goal != Goal::FindForbidden {
            return ensure(response.verdict == Verdict::Refused, "illegal, yet not refused");
        }
        self.used.push(line);
        match self.judge_at_sight(attempt, played, legality.err()) {
            Some(works) => {
                ensure(works == (response.verdict == Verdict::Solved), "the verdict is mistaken")?
            }
            None => self.check_line(attempt, &response)?,
        }
        if response.verdict == Verdict::Onward {
            ensure(response.scenes.len() == 2, "White must answer, once")?;
            self.check_step(&next);
        }
        Ok(())
    }

    /// Whether a move meets the goal, for the goals that need no search.
    fn judge_at_sight(
        &self,
        attempt: &Attempt,
        played: Move,
        illegal: Option<IllegalMove>,
    ) -> Option<bool> {
        let board = attempt.history.board();
        let area_after = |played: Move| {
            let mut history = attempt.history.clone();
            let _ = history.play(Color::Black, played);
            Area::new(history.board(), attempt.scene().dead)
        };
        Some(match self.problem.goal {
            Goal::PlayAnywhere => true,
            Goal::PlayInCorner => board.size().around(played.point()?).len() == 2,
            Goal::FindForbidden => illegal.is_some(),
            Goal::Enclose => !area_after(played).territory.black.is_empty(),
            Goal::Finish => {
                let neutral = area_after(Move::Pass).neutral;
                let settles = area_after(played).neutral.is_empty();
                settles && played.point().is_none_or(|point| neutral.contains(point))
            }
            Goal::Capture
            | Goal::Ladder
            | Goal::Trap
            | Goal::Race
            | Goal::Escape
            | Goal::Connect
            | Goal::Cut
            | Goal::Live
            | Goal::Kill
            | Goal::Coexist => return None,
        })
    }

    /// A right move must work even if White is favoured, and a wrong one must fail even if Black
    /// is. White's moves in a refutation must each keep it failing, and Black's in a solution working.
    fn check_line(&self, attempt: &Attempt, response: &Response) -> Result<(), String> {
        let is_right = response.verdict != Verdict::Wrong;
        let favoured = match (self.problem.goal, is_right) {
            (Goal::Capture, _) => None,
            (_, true) => Some(Color::White),
            (_, false) => Some(Color::Black),
        };
        let contest = self.contest(attempt.history.board(), attempt.step);
        let mut solver = Solver::new(&contest, favoured, BUDGET);
        let mut position = contest.start(Color::Black);
        for (index, scene) in response.scenes.iter().enumerate() {
            let Turn { played, .. } = scene.last.ok_or("a scene without a move")?;
            position = contest.after(&position, played).ok_or("an illegal move")?;
            let works = solver.winner(&position).ok_or("too much to read")? == Color::Black;
            match (index, is_right) {
                _ if works == is_right => {}
                (0, true) => return Err("accepted, but it fails".into()),
                (0, false) => return Err("rejected, but it works".into()),
                _ => return Err(format!("{played} throws the result away")),
            }
        }
        if is_right { Ok(()) } else { self.check_ending(response) }
    }

    /// A refutation must go on until a beginner can see it.
    fn check_ending(&self, response: &Response) -> Result<(), String> {
        let end = response.scenes.last().ok_or("no scene")?;
        ensure(
            end.last.is_some_and(|turn| turn.color == Color::White),
            "White must have the last word",
        )?;
        let mut targets = self.problem.targets.iter().map(|point| end.board.chain(point));
        let least_liberties = match self.problem.goal {
            Goal::Escape | Goal::Live | Goal::Coexist => {
                return ensure(targets.all(|chain| chain.is_none()), "the capture is not shown");
            }
            Goal::Race => {
                let [own, other] =
                    Color::BOTH.map(|it| self.problem.targets & end.board.stones(it));
                let is_seki = || {
                    let race = race(&end.board, self.problem.targets, Color::White);
                    let mut solver = Solver::new(&race, Some(Color::White), BUDGET);
                    solver.winner(&race.start(Color::Black)) == Some(Color::Black)
                };
                let is_clear = !other.is_empty() && (own.is_empty() || is_seki());
                return ensure(is_clear, "the capture is not shown");
            }
            Goal::Ladder | Goal::Trap => 3,
            Goal::Kill => 2,
            _ => 1,
        };
        let is_clear = targets
            .all(|chain| chain.is_some_and(|chain| chain.liberties.len() >= least_liberties));
        ensure(is_clear, "the escape is not shown")
    }

    fn contest(&self, board: &Board, step: usize) -> Contest {
        let (targets, ask) = (self.problem.targets, |question| contest(board, question));
        match (self.problem.goal, &Vec::from(targets)[..]) {
            (Goal::Capture, _) => {
                ask(Question::Capture(targets)).within((self.problem.steps.len() - step) as u8)
            }
            (Goal::Ladder, &[target]) => ask(Question::Ladder(target)),
            (Goal::Trap | Goal::Escape, &[target]) => {
                ask(Question::Chase(target)).within(CHASE_MOVES)
            }
            (Goal::Race, _) => race(board, targets, Color::Black),
            (Goal::Live | Goal::Kill | Goal::Coexist, &[target]) => ask(Question::Siege(target)),
            (Goal::Connect | Goal::Cut, &[one, other]) => {
                ask(Question::Link(one, other)).within(LINK_MOVES)
            }
            (goal, _) => unreachable!("{goal:?} is judged at sight"),
        }
    }
}

/// As its author wrote it.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named: Vec<_> = self.named.iter().map(Move::to_string).collect();
        f.write_str(&if named.is_empty() { "*".to_owned() } else { named.join("/") })?;
        self.sequel.iter().try_for_each(|played| write!(f, " {played}"))
    }
}
