//! The game that a controller is playing with the engine.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use tengen_engine::{Choice, Player, Position};
use tengen_rules::{Board, Color, HalfPoints, History, Size};

use crate::Options;
use crate::clock::Clock;

pub(crate) struct Session {
    pub(crate) history: History,
    pub(crate) komi: HalfPoints,
    /// Each of these stones gives White a point on top of the komi.
    pub(crate) handicap: usize,
    pub(crate) clock: Clock,
    options: Options,
    player: Option<Player>,
}

impl Session {
    pub(crate) fn new(options: Options) -> Self {
        Self {
            history: History::new(Board::empty(Size::NINETEEN)),
            komi: HalfPoints::from_halves(15),
            handicap: 0,
            clock: Clock::default(),
            options,
            player: None,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        self.history.board()
    }

    /// Begins a game from a position, keeping the komi and the time settings.
    pub(crate) fn start(&mut self, history: History, handicap: usize) {
        (self.history, self.handicap) = (history, handicap);
        self.clock.restart();
    }

    /// All that White is given.
    pub(crate) fn compensation(&self) -> HalfPoints {
        self.komi + HalfPoints::from_points(self.handicap as i32)
    }

    pub(crate) fn may_resign(&self) -> bool {
        !self.options.never_resign
    }

    pub(crate) fn choose(&mut self, color: Color) -> Choice {
        let started = Instant::now();
        let Options { level, playouts, seed, .. } = self.options;
        let position = Position::new(self.history.clone(), color, self.compensation());
        let allowance = self.clock.allowance(color, self.board().free().len());
        let player = match self.player.take() {
            Some(mut player) => {
                player.move_on(position, level);
                player
            }
            None => Player::new(
                position,
                level,
                seed.unwrap_or_else(|| RandomState::new().hash_one(())),
            ),
        };
        let player = self.player.insert(player);
        if let Some(playouts) = playouts {
            player.run(playouts);
        } else {
            let time = level.thinking_time().min(allowance.unwrap_or(Duration::MAX));
            player
                .think(Duration::MAX, time.saturating_sub(started.elapsed()), || started.elapsed());
        }
        let choice = player.choose(&[]);
        self.clock.spend(color, started.elapsed());
        choice
    }
}
