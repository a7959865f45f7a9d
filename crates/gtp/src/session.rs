//! The game that a controller is playing with the engine.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use tengen_engine::{
    Budget, Choice, Master, Method, Network, Opponent, Position, Progress, Searcher, Seat,
};
use tengen_rules::{Board, ByColor, Color, HalfPoints, History, Move, RuleSet, Rules, Size, Turn};

use crate::clock::Clock;
use crate::options::Options;
use crate::words::{Failure, Reply};

/// Visits between looks at the input and the clock.
pub(crate) const BATCH: u32 = 8;

/// How the game began.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    pub(crate) handicap: u16,
    /// Sabaki sends the black stones of any position as a free handicap, and then the white ones.
    pub(crate) may_be_set_up: bool,
    /// A loaded file's own rules.
    pub(crate) rule_set: Option<RuleSet>,
    /// Made in a loaded file before its history starts.
    pub(crate) captures: ByColor<u32>,
}

pub(crate) struct Session {
    pub(crate) history: History,
    /// For commands that name no colour.
    pub(crate) to_move: Color,
    pub(crate) komi: HalfPoints,
    rule_set: RuleSet,
    origin: Origin,
    pub(crate) clock: Clock,
    options: Options,
    seed: u64,
    opponent: Opponent,
}

impl Session {
    pub(crate) fn new(options: Options) -> Self {
        Self {
            history: History::new(Board::empty(Size::NINETEEN)),
            to_move: Color::Black,
            komi: HalfPoints::from_halves(15),
            rule_set: RuleSet::Chinese,
            origin: Origin::default(),
            clock: Clock::default(),
            seed: options.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
            options,
            opponent: Opponent::default(),
        }
    }

    pub(crate) fn board(&self) -> &Board {
        self.history.board()
    }

    /// Begins a game from a position, keeping the rules, the komi and the time settings.
    pub(crate) fn start(&mut self, history: History, origin: Origin, to_move: Color) {
        (self.history, self.origin, self.to_move) = (history, origin, to_move);
        self.clock.restart();
    }

    pub(crate) fn set_rules(&mut self, rule_set: RuleSet) {
        (self.rule_set, self.origin.rule_set) = (rule_set, None);
    }

    pub(crate) fn rules(&self) -> Rules {
        let is_white_stone = |turn: &Turn| turn.color == Color::White && turn.played != Move::Pass;
        let opening = self.history.turns().first_chunk::<2>();
        let is_set_up = self.origin.may_be_set_up
            && opening.is_some_and(|turns| turns.iter().all(is_white_stone));
        let handicap = if is_set_up { 0 } else { self.origin.handicap };
        Rules::new(self.origin.rule_set.unwrap_or(self.rule_set), self.komi, handicap)
    }

    pub(crate) fn captures(&self) -> ByColor<u32> {
        ByColor::from_fn(|color| self.origin.captures[color] + self.history.captures()[color])
    }

    pub(crate) fn position(&self, to_move: Color) -> Position {
        Position::under(self.rules(), self.history.clone(), to_move, self.origin.captures)
    }

    pub(crate) fn name(&self) -> &'static str {
        if self.options.lizzie { "KataGo-compatible Tengen" } else { "Tengen" }
    }

    pub(crate) fn network(&self) -> Network {
        self.options.weights.clone().unwrap_or_else(Network::built_in)
    }

    /// A search of its own, so that looking at a position does not change the game that a seed plays.
    pub(crate) fn new_master(&self, position: Position) -> Master {
        Master::with_network(self.network(), position, self.seed)
    }

    /// Plays the move that the level chooses, and gives it as GTP does. A search by a network is shown
    /// to `watch` about once in each `interval`, and at its end.
    pub(crate) fn generate(
        &mut self,
        color: Color,
        interval: Duration,
        watch: &mut dyn FnMut(&dyn Searcher),
    ) -> Reply {
        let choice = self.choose(color, interval, watch);
        if choice.offers_resignation && !self.options.never_resign {
            return Ok("resign".into());
        }
        self.make(color, choice.played).map(|()| choice.played.to_string())
    }

    pub(crate) fn make(&mut self, color: Color, played: Move) -> Result<(), Failure> {
        let made = match self.rules().set {
            RuleSet::Chinese => self.history.play(color, played),
            // Servers send repetitions under these.
            RuleSet::Japanese | RuleSet::Aga | RuleSet::NewZealand => {
                self.history.play_allowing_repetition(color, played)
            }
        };
        made.map_err(|_| Failure::IllegalMove)?;
        self.to_move = color.opponent();
        Ok(())
    }

    fn choose(
        &mut self,
        color: Color,
        interval: Duration,
        watch: &mut dyn FnMut(&dyn Searcher),
    ) -> Choice {
        let (started, position) = (Instant::now(), self.position(color));
        let allowance = self.clock.allowance(color, self.board().free().len());
        let (strength, budget) =
            (self.options.strength(), self.options.budget(self.board().size()));
        let seed = match strength.step() {
            // A step starts afresh at each move, and with one seed would overlook alike at each.
            Some(_) => self.seed.rotate_left(16) ^ self.history.turns().len() as u64,
            None => self.seed,
        };
        let seat = Seat { strength, seed, network: self.options.weights.as_ref() };
        let searcher = self.opponent.turn_to(position, seat);
        match budget {
            Budget::Effort(effort) => {
                let mut shown = started;
                // Playouts are planned for their total, so they run at one go.
                let batches = (BATCH..effort).step_by(BATCH as usize);
                for visits in batches.filter(|_| strength.method() == Method::Network) {
                    searcher.run_to(visits);
                    if shown.elapsed() >= interval {
                        watch(searcher);
                        shown = Instant::now();
                    }
                }
                searcher.run_to(effort);
            }
            Budget::Time(time) => {
                let left = || time.min(allowance.unwrap_or(time)).saturating_sub(started.elapsed());
                while searcher.think(interval, left(), &|| started.elapsed()) == Progress::Thinking
                {
                    watch(searcher);
                }
            }
        }
        watch(searcher);
        let choice = searcher.choose(&[]);
        self.clock.spend(color, started.elapsed());
        choice
    }
}
