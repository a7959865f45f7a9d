//! Anyone's problems, from SGF. The file's own lines are the only judge.

use std::iter::successors;
use std::sync::Arc;

use tengen_record::{Action, Collection, Mark, NodeId, Record};
use tengen_rules::{Board, Color, Move, Point, PointSet};

use crate::{Ruling, Square, Verdict};

/// No problem is shown on fewer lines than this, unless its board has fewer.
const LEAST_LINES: u8 = 7;

#[derive(Clone, Debug)]
pub struct Authored {
    record: Arc<Record>,
    /// The node whose children are the first moves.
    start: NodeId,
    /// The moves that lead to a right ending.
    right: Vec<NodeId>,
}

impl Authored {
    /// Each position that is set up and has an answer: one a game, or many as variations of its root.
    pub fn all_of(collection: &Collection) -> Vec<Self> {
        let records = (0..collection.games().len()).filter_map(|game| collection.open(game).ok());
        let mut problems = Vec::new();
        for record in records.map(|(record, _)| Arc::new(record)) {
            let mut waiting = vec![(record.root(), false)];
            while let Some((node, was_set_up)) = waiting.pop() {
                let is_set_up = was_set_up || matches!(record.action(node), Action::Place(_));
                let (moves, others): (Vec<_>, Vec<_>) =
                    record.children(node).iter().partition(|&&next| record.played(next).is_some());
                let sets_up = |&&next: &&NodeId| matches!(record.action(next), Action::Place(_));
                let is_answered =
                    !moves.is_empty() || others.len() > 1 && !others.iter().any(|it| sets_up(&it));
                if is_set_up && is_answered {
                    problems.extend(Self::at(&record, node));
                } else {
                    waiting.extend(others.iter().rev().map(|&next| (next, is_set_up)));
                }
            }
        }
        problems
    }

    fn at(record: &Arc<Record>, start: NodeId) -> Option<Self> {
        let mut problem = Self { record: Arc::clone(record), start, right: Vec::new() };
        let (color, _) = record.played(*problem.moves_after(start).first()?)?;
        let mut signed: Vec<_> =
            problem.nodes().into_iter().filter(|&node| has_sign(record, node, color)).collect();
        if signed.is_empty() {
            signed.push(start);
        }
        let leads_to =
            |node: NodeId, end: NodeId| node != end && record.path_to(end).contains(&node);
        for &node in signed.iter().filter(|&&node| !signed.iter().any(|&end| leads_to(node, end))) {
            problem.right.extend(record.path_to(record.end_of(node)));
        }
        problem.right_move(&[]).map(|_| problem)
    }

    pub fn board(&self) -> Board {
        self.record.position(self.start).board
    }

    /// Who is to play.
    pub fn color(&self) -> Color {
        let first = self.moves_after(self.start).first().and_then(|&node| self.record.played(node));
        first.map_or(Color::Black, |(color, _)| color)
    }

    /// What the author asks.
    pub fn prompt(&self) -> &str {
        let comments =
            self.record.path_to(self.start).into_iter().rev().map(|node| self.record.comment(node));
        comments.map(str::trim).find(|comment| !comment.is_empty()).unwrap_or_default()
    }

    pub fn marks(&self) -> Vec<(Point, Mark)> {
        self.record.marks(self.start)
    }

    /// Every stone and every move, with a line to spare.
    pub fn square(&self) -> Square {
        let size = self.record.size();
        let moves = self.nodes().into_iter().filter_map(|node| self.record.played(node)?.1.point());
        let used = self.board().occupied() | moves.collect::<PointSet>();
        Square::around(size, used | size.around(used), LEAST_LINES)
    }

    /// Rules on the last of these `moves`, which are both sides'.
    pub fn rule(&self, moves: &[Move]) -> Ruling {
        let Some(node) = self.follow(moves) else { return Ruling::new(Verdict::Wrong, []) };
        let (verdict, end) = match self.right_after(node) {
            _ if !self.right.contains(&node) => (Verdict::Wrong, self.record.end_of(node)),
            Some(reply) if self.right_after(reply).is_some() => (Verdict::Onward, reply),
            reply => (Verdict::Solved, self.record.end_of(reply.unwrap_or(node))),
        };
        let mut shown = self.record.path_to(end);
        shown.drain(..self.record.path_to(node).len() - 1);
        let replies = shown[1..].iter().filter_map(|&node| Some(self.record.played(node)?.1));
        let comments = shown.iter().map(|&node| self.record.comment(node).trim());
        let comment = comments.filter(|comment| !comment.is_empty()).collect::<Vec<_>>().join("\n");
        Ruling { comment, ..Ruling::new(verdict, replies) }
    }

    /// The first right line, from the first move on, with the comment at its end.
    pub fn solution(&self) -> Ruling {
        let line: Vec<_> =
            successors(self.right_after(self.start), |&node| self.right_after(node)).collect();
        let moves = line.iter().filter_map(|&node| Some(self.record.played(node)?.1));
        let comment = line.last().map_or("", |&end| self.record.comment(end).trim()).to_owned();
        Ruling { comment, ..Ruling::new(Verdict::Solved, moves) }
    }

    /// A right move after these, which were all right.
    pub fn right_move(&self, moves: &[Move]) -> Option<Move> {
        Some(self.record.played(self.right_after(self.follow(moves)?)?)?.1)
    }

    /// Where the same move is given twice, a right line goes first.
    fn follow(&self, moves: &[Move]) -> Option<NodeId> {
        moves.iter().try_fold(self.start, |node, &played| {
            let mut next = self.moves_after(node);
            next.retain(|&next| self.record.played(next).is_some_and(|(_, at)| at == played));
            next.into_iter().min_by_key(|next| !self.right.contains(next))
        })
    }

    fn right_after(&self, node: NodeId) -> Option<NodeId> {
        self.moves_after(node).into_iter().find(|next| self.right.contains(next))
    }

    /// The next move of each line, past any nodes that only name or comment on it.
    fn moves_after(&self, node: NodeId) -> Vec<NodeId> {
        self.below(node, |next| self.record.played(next).is_none())
            .into_iter()
            .filter(|&next| self.record.played(next).is_some())
            .collect()
    }

    fn nodes(&self) -> Vec<NodeId> {
        self.below(self.start, |_| true)
    }

    /// In the file's order, going on past the nodes that pass a test.
    fn below(&self, node: NodeId, goes_on: impl Fn(NodeId) -> bool) -> Vec<NodeId> {
        let mut waiting: Vec<_> = self.record.children(node).iter().rev().copied().collect();
        let mut found = Vec::new();
        while let Some(next) = waiting.pop() {
            found.push(next);
            waiting.extend(self.record.children(next).iter().rev().filter(|_| goes_on(next)));
        }
        found
    }
}

/// The opponent's good move is no sign that the line is right.
fn has_sign(record: &Record, node: NodeId, solver: Color) -> bool {
    let is_own = record.played(node).is_some_and(|(color, _)| color == solver);
    is_own && record.property(node, "TE").is_some()
        || says_right(record.comment(node))
        || record.property(node, "N").is_some_and(|name| says_right(&name))
}

fn says_right(text: &str) -> bool {
    const AGAINST: [&str; 6] = ["wrong", "incorrect", "not", "isn't", "failure", "fails"];
    let words = || {
        text.split(|c: char| !c.is_ascii_alphabetic() && c != '\'').filter(|word| !word.is_empty())
    };
    let sentence = text.trim().split(['.', '!', '\n']).next().unwrap_or_default().to_lowercase();
    let is_denied = sentence.split([' ', ',', ':', ';']).any(|word| AGAINST.contains(&word));
    let has_word = words().any(|word| matches!(word, "Correct" | "CORRECT"))
        || ["right", "correct"].contains(&sentence.as_str())
        || ["正解", "정해", "정답"]
            .iter()
            .any(|sign| text.contains(sign) && !text.contains("不正解"));
    words().any(|word| word == "RIGHT") || has_word && !is_denied
}
