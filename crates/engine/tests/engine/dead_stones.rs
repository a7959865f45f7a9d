use tengen_engine::{dead_stones, dead_stones_by_playouts};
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
    assert_eq!(dead_stones_by_playouts(&board(diagram)), points(dead));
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
fn bent_four_in_the_corner_is_dead() {
    let diagram = "
        X X X . O X . . .
        . O O O O X . . .
        O O X X X X . X .
        X X X . . . . . .
        . . X X X X X X X
        X X X O O O O O O
        O O O O . . . . .
        . . . . . O . O .
        . O . . . . . . .";
    assert_eq!(dead_stones(&board(diagram)), points("E9 B8 C8 D8 E8 A7 B7"));
}

#[test]
fn a_double_ko_seki_leaves_every_stone_alive() {
    // The inner groups have an eye each, at E8 and J5. Whoever takes one ko is answered in the other.
    let diagram = "
        . . O X X X X X X
        . . O X . X . X O
        . . O X X O X O .
        . . O O X O O O O
        . . . O X X X O .
        . O . O X X X O O
        . . . O X X X X X
        . O . O O O O O O
        . . . . . . . . .";
    assert_eq!(dead_stones(&board(diagram)), PointSet::EMPTY);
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
