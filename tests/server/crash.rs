//! SIGKILL at random moments, with many games in play. `TENGEN_CRASH_ROUNDS` sets how many times.

use std::thread;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use tengen_rules::{Color, History, Move, Setup, Size};

use crate::support::*;

const GAMES: u64 = 24;
const MOVES_A_GAME: usize = 250;

struct Table {
    game: Game,
    script: Vec<String>,
    acknowledged: usize,
}

impl Table {
    fn new(server: &Server, random: &mut SmallRng) -> Self {
        let mut terms = if random.random() { fischer(86_400, 5) } else { terms(Value::Null) };
        terms["setup"]["size"] = json!(19);
        let mut history = History::new(Setup::new(Size::NINETEEN, 0).unwrap().starting_board());
        let mut script = Vec::new();
        while script.len() < MOVES_A_GAME {
            let point = history.board().free().iter().choose(random).unwrap();
            if history.play(Color::BOTH[script.len() % 2], Move::Play(point)).is_ok() {
                script.push(point.to_string());
            }
        }
        Self { game: Game::start(server, terms), script, acknowledged: 0 }
    }

    /// Goes on from the first move that has no acknowledgement, until the server is gone.
    fn play(&mut self) {
        while let Some(point) = self.script.get(self.acknowledged) {
            let (Game { id, black, white }, index) = (&self.game, self.acknowledged);
            let call =
                json!({"game": id, "id": index, "after": index + 1, "action": {"play": point}});
            match [black, white][index % 2].send("POST", "/api/v1/act", &call.to_string()) {
                Ok(reply) => assert_eq!(reply.ok(), index + 2),
                Err(_) => return,
            }
            self.acknowledged += 1;
        }
    }

    /// Checks the log, and returns how many moves it has that were never acknowledged.
    fn verify(&self) -> usize {
        let entries = self.game.entries();
        for (index, entry) in entries[1..].iter().enumerate() {
            assert_eq!((&entry["number"], &entry["id"]), (&json!(index + 2), &json!(index)));
            assert_eq!(entry["change"]["game"]["play"]["point"], self.script[index]);
        }
        let extra = (entries.len() - 1).checked_sub(self.acknowledged);
        assert!(matches!(extra, Some(0 | 1)), "{} of {}", entries.len() - 1, self.acknowledged);
        extra.unwrap()
    }
}

#[test]
fn every_acknowledged_move_survives_sigkill_exactly_once() {
    let rounds = std::env::var("TENGEN_CRASH_ROUNDS").map_or(4, |rounds| rounds.parse().unwrap());
    let mut random = SmallRng::seed_from_u64(1);
    let mut server = Server::with(&["--actions-per-second", "1000000"]);
    let mut tables: Vec<_> = (0..GAMES).map(|_| Table::new(&server, &mut random)).collect();
    let (mut retired, mut unacknowledged) = (Vec::new(), 0);

    for _ in 0..rounds {
        let delay = Duration::from_micros(random.random_range(20_000..600_000));
        thread::scope(|scope| {
            for table in &mut tables {
                scope.spawn(|| table.play());
            }
            thread::sleep(delay);
            server.kill();
        });
        server.resume();
        for table in &mut tables {
            table.game.move_to(&server);
            unacknowledged += table.verify();
            if table.acknowledged == MOVES_A_GAME {
                retired.push(std::mem::replace(table, Table::new(&server, &mut random)));
            }
        }
    }

    tables.append(&mut retired);
    for table in &mut tables {
        table.game.move_to(&server);
        table.verify();
    }
    let moves: usize = tables.iter().map(|table| table.acknowledged).sum();
    assert!(moves > 0);
    assert_eq!(Database::open(&server.database()).text("PRAGMA integrity_check"), "ok");
    println!(
        "{rounds} kills, {} games, {moves} acknowledged moves, all there once; \
         {unacknowledged} times a move was stored but its answer was lost",
        tables.len()
    );
}
