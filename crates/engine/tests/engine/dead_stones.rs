use tengen_engine::dead_stones;
use tengen_rules::{Board, PointSet, Size};

use crate::{board, points};

/// The inner chains share D1 and D2, and whoever fills one is captured.
pub(crate) const SEKI: &str = "
    . . . X O . . . .
    . X . X O . . O .
    X X X X O O O O O
    O O O O X X X X X
    . O . O X . X . X
    O O O O X X X X X
    O X X X O O O X .
    O X X . O O O X X
    O X X . O O O X .";

#[track_caller]
fn assert_dead(diagram: &str, dead: &str) {
    assert_eq!(dead_stones(&board(diagram)), points(dead));
}

#[test]
fn stones_in_seki_are_alive() {
    assert_dead(SEKI, "");
}

#[test]
fn three_stones_inside_a_straight_five_are_a_seki() {
    assert_dead(
        ". . . . . . X O .
         . X . . X . X O .
         . . . . . . X O O
         . . X . . . X O .
         . . . . . . X O O
         . . . . . . X O .
         X X X X X X X O O
         O O O O O O X O .
         . X X X . O X O .",
        "",
    );
}

#[test]
fn a_group_with_one_large_eye_is_dead() {
    assert_dead(
        ". . . . X O . . .
         . . X . X O . O .
         . . . . X O . . .
         . . . . X O O O .
         . X . . X X O . .
         X X X X X X O . .
         O O O O X X O O .
         . . O O X X O . .
         . X . O X X O . .",
        "A3 B3 C3 D3 C2 D2 D1",
    );
}

#[test]
fn a_false_eye_does_not_give_life_and_strays_are_dead() {
    assert_dead(
        ". . . . X O . . .
         . O . . X O . X .
         . . . . X O . . .
         . . X . X O O O .
         . . . . X X O . .
         . . . . . X O . .
         X X X X X X O O .
         O O O X X X O . .
         . O . O X X O . .",
        "B8 H8 A2 B2 C2 B1 D1",
    );
}

#[test]
fn nothing_is_dead_in_the_opening() {
    assert_dead(
        ". . . . . . . . .
         . . . . . . . . .
         . . O . . . X . .
         . . . . . . . . .
         . . . . X . . . .
         . . . . . . . . .
         . . O . . . X . .
         . . . . . . . . .
         . . . . . . . . .",
        "",
    );
}

#[test]
fn empty_boards_of_every_size_have_no_dead_stones() {
    for lines in [2, 3, 4, 9, 19] {
        assert_eq!(dead_stones(&Board::empty(Size::new(lines).unwrap())), PointSet::EMPTY);
    }
}
