use tengen_rules::{ByColor, Color::*, Event, History, IllegalMove, Move, Refusal};

use crate::{board, game, play, point, points};

#[test]
fn one_stone_captures_several_chains() {
    let mut position = board(
        "O O X . .
         . X . . .
         O X . . .
         X . . . .
         . . . . .",
    );
    assert_eq!(position.play(Black, point("A4")), Ok(points("A5 B5 A3")));
    let expected = board(
        ". . X . .
         X X . . .
         . X . . .
         X . . . .
         . . . . .",
    );
    assert_eq!(position, expected);
}

#[test]
fn suicide_of_any_number_of_stones_is_refused() {
    let before = board(
        ". O . . .
         O . . . .
         . . . O O
         . . O X X
         . . O X .",
    );
    for corner in ["A5", "E1"] {
        let mut position = before;
        assert_eq!(position.play(Black, point(corner)), Err(IllegalMove::Suicide));
        assert_eq!(position, before);
    }
    let mut position = before;
    assert_eq!(position.play_allowing_suicide(Black, point("E1")), Ok(points("D2 E2 D1 E1")));
}

#[test]
fn captures_come_before_the_suicide_check() {
    let mut position = board(
        ". O X
         O X .
         . . .",
    );
    assert_eq!(position.play(Black, point("A3")), Ok(points("B3")));
}

#[test]
fn occupied_and_outside_points_are_refused() {
    let mut game = game("E5");
    assert_eq!(play(&mut game, "E5"), Err(IllegalMove::Occupied.into()));
    assert_eq!(play(&mut game, "K10"), Err(IllegalMove::OffBoard.into()));
    assert_eq!(game.apply(&Event::Pass { color: Black }), Err(Refusal::OutOfTurn));
}

#[test]
fn a_ko_may_be_retaken_only_after_a_stone_elsewhere() {
    let mut game = game("A2 B2 B1 C1 pass A1");
    assert_eq!(play(&mut game, "B1"), Err(IllegalMove::Ko.into()));
    assert_eq!(play(&mut game, "E5 E6 B1"), Ok(()));
    assert_eq!(game.history().captures(), ByColor { black: 1, white: 1 });
}

#[test]
fn passes_and_a_resume_lift_no_ban() {
    let mut game = game("A2 B2 B1 C1 pass A1 pass pass");
    game.apply(&Event::Resume).unwrap();
    assert_eq!(play(&mut game, "B1"), Err(IllegalMove::Ko.into()));
}

#[test]
fn a_longer_cycle_names_the_move_it_repeats() {
    let mut game = game("B1 A2 D1 B2 C2 E5 A1 C1");
    assert_eq!(play(&mut game, "B1"), Err(IllegalMove::Repetition { after_move: 6 }.into()));
}

#[test]
fn the_starting_position_is_in_the_history() {
    let mut history = History::new(board(
        ". . . .
         . . . .
         X O . .
         . X O .",
    ));
    history.play(White, Move::Play(point("A1"))).unwrap();
    assert_eq!(history.check(Black, point("B1")), Err(IllegalMove::Ko));
}

#[test]
fn undo_forgets_the_positions_taken_back() {
    let mut game = game("A2 B2 B1 C1 pass A1");
    game.apply(&Event::Undo { color: White }).unwrap();
    assert_eq!(play(&mut game, "A1"), Ok(()));
}
