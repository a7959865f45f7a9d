use tengen_record::Repair;
use tengen_rules::{Color, IllegalMove, Move};

use crate::{board, end, final_board, moves, open, point};

const KO: &str = "(;SZ[4]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]";

#[test]
fn each_variation_is_played_on_its_own_board() {
    let (record, repairs) = open("(;SZ[3];B[aa](;W[bb];B[cc])(;W[cc];B[bb]))");
    let [_, second] = *record.children(record.main_line()[1]) else {
        panic!("two variations");
    };
    assert_eq!(final_board(&record), board("X../.O./..X"));
    assert_eq!(record.position(record.end_of(second)).board, board("X../.X./..O"));
    assert_eq!(repairs, []);
}

#[test]
fn a_move_on_a_stone_ends_only_its_own_line() {
    let (record, repairs) = open("(;SZ[3];B[aa](;W[aa];B[bb](;W[cc])(;W[cb]))(;W[cc]))");
    assert_eq!(moves(&record), "B:A3");
    assert_eq!(repairs, [Repair::MoveOnStone { number: 2, point: point("A3") }]);
    let sibling = record.children(record.main_line()[1])[1];
    assert_eq!(record.position(sibling).board, board("X../.../..O"));
}

#[test]
fn a_move_off_the_board_is_a_pass() {
    let (record, repairs) = open("(;SZ[9];B[aa];W[pd];B[bb])");
    assert_eq!(moves(&record), "B:A9 W:pass B:B8");
    assert_eq!(repairs, [Repair::MoveOffBoard { number: 2, value: "pd".into() }]);
}

#[test]
fn suicide_removes_the_chain_and_credits_the_opponent() {
    let (record, repairs) = open("(;SZ[3]AB[ca][ab][bb]AW[aa];W[ba])");
    let position = record.position(end(&record));
    assert_eq!((position.board, position.captures.black), (board("..X/XX./..."), 2));
    assert_eq!(repairs, [Repair::Suicide { number: 1 }]);
}

#[test]
fn a_file_may_repeat_a_position_but_a_new_variation_may_not() {
    let (repeating, _) = open(&format!("{KO};W[bb])"));
    assert_eq!(final_board(&repeating), repeating.position(repeating.root()).board);
    assert_eq!(*repeating.history(end(&repeating)).board(), final_board(&repeating));

    let (mut record, _) = open(&format!("{KO})"));
    let retake = record.play(end(&record), Color::White, Move::Play(point("B3")));
    assert_eq!(retake, Err(IllegalMove::Ko));
}

#[test]
fn playing_follows_a_known_move_and_branches_at_a_new_one() {
    let (mut record, _) = open("(;SZ[9];B[ee])");
    let (root, known) = (record.root(), end(&record));
    assert_eq!(record.play(root, Color::Black, Move::Play(point("E5"))), Ok(known));
    let tried = record.play(root, Color::Black, Move::Pass).unwrap();
    assert_eq!(record.children(root), [known, tried]);
    record.remove(tried);
    assert_eq!(record.children(root), [known]);
}

#[test]
fn a_line_that_was_ended_stays_ended_when_saved() {
    let (mut record, _) = open("(;SZ[9];B[ee];W[cc])");
    record.end_line_at(record.main_line()[1]);
    let (again, _) = open(&record.to_sgf());
    assert_eq!(moves(&again), "B:E5");
    assert_eq!(again.children(again.main_line()[1]).len(), 2);
}
