//! KataGo's networks and commands.

mod controller;

use std::path::Path;
use std::process::Command;

use controller::Engine;
use tengen_test_networks::TINY;

fn saved(name: &str, bytes: &[u8]) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, bytes).unwrap();
    path.display().to_string()
}

/// The words that follow the first `key`, as long as they are numbers.
fn numbers(reply: &str, key: &str) -> Vec<f32> {
    let words = reply.split_whitespace().skip_while(|&word| word != key).skip(1);
    words.map_while(|word| word.parse().ok()).collect()
}

#[test]
fn a_katago_file_is_behind_the_moves_the_analysis_and_the_review() {
    let flags = format!("--visits 20 --seed 1 --weights {}", saved("tiny.bin.gz", &TINY.file()));
    let replies = |flags: &str| {
        let mut engine = Engine::start(flags);
        engine.expect("boardsize 7\n play b D4");
        let commands =
            ["kata-raw-nn 0", "kata-analyze\n", "tengen-review", "kata-genmove_analyze w"];
        let replies =
            commands.map(|command| engine.ask(command).lines().take(2).collect::<String>());
        (replies, engine.ask("final_status_list dead"))
    };
    let ((tiny, dead), (built_in, same)) = (replies(&flags), replies("--visits 20 --seed 1"));
    for (tiny, built_in) in tiny.iter().zip(&built_in) {
        assert!(tiny.starts_with('=') && tiny != built_in, "{tiny}");
    }
    assert!(dead.starts_with('=') && same.starts_with('='));
}

#[test]
fn a_file_that_cannot_be_run_ends_the_program_with_the_cause() {
    let file = TINY.file();
    for (path, cause) in [
        (saved("cut.bin.gz", &file[..file.len() / 2]), "cut short"),
        (saved("newer.txt", b"kata1-b18c384nbt 14 22 19"), "model version 14"),
        ("missing.bin.gz".to_owned(), "No such file"),
    ] {
        let run =
            Command::new(env!("CARGO_BIN_EXE_tengen-gtp")).args(["--weights", &path]).output();
        let (status, said) =
            run.map(|run| (run.status, String::from_utf8(run.stderr).unwrap())).unwrap();
        assert!(!status.success() && said.contains(cause), "{said}");
    }
}

#[test]
fn a_raw_evaluation_is_from_whites_side_and_from_the_top() {
    let mut engine = Engine::start("");
    engine.expect(
        "boardsize 9\n set_free_handicap C7 E7 G7 C5 G5\n play w E2
         kata-raw-nn -> ? syntax error: expected a symmetry from 0 to 7, or all
         kata-raw-nn 8 -> ? syntax error: expected a symmetry from 0 to 7, or all",
    );
    for _ in 0..2 {
        let reply = engine.ask("kata-raw-nn 3");
        let (policy, owners) = (numbers(&reply, "policy"), numbers(&reply, "whiteOwnership"));
        assert!(numbers(&reply, "whiteWin")[0] < 0.1 && numbers(&reply, "whiteLead")[0] < -10.0);
        assert!(policy.len() == 81 && policy[2 * 9 + 2].is_nan() && owners[9 + 4] < -0.5);
        let legal = policy.iter().filter(|chance| !chance.is_nan());
        assert!((legal.sum::<f32>() + numbers(&reply, "policyPass")[0] - 1.0).abs() < 1e-3);
        engine.expect("play b pass");
    }
    assert_eq!(engine.ask("kata-raw-nn all").matches("symmetry").count(), 8);
}

#[test]
fn katagos_rules_are_taken_by_name_or_as_json_unless_they_count_differently() {
    let unsupported =
        "? unsupported rules: no button, and no tax but that on seki under territory scoring";
    Engine::start("").expect(&format!(
        r#"boardsize 9
           komi 0.5
           set_free_handicap C3 G7 G3
           kata-set-rules tromp-taylor
           final_score -> = B+80.5
           kata-set-rules {{"ko": "SIMPLE", "scoring": "AREA", "tax": "NONE", "whiteHandicapBonus": "N-1"}}
           final_score -> = B+78.5
           kata-set-rules stone-scoring -> {unsupported}
           kata-set-rules aga-button -> {unsupported}
           kata-set-rules chess -> ? syntax error: expected the name of some rules, or JSON
           final_score -> = B+78.5
           kata-set-rules chinese-ogs
           final_score -> = B+77.5
           kata-set-rules korean
           play b E5
           final_score -> = B+76.5"#
    ));
}

#[test]
fn a_move_with_its_analysis_is_the_move_that_genmove_plays() {
    for flags in ["--visits 40 --seed 1", "--playouts 200 --seed 1", "--step 3 --seed 1"] {
        let (mut plain, mut told) = (Engine::start(flags), Engine::start(flags));
        plain.expect("boardsize 9");
        told.expect("boardsize 9");
        for (color, command) in [("b", "lz-genmove_analyze b 1"), ("w", "kata-genmove_analyze")] {
            let (played, reply) = (plain.ask(format!("genmove {color}")), told.ask(command));
            let lines: Vec<_> = reply.lines().collect();
            let ["=", infos @ .., last] = &lines[..] else { panic!("{reply}") };
            assert_eq!(*last, played.replace('=', "play"));
            assert!(infos.iter().all(|line| line.starts_with("info move ")), "{reply}");
            assert_eq!(infos.is_empty(), !flags.contains("visits"), "{reply}");
        }
        assert_eq!(plain.ask("showboard"), told.ask("showboard"));
    }
}

#[test]
fn the_root_and_each_lines_visits_are_given_when_asked_for() {
    let mut engine = Engine::start("--visits 60 --seed 1");
    engine.expect("boardsize 9");
    let reply = engine
        .ask("kata-genmove_analyze b 9999 maxmoves 1 pvVisits true rootInfo true ownership true");
    let (info, root) = reply.split_once(" rootInfo ").unwrap();
    let line = info.split_once(" pv ").unwrap().1.split_once(" pvVisits ").unwrap().0;
    let visits = numbers(info, "pvVisits");
    assert!(
        visits.len() > 1
            && visits.len() == line.split(' ').count()
            && visits.iter().rev().is_sorted()
    );
    assert_eq!(visits[0], numbers(info, "visits")[0]);
    assert!(numbers(root, "visits")[0] >= 60.0 && numbers(root, "scoreLead")[0].abs() < 5.0);
    assert_eq!(numbers(root, "ownership").len(), 81);
}

/// Lizzie reads the first word of the name. It checks the version unless that begins with "KataGo".
#[test]
fn only_a_flag_gives_the_name_that_lizzie_wants() {
    Engine::start("").expect("name -> = Tengen");
    Engine::start("--lizzie").expect("name -> = KataGo-compatible Tengen");
}
