use tengen_problems::{Contest, Question, Solver, Square};
use tengen_rules::Color::{Black, White};
use tengen_rules::{Board, Color, Move, Point, Size};

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

/// These rows are the lower left of a 19×19 board.
fn corner(rows: &str, question: Question) -> Contest {
    let mut board = Board::empty(Size::NINETEEN);
    for (row, marks) in (0..).zip(rows.split_whitespace().rev()) {
        for (column, mark) in (0..).zip(marks.chars()).filter(|(_, mark)| *mark != '.') {
            board.add(if mark == 'X' { Black } else { White }, Point::new(column, row).unwrap());
        }
    }
    Contest::new(&board, Square::around(board.size(), at("A1").into(), 9), question).unwrap()
}

fn winner(contest: &Contest, first: Color, favoured: Color) -> Color {
    Solver::new(contest, Some(favoured), 1_000_000).winner(&contest.start(first)).unwrap()
}

/// Black's first moves that win outright.
fn answers(contest: &Contest) -> String {
    let (start, mut solver) = (contest.start(Black), Solver::new(contest, Some(White), 3_000_000));
    let wins = |&point: &Point| {
        let after = contest.after(&start, Move::Play(point));
        after.is_some_and(|after| solver.winner(&after).unwrap() == Black)
    };
    let names: Vec<_> =
        contest.candidates(&start).iter().filter(wins).map(|it| it.to_string()).collect();
    names.join(" ")
}

#[test]
fn the_eye_shapes_have_their_known_vital_points_and_fates() {
    for (rows, kills, lives_first) in [
        ("XXXXX OOOOX ...OX", "B1", true),
        ("XXXXXXX XOOOOOX XO...OX XO..OOX", "D2", true),
        ("XXXXXXX XOOOOOX XOO.OOX XO...OX", "D1", true),
        ("XXXXXXXX XOOOOOOX XO....OX", "", true),
        ("XXXXXX XOOOOX XO..OX XO..OX", "C1 D1 C2 D2", false),
    ] {
        let contest = corner(rows, Question::Siege(at("B2")));
        assert_eq!(answers(&contest), kills, "{rows}");
        assert_eq!(winner(&contest, White, White) == White, lives_first, "{rows}");
    }
}

#[test]
fn a_seki_lives() {
    let contest = corner("XXXXXXXXX XOOOOOOOX XO.XXX.OX", Question::Siege(at("B2")));
    assert_eq!(winner(&contest, Black, Black), White);
}

#[test]
fn a_ko_goes_to_whoever_is_favoured_and_a_false_eye_does_not() {
    let bent_four = corner("XXX.... OOXXXX. .OOOOX. ...OOX.", Question::Siege(at("B2")));
    assert_eq!([Black, White].map(|favoured| winner(&bent_four, Black, favoured)), [Black, White]);
    let false_eye = corner("XXXXX OOOXX .O.OX", Question::Siege(at("B2")));
    assert_eq!(winner(&false_eye, White, White), Black);
}

#[test]
fn a_ladder_that_leaves_the_square_is_in_doubt() {
    let chase = |rows, stone| corner(rows, Question::Ladder(at(stone)));
    let to_the_edge = chase("...X. ...OX ....X ..... .....", "D4");
    assert_eq!(winner(&to_the_edge, Black, White), Black);
    let into_the_open = chase("..X... ..XO.. ...X.. ...... ......", "D4");
    assert_eq!(
        [Black, White].map(|favoured| winner(&into_the_open, Black, favoured)),
        [Black, White]
    );
}

#[test]
fn an_even_race_goes_to_the_first_to_play_and_a_link_is_made_under_the_stones() {
    let race = corner("OOOOXXXX O.XXOO.X O.XXOO.X OOOOXXXX", Question::Race(at("E2"), at("D2")));
    assert_eq!((answers(&race).as_str(), winner(&race, White, Black)), ("G2 G3", White));
    let link = corner("..OOO.. XXXOXXX .......", Question::Link(at("C2"), at("E2")));
    assert!(answers(&link).contains("D1"));
}

#[test]
fn advice_changes_no_result_and_a_spent_budget_gives_none() {
    let contest = corner("XXXXXXX XOOOOOX XO...OX XO..OOX", Question::Siege(at("B2")));
    let misleading = |_, point| if point == at("D2") { 0.0 } else { 1.0 };
    let mut solver = Solver::new(&contest, Some(White), 1_000_000).advised(misleading);
    assert_eq!(solver.winning_move(&contest.start(Black), &[]), Some(at("D2")));
    assert_eq!(Solver::new(&contest, Some(White), 3).winner(&contest.start(Black)), None);
}
