//! A record that is edited, taken back, read back, and brought up to date.

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use tengen_record::{Limit, Mark, Record};
use tengen_rules::{Color, Move};

use crate::{end, final_board, moves, open, point};

fn edit_at_random(record: &mut Record, rng: &mut SmallRng) {
    let node = *Vec::from_iter(record.nodes_from(record.root())).choose(rng).unwrap();
    let at = *["C3", "G7", "A1", "B1", "A2"].map(point).choose(rng).unwrap();
    let color = *Color::BOTH.choose(rng).unwrap();
    match rng.random_range(0..11) {
        0..3 => _ = record.play(node, color, Move::Play(at)),
        3..5 => _ = record.place(node, at, rng.random_ratio(1, 3).then_some(color)),
        5 => record.promote(node),
        6 => record.remove(node),
        7 => record.set_mark(node, at, Some(&Mark::Square).filter(|_| rng.random())),
        8 => _ = record.set_to_move(node, color),
        9 => record.info.title = ["", "碁", "AP[foxwq"].choose(rng).unwrap().to_string(),
        _ => {
            let text = ["", "é", "è", "é [a]\\", "\\HS\n[Header]"].choose(rng).unwrap();
            record.set_comment(node, text.to_string());
        }
    }
}

/// All that a reader of the record can see, node by node.
fn seen(record: &Record) -> String {
    let node = |id| {
        let (position, marks) = (record.position(id), record.marks(id));
        format!("{position:?}{marks:?}{}{}", record.comment(id), record.children(id).len())
    };
    format!("{:?}", record.info) + &record.nodes_from(record.root()).map(node).collect::<String>()
}

#[test]
fn any_edits_are_read_back_as_they_are_and_taken_back_in_order() {
    let mut rng = SmallRng::seed_from_u64(8);
    for _ in 0..100 {
        let (mut record, _) = open("(;SZ[9]HA[2]AB[cg][gc](;W[ee];B[aa])(;W[dd]EV[Stray]KM[9]))");
        let mut past = Vec::new();
        for _ in 0..20 {
            let before = record.to_sgf();
            let ((), mut change) = record.reversibly(|it| edit_at_random(it, &mut rng));
            if rng.random() {
                change.join(record.reversibly(|it| edit_at_random(it, &mut rng)).1);
            }
            past.push((before, change));
            assert_eq!(seen(&Record::from_own_sgf(&record.to_sgf()).unwrap()), seen(&record));
        }
        let mut future = Vec::new();
        for (before, change) in past.into_iter().rev() {
            future.push((record.to_sgf(), record.revert(change)));
            assert_eq!(record.to_sgf(), before);
        }
        for (after, change) in future.into_iter().rev() {
            record.revert(change);
            assert_eq!(record.to_sgf(), after);
        }
    }
}

#[test]
fn erased_handicap_stones_stay_erased_in_a_file_too() {
    let (mut record, _) = open("(;SZ[13]HA[2]AB[dj][jd];W[gg])");
    for stone in ["D4", "K10"] {
        record.place(record.root(), point(stone), None);
    }
    let (again, repairs) = open(&record.to_sgf());
    assert_eq!((final_board(&again).occupied().len(), repairs), (1, vec![]));
    // As they were stored before a file said so.
    let stored = Record::from_own_sgf("(;SZ[13]HA[2];W[gg])").unwrap();
    assert_eq!(final_board(&stored), final_board(&again));
}

#[test]
fn a_handicap_that_was_not_the_games_adds_no_stones_when_it_is_saved() {
    let (after_an_empty_variation, _) = open("(;SZ[9]();W[aa]HA[2])");
    let (mut promoted, _) = open("(;SZ[9](;B[bb])(;W[aa]HA[2]))");
    promoted.promote(promoted.children(promoted.root())[1]);
    for record in [after_an_empty_variation, promoted] {
        assert_eq!(final_board(&open(&record.to_sgf()).0).occupied().len(), 1);
    }
}

#[test]
fn our_own_writing_is_read_past_every_limit() {
    let names = ('A'..='H').flat_map(|a| ('A'..='Z').map(move |b| format!("X{a}{b}[]")));
    for body in [
        ";B[]".repeat(Limit::Depth.most() + 1),
        "(;B[])".repeat(Limit::Nodes.most()),
        format!("C[{}]", "碁".repeat(Limit::Bytes.most() / 3 + 1)),
        names.collect(),
    ] {
        let record = Record::from_own_sgf(&format!("(;SZ[9]{body})")).unwrap();
        assert!(record.to_sgf().replace('\n', "").ends_with(&format!("{body})")));
    }
}

#[test]
fn notes_outlast_an_ending_that_was_lost() {
    let (lost, _) = open("(;SZ[9]RE[B+9];B[aa];W[bb];B[cc];W[dd];B[ee]TB[ii])");
    let (now, _) = open("(;SZ[9]RE[W+1];B[aa];W[bb];B[ff]TW[hh])");
    let (mut work, _) = open("(;SZ[9]RE[B+9];B[aa]C[Odd];W[bb];B[cc]C[Hm];W[dd];B[ee]TB[ii])");
    work.forget_ending(&lost);
    work.follow(&now);
    assert_eq!(moves(&work), moves(&now));
    assert_eq!(work.territory(end(&work)), now.territory(end(&now)));
    let sgf = work.to_sgf().replace('\n', "");
    assert!(sgf.ends_with("RE[W+1];B[aa]C[Odd];W[bb](;B[ff]TW[hh])(;B[cc]C[Hm]))"), "{sgf}");
}

#[test]
fn a_version_holds_another_only_if_it_lacks_nothing_of_it() {
    let (old, _) = open("(;PB[Ana]TR[bb](;B[aa]C[Hm])(;B[cc]))");
    for (sgf, holds) in [
        ("(;PB[Ana]TR[bb](;B[aa]C[Hm])(;B[cc]))", true),
        ("(;PB[Ana]SQ[dd]TR[aa][bb](;B[aa]C[Hm, no];W[dd])(;B[cc])(;B[ee]))", true),
        ("(;PB[Ben]TR[bb](;B[aa]C[Hm])(;B[cc]))", false),
        ("(;PB[Ana]SQ[bb](;B[aa]C[Hm])(;B[cc]))", false),
        ("(;PB[Ana]TR[bb](;B[aa]C[No])(;B[cc]))", false),
        ("(;PB[Ana]TR[bb](;B[cc])(;B[aa]C[Hm]))", false),
        ("(;PB[Ana]TR[bb];B[aa]C[Hm])", false),
    ] {
        assert_eq!(open(sgf).0.holds_all_of(&old), holds, "{sgf}");
    }
}
