//! The engine through its public face, with fixed playouts and seeds.

mod advice;
mod dead_stones;
mod easy;
mod manners;
mod master;
mod player;
mod steps;
mod tactics;
mod territory;

use tengen_engine::{Choice, Level, Master, Player, Position, Strength};
use tengen_rules::{Board, Color, HalfPoints, History, Move, PointSet};

const KOMI: HalfPoints = HalfPoints::from_halves(15);

fn board(diagram: &str) -> Board {
    diagram.parse().unwrap()
}

fn position(diagram: &str, to_move: Color) -> Position {
    Position::new(History::new(board(diagram)), to_move, KOMI)
}

/// The position once the side to move has played.
fn after(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    next.history.play(position.to_move, played).unwrap();
    next.to_move = position.to_move.opponent();
    next
}

fn after_pass(diagram: &str, to_move: Color) -> Position {
    after(&position(diagram, to_move.opponent()), Move::Pass)
}

fn points(names: &str) -> PointSet {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn choose(position: &Position, level: impl Into<Strength>, seed: u64) -> Choice {
    let level = level.into();
    if let Strength::Step(step) = level {
        return Master::choose_at(step, position.clone(), seed);
    }
    let Strength::Playouts(level) = level else {
        let mut master = Master::new(position.clone(), seed);
        master.run_to(200);
        return master.choose(&[]);
    };
    let mut player = Player::new(position.clone(), level, seed);
    player.run(if level == Level::Easy { 150 } else { 2000 });
    player.choose(&[])
}

/// Checks that the move is one of `expected`, at several seeds.
#[track_caller]
fn assert_plays(position: &Position, level: impl Into<Strength>, expected: &str) {
    let level = level.into();
    let seeds = if level == Level::Easy.into() { 20 } else { 3 };
    for seed in 0..seeds {
        let played = choose(position, level, seed).played.to_string();
        let is_expected = expected.split_whitespace().any(|name| name == played);
        assert!(is_expected, "{level} played {played} with seed {seed}, not {expected}");
    }
}

#[track_caller]
fn assert_avoids(position: &Position, level: impl Into<Strength>, mistakes: &str) {
    let level = level.into();
    for seed in 0..3 {
        let played = choose(position, level, seed).played.to_string();
        assert!(
            mistakes.split_whitespace().all(|name| name != played),
            "{level} played {played} with seed {seed}"
        );
    }
}
