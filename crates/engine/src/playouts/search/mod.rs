//! Monte-Carlo tree search with RAVE and priors.
//!
//! A search opens with a few plain playouts, whose ownership feeds the priors and whose scores
//! set the dynamic komi. Every later playout starts with a walk down the tree.

pub(crate) mod prior;
mod replies;
mod scores;
mod tree;
mod tuning;

use prior::Describer;
use replies::GoodReplies;
use scores::Scores;
use tree::{Edge, Node};
use tuning::{
    EXPAND_AFTER, GOOD_REPLY_ODDS, MOST_EDGES, OPENING_PLAYOUTS, RAVE_FADE, REVIEW_EVERY,
};

use crate::board::fast::{ByVertex, FastBoard, Vertex};
use crate::board::{move_of, point_of, vertex_of};
use crate::playouts::knowledge::{EVEN_ODDS, Knowledge};
use crate::playouts::playout::{Observer, Playout};
use crate::playouts::survey::Survey;
use crate::random::Random;
use crate::{Assessment, Candidate, Ownership, Position};

/// Stands for a point that was not played, being far later than any move.
const NEVER: u16 = 30_000;

/// What to take off the value of each root move that a person would find pointless, given who is
/// likely to hold each point.
pub(crate) type Manners = fn(&Position, Ownership) -> ByVertex<f32>;

#[derive(Debug)]
pub(crate) struct Search {
    pub(crate) position: Position,
    pub(crate) board: FastBoard,
    scores: Scores,
    /// Of the playouts through the tree, so it reflects best play.
    pub(crate) survey: Survey,
    knowledge: &'static Knowledge,
    /// Playouts fill their own territory, so it does not follow their stones.
    komi: f32,
    opening_survey: Survey,
    opening_playouts: u32,
    root: Option<Box<Node>>,
    edge_count: usize,
    replies: GoodReplies,
    manners: Manners,
    penalties: ByVertex<f32>,
}

/// Notes a playout's moves, and suggests replies to it.
struct Guide<'a> {
    line: &'a mut Vec<Vertex>,
    replies: &'a GoodReplies,
}

impl Observer for Guide<'_> {
    fn played(&mut self, vertex: Vertex) {
        self.line.push(vertex);
    }

    fn suggestion(&self, board: &FastBoard) -> (Vertex, u32) {
        (self.replies.to(board.to_move, board.recent), GOOD_REPLY_ODDS * EVEN_ODDS)
    }
}

/// The result of one playout, on its way back up the tree.
struct Backup {
    /// For the side to move at the root.
    value: f32,
    /// The moves in the tree and beyond.
    line: Vec<Vertex>,
    /// For each point, when it was first played at or below the node being updated.
    first_played: ByVertex<u16>,
}

impl Search {
    pub(crate) fn new(position: Position, manners: Manners) -> Self {
        let board = position.fast_board();
        Self {
            scores: Scores::new(board.size()),
            komi: position.ledger().komi_with(board.to_move),
            position,
            board,
            survey: Survey::new(),
            knowledge: Knowledge::built_in(),
            opening_survey: Survey::new(),
            opening_playouts: OPENING_PLAYOUTS,
            root: None,
            edge_count: 0,
            replies: GoodReplies::new(),
            manners,
            penalties: ByVertex::filled(0.0),
        }
    }

    /// Keeps the part of an earlier search's tree that lies below this position.
    pub(crate) fn inherit(&mut self, earlier: Self) {
        self.root = self.position.moves_since(&earlier.position).and_then(|moves| {
            moves.into_iter().try_fold(earlier.root?, |node, played| {
                let vertex = played.point().map_or(Vertex::NONE, vertex_of);
                node.edges.into_iter().find(|edge| edge.vertex == vertex)?.child
            })
        });
    }

    /// Shortens the opening playouts to suit a small budget.
    pub(crate) fn plan_for(&mut self, playouts: u32) {
        if self.playouts() == 0 {
            self.opening_playouts = OPENING_PLAYOUTS.min(playouts / 3);
        }
    }

    /// Lets a search that was cut short in its opening playouts give a move all the same.
    pub(crate) fn ensure_root(&mut self, random: &mut Random) {
        if self.survey.playouts() == 0 {
            self.opening_playouts = 0;
            self.run(8, random);
        }
    }

    pub(crate) fn ownership(&self) -> Ownership {
        self.survey.ownership(self.position.board().size())
    }

    fn penalties_by(&self, survey: &Survey) -> ByVertex<f32> {
        (self.manners)(&self.position, survey.ownership(self.position.board().size()))
    }

    pub(crate) fn assessment(&self) -> Assessment {
        let candidate = |edge: &Edge| Candidate {
            played: move_of(edge.vertex),
            visits: edge.visits as u32,
            prior: edge.prior,
            worth: edge.value,
            line: None,
        };
        Assessment {
            candidates: self.moves().iter().map(candidate).collect(),
            ownership: self.ownership(),
            lead: self.scores.mean(),
            win_chance: self.scores.win_rate(),
            effort: self.playouts(),
        }
    }

    pub(crate) fn playouts(&self) -> u32 {
        self.opening_survey.playouts() + self.survey.playouts()
    }

    /// The legal moves, a pass among them, once the opening playouts are done.
    pub(crate) fn moves(&self) -> &[Edge] {
        match &self.root {
            Some(root) if self.survey.playouts() > 0 => &root.edges,
            _ => &[],
        }
    }

    pub(crate) fn run(&mut self, playouts: u32, random: &mut Random) {
        let mut board = self.board.clone();
        let mut backup = Backup {
            value: 0.0,
            line: Vec::with_capacity(1024),
            first_played: ByVertex::filled(0),
        };
        for _ in 0..playouts {
            board.reset_to(&self.board);
            if self.opening_survey.playouts() < self.opening_playouts {
                self.survey_once(&mut board, random);
                continue;
            }
            let mut root = match self.survey.playouts() {
                0 => self.new_root(),
                _ => self.root.take().expect("the first playout through the tree made a root"),
            };
            backup.line.clear();
            self.descend(&mut root, &mut board, &mut backup, random);
            self.root = Some(root);
            if self.survey.playouts().is_multiple_of(REVIEW_EVERY) {
                self.scores.retarget();
                self.penalties = self.penalties_by(&self.survey);
            }
        }
    }

    fn margin(&self, black_lead: i32) -> f32 {
        (black_lead as f32 - self.komi) * self.board.to_move.sign()
    }

    fn survey_once(&mut self, board: &mut FastBoard, random: &mut Random) {
        Playout { knowledge: self.knowledge, random, observer: &mut () }.finish(board);
        let lead = self.opening_survey.add(board);
        let halves = (2.0 * self.komi) as i32;
        self.opening_survey.add_winner(board, (2 * lead).saturating_sub(halves).signum());
        self.scores.add(self.margin(lead));
    }

    fn new_root(&mut self) -> Box<Node> {
        self.scores.retarget();
        self.penalties = self.penalties_by(&self.opening_survey);
        let describer = Describer::new(&self.board, self.knowledge, &self.opening_survey);
        let legal = describer.moves().filter(|&vertex| self.position.allows(point_of(vertex)));
        let mut root = Box::new(Node::new(&describer, legal, 0.5));
        if let Some(earlier) = self.root.take() {
            root.inherit(*earlier);
        }
        self.edge_count = root.edge_count();
        root
    }

    fn descend(
        &mut self,
        node: &mut Node,
        board: &mut FastBoard,
        backup: &mut Backup,
        random: &mut Random,
    ) {
        let depth = backup.line.len();
        let chosen = match depth {
            0 => node.select(|vertex| self.penalties[vertex]),
            _ => node.select(|_| 0.0),
        };
        let edge = &mut node.edges[chosen];
        let is_over = !edge.vertex.is_point() && backup.line.last() == Some(&Vertex::NONE);
        board.play(edge.vertex);
        backup.line.push(edge.vertex);
        if edge.child.is_none()
            && edge.visits >= EXPAND_AFTER
            && self.edge_count < MOST_EDGES
            && !is_over
        {
            let describer = Describer::new(board, self.knowledge, &self.opening_survey);
            // The reply starts halfway between even and what this move has shown so far.
            let value = 0.75 - 0.5 * edge.value;
            let child = Node::new(&describer, describer.moves(), value);
            self.edge_count += child.edges.len();
            edge.child = Some(Box::new(child));
        }
        match &mut edge.child {
            Some(child) => self.descend(child, board, backup, random),
            None => self.play_out(board, backup, random),
        }

        let value = if depth.is_multiple_of(2) { backup.value } else { 1.0 - backup.value };
        edge.record(value);
        backup.first_played[edge.vertex] = depth as u16;
        // Every playout ends in passes, so only a pass made here says anything.
        backup.first_played[Vertex::NONE] =
            if edge.vertex.is_point() { NEVER } else { depth as u16 };
        node.visits += 1.0;
        let fade = RAVE_FADE / (backup.line.len() - depth) as f32;
        node.record_rave(&backup.first_played, depth as u16, fade, value);
    }

    fn play_out(&mut self, board: &mut FastBoard, backup: &mut Backup, random: &mut Random) {
        let depth = backup.line.len();
        Playout {
            knowledge: self.knowledge,
            random,
            observer: &mut Guide { line: &mut backup.line, replies: &self.replies },
        }
        .finish(board);
        let lead = self.survey.add(board);
        backup.value = self.scores.add(self.margin(lead));
        let us = self.board.to_move;
        let winner = if backup.value > 0.5 { us } else { us.other() };
        self.replies.learn(us, self.board.recent, &backup.line, winner);
        backup.first_played = ByVertex::filled(NEVER);
        for (index, &vertex) in backup.line.iter().enumerate().skip(depth).rev() {
            backup.first_played[vertex] = index as u16;
        }
    }
}
