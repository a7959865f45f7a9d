//! From a finished search to the move that is played.

use serde::{Deserialize, Serialize};
use tengen_rules::{Move, PointSet};

use crate::ending::{Outlook, PENALTY, is_hopeless};
use crate::fast::{ByVertex, Vertex};
use crate::position::{move_of, point_of, vertex_of};
use crate::random::Random;
use crate::search::{Edge, Search};
use crate::{Level, dead_stones, easy};

/// The least and the most playouts spent on making sure that passing first is safe.
const PASS_CHECK_PLAYOUTS: (u32, u32) = (200, 1000);

/// What choosing may cost near the end, in playouts: the dead stones, and then that check.
pub(crate) const ENDING_PLAYOUTS: u32 = 2000;

/// A fall this large in our hold on a point, out of 2, means that it would change hands.
const BREACH: f32 = 1.1;

/// A pass may leave this many points open, as the shared liberties of sekis.
const MOST_SHARED_POINTS: usize = 6;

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

impl Votes {
    /// How many playouts voted, with those kept from earlier moves.
    pub fn total(&self) -> u64 {
        self.0.iter().map(|&(_, visits)| u64::from(visits)).sum()
    }
}

pub(crate) fn choose(
    search: &Search,
    others: &[Votes],
    level: Level,
    random: &mut Random,
) -> Choice {
    let (position, poll) = (&search.position, Poll::new(search, others));
    let answers_pass = position.follows_pass();
    let mut outlook = search.outlook();
    let mut open = outlook.open();
    if open.is_empty() || answers_pass && is_nearly_over(search, open) {
        // The game would be counted with these dead stones, whatever the search believes.
        outlook = Outlook::with_dead(position, &search.survey, dead_stones(position.board()));
        open = if answers_pass { outlook.open() } else { outlook.open() & outlook.to_capture() };
    }
    let settled = outlook.settled();
    let settled = settled.black | settled.white;

    let favorite = poll.favorite(|_| true);
    let is_idle = !favorite.is_point() || settled.contains(point_of(favorite));
    let mut best = if open.is_empty() {
        let throws_away_win = !is_idle && outlook.margin() < 0.0 && search.scores.win_rate() > 0.6;
        if throws_away_win {
            favorite
        } else if answers_pass {
            Vertex::NONE
        } else {
            poll.defence(random)
        }
    } else if is_idle {
        poll.alternative(favorite, open, &outlook)
    } else {
        favorite
    };
    if level == Level::Easy && best.is_point() {
        best = easy::choose(search, best, settled, random);
    }

    let played = move_of(best);
    Choice {
        played,
        offers_resignation: best.is_point() && !answers_pass && is_hopeless(search),
        open: played
            .point()
            .filter(|_| answers_pass)
            .map_or(PointSet::EMPTY, |point| outlook.around_open(open) | point.into()),
    }
}

pub(crate) fn is_nearly_over(search: &Search, open: PointSet) -> bool {
    4 * open.len() < search.board.area()
}

/// One search's moves, with the votes of any others added.
struct Poll<'a> {
    search: &'a Search,
    other_votes: ByVertex<u32>,
}

impl<'a> Poll<'a> {
    fn new(search: &'a Search, others: &[Votes]) -> Self {
        let mut other_votes = ByVertex::filled(0_u32);
        for &(played, visits) in others.iter().flat_map(|other| &other.0) {
            let votes = &mut other_votes[played.point().map_or(Vertex::NONE, vertex_of)];
            *votes = votes.saturating_add(visits);
        }
        Self { search, other_votes }
    }

    /// The most visited of the moves that pass a test, or a pass if none does.
    fn favorite(&self, is_allowed: impl Fn(Vertex) -> bool) -> Vertex {
        // Reversed, so that a tie goes to the likelier move.
        (self.search.moves().iter().rev())
            .filter(|edge| is_allowed(edge.vertex))
            .max_by_key(|edge| edge.visits as u64 + u64::from(self.other_votes[edge.vertex]))
            .map_or(Vertex::NONE, |edge| edge.vertex)
    }

    fn edge(&self, vertex: Vertex) -> Option<&Edge> {
        self.search.moves().iter().find(|edge| edge.vertex == vertex)
    }

    /// An open point in place of a pass or a move in settled territory, unless it is clearly worse.
    fn alternative(&self, idle: Vertex, open: PointSet, outlook: &Outlook) -> Vertex {
        let other = self.favorite(|vertex| vertex.is_point() && open.contains(point_of(vertex)));
        let (Some(first), Some(second)) = (self.edge(idle), self.edge(other)) else {
            return idle;
        };
        let noise = 0.5 / (second.visits + 1.0).sqrt();
        // After a pass, or once the result is clear, a trick in settled territory is only rude.
        let theirs = outlook.settled()[self.search.position.to_move.opponent()];
        let is_clear =
            outlook.is_conceded() || !(0.1..0.9).contains(&self.search.scores.win_rate());
        let is_worse = if is_clear && idle.is_point() && theirs.contains(point_of(idle)) {
            false
        } else if self.search.board.ko.is_point() && idle.is_point() {
            first.value > second.value
        } else {
            second.visits > 0.0 && first.value - second.value > PENALTY + noise
        };
        // Playouts capture dead stones for free, so they cannot see what passing too soon costs.
        let is_owed = !idle.is_point() && !outlook.to_capture().is_empty();
        let is_premature = !idle.is_point() && open.len() > MOST_SHARED_POINTS;
        if is_worse && !is_owed && !is_premature { idle } else { other }
    }

    /// A pass, unless the opponent could then break into what looks settled.
    fn defence(&self, random: &mut Random) -> Vertex {
        let mut position = self.search.position.clone();
        position.to_move = position.to_move.opponent();
        let mut reply = Search::new(position);
        let playouts = self.search.playouts().clamp(PASS_CHECK_PLAYOUTS.0, PASS_CHECK_PLAYOUTS.1);
        reply.plan_for(playouts);
        reply.run(playouts, random);
        let (us, points) = (self.search.position.to_move, reply.position.board().size().points());
        let loss = |point| self.search.survey.hold(us, point) - reply.survey.hold(us, point);
        if points.iter().any(|point| loss(point) > BREACH) {
            self.favorite(Vertex::is_point)
        } else {
            Vertex::NONE
        }
    }
}
