use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use tengen_problems::{Flaw, Grade, Kind, Orientation, Verdict, read_pack, write_pack};
use tengen_rules::{Color, History, Move};

use crate::{ALL, PACKS};

#[test]
fn there_are_600_of_every_kind_and_grade_in_150_kb_and_no_two_alike() {
    assert!(ALL.len() >= 600 && PACKS.concat().len() < 150_000);
    for &kind in Kind::ALL {
        assert!(ALL.iter().filter(|it| it.theme.kind() == kind).count() >= 20, "{kind:?}");
    }
    let (mut ids, mut boards) = (HashSet::new(), HashSet::new());
    for problem in ALL.iter() {
        assert!(ids.insert(&problem.id), "{}", problem.id);
        let turned = (0..16).map(|number| {
            let (turned, size) = (Orientation::nth(number), problem.board.size());
            (turned.board(&problem.board), turned.point(size, problem.line[0]))
        });
        assert!(
            HashSet::<_>::from_iter(turned).into_iter().all(|it| boards.insert(it)),
            "{}",
            problem.id
        );
    }
}

#[test]
fn a_seeded_sample_is_proved_again() {
    let mut random = SmallRng::seed_from_u64(1);
    for problem in (0..60).filter_map(|_| ALL.choose(&mut random)) {
        assert_eq!(problem.prove(), Ok(()), "{}", problem.id);
    }
}

#[test]
fn the_proof_catches_a_wrong_answer_and_a_missing_one() {
    let two_ways = ALL.iter().find(|problem| problem.alternative.is_some()).unwrap();
    let mut flawed = two_ways.clone();
    let other = flawed.alternative.take().unwrap();
    assert_eq!(flawed.prove(), Err(Flaw::Works(Move::Play(other))));
    let mut flawed = two_ways.clone();
    let wrong =
        (flawed.square.points() & (flawed.board.free() - flawed.answers().into())).first().unwrap();
    flawed.line = vec![wrong];
    assert_eq!(flawed.prove(), Err(Flaw::Fails(wrong)));
}

#[test]
fn either_answer_leads_to_the_end_by_legal_moves_in_any_orientation() {
    for (number, problem) in (0..).zip(ALL.iter()) {
        let (turned, size) = (Orientation::nth(number), problem.board.size());
        for first in problem.answers() {
            let mut history = History::new(turned.board(&problem.board));
            let (mut moves, mut next) = (Vec::new(), Move::Play(turned.point(size, first)));
            loop {
                history.play(turned.color(Color::Black), next).unwrap();
                moves.push(next);
                let ruling = problem.rule(turned, &moves);
                if ruling.verdict == Verdict::Solved {
                    break;
                }
                assert_eq!(ruling.verdict, Verdict::Onward, "{} {moves:?}", problem.id);
                history.play(turned.color(Color::White), ruling.replies[0]).unwrap();
                moves.push(ruling.replies[0]);
                next = problem.right_move(turned, &moves).expect(&problem.id);
            }
        }
    }
}

#[test]
fn a_pack_is_written_as_it_was_read_and_any_damage_is_noticed() {
    let (text, grade) = (PACKS[2], Grade::ALL[2]);
    assert_eq!(write_pack(&read_pack(text, grade).unwrap()), text);
    let stone = text.find("AB[").unwrap() + 2;
    for damaged in [
        String::new(),
        "<!DOCTYPE html>".to_owned(),
        text[..text.len() - 9].to_owned(),
        [&text[..stone], &text[stone + 4..]].concat(),
        text.replacen("VW", "XX", 1),
    ] {
        assert!(read_pack(&damaged, grade).is_err(), "{:.80}", damaged);
    }
}
