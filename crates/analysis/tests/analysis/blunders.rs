use tengen_analysis::{Analysis, Judge, Search};
use tengen_engine::{Method, evaluate};
use tengen_record::Record;
use tengen_rules::{ByColor, Color, Event, Game, Move, Setup};

use crate::{ATARI, CORNER, analyse, by_network, named, open, plan, record, search};

#[test]
fn a_planted_blunder_is_named_with_the_right_move() {
    for (diagram, moves, blunder) in [
        (CORNER, ";B[dg];W[ba];B[];W[]", "Black 1: B9"),
        (CORNER, ";W[ia];B[ba];W[];B[]", "White 1: B9"),
        (ATARI, ";B[ae];W[ce];B[];W[]", "Black 1: C5"),
    ] {
        assert_eq!(named(&analyse(&record(diagram, moves), 1, search)), [blunder]);
        assert_eq!(named(&by_network(&record(diagram, moves), 1)), [blunder]);
    }
}

#[test]
fn a_loss_is_about_what_the_count_says() {
    // Five stones and three points change hands.
    let analysis = analyse(&record(CORNER, ";B[dg];W[ba]"), 1, search);
    let loss = analysis.mistakes(Color::Black)[0].loss;
    assert!((12.0..20.0).contains(&loss), "{loss}");
}

#[test]
fn the_verdict_does_not_depend_on_the_number_of_workers() {
    let record = record(CORNER, ";B[dg];W[ia];B[ba]");
    let [alone, pooled] = [1, 4].map(|workers| analyse(&record, workers, search));
    assert_eq!(named(&alone), ["Black 1: B9", "White 2: B9"]);
    assert_eq!(alone.mistakes(Color::White), pooled.mistakes(Color::White));
    assert!(alone.leads().eq(pooled.leads()));
}

#[test]
fn nor_does_it_on_the_network() {
    let record = record(CORNER, ";B[dg];W[ia];B[ba]");
    let [alone, pooled] = [1, 5].map(|workers| by_network(&record, workers));
    assert_eq!(named(&alone), named(&pooled));
    assert!(alone.leads().eq(pooled.leads()));
}

#[test]
fn a_game_lost_by_passing_after_a_resume_ends_at_its_count_and_names_the_pass() {
    let walls = (1..=9).map(|row| format!("E{row} F{row} ")).collect::<String>();
    for (ending, pass) in [("pass pass", 27), ("B5 pass pass", 29)] {
        let mut game = Game::new(Setup::default());
        for played in format!("{walls} C3 H3 C7 H7 D5 A1 pass pass {ending}").split_whitespace() {
            if game.marking().is_some() {
                game.apply(&Event::Resume).unwrap();
            }
            game.apply(&Event::from_move(game.to_move().unwrap(), played.parse().unwrap()))
                .unwrap();
        }
        let count = game.score().unwrap().lead().halves() as f32 / 2.0;
        let record = Record::from_game(&game, ByColor::default(), "");
        for analysis in [by_network(&record, 1), analyse(&record, 1, search)] {
            assert_eq!(analysis.leads().last(), Some(Some(count)));
            let mistakes = analysis.mistakes(Color::Black);
            assert!(
                mistakes.iter().any(|one| one.number == pass && one.loss > 20.0),
                "{mistakes:?}"
            );
        }
    }
}

#[test]
fn a_drop_that_a_second_search_does_not_see_is_not_a_mistake() {
    let mut searches = 0;
    let noisy = |search: &Search| {
        let mut evaluation = crate::search(search);
        searches += 1;
        if searches == 3 {
            evaluation.lead += 30.0;
        }
        evaluation
    };
    let analysis = analyse(&record(CORNER, ";B[ba];W[ia];B[];W[]"), 1, noisy);
    assert_eq!(named(&analysis), [] as [String; 0]);
    assert!(searches > analysis.leads().len(), "the drop was searched again");
}

#[test]
fn only_the_three_costliest_are_named() {
    // To this engine, passing is best and a black stone costs five points times its column.
    let scripted = |search: &Search| {
        let mut evaluation = evaluate(Method::Playouts, search.position.clone(), 1, 0, false);
        let stones = search.position.history.board().stones(Color::Black);
        evaluation.lead = stones.iter().map(|point| -5.0 * f32::from(point.column())).sum();
        evaluation.best = Move::Pass;
        evaluation
    };
    let record = open("(;SZ[9];B[ba];W[];B[ga];W[];B[ca];W[];B[ha];W[];B[da];W[];B[ea];W[];B[fa])");
    assert_eq!(
        named(&analyse(&record, 2, scripted)),
        ["Black 3: pass", "Black 7: pass", "Black 13: pass"]
    );
}

#[test]
fn a_line_past_the_limit_is_refused() {
    let record = open(&format!("(;SZ[9]{})", ";B[]".repeat(Analysis::MOST_MOVES + 1)));
    assert!(plan(&record, Judge::Playouts).is_err());
}
