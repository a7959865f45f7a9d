use std::cell::Cell;
use std::time::Duration;

use tengen_engine::Strength::Master as MASTER;
use tengen_engine::{Aim, Master, Position, Progress, Searcher, Seat, Strength};
use tengen_rules::Color::{Black, White};
use tengen_rules::{Board, Event, Game, HalfPoints, History, Move, Outcome, Setup, Size};

use crate::{KOMI, after, assert_avoids, assert_plays, choose, points, position};

fn searched(position: &Position, visits: u32, seed: u64) -> Master {
    let mut master = Master::new(position.clone(), seed);
    master.run_to(visits);
    master
}

fn opening(size: Size, handicap: u8) -> Position {
    let game = Game::new(Setup::new(size, handicap).unwrap());
    Position::of_game(&game, game.to_move().unwrap())
}

#[test]
fn makes_exactly_its_visits_and_the_same_ones_for_a_seed() {
    let position = opening(Size::NINE, 0);
    for visits in [1, 2, 9, 100] {
        let assessment = searched(&position, visits, 5).view();
        assert_eq!(assessment.effort, visits);
        let mut in_steps = searched(&position, visits / 2, 5);
        in_steps.run_to(visits);
        assert_eq!(in_steps.view(), assessment);
    }
    assert_ne!(searched(&position, 100, 5).view(), searched(&position, 100, 6).view());
}

#[test]
fn keeps_its_tree_only_along_the_same_game() {
    let start = opening(Size::NINE, 0);
    let mut master = searched(&start, 100, 1);
    let next = after(&start, master.choose(&[]).played);
    let move_on = |master, to| Master::to_play(Some(master), to, Seat::new(MASTER, 1)).unwrap();
    master = move_on(master, next.clone());
    assert!(master.view().effort > 5);
    let mut other_komi = next;
    other_komi.komi = HalfPoints::ZERO;
    master = move_on(master, other_komi);
    assert_eq!(master.view().effort, 1);
}

#[test]
fn thinks_in_slices_and_stops_in_time() {
    let (mut master, readings) = (Master::new(opening(Size::NINE, 0), 1), Cell::new(0));
    let clock = || Duration::from_millis(readings.replace(readings.get() + 1));
    let [slice, long] = [20, 1000].map(Duration::from_millis);
    assert_eq!(master.think(slice, long, &clock), Progress::Thinking);
    assert_eq!(master.think(long, slice, &clock), Progress::Decided);
    assert!(readings.get() <= 42);
}

#[test]
fn opens_in_the_corners_of_the_large_board() {
    let mut position = opening(Size::NINETEEN, 0);
    for seed in 0..2 {
        let played = searched(&position, 60, seed).choose(&[]).played;
        let point = played.point().unwrap();
        let from_edge = [point.column(), point.row()].map(|line| line.min(18 - line));
        assert!(from_edge.iter().all(|line| (2..=4).contains(line)), "{point}");
        position = after(&position, played);
    }
}

#[test]
fn weighs_komi_and_handicap() {
    let estimate = |position: &Position| {
        let mut master = Master::new(position.clone(), 1).aiming_for(Aim::Points);
        master.run_to(8);
        master
    };
    let lead = |position: &Position| estimate(position).rough_evaluation().lead;
    let mut even = opening(Size::NINETEEN, 0);
    assert!(lead(&even).abs() < 4.0, "{}", lead(&even));
    assert!(lead(&opening(Size::NINETEEN, 4)) > 25.0);
    even.komi = HalfPoints::from_points(-60);
    assert!(estimate(&even).view().win_chance > 0.95);
}

#[test]
fn the_usual_komi_gives_about_an_even_chance_and_twenty_points_more_or_less_do_not() {
    for size in Size::STANDARD {
        let [ahead, even, behind] = [-20, 0, 20].map(|extra| {
            let mut position = opening(size, 0);
            position.komi = KOMI + HalfPoints::from_points(extra);
            Master::new(position, 1).view().win_chance
        });
        let is_sound = ahead > 0.8 && (0.35..0.65).contains(&even) && behind < 0.2;
        assert!(is_sound, "{ahead}, {even} and {behind} on {size}");
    }
}

#[test]
fn does_not_run_a_broken_ladder() {
    // Ataris at G9 and on would chase the black stones to their friends in the lower right.
    let mut board = Board::empty(Size::THIRTEEN);
    board.add(Black, points("C11 D11 D10 E10 E9 F9 K11 K4 L3"));
    board.add(White, points("C12 D12 B11 C10 E11 D9 F10 E8 C3"));
    let chased = ["G9", "F8", "F7", "G8"].map(|name| name.parse().unwrap());
    let position = chased
        .into_iter()
        .fold(Position::new(History::new(board), White, KOMI), |position, played| {
            after(&position, played)
        });
    assert_avoids(&position, MASTER, "H8");
}

#[test]
fn takes_the_vital_point_of_a_nakade() {
    let diagram = "
        . . . . X O . . .
        . . X . X O . O .
        . . . . X O . . .
        . . . . X O O O .
        . X . . X X O . .
        X X X X X X O . .
        O O O O X X O O .
        . . O O X X O . .
        . . . O X X O . .";
    assert_plays(&position(diagram, Black), MASTER, "B1");
}

#[test]
fn answers_in_what_it_takes_for_settled_however_far_ahead_it_is() {
    let diagram = "
        . . . . . . . . O O X . . O X . . . .
        . . X X O . . . O X . X X O X . . . .
        . . X O O . X . O X . . O X O . . . .
        . . X X O . . . O X O O . . . O O O .
        . O X O . O X . O X O X O O O X X X .
        . O O O . . X X X O X X X X X X . . .
        . . X X O O X . O O . . . . . . O . .
        . . X O X X O X . . . . . . . . . . .
        . . X O . O O X . . . . . . . O O . .
        . . X O . . . . . . . . . . . X X O .
        . . X X O O . . . . . . . . . X O . .
        . O X O X . . . . . X X . . . X O . .
        X X O O . . . . . . X O . . X O X O .
        O O . . . X X X . . X O . . . . X O .
        . . . . O O O O X X O X X X . . X . .
        . . . O . . . O X O O X X O X . O . .
        . . . . . X X X O O X O O . . X X . .
        . . . . . . . O . O X X O . . . . . .
        . . . . . . . . . . O . . . . . . . .";
    let position = position(diagram, White);
    for seed in 0..3 {
        let mut master = searched(&position, 100, seed);
        let best = master.view().ranked()[0].played;
        assert_eq!(master.choose(&[]).played, best);
    }
}

#[test]
fn plays_legally_to_the_end_of_any_small_board() {
    for lines in 2..=7 {
        let board = Board::empty(Size::new(lines).unwrap());
        let (mut position, mut passes) = (Position::new(History::new(board), Black, KOMI), 0);
        while passes < 2 {
            let played = searched(&position, 10, 1).choose(&[]).played;
            passes = if played == Move::Pass { passes + 1 } else { 0 };
            position = after(&position, played);
            assert!(position.history.turns().len() < 200, "on {lines} lines");
        }
    }
}

#[test]
fn beats_easy_with_either_colour() {
    for master in [Black, White] {
        let mut game = Game::new(Setup::default());
        while let Some(color) = game.to_move() {
            let (position, seed) =
                (Position::of_game(&game, color), game.history().turns().len() as u64);
            let level = if color == master { MASTER } else { Strength::Easy };
            let choice = choose(&position, level, seed);
            game.apply(&Event::from_move(color, choice.played)).unwrap();
        }
        game.apply(&Event::Suggest { dead: tengen_engine::judge(game.board()).dead }).unwrap();
        assert_eq!(Outcome::by_lead(game.score().unwrap().lead()).winner, master);
    }
}

#[test]
fn a_strength_reads_as_it_is_written() {
    assert_eq!(
        Strength::LEVELS.map(|level| level.to_string()),
        ["easy", "medium", "hard", "master"]
    );
    for level in Strength::LEVELS {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    assert!("grandmaster".parse::<Strength>().is_err());
}
