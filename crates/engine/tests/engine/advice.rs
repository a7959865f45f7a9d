//! Hint, Estimate, the advice to pass and the count must never contradict each other.

use tengen_engine::{Aim, Ending, Evaluation, Level, Master, Position, dead_stones, evaluate};
use tengen_rules::Color::{Black, White};
use tengen_rules::{Area, Event, Game, Move, Setup};

use crate::{choose, position};

fn advice(position: &Position, visits: u32) -> Evaluation {
    let mut master = Master::new(position.clone(), 1).aiming_for(Aim::Points);
    master.run_to(visits);
    master.evaluation()
}

#[test]
fn a_pass_is_not_advised_while_a_life_is_open() {
    // Black's corner lives if Black plays H1, and dies if White does.
    let diagram = "
        . . . X O . . . .
        . . . X O . . O .
        . X . X O . . . .
        . . . X O . O . .
        . X . X O . . . .
        . . . X O O O O O
        . X . X O X X X X
        . . . X O X X X X
        . . . X O X . . .";
    for color in [Black, White] {
        let position = position(diagram, color);
        for advice in [advice(&position, 600), evaluate(position, 3000, 1)] {
            assert_eq!((advice.best.to_string().as_str(), advice.ending), ("H1", None));
        }
    }
}

#[test]
fn two_bare_walls_are_estimated_as_they_would_be_counted() {
    let advice = advice(&position(&". . . . X O . . .\n".repeat(9), Black), 600);
    assert_eq!((advice.best, advice.lead), (Move::Pass, 1.5));
}

#[test]
fn advice_agrees_with_itself_and_the_count_at_the_end_of_generated_games() {
    let mut passes_advised = 0;
    for seed in 0..12 {
        let mut game = Game::new(Setup::default());
        while let Some(color) = game.to_move() {
            let position = Position::of_game(&game, color);
            if game.board().occupied().len() > 40 {
                passes_advised += usize::from(assert_agrees(&position));
            }
            let played =
                choose(&position, Level::Easy, seed << 16 | game.history().turns().len() as u64)
                    .played;
            game.apply(&Event::from_move(color, played)).unwrap();
        }
    }
    assert!(passes_advised >= 12, "{passes_advised}");
}

/// Whether it is time to pass.
fn assert_agrees(position: &Position) -> bool {
    let (ours, board) = (advice(position, 40), position.history.board());
    if ours.best != Move::Pass {
        assert_ne!(ours.ending, Some(Ending::NothingLeft), "{board:?}");
        return false;
    }
    assert_ne!(ours.ending, Some(Ending::OnlyNeutralPoints), "{board:?}");
    let area = Area::new(board, dead_stones(board));
    let count = area.of(Black).len() as f32 - area.of(White).len() as f32 - 7.5;
    assert_eq!(ours.lead, count, "{board:?}");
    if ours.ending.is_some() {
        let mut theirs = position.clone();
        theirs.to_move = position.to_move.opponent();
        let lead = advice(&theirs, 200).lead;
        assert!((lead - count).abs() <= 3.0, "{lead} for {count} in {board:?}");
    }
    ours.ending.is_some()
}
