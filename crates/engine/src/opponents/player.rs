use std::time::Duration;

use tengen_rules::{Board, Move, PointSet};

use crate::board::{move_of, vertex_of};
use crate::judge::choice;
use crate::judge::ending::Outlook;
use crate::judge::findings::{Assessor, Findings};
use crate::opponents::easy;
use crate::playouts::search::Search;
use crate::position::margin_of_best;
use crate::random::Random;
use crate::{
    Assessment, Choice, Evaluation, Judgement, Network, Position, Progress, Searcher, Seat,
    Strength, Votes, judge_by_playouts,
};

/// The least and the most playouts spent on making sure that passing first is safe.
const PASS_CHECK_PLAYOUTS: (u32, u32) = (200, 1000);
/// What choosing may cost near the end, in playouts: the dead stones, and then that check.
const ENDING_PLAYOUTS: u32 = 2000;
/// Playouts between looks at the clock.
const BATCH: u32 = 16;
/// Playouts between looks at whether more thought could change the move.
const CHECK_EVERY: u32 = 1024;
/// Playouts between looks at how much time choosing will take.
const CHECK_TIME_EVERY: u32 = 128;

/// What tells Easy, Medium and Hard apart, besides their time.
#[derive(Clone, Copy, Debug)]
struct Limits {
    /// Keeps the lower levels from growing with the speed of the device.
    most_playouts: u32,
    /// It keeps no tree, and plays some weak moves.
    is_easy: bool,
}

impl Limits {
    const HARD: Self = Self { most_playouts: 4_000_000, is_easy: false };

    fn of(strength: Strength) -> Option<Self> {
        match strength {
            Strength::Easy => Some(Self { most_playouts: 150, is_easy: true }),
            Strength::Medium => Some(Self { most_playouts: 10_000, is_easy: false }),
            Strength::Hard => Some(Self::HARD),
            Strength::Master | Strength::Step(_) => None,
        }
    }
}

/// Chooses moves by playouts, keeping its tree from one to the next.
#[derive(Debug)]
pub struct Player {
    limits: Limits,
    pub(super) search: Search,
    random: Random,
    time_spent: Duration,
}

impl Player {
    /// It plays as Hard.
    pub fn new(position: Position, seed: u64) -> Self {
        let (search, random) = (search_of(position), Random::new(seed));
        Self { limits: Limits::HARD, search, random, time_spent: Duration::ZERO }
    }

    /// Turns to another position, keeping whatever of the tree still applies.
    pub(super) fn move_on(&mut self, position: Position) {
        let earlier = std::mem::replace(&mut self.search, search_of(position));
        if !self.limits.is_easy {
            self.search.inherit(earlier);
        }
        self.time_spent = Duration::ZERO;
    }

    /// Whether the time `left`, at most half of it all, must be kept for deciding whether to pass.
    fn needs_to_choose(&self, left: Duration) -> bool {
        let done = self.search.playouts();
        done.is_multiple_of(CHECK_TIME_EVERY)
            && left <= self.time_spent
            && left <= self.time_spent / done * ENDING_PLAYOUTS
            && self.outlook().is_nearly_over()
    }

    fn outlook(&self) -> Outlook<'_> {
        Outlook::new(&self.search.position, self.search.ownership())
    }

    fn is_decided(&self, playouts_to_come: f32) -> bool {
        let visits = self.search.moves().iter().map(|edge| edge.visits as u32);
        visits.len() < 2
            || margin_of_best(visits) as f32 > playouts_to_come
            || self.search.playouts() >= 4 * CHECK_EVERY && self.outlook().open().is_empty()
    }
}

fn search_of(position: Position) -> Search {
    Search::new(position, |position, ownership| Outlook::new(position, ownership).penalties())
}

impl Searcher for Player {
    fn to_play(earlier: Option<Self>, position: Position, seat: Seat) -> Option<Self> {
        let limits = Limits::of(seat.strength)?;
        let Some(mut player) = earlier else {
            return Some(Self { limits, ..Self::new(position, seat.seed) });
        };
        player.limits = limits;
        player.move_on(position);
        Some(player)
    }

    fn to_study(position: Position, seed: u64, _: Option<&Network>) -> Self {
        Self::new(position, seed)
    }

    fn judge(board: &Board) -> Judgement {
        judge_by_playouts(board)
    }

    fn run_to(&mut self, playouts: u32) {
        self.search.plan_for(playouts);
        self.search.run(playouts.saturating_sub(self.search.playouts()), &mut self.random);
    }

    fn think(&mut self, slice: Duration, left: Duration, clock: &dyn Fn() -> Duration) -> Progress {
        let (start, spent_before) = (clock(), self.time_spent);
        let most = self.limits.most_playouts;
        self.search.plan_for(most);
        loop {
            self.search
                .run(BATCH.min(most.saturating_sub(self.search.playouts())), &mut self.random);
            let elapsed = clock().saturating_sub(start);
            self.time_spent = spent_before + elapsed;
            let done = self.search.playouts();
            if elapsed >= left || done >= most || self.needs_to_choose(left - elapsed) {
                return Progress::Decided;
            }
            if done.is_multiple_of(CHECK_EVERY) {
                let in_time = done as f32 * (left - elapsed).div_duration_f32(self.time_spent);
                if self.is_decided(in_time.min((most - done) as f32)) {
                    return Progress::Decided;
                }
            }
            if elapsed >= slice {
                return Progress::Thinking;
            }
        }
    }

    fn view(&self) -> Assessment {
        self.search.assessment()
    }

    fn choose(&mut self, others: &[Votes]) -> Choice {
        self.search.ensure_root(&mut self.random);
        choice::choose(&self.search.position.clone(), &mut Findings::of(self), others)
    }

    fn evaluation(&mut self) -> Evaluation {
        self.search.ensure_root(&mut self.random);
        Evaluation::of(&self.search.position.clone(), &mut Findings::of(self))
    }
}

impl Assessor for Player {
    fn assessment(&self) -> Assessment {
        self.search.assessment()
    }

    fn assessment_after_pass(&mut self) -> Assessment {
        let mut reply = search_of(self.search.position.reversed());
        let playouts = self.search.playouts().clamp(PASS_CHECK_PLAYOUTS.0, PASS_CHECK_PLAYOUTS.1);
        reply.plan_for(playouts);
        reply.run(playouts, &mut self.random);
        reply.assessment()
    }

    fn judgement(&self) -> Judgement {
        Self::judge(self.search.position.board())
    }

    fn temper(&mut self, best: Move, settled: PointSet) -> Move {
        best.point().filter(|_| self.limits.is_easy).map_or(best, |point| {
            move_of(easy::choose(&self.search, vertex_of(point), settled, &mut self.random))
        })
    }
}
