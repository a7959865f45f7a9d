//! The answer to each question, found without reading its choices.

use tengen_problems::{Contest, Question as Fight, Solver};
use tengen_rules::{Area, Board, Color, HalfPoints, History, Move, Setup};

use super::endings;
use super::reading::{BUDGET, contest, ensure, race};
use crate::Verdict;
use crate::question::{Choice, Claim, Question, Subject};

/// Who gets their way in a fight, when one side has the first move.
#[derive(Clone, Copy, PartialEq)]
struct Fact {
    hunter: Color,
    first: Color,
    winner: Color,
}

struct Proof<'a> {
    board: &'a Board,
    question: &'a Question,
}

pub(super) fn faults(board: &Board, question: &Question) -> Vec<String> {
    let proof = Proof { board, question };
    let answer = match proof.answer() {
        Ok(answer) => answer,
        Err(fault) => return vec![fault],
    };
    let fault = |choice: &Choice| {
        proof.check(choice, answer).err().map(|fault| format!("`{}`: {fault}", choice.claim))
    };
    question.choices.iter().filter_map(fault).collect()
}

impl Proof<'_> {
    fn answer(&self) -> Result<Claim, String> {
        let count = || endings::count(self.board, self.question.dead);
        match self.question.subject {
            Subject::Area => Ok(Claim::Points(count()?.of(Color::Black).len())),
            Subject::Winner => {
                let area = count()?;
                let [black, white] =
                    Color::BOTH.map(|color| HalfPoints::from_points(area.of(color).len() as i32));
                Ok(if black > white + Setup::default().komi() {
                    Claim::Black
                } else {
                    Claim::White
                })
            }
            Subject::Territory => {
                ensure(self.question.dead.is_empty(), "only a finished game has dead stones")?;
                Ok(Claim::Points(Area::new(self.board, self.question.dead).territory.black.len()))
            }
            Subject::Fate | Subject::Ladder | Subject::Race => {
                let mut claims = self.meanings().into_iter();
                let found =
                    claims.find(|(_, facts)| facts.iter().all(|&it| self.keeps(it, &[]).is_ok()));
                found.map(|(claim, _)| claim).ok_or_else(|| "no answer holds outright".into())
            }
        }
    }

    fn check(&self, choice: &Choice, answer: Claim) -> Result<(), String> {
        let is_right = choice.verdict == Verdict::Solved;
        ensure(
            !is_right || choice.claim == answer,
            &format!("accepted, but the answer is `{answer}`"),
        )?;
        ensure(is_right || choice.claim != answer, "rejected, but it is the answer")?;
        if self.question.subject.is_a_count() {
            return ensure(choice.line.is_empty(), "a count shows no line");
        }
        let facts_of = |claim| self.meanings().into_iter().find(|it| it.0 == claim).map(|it| it.1);
        let claimed = facts_of(choice.claim).ok_or("it does not answer this question")?;
        let (first, line) = match &choice.line[..] {
            [] => return ensure(is_right, "a wrong choice needs a line that shows why"),
            [Move::Pass, rest @ ..] => (Color::White, rest),
            whole => (Color::Black, whole),
        };
        let is_shown = |fact: &Fact| fact.first == first && (is_right || !claimed.contains(fact));
        let shown = facts_of(answer).into_iter().flatten().find(is_shown);
        self.keeps(shown.ok_or("its line shows nothing against it")?, line)
    }

    /// Each answer that a question about a fight can have, with the facts that it asserts.
    fn meanings(&self) -> Vec<(Claim, Vec<Fact>)> {
        use Color::{Black, White};
        let fact = |hunter, first, winner| Fact { hunter, first, winner };
        let target = self.question.targets.first().and_then(|stone| self.board.stone(stone));
        let Some((prey, hunter)) = target.map(|prey| (prey, prey.opponent())) else {
            return Vec::new();
        };
        let fate = |if_attacked, if_defended| {
            vec![fact(hunter, hunter, if_attacked), fact(hunter, prey, if_defended)]
        };
        match self.question.subject {
            Subject::Area | Subject::Territory | Subject::Winner => Vec::new(),
            Subject::Fate => vec![
                (Claim::Alive, fate(prey, prey)),
                (Claim::Dead, fate(hunter, hunter)),
                (Claim::Unsettled, fate(hunter, prey)),
            ],
            Subject::Ladder => vec![
                (Claim::Caught, vec![fact(hunter, Black, hunter)]),
                (Claim::Escapes, vec![fact(hunter, Black, prey)]),
            ],
            Subject::Race => vec![
                (Claim::Black, vec![fact(Black, Black, Black)]),
                (Claim::White, vec![fact(White, Black, White), fact(White, White, White)]),
                (Claim::Seki, vec![fact(Black, Black, White), fact(White, White, Black)]),
            ],
        }
    }

    /// Whether a fact holds with the loser favoured, at the start and after each move of a line.
    fn keeps(&self, fact: Fact, line: &[Move]) -> Result<(), String> {
        let contest = self.contest(fact.hunter);
        let mut solver = Solver::new(&contest, Some(fact.winner.opponent()), BUDGET);
        let (mut position, mut history) = (contest.start(fact.first), History::new(*self.board));
        ensure(solver.winner(&position) == Some(fact.winner), "it does not hold")?;
        for &played in line {
            (history.play(position.to_move(), played))
                .map_err(|illegal| format!("at {played}, {illegal}"))?;
            position = contest.after(&position, played).ok_or("an illegal move")?;
            let holds = solver.winner(&position) == Some(fact.winner);
            ensure(holds, &format!("{played} throws the result away"))?;
        }
        Ok(())
    }

    fn contest(&self, hunter: Color) -> Contest {
        let Question { subject, targets, .. } = *self.question;
        let target = targets.first().expect("the build requires a target");
        match subject {
            Subject::Fate => contest(self.board, Fight::Siege(target)),
            Subject::Ladder => contest(self.board, Fight::Ladder(target)),
            Subject::Race => race(self.board, targets, hunter),
            Subject::Area | Subject::Territory | Subject::Winner => unreachable!("it is counted"),
        }
    }
}
