//! From a finished search, of either kind, to the move that is played.

use serde::{Deserialize, Serialize};
use tengen_rules::{Move, PointSet};

use crate::judge::ending::{MOST_SHARED_POINTS, Outlook, PENALTY, is_hopeless};
use crate::judge::findings::Findings;
use crate::{Assessment, Candidate, Ownership, Position, Votes};

/// A fall this large in our hold on a point, out of 2, means that it would change hands.
const BREACH: f32 = 1.1;

/// The points by which a move in settled territory must beat an open one, where lines are read.
const NEEDED_GAIN: f32 = 0.5;
/// The same for a move that may be only a trick in the opponent's.
const TRICK_GAIN: f32 = 3.0;
/// Where nothing was read at all, it must look this many times as likely.
const NEEDED_ODDS: f32 = 2.0;

/// The computer's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Always legal.
    pub played: Move,
    /// The game is late and hopelessly lost, so the computer offers to resign.
    pub offers_resignation: bool,
    /// When it answers a pass with a stone, the points that were still open. Otherwise empty.
    pub open: PointSet,
}

pub(crate) fn choose(position: &Position, findings: &mut Findings, others: &[Votes]) -> Choice {
    let assessment = findings.search.assessment();
    let (poll, answers_pass) =
        (Poll { position, assessment: &assessment, others }, position.follows_pass());
    let mut outlook = Outlook::new(position, assessment.ownership.clone());
    let mut open = outlook.open();
    if open.is_empty() || answers_pass && outlook.is_nearly_over() {
        // The game would be counted with these dead stones, whatever the search believes.
        outlook = Outlook::judged(position, assessment.ownership.clone(), findings.judgement());
        open = if answers_pass { outlook.open() } else { outlook.open() & outlook.to_capture() };
    }
    let settled = outlook.settled();
    let settled = settled.black | settled.white;

    let favorite = poll.favorite(&|_| true);
    let is_idle = favorite.point().is_none_or(|point| settled.contains(point));
    let mut played = if open.is_empty() {
        let throws_away_win = !is_idle && outlook.margin() < 0.0 && assessment.win_chance > 0.6;
        if throws_away_win {
            favorite
        } else if !answers_pass
            && is_breached(position, &assessment.ownership, findings.ownership_after_pass())
        {
            poll.favorite(&|played| played != Move::Pass)
        } else {
            Move::Pass
        }
    } else if is_idle {
        poll.alternative(favorite, open, &outlook)
    } else {
        favorite
    };
    let wasteful = outlook.wasteful(played, findings);
    if played.point().is_some_and(|point| wasteful.contains(point)) {
        let worthwhile = open - wasteful;
        played = poll.favorite(&|other| other.point().is_some_and(|at| worthwhile.contains(at)));
    }
    if played != Move::Pass {
        played = findings.search.temper(played, settled | wasteful);
    }

    Choice {
        played,
        offers_resignation: played != Move::Pass
            && !answers_pass
            && is_hopeless(position, &assessment),
        open: played
            .point()
            .filter(|_| answers_pass)
            .map_or(PointSet::EMPTY, |point| outlook.around_open(open) | point.into()),
    }
}

/// Whether the opponent, given the move, would break into what looks settled.
fn is_breached(position: &Position, now: &Ownership, after_pass: &Ownership) -> bool {
    let us = position.to_move;
    let loss = |point| now.hold(us, point) - after_pass.hold(us, point);
    position.board().size().points().iter().any(|point| loss(point) > BREACH)
}

/// One search's moves, with the votes of any others added.
struct Poll<'a> {
    position: &'a Position,
    assessment: &'a Assessment,
    others: &'a [Votes],
}

impl Poll<'_> {
    /// The most visited of the moves that pass a test, or a pass if none does.
    fn favorite(&self, is_allowed: &dyn Fn(Move) -> bool) -> Move {
        let votes = |candidate: &&Candidate| {
            let others = self.others.iter().flat_map(|other| &other.0);
            let alike = others.filter(|(played, _)| *played == candidate.played);
            alike.fold(u64::from(candidate.visits), |sum, &(_, visits)| sum + u64::from(visits))
        };
        // Reversed, so that a tie goes to the likelier move.
        (self.assessment.candidates.iter().rev())
            .filter(|candidate| is_allowed(candidate.played))
            .max_by_key(votes)
            .map_or(Move::Pass, |candidate| candidate.played)
    }

    fn candidate(&self, played: Move) -> Option<&Candidate> {
        self.assessment.candidates.iter().find(|candidate| candidate.played == played)
    }

    /// An open point in place of a pass or a move in settled territory, unless it is clearly worse.
    fn alternative(&self, idle: Move, open: PointSet, outlook: &Outlook) -> Move {
        let is_in =
            |points: PointSet, played: Move| played.point().is_some_and(|at| points.contains(at));
        let other = self.favorite(&|played| is_in(open, played));
        let (Some(first), Some(second)) = (self.candidate(idle), self.candidate(other)) else {
            return idle;
        };
        let noise = 0.5 / (second.visits as f32 + 1.0).sqrt();
        // After a pass, or once the result is clear, a trick in settled territory is only rude.
        let theirs = outlook.settled()[self.position.to_move.opponent()];
        let is_clear = outlook.is_conceded() || !(0.1..0.9).contains(&self.assessment.win_chance);
        let is_trick = is_clear && is_in(theirs, idle);
        let is_worse = if is_trick && outlook.is_conceded() {
            false
        } else if let (Move::Play(_), Some(line)) = (idle, &first.line) {
            // The network's ownership takes the right answers for granted: this may be one of them.
            let least = if is_trick { TRICK_GAIN } else { NEEDED_GAIN };
            second.line.as_ref().is_none_or(|other| line.lead - other.lead > least)
        } else if is_trick {
            false
        } else if first.visits == 0 {
            first.prior > NEEDED_ODDS * second.prior
        } else if self.position.has_ko() && idle != Move::Pass {
            first.worth > second.worth
        } else {
            second.visits > 0 && first.worth - second.worth > PENALTY + noise
        };
        // A search captures dead stones for free, so it cannot see what passing too soon costs.
        let is_owed = idle == Move::Pass && !outlook.to_capture().is_empty();
        let is_premature = idle == Move::Pass && open.len() > MOST_SHARED_POINTS;
        if is_worse && !is_owed && !is_premature { idle } else { other }
    }
}
