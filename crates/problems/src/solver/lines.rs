//! Moves to show to a person: the quickest win, and the stiffest resistance.

use std::cmp::Reverse;

use tengen_rules::{Move, Point};

use super::{Child, Position, Solver};

/// A move that looks less likely than this is resistance only when there is no other.
const NATURAL: u32 = 3;

impl Solver<'_> {
    /// A stone with which the side to move wins. A `liked` one goes before any that is not far quicker.
    pub fn winning_move(&mut self, position: &Position, liked: &[Point]) -> Option<Point> {
        let (arena, mover) = (self.contest.arena, position.to_move);
        self.winner(position).filter(|&winner| winner == mover)?;
        let liked = arena.bits(liked.to_vec());
        let mut stones = self.legal_stones(position);
        stones.sort_by_key(|child| child.entry.disproof);
        let mut wins = Vec::new();
        for child in stones {
            let is_liked = child.stone & liked != 0;
            let is_worth_reading = is_liked || wins.is_empty() || child.entry.disproof == 0;
            if is_worth_reading && self.winner(&child.position) == Some(mover) {
                let length = u32::from(self.entry(&child.position).length);
                let delay = if is_liked { length / 2 } else { length };
                wins.push((delay, !is_liked, child.doubt, child.stone));
            }
        }
        arena.point(wins.into_iter().min()?.3)
    }

    /// The losing side's moves that have to be answered, the hardest to answer first.
    pub fn threats(&mut self, position: &Position, most: usize) -> Vec<Point> {
        let (arena, mover) = (self.contest.arena, position.to_move);
        if self.winner(position) != Some(mover.opponent()) {
            return Vec::new();
        }
        let mut stones = self.legal_stones(position);
        stones.sort_by_key(|it| (it.doubt > NATURAL, Reverse(it.entry.length), it.doubt));
        let mut is_threat = |child: &Child| {
            child.entry.length > 0 && self.winner(&child.position.after_pass()) == Some(mover)
        };
        let threats = stones.iter().filter(|child| is_threat(child));
        threats.take(most).filter_map(|child| arena.point(child.stone)).collect()
    }

    /// The winner's move, the loser's threat and so on, for as long as a person needs to see it.
    pub fn refutation(&mut self, start: &Position, liked: &[Point]) -> Vec<Point> {
        const ENOUGH: usize = 5;
        let (contest, mut position, mut line) = (self.contest, *start, Vec::new());
        while let Some(stone) =
            self.winning_move(&position, if line.is_empty() { liked } else { &[] })
            && let Some(next) = contest.after(&position, Move::Play(stone))
        {
            line.push(stone);
            let is_chasing = start.to_move == contest.achiever && contest.is_atari(&next);
            if line.len() >= ENOUGH && !is_chasing {
                break;
            }
            let threat = self.threats(&next, 1).pop();
            let Some((threat, after)) =
                threat.and_then(|at| Some((at, contest.after(&next, Move::Play(at))?)))
            else {
                break;
            };
            line.push(threat);
            position = after;
        }
        // The winner has the last word.
        if line.len().is_multiple_of(2) {
            line.pop();
        }
        line
    }

    /// A favoured side wins a ko only in the search.
    fn legal_stones(&mut self, position: &Position) -> Vec<Child> {
        if self.entry(position).length == 0 {
            return Vec::new();
        }
        let mut children = self.children(position);
        children.retain(|child| child.stone & !position.ko() != 0);
        children
    }
}
