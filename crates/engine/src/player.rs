use std::time::Duration;

use serde::{Deserialize, Serialize};
use tengen_rules::{Move, PointSet};

use crate::ending::{Outlook, is_hopeless};
use crate::fast::{ByVertex, Vertex};
use crate::position::{move_of, point_of, vertex_of};
use crate::random::Random;
use crate::search::Search;
use crate::{Level, Position, dead_stones, easy};

/// Playouts between looks at the clock.
const BATCH: u32 = 16;
/// Playouts between looks at whether more thought could change the move.
const CHECK_EVERY: u32 = 1024;
/// The most that is spent on making sure that passing first is safe.
const PASS_CHECK_PLAYOUTS: u32 = 1000;

/// The computer's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// Always legal.
    pub played: Move,
    /// The game is late and hopelessly lost, so the computer offers to resign.
    pub offers_resignation: bool,
    /// When it answers a pass with a stone, the points that were still open. Otherwise empty.
    pub open: PointSet,
}

/// How much a search liked each move, for adding to another search of the same position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Votes(pub(crate) Vec<(Move, u32)>);

/// Whether a search wants more time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    Thinking,
    Decided,
}

/// Chooses moves, keeping its tree from one to the next.
///
/// ```
/// use tengen_engine::{Level, Player, Position};
/// use tengen_rules::{Board, Color, HalfPoints, History, Size};
///
/// let history = History::new(Board::empty(Size::NINE));
/// let position = Position::new(history, Color::Black, HalfPoints::from_halves(15));
/// let mut player = Player::new(position, Level::Hard, 1);
/// player.run(500);
/// assert!(player.choose(&[]).played.point().is_some());
/// ```
#[derive(Debug)]
pub struct Player {
    level: Level,
    pub(crate) search: Search,
    time_spent: Duration,
}

impl Player {
    pub fn new(position: Position, level: Level, seed: u64) -> Self {
        let search = Search::new(position, Random::new(seed));
        Self {
            level,
            search,
            time_spent: Duration::ZERO,
        }
    }

    /// Turns to another position, keeping whatever of the tree still applies.
    pub fn move_on(&mut self, position: Position, level: Level) {
        let search = Search::new(position, self.search.random.clone());
        let earlier = std::mem::replace(&mut self.search, search);
        if level != Level::Easy {
            self.search.inherit(earlier);
        }
        (self.level, self.time_spent) = (level, Duration::ZERO);
    }

    /// Runs exactly so many playouts.
    pub fn run(&mut self, playouts: u32) {
        self.search.plan_for(playouts);
        self.search.run(playouts);
    }

    /// Searches for one `slice` of the time `left` for this move, by the caller's `clock`.
    ///
    /// It is decided when the time or the level's playouts are used up, or nothing can change.
    pub fn think(
        &mut self,
        slice: Duration,
        left: Duration,
        clock: impl Fn() -> Duration,
    ) -> Progress {
        let (start, spent_before) = (clock(), self.time_spent);
        let most = self.level.most_playouts();
        self.search.plan_for(most);
        loop {
            self.search
                .run(BATCH.min(most.saturating_sub(self.search.playouts())));
            let elapsed = clock().saturating_sub(start);
            self.time_spent = spent_before + elapsed;
            let done = self.search.playouts();
            if elapsed >= left || done >= most {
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

    fn is_decided(&self, playouts_to_come: f32) -> bool {
        let mut visits: Vec<_> = self.search.moves().iter().map(|edge| edge.visits).collect();
        visits.sort_unstable_by(|a, b| b.total_cmp(a));
        let is_out_of_reach = visits
            .get(1)
            .is_none_or(|second| visits[0] - second > playouts_to_come);
        is_out_of_reach
            || self.search.playouts() >= 4 * CHECK_EVERY
                && Outlook::of_search(&self.search)
                    .open(&self.search)
                    .is_empty()
    }

    pub fn votes(&self) -> Votes {
        let tried = self.search.moves().iter().filter(|edge| edge.visits > 0.0);
        Votes(
            tried
                .map(|edge| (move_of(edge.vertex), edge.visits as u32))
                .collect(),
        )
    }

    /// Decides, counting the votes of any other searches of the same position.
    pub fn choose(&mut self, others: &[Votes]) -> Choice {
        self.search.ensure_root();
        let outlook = Outlook::of_search(&self.search);
        let mut open = outlook.open(&self.search);
        let mut best = self.favorite(others, |_| true);
        if open.is_empty() {
            open = self.second_thoughts(best, &outlook);
        }
        if open.is_empty() {
            best = Vertex::NONE;
        } else {
            if self.is_idle(best, &outlook) {
                best = self.alternative(best, open, others);
            }
            if self.level == Level::Easy {
                best = easy::choose(&mut self.search, best, outlook.settled());
            }
        }
        let answers_pass = self.search.position.follows_pass();
        if best.is_point() {
            open.insert(point_of(best));
        }
        Choice {
            played: move_of(best),
            offers_resignation: best.is_point() && !answers_pass && is_hopeless(&self.search),
            open: if answers_pass && best.is_point() {
                open
            } else {
                PointSet::EMPTY
            },
        }
    }

    /// The most visited of the moves that pass a test, or a pass if none does.
    fn favorite(&self, others: &[Votes], is_allowed: impl Fn(Vertex) -> bool) -> Vertex {
        let mut votes = ByVertex::filled(0.0);
        for &(played, visits) in others.iter().flat_map(|other| &other.0) {
            votes[played.point().map_or(Vertex::NONE, vertex_of)] += visits as f32;
        }
        // Reversed, so that a tie goes to the likelier move.
        (self.search.moves().iter().rev())
            .filter(|edge| is_allowed(edge.vertex))
            .max_by_key(|edge| (edge.visits + votes[edge.vertex]) as u32)
            .map_or(Vertex::NONE, |edge| edge.vertex)
    }

    fn is_idle(&self, vertex: Vertex, outlook: &Outlook) -> bool {
        !vertex.is_point() || outlook.settled().contains(point_of(vertex))
    }

    /// An open point in place of a pass or a move in settled territory, unless it is clearly worse.
    fn alternative(&self, idle: Vertex, open: PointSet, others: &[Votes]) -> Vertex {
        let other = self.favorite(others, |vertex| {
            vertex.is_point() && open.contains(point_of(vertex))
        });
        let edge = |vertex| {
            self.search
                .moves()
                .iter()
                .find(|edge| edge.vertex == vertex)
        };
        let (Some(first), Some(second)) = (edge(idle), edge(other)) else {
            return idle;
        };
        let noise = 0.5 / (second.visits + 1.0).sqrt();
        let is_worse = second.visits > 0.0 && first.value - second.value > 0.04 + noise;
        if is_worse || self.search.board.ko.is_point() && idle.is_point() {
            idle
        } else {
            other
        }
    }

    /// The search sees nothing open. These are the points that are open all the same.
    fn second_thoughts(&mut self, best: Vertex, outlook: &Outlook) -> PointSet {
        let search = &self.search;
        let position = &search.position;
        // The game will be counted with these dead stones, whatever the search believes.
        let counted = Outlook::new(position, &search.survey, dead_stones(position.board()));
        let throws_away_win = counted.margin(position) < 0.0 && search.scores.win_rate() > 0.6;
        let is_needed =
            throws_away_win || !position.follows_pass() && self.pass_loses_points(outlook);
        let mut open = match position.counting {
            crate::Counting::AllAlive => counted.open(search),
            crate::Counting::DeadRemoved => PointSet::EMPTY,
        };
        if is_needed && best.is_point() {
            open.insert(point_of(best));
        }
        open
    }

    /// Whether the opponent, given the move, could break into what looks settled.
    fn pass_loses_points(&self, outlook: &Outlook) -> bool {
        let (us, mut position) = (self.search.position.to_move, self.search.position.clone());
        position.to_move = us.opponent();
        let mut reply = Search::new(position, self.search.random.clone());
        let playouts = self.search.playouts().clamp(100, PASS_CHECK_PLAYOUTS);
        reply.plan_for(playouts);
        reply.run(playouts);
        outlook.area.of(us).iter().any(|point| {
            reply.survey.hold(us, point) < 0.0 && self.search.survey.hold(us, point) > 0.5
        })
    }
}
