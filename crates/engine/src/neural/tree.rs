//! Tree search with a network's policy as its prior and its value at the leaves.

use tengen_rules::Move;

use super::evaluator::Verdict;
use super::network::Network;
use super::node::{Edge, Node, keep_likeliest};
use super::scale::{Aim, Scale};
use super::scene::Scene;
use super::symmetry::Symmetry;
use super::tally::{Tally, with_playouts};
use crate::board::fast::{ByVertex, Vertex};
use crate::board::{move_of, point_of, vertex_of};
use crate::random::Random;
use crate::{Assessment, Candidate, Ownership, Position};

/// Flattens the policy at the root, where a move that is overlooked costs most.
const ROOT_TEMPERATURE: f32 = 1.15;
/// Below the root, a node keeps this many of its likeliest moves.
const WIDTH: usize = 20;
/// The root is seen in another symmetry at this many visits, and at each doubling.
const FIRST_REVIEW: u32 = 8;
/// A tree that would grow larger forgets its thinnest branches. This is about 20 MB in wasm.
const MOST_NODES: u32 = 60_000;

#[derive(Debug)]
pub(crate) struct Tree {
    pub(crate) position: Position,
    pub(crate) network: Network,
    pub(crate) aim: Aim,
    /// Whether a search for a win also judges its leaves by playouts.
    pub(crate) plays_out: bool,
    scene: Scene,
    root: Node,
    /// At most this many.
    nodes: u32,
    /// Evaluations since the root became the root. Earlier ones are in its tally.
    visits: u32,
    /// Summed over those, for Black.
    owners: ByVertex<f32>,
    first_symmetry: usize,
}

impl Tree {
    pub(crate) fn new(network: Network, position: Position, aim: Aim) -> Self {
        Self {
            plays_out: network.0.is_own(),
            scene: Scene::of(&position),
            position,
            network,
            aim,
            root: Node::default(),
            nodes: 0,
            visits: 0,
            owners: ByVertex::filled(0.0),
            first_symmetry: 0,
        }
    }

    /// Keeps the part of the tree that lies below the new position.
    pub(crate) fn move_on(&mut self, position: Position) {
        let earlier = std::mem::replace(self, Self::new(self.network.clone(), position, self.aim));
        self.plays_out = earlier.plays_out;
        let Some(moves) = self.position.moves_since(&earlier.position) else { return };
        let below = |node: Node, played: Move| {
            let vertex = played.point().map_or(Vertex::NONE, vertex_of);
            node.edges.into_iter().find(|edge| edge.vertex == vertex)?.child.map(|child| *child)
        };
        self.root = moves.into_iter().try_fold(earlier.root, below).unwrap_or_default();
        self.nodes = self.all_visits();
    }

    pub(crate) fn new_visits(&self) -> u32 {
        self.visits
    }

    pub(crate) fn all_visits(&self) -> u32 {
        self.root.tally.visits
    }

    pub(crate) fn visits_by_move(&self) -> impl Iterator<Item = u32> {
        self.root.edges.iter().map(Edge::visits)
    }

    /// Evaluates one more position.
    pub(crate) fn visit(&mut self, random: &mut Random) {
        let reviews =
            (self.visits / FIRST_REVIEW).checked_ilog2().map_or(0, |log| log as usize + 1);
        let is_due =
            self.visits == 0 || self.visits >= FIRST_REVIEW && self.visits.is_power_of_two();
        if is_due && reviews < Symmetry::COUNT {
            return self.review_root(reviews, random);
        }
        let (scale, mut root, mut scene) =
            (self.scale(), std::mem::take(&mut self.root), self.scene.clone());
        // A pass at the root is read on, since the count that follows it is not the search's.
        scene.ledger.follows_pass = false;
        self.descend(&mut root, scale, &mut scene, random);
        self.root = root;
        if self.nodes > MOST_NODES {
            self.make_room();
        }
    }

    pub(crate) fn assessment(&self) -> Assessment {
        let scale = self.scale();
        let candidate = |edge: &Edge| Candidate {
            played: move_of(edge.vertex),
            visits: edge.visits(),
            prior: edge.prior,
            worth: edge.tally().map_or(0.0, |tally| scale.worth(tally)),
            line: edge.line(),
        };
        let size = self.position.board().size();
        Assessment {
            candidates: self.root.edges.iter().map(candidate).collect(),
            ownership: Ownership::new(size, |vertex| self.owners[vertex] / self.visits as f32),
            lead: self.root.tally.lead(),
            win_chance: self.root.tally.win_chance(),
            effort: self.root.tally.visits,
        }
    }

    fn scale(&self) -> Scale {
        Scale::new(self.aim, self.root.tally, self.scene.board().size())
    }

    /// Evaluates the root, and averages its priors with those of the `earlier` times.
    fn review_root(&mut self, earlier: usize, random: &mut Random) {
        if earlier == 0 {
            self.first_symmetry = random.below(Symmetry::COUNT);
        }
        let symmetry = Symmetry::nth(self.first_symmetry + earlier);
        let verdict = self.network.0.evaluate(&self.scene, symmetry);
        let (mut old, mut moves) =
            (std::mem::take(&mut self.root.edges), verdict.moves(ROOT_TEMPERATURE));
        moves.retain(|&(vertex, _)| !vertex.is_point() || self.position.allows(point_of(vertex)));
        for (vertex, prior) in &mut moves {
            let mean = old.iter().find(|edge| edge.vertex == *vertex).map_or(*prior, |it| it.prior);
            *prior = mean + (*prior - mean) / (earlier + 1) as f32;
        }
        keep_likeliest(&mut moves, usize::MAX);
        for (vertex, prior) in moves {
            let known = old.iter_mut().find(|edge| edge.vertex == vertex);
            self.root.edges.push(Edge {
                vertex,
                prior,
                child: known.and_then(|it| it.child.take()),
            });
        }
        let tally = self.record(&verdict);
        self.root.tally.add(tally);
    }

    /// Walks down to a new leaf, and gives its evaluation for the side to move at `node`.
    fn descend(
        &mut self,
        node: &mut Node,
        scale: Scale,
        scene: &mut Scene,
        random: &mut Random,
    ) -> Tally {
        let chosen = scale.select(node);
        let edge = &mut node.edges[chosen];
        // Two passes lead back to the same position, so there is nothing more to read.
        let stops = scene.ledger.follows_pass && !edge.vertex.is_point();
        scene.play(edge.vertex);
        let below = match &mut edge.child {
            Some(child) if !stops => self.descend(child, scale.for_opponent(), scene, random),
            Some(child) => {
                let Node { tally, .. } = self.leaf(scene, random);
                child.tally.add(tally);
                tally
            }
            None => {
                self.nodes += 1;
                edge.child.insert(Box::new(self.leaf(scene, random))).tally
            }
        };
        node.tally.add(below.for_opponent());
        below.for_opponent()
    }

    fn leaf(&mut self, scene: &Scene, random: &mut Random) -> Node {
        let verdict = self.network.0.evaluate(scene, Symmetry::nth(random.below(Symmetry::COUNT)));
        let (mut tally, mut moves) = (self.record(&verdict), verdict.moves(1.0));
        if self.aim == Aim::Win && self.plays_out {
            tally = with_playouts(tally, scene.board(), scene.ledger, random);
        }
        keep_likeliest(&mut moves, WIDTH);
        let edges = moves.iter().map(|&(vertex, prior)| Edge { vertex, prior, child: None });
        Node { tally, edges: edges.collect() }
    }

    fn record(&mut self, verdict: &Verdict) -> Tally {
        self.visits += 1;
        verdict.add_owners(&mut self.owners);
        Tally::of(verdict.win_chance, verdict.lead)
    }

    /// The root's own moves are all kept, so what it shows does not jump.
    fn make_room(&mut self) {
        let mut least = 2;
        while self.nodes > MOST_NODES / 2 {
            let children = self.root.edges.iter_mut().filter_map(|edge| edge.child.as_mut());
            self.nodes = children.map(|child| child.prune(least)).sum();
            least *= 2;
        }
    }
}
