use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tengen_engine::{
    Climb, Ladder, Master, Position, RatedGame, Searcher, Seat, Step, Strength, judge,
};
use tengen_rules::Color::{Black, White};
use tengen_rules::{Area, Event, Game, HalfPoints, Move, Scoring, Setup, Size};

use crate::manners::{SETTLED, UNFINISHED};
use crate::{after_pass, assert_plays, choose, position};

fn step(number: u8) -> Step {
    Step::new(number).unwrap()
}

/// Plays a step against itself until both pass, showing each stone to `check` before it is played.
fn self_play(step: Step, setup: Setup, seed: u64, check: impl Fn(&Game, Move)) -> Game {
    let mut game = Game::new(setup);
    while let Some(color) = game.to_move() {
        let number = game.history().turns().len();
        assert!(number < 2 * setup.size().points().len(), "step {step} never ends, seed {seed}");
        let played = choose(
            &Position::of_game(&game, color),
            Strength::Step(step),
            1000 * seed + number as u64,
        )
        .played;
        check(&game, played);
        game.apply(&Event::from_move(color, played)).unwrap();
    }
    game
}

#[test]
fn every_board_has_fifteen_steps_or_more_and_a_step_above_its_top_plays_as_the_top() {
    for size in Size::STANDARD {
        assert!(Step::all(size).count() >= 15);
        assert!(Step::all(size).map(|step| step.visits(size)).is_sorted());
        assert_eq!(step(200).visits(size), Step::top(size).visits(size));
    }
}

#[test]
fn the_top_step_searches_as_master_does_and_the_one_below_does_not() {
    for size in Size::STANDARD {
        let start = Position::of_game(&Game::new(Setup::new(size, 0).unwrap()), Black);
        let searched = |mut master: Master| {
            master.run_to(12);
            master.view()
        };
        let seat = |step| Seat::new(Strength::Step(step), 1);
        let at = |step| searched(Master::to_play(None, start.clone(), seat(step)).unwrap());
        let by_master = searched(Master::new(start.clone(), 1));
        assert_eq!(at(Step::top(size)), by_master);
        assert_eq!(at(step(200)), by_master);
        assert_ne!(at(step(Step::top(size).number() - 1)), by_master);
    }
}

#[test]
fn a_step_is_stored_by_its_number() {
    assert_eq!("step-7".parse(), Ok(Strength::Step(step(7))));
    assert_eq!(Strength::Step(step(7)).to_string(), "step-7");
    assert!(["step-0", "step-", "step-x"].iter().all(|text| text.parse::<Strength>().is_err()));
}

#[test]
fn weak_steps_play_no_absurd_move_and_close_every_border() {
    for (number, size, seeds) in [(1, Size::NINE, 8), (6, Size::NINE, 8), (1, Size::THIRTEEN, 2)] {
        for seed in 0..seeds {
            let scoring = if seed % 2 == 0 { Scoring::Area } else { Scoring::Territory };
            let setup = Setup::new(size, 0).unwrap().with_scoring(scoring);
            let game = self_play(step(number), setup, seed, |game, played| {
                let (Some(point), Some(color)) = (played.point(), game.to_move()) else { return };
                let (board, around) = (game.board(), size.around(point));
                let is_early = 6 * board.occupied().len() < size.points().len();
                assert!(!(is_early && around.len() < 4), "{point} on the edge of\n{board}");
                let chain = board.chain(around.first().unwrap()).filter(|it| it.color == color);
                let is_eye = chain.is_some_and(|chain| (around - chain.stones).is_empty());
                assert!(!is_eye, "{point} fills an eye of\n{board}");
            });
            let area = Area::new(game.board(), judge(game.board()).dead);
            assert!(area.open.is_empty(), "step {number}, seed {seed}:\n{}", game.board());
        }
    }
}

#[test]
fn a_weak_step_plays_the_same_far_ahead_as_far_behind() {
    let game = self_play(step(4), Setup::default(), 1, |_, _| {});
    for moves in 0..25 {
        let mut position = Position::of_game(&game, if moves % 2 == 0 { Black } else { White });
        position.history.truncate(moves);
        let [ahead, behind] = [-60, 60].map(|komi| {
            position.komi = HalfPoints::from_points(komi);
            choose(&position, Strength::Step(step(4)), moves as u64).played
        });
        assert_eq!(ahead, behind, "after {moves} moves");
    }
}

#[test]
fn every_step_passes_when_all_is_settled_and_not_before() {
    for step in Step::all(Size::NINE).step_by(3).chain([Step::top(Size::NINE)]).map(Strength::Step)
    {
        for color in [Black, White] {
            assert_plays(&after_pass(SETTLED, color), step, "pass");
            assert_plays(&position(SETTLED, color), step, "pass");
            assert_plays(&after_pass(UNFINISHED, color), step, "E1 F1");
        }
    }
}

/// The steps that a player of fixed strength meets, and whether they win, if each step beats the
/// one below seven times in ten.
fn career(size: Size, strength: u8, seed: u64) -> impl Iterator<Item = (u8, bool)> {
    let (mut random, mut climb) = (Xoshiro256PlusPlus::seed_from_u64(seed), Climb::default());
    std::iter::repeat_with(move || {
        let step = climb.step;
        let odds = (7.0_f64 / 3.0).powi(i32::from(strength) - i32::from(step.number()));
        let is_won = random.random_bool(odds / (1.0 + odds));
        climb.record(size, step, is_won);
        (step.number(), is_won)
    })
}

#[test]
fn players_of_fixed_strength_settle_near_half_wins() {
    for size in Size::STANDARD {
        for strength in 3..Step::top(size).number() - 1 {
            let games = (0..50).flat_map(|seed| career(size, strength, seed).skip(5).take(20));
            let wins = games.filter(|&(_, is_won)| is_won).count();
            assert!((440..=600).contains(&wins), "{strength} on {size} wins {wins} of 1000");
        }
    }
}

#[test]
fn five_games_place_a_player_of_any_strength_within_three_steps_on_average() {
    for size in Size::STANDARD {
        for strength in 1..=Step::top(size).number() {
            let sixth = (0..200).filter_map(|seed| career(size, strength, seed).nth(5));
            let off =
                sixth.map(|(step, _)| f32::from(step.abs_diff(strength))).sum::<f32>() / 200.0;
            assert!(off <= 3.0, "{strength} on {size} is placed {off} steps off");
        }
    }
}

#[test]
fn losses_at_the_bottom_do_not_lengthen_the_stride() {
    let mut climb = Climb::default();
    for is_won in [false, false, false, true] {
        climb.record(Size::NINETEEN, climb.step, is_won);
    }
    assert_eq!(climb.step, step(2));
}

#[test]
fn against_any_chosen_step_a_win_never_lowers_and_a_loss_never_lifts() {
    let size = Size::NINE;
    for (place, chosen) in Step::all(size).flat_map(|it| Step::all(size).map(move |at| (it, at))) {
        let mut before = Climb::default();
        before.step = place;
        let [lost, won] = [false, true].map(|is_won| {
            let mut climb = before;
            climb.record(size, chosen, is_won);
            climb
        });
        assert!(lost.step <= place && place <= won.step, "from {place}, against {chosen}");
        if chosen > place {
            assert_eq!((lost, won.step), (before, step(chosen.number() + 2).min(Step::top(size))));
        } else if chosen < place {
            assert_eq!((won, lost.step), (before, step(place.number().max(3) - 2)));
        }
    }
}

#[test]
fn each_board_has_a_place_of_its_own() {
    let mut ladder = Ladder::default();
    for (size, won) in [(Size::NINE, true), (Size::NINETEEN, false), (Size::NINE, true)] {
        let step = ladder.place(size);
        ladder.record(RatedGame { id: 0, finished_at: 0, size, step, won });
    }
    assert_eq!(Size::STANDARD.map(|size| ladder.place(size).number()), [7, 1, 1]);
}

#[test]
fn only_an_even_game_with_no_help_is_rated() {
    let even = Setup::default();
    assert!(Ladder::rates(even, &[], false));
    assert!(Ladder::rates(even.with_scoring(Scoring::Territory), &[], false));
    assert!(!Ladder::rates(even, &[], true));
    assert!(!Ladder::rates(even, &[Event::Undo { color: Black }], false));
    assert!(!Ladder::rates(Setup::new(Size::NINE, 2).unwrap(), &[], false));
}

#[test]
fn a_step_takes_over_no_tree_and_leaves_none() {
    let start = Position::of_game(&Game::new(Setup::default()), Black);
    let (master, step) = (Strength::Master, Strength::Step(Step::FIRST));
    for (first, second, effort) in
        [(master, master, 11), (master, step, 1), (step, master, 1), (step, step, 1)]
    {
        let turn_to = |kept, strength| Master::to_play(kept, start.clone(), Seat::new(strength, 1));
        let mut earlier = turn_to(None, first).unwrap();
        earlier.run_to(10);
        let kept = turn_to(Some(earlier), second).unwrap().view().effort;
        assert_eq!(kept, effort, "{second} after {first}");
    }
}
