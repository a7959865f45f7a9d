//! The real program, driven as a controller would.

mod controller;

use std::io::{BufRead, Write};
use std::process::Command;

use controller::Engine;

#[test]
fn frames_replies_and_ignores_noise() {
    let mut engine = Engine::start("");
    assert_eq!(engine.ask("\n# a comment\n \t\n7\tprotocol_\u{1}version # more\r"), "=7 2");
    let names = engine.ask("list_commands");
    assert!(names.contains("\ngenmove\n") && names.contains("kata-analyze"), "{names}");
    for name in names[2..].lines() {
        assert_eq!(engine.ask(format!("known_command {name}")), "= true");
    }
    engine.expect("known_command dance -> = false\n 8 dance -> ?8 unknown command\n quit");
    assert!(engine.0.wait().unwrap().success());
}

#[test]
fn refuses_bad_input_and_carries_on() {
    let mut engine = Engine::start("");
    engine.expect("boardsize 9\n play b E5");
    let refused = "boardsize|boardsize 1|boardsize 20|boardsize 265|boardsize nine|komi NaN|komi 1e99|\
        play|play b|play green A1|play b I1|play b K1|play w E5|play b A0|genmove|genmove é|12|\
        fixed_handicap 0|fixed_handicap 2|set_free_handicap|time_settings 1|time_settings NaN 1 1|\
        time_left b 1 -1|final_status_list|final_status_list asleep|list_stones";
    for command in refused.split('|') {
        assert!(engine.ask(command).starts_with('?'), "{command}");
    }
    assert_eq!(engine.ask(b"\xff\xfe"), "? unknown command");
    assert_eq!(engine.ask("x".repeat(1 << 20)), "? line too long");
    engine.expect("list_stones black -> = E5");
}

#[test]
fn has_no_turn_order_but_refuses_suicide_and_repetition() {
    Engine::start("").expect(
        "boardsize 9
         undo -> ? cannot undo
         play b A2
         play B b1
         play w A1 -> ? illegal move
         play white B2
         play w C1
         play w A1
         play b pass
         play w PASS
         play b B1 -> ? illegal move
         play b E5
         undo
         list_stones w -> = A1 C1 B2",
    );
}

#[test]
fn places_handicap_by_the_standard_and_counts_it() {
    Engine::start("").expect(
        "fixed_handicap 3 -> = D4 D16 Q16
         fixed_handicap 2 -> ? board not empty
         undo -> ? cannot undo
         boardsize 8
         fixed_handicap 5 -> ? invalid number of stones
         place_free_handicap 5 -> = C3 F3 C6 F6
         boardsize 5
         komi 0.5
         set_free_handicap C3 C3 -> ? bad vertex list
         set_free_handicap C3 pass -> ? bad vertex list
         set_free_handicap B3 C3 D3
         final_score -> = B+21.5
         clear_board
         final_score -> = W+0.5
         komi 0
         final_score -> = 0",
    );
}

#[test]
fn shows_the_board() {
    let mut engine = Engine::start("");
    engine.expect("boardsize 2\n play b A1\n play w B2");
    assert_eq!(engine.ask("showboard"), "= \n 2 . O\n 1 X .\n   A B");
}

#[test]
fn moves_with_no_time_left() {
    let mut engine = Engine::start("");
    engine.expect("time_settings 1 0 0\n time_left b -3 0");
    let played = engine.ask("genmove b");
    assert_eq!(engine.ask("list_stones b"), played);
}

/// Plays a game on 9×9 to the count, and gives the moves and both sides' scores.
fn game(black: &str, white: &str) -> (Vec<String>, [String; 2]) {
    let mut engines = [black, white].map(|flags| Engine::start(&format!("{flags} --never-resign")));
    engines.iter_mut().for_each(|engine| engine.expect("boardsize 9\n komi 7.5"));
    let mut moves = Vec::<String>::new();
    while moves.len() < 2 || moves[moves.len() - 2..] != ["pass", "pass"] {
        let (turn, color) = (moves.len() % 2, ["b", "w"][moves.len() % 2]);
        let played = engines[turn].ask(format!("genmove {color}"))[2..].to_owned();
        engines[1 - turn].expect(&format!("play {color} {played}"));
        moves.push(played);
    }
    (moves, engines.map(|mut engine| engine.ask("final_score")))
}

#[test]
fn hard_beats_easy_with_either_colour_and_a_seed_repeats_the_game() {
    let (hard, easy) = ("--playouts 500 --seed 1", "--level easy --playouts 150 --seed 1");
    for (black, white, winner) in [(hard, easy, "= B+"), (easy, hard, "= W+")] {
        let (moves, scores) = game(black, white);
        assert!(scores[0].starts_with(winner) && scores[0] == scores[1], "{scores:?}");
        assert_eq!(moves, game(black, white).0);
    }
}

#[test]
fn stones_in_seki_are_neither_alive_nor_dead() {
    let rows = [
        ". . . X O . . . .",
        ". X . X O . . O .",
        "X X X X O O O O O",
        "O O O O X X X X X",
        ". O . O X . X . X",
        "O O O O X X X X X",
        "O X X X O O O X .",
        "O X X . O O O X X",
        "O X X . O O O X .",
    ];
    let mut engine = Engine::start("");
    engine.expect("boardsize 9");
    for (row, marks) in (1..=9).rev().zip(rows) {
        for (column, mark) in "ABCDEFGHJ".chars().zip(marks.split(' ')) {
            let color = if mark == "X" { "b" } else { "w" };
            if mark != "." {
                engine.expect(&format!("play {color} {column}{row}"));
            }
        }
    }
    let seki = "= B1 C1 B2 C2 B3 C3 D3\nE1 F1 G1 E2 F2 G2 E3 F3 G3";
    assert_eq!(engine.ask("final_status_list seki"), seki);
    assert_eq!(engine.ask("final_status_list dead"), "=");
    let alive = engine.ask("final_status_list alive");
    assert!(alive.contains("A1") && !alive.contains("B1"), "{alive}");
}

#[test]
fn master_repeats_its_game_for_a_seed_whatever_is_analysed_on_the_way() {
    let game = |flags, aside: &str| {
        let mut engine = Engine::start(flags);
        engine.expect("boardsize 9");
        let mut turn = |color| {
            engine.ask(aside);
            engine.ask(format!("genmove {color}"))
        };
        ["b", "w"].repeat(5).into_iter().map(&mut turn).collect::<Vec<_>>()
    };
    let first = game("--level master --visits 30 --seed 1", "name");
    assert_eq!(first, game("--visits 30 --seed 1", "kata-analyze\n"));
    assert_ne!(first, game("--level master --visits 30 --seed 2", "name"));
    let first = game("--step 3 --seed 1", "name");
    assert_eq!(first, game("--step 3 --seed 1", "kata-analyze\n"));
    assert_ne!(first, game("--step 12 --seed 1", "name"));
}

#[test]
fn flags_that_contradict_each_other_are_refused() {
    for (flags, cause) in [
        ("--level master --playouts 9", "--visits"),
        ("--level easy --visits 9", "--level master"),
        ("--step 3 --visits 9", "--step"),
        ("--step 3 --level hard", "--step"),
        ("--step 99", "a step is a number from 1 to"),
        ("--level master --weights Cargo.toml", "not a file of Tengen's weights"),
        ("--step 3 --weights ../network/weights.bin", "--step"),
        ("--level hard --weights ../network/weights.bin", "--level master"),
    ] {
        let program =
            Command::new(env!("CARGO_BIN_EXE_tengen-gtp")).args(flags.split(' ')).output().unwrap();
        assert!(
            !program.status.success() && String::from_utf8_lossy(&program.stderr).contains(cause),
            "{flags}"
        );
    }
}

#[test]
fn an_analysis_goes_on_until_the_next_command() {
    let mut engine = Engine::start("");
    engine.expect("boardsize 5\n komi 0.5\n play b C3\n lz-analyze b 10 avoid -> ? syntax error: expected interval, minmoves, maxmoves, ownership, pvVisits or rootInfo");
    engine
        .0
        .stdin
        .as_mut()
        .unwrap()
        .write_all(b"4 kata-analyze 1 maxmoves 2 ownership true\n")
        .unwrap();
    let lines: Vec<_> = (&mut engine.1).lines().take(4).map(Result::unwrap).collect();
    assert_eq!(lines[0], "=4");
    let (infos, owners) = lines[3].split_once(" ownership ").unwrap();
    let words: Vec<_> = infos.split(' ').collect();
    let figure = |key| {
        words[words.iter().position(|&word| word == key).unwrap() + 1].parse::<f32>().unwrap()
    };
    // White is to move, and lost.
    assert!(
        infos.matches("info move ").count() <= 2
            && figure("winrate") < 0.4
            && figure("scoreLead") < -5.0,
        "{infos}"
    );
    let owners: Vec<f32> = owners.split(' ').map(|owner| owner.parse().unwrap()).collect();
    assert!(owners.len() == 25 && owners[12] < -0.5);

    assert!(engine.ask("5 name").lines().all(|line| line.starts_with("info move ")));
    let mut next = (&mut engine.1).lines().map(Result::unwrap);
    assert_eq!((next.next().unwrap(), next.next().unwrap()), ("=5 Tengen".into(), String::new()));
    let reply = engine.ask("lz-analyze b 50\n");
    assert!(
        reply.starts_with("=\ninfo move ")
            && reply.contains(" order 0 pv ")
            && !reply.contains('.'),
        "{reply}"
    );
}

#[test]
fn a_review_has_a_lead_for_every_position_and_names_a_blunder() {
    let mut engine = Engine::start("");
    engine.expect("boardsize 9\n play b E5\n play w A1\n play b D3");
    let review: serde_json::Value =
        serde_json::from_str(&engine.ask("tengen-review")[2..]).unwrap();
    assert_eq!(review["leads"].as_array().unwrap().len(), 4);
    assert!(review["leads"][2].as_f64().unwrap() > 5.0);
    assert_eq!(review["mistakes"][0]["number"], 2);
}

#[test]
fn kgs_rules_choose_the_count_and_its_handicap_points() {
    Engine::start("").expect(
        "boardsize 9
         komi 0.5
         get_komi -> = 0.5
         set_free_handicap C3 G7 G3
         final_score -> = B+77.5
         kgs-rules aga
         final_score -> = B+78.5
         kgs-rules new_zealand
         final_score -> = B+80.5
         kgs-rules japanese
         final_score -> = B+77.5
         play b E5
         final_score -> = B+76.5",
    );
}

#[test]
fn only_chinese_rules_refuse_a_repetition_that_is_no_simple_ko() {
    let ko = "boardsize 9\n play b A2\n play w B2\n play b B1\n play w C1\n play w A1
              play b B1 -> ? illegal move\n play b pass\n play w pass";
    for (rules, reply) in [("chinese", "? illegal move"), ("japanese", "="), ("aga", "=")] {
        let mut engine = Engine::start("--playouts 50");
        engine.expect(&format!("kgs-rules {rules}\n {ko}\n play b B1 -> {reply}"));
        assert!(engine.ask("genmove w").starts_with("= "));
    }
}

#[test]
fn a_position_that_sabaki_sets_up_earns_no_handicap_points() {
    let mut engine = Engine::start("");
    engine.expect("boardsize 9\n komi 7.5\n set_free_handicap E1 E2 E3 E4 E5 E6 E7 E8 E9");
    (1..=9).for_each(|row| engine.expect(&format!("play w F{row}")));
    engine.expect("final_score -> = B+1.5");
}

#[test]
fn only_new_zealand_rules_take_the_suicide_of_a_chain() {
    let corner = "boardsize 9\n play w A2\n play w B2\n play w C1\n play b A1";
    Engine::start("").expect(&format!("{corner}\n play b B1 -> ? illegal move"));
    Engine::start("").expect(&format!(
        "kgs-rules new_zealand\n {corner}\n play b B1 -> =\n list_stones black -> =
         play w B1\n play b A1 -> ? illegal move"
    ));
}

/// The Ladder was rated with these games' search, so no change to Master's may reach it.
#[test]
fn the_steps_play_as_they_did_when_they_were_rated() {
    for (step, lines, game) in [
        (3, 9, "D3 F3 G3 F4 E6 C5 F6 D5 F2 E8 F8 G8 F7 G7 H6 H5"),
        (12, 9, "E4 E6 G5 C5 C4 D4 D3 D5 C3 G7 E5 F6 B5 B6 C6 D6"),
        (15, 9, "D6 F4 D4 F7 F3 G3 E3 D7 C7 C6 G4 D5 E6 G5 H4 E5"),
        (18, 9, "F5 D4 D6"),
        (20, 19, "D16 Q4 Q16 D4 C3 D3 C4 C5 B5 C6 B6 C7 D2 E2 C2 F3"),
    ] {
        let mut engine = Engine::start(&format!("--step {step} --seed 5"));
        engine.expect(&format!("boardsize {lines}"));
        for (played, color) in game.split(' ').zip("bw".chars().cycle()) {
            engine.expect(&format!("genmove {color} -> = {played}"));
        }
    }
}
