//! The game that a controller is playing with the engine.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use tengen_engine::{Choice, Level, Master, Player, Position, Strength};
use tengen_rules::{Board, Color, HalfPoints, History, Size};

use crate::clock::Clock;
use crate::options::Options;

pub(crate) struct Session {
    pub(crate) history: History,
    /// For commands that name no colour.
    pub(crate) to_move: Color,
    pub(crate) komi: HalfPoints,
    /// Each of these stones gives White a point on top of the komi.
    pub(crate) handicap: usize,
    pub(crate) clock: Clock,
    options: Options,
    seed: u64,
    player: Option<Player>,
    master: Option<Master>,
}

impl Session {
    pub(crate) fn new(options: Options) -> Self {
        Self {
            history: History::new(Board::empty(Size::NINETEEN)),
            to_move: Color::Black,
            komi: HalfPoints::from_halves(15),
            handicap: 0,
            clock: Clock::default(),
            seed: options.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
            options,
            player: None,
            master: None,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        self.history.board()
    }

    /// Begins a game from a position, keeping the komi and the time settings.
    pub(crate) fn start(&mut self, history: History, handicap: usize, to_move: Color) {
        (self.history, self.handicap, self.to_move) = (history, handicap, to_move);
        self.clock.restart();
    }

    /// All that White is given.
    pub(crate) fn compensation(&self) -> HalfPoints {
        self.komi + HalfPoints::from_points(self.handicap as i32)
    }

    pub(crate) fn may_resign(&self) -> bool {
        !self.options.never_resign
    }

    pub(crate) fn position(&self, to_move: Color) -> Position {
        Position::new(self.history.clone(), to_move, self.compensation())
    }

    /// A search of its own, so that looking at a position does not change the game that a seed plays.
    pub(crate) fn new_master(&self, position: Position) -> Master {
        match self.options.weights {
            Some(network) => Master::with_network(network, position, self.seed),
            None => Master::new(position, self.seed),
        }
    }

    pub(crate) fn choose(&mut self, color: Color) -> Choice {
        let (started, position) = (Instant::now(), self.position(color));
        let allowance = self.clock.allowance(color, self.board().free().len());
        let left =
            |time: Duration| time.min(allowance.unwrap_or(time)).saturating_sub(started.elapsed());
        let choice = match self.options.strength() {
            Strength::Playouts(level) => {
                let playouts = self.options.playouts;
                let player = self.player_at(position, level);
                match playouts {
                    Some(playouts) => player.run(playouts),
                    None => {
                        _ = player
                            .think(Duration::MAX, left(level.thinking_time()), || started.elapsed())
                    }
                }
                player.choose(&[])
            }
            _ => {
                let visits = self.options.visits;
                let master = self.master_at(position);
                match visits {
                    Some(visits) => master.run_to(visits),
                    None => {
                        _ = master
                            .think(Duration::MAX, left(Master::THINKING_TIME), || started.elapsed())
                    }
                }
                master.choose(&[])
            }
        };
        self.clock.spend(color, started.elapsed());
        choice
    }

    fn player_at(&mut self, position: Position, level: Level) -> &mut Player {
        let Some(mut player) = self.player.take() else {
            return self.player.insert(Player::new(position, level, self.seed));
        };
        player.move_on(position, level);
        self.player.insert(player)
    }

    fn master_at(&mut self, position: Position) -> &mut Master {
        let Some(mut master) = self.master.take() else {
            return self.master.insert(self.new_master(position));
        };
        master.move_on(position);
        self.master.insert(master)
    }
}
