use tengen_problems::{Authored, Verdict};
use tengen_record::Collection;
use tengen_rules::Color;

use crate::moves;

const SET_UP: &str = "SZ[19]AB[ar][br][cr][dr]AW[aq][bq][cq][dq][er][es]";

fn problems(sgf: &str) -> Vec<Authored> {
    Authored::all_of(&Collection::from_text(sgf).unwrap())
}

fn problem(tree: &str) -> Authored {
    problems(&format!("(;{SET_UP}C[Find the correct move.]{tree})")).remove(0)
}

fn verdicts(problem: &Authored, lines: &[&str]) -> Vec<Verdict> {
    lines.iter().map(|line| problem.rule(&moves(line)).verdict).collect()
}

#[test]
fn each_usual_sign_marks_the_right_line() {
    for sign in [
        "TE[1]",
        "C[RIGHT]",
        "C[It lives. RIGHT]",
        "C[Correct!]",
        "N[Correct]",
        "C[correct]",
        "C[Right.]",
        "C[正解]",
        ";C[RIGHT]",
    ] {
        let problem = problem(&format!("(;B[as];W[bs])(;B[bs]{sign})"));
        assert_eq!(verdicts(&problem, &["A1", "B1"]), [Verdict::Wrong, Verdict::Solved], "{sign}");
    }
}

#[test]
fn with_no_sign_the_main_line_is_right() {
    for other in [
        "",
        "C[Incorrect]",
        "C[Not Correct.]",
        "C[Play on the right side.]",
        "C[不正解]",
        ";W[bs]TE[1]",
    ] {
        let problem = problem(&format!("(;B[bs])(;B[as]{other})"));
        assert_eq!(verdicts(&problem, &["A1", "B1"]), [Verdict::Wrong, Verdict::Solved], "{other}");
    }
}

#[test]
fn a_line_is_followed_to_its_sign_and_a_wrong_one_is_played_out_with_its_comments() {
    let problem = problem("(;B[as];W[bs]C[Dead.])(;B[bs];W[ds](;B[as])(;B[cs]C[RIGHT]))");
    assert_eq!(problem.rule(&moves("B1")).replies, moves("D1"));
    let lines = ["B1", "B1 D1 A1", "B1 D1 C1", "K10"];
    assert_eq!(
        verdicts(&problem, &lines),
        [Verdict::Onward, Verdict::Wrong, Verdict::Solved, Verdict::Wrong]
    );
    let refuted = problem.rule(&moves("A1"));
    assert_eq!((refuted.replies, refuted.comment.as_str()), (moves("B1"), "Dead."));
    assert_eq!(problem.solution().replies, moves("B1 D1 C1"));
    assert_eq!((problem.prompt(), problem.square().lines()), ("Find the correct move.", 7));
}

#[test]
fn problems_are_found_in_a_collection_and_under_one_root_but_not_in_a_game() {
    let two_games = format!("(;{SET_UP};B[bs])(;SZ[9];B[ee];W[cc])(;{SET_UP})(;{SET_UP};W[bs])");
    let colors: Vec<_> = problems(&two_games).iter().map(Authored::color).collect();
    assert_eq!(colors, [Color::Black, Color::White]);
    assert_eq!(problems("(;SZ[9](;AB[aa]AW[bb];B[cc])(;AB[dd]AW[ee];B[ff]))").len(), 2);
    let named = problem("(;N[Failure];B[as])(;N[Correct];B[bs])");
    assert_eq!(verdicts(&named, &["A1", "B1"]), [Verdict::Wrong, Verdict::Solved]);
}
