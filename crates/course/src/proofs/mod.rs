//! Proofs of the lessons. `docs/course.md` says what they establish.

mod problems;

use tengen_problems::{Contest, Question, Solver, Square};
use tengen_rules::{Area, Board, Color, HalfPoints, Setup};

use self::problems::Proof;
use crate::{
    Attempt, Exercise, Input, LESSONS, Prose, Scene, Verdict,
    exercise::{Goal, Problem, Task},
    script::{solved, wrong},
};

const BUDGET: u32 = 500_000;

fn contest(board: &Board, question: Question) -> Contest {
    Contest::new(board, Square::whole(board.size()), question).expect("the solver reads it")
}

/// Whether a side loses though it moves first and is favoured.
fn cannot_win(side: Color, contest: &Contest) -> bool {
    Solver::new(contest, Some(side), BUDGET).winner(&contest.start(side)) == Some(side.opponent())
}

fn exercises() -> impl Iterator<Item = (String, &'static Exercise)> {
    LESSONS.iter().flat_map(|lesson| {
        (lesson.exercises.iter().zip(1..))
            .map(|(exercise, number)| (format!("{} {number}", lesson.id), exercise))
    })
}

fn exercise(name: &str) -> &'static Exercise {
    exercises().find(|(found, _)| found == name).unwrap().1
}

/// The last scene and words of an exercise that is solved by its hints.
fn solve(exercise: &'static Exercise) -> (Scene, Prose) {
    let mut attempt = Attempt::new(exercise);
    loop {
        let response = attempt.answer(attempt.hint());
        match response.verdict {
            Verdict::Onward => {}
            Verdict::Solved => return (*response.scenes.last().unwrap(), response.says),
            verdict => panic!("a hint is {verdict:?} in {}", exercise.diagram),
        }
    }
}

fn assert_mentions(prose: Prose, figures: &[&dyn ToString]) {
    for text in [prose.en, prose.fil] {
        let words: Vec<_> = text.split(' ').map(|word| word.trim_end_matches(['.', ','])).collect();
        for figure in figures.iter().map(|figure| figure.to_string()) {
            assert!(words.contains(&figure.as_str()), "{figure} is not in: {text}");
        }
    }
}

#[test]
fn the_prompt_is_that_of_the_step_reached_even_after_a_mistake() {
    let mut attempt = Attempt::new(exercise("forbidden 4"));
    let first = attempt.prompt();
    let onward = attempt.answer(attempt.hint());
    assert_eq!((onward.verdict, attempt.prompt()), (Verdict::Onward, onward.says));
    assert_eq!(attempt.answer(crate::Input::Point("A1".parse().unwrap())).verdict, Verdict::Wrong);
    assert_eq!(attempt.prompt(), onward.says);
    assert_ne!(attempt.prompt(), first);
}

#[test]
fn every_move_of_every_problem_gets_the_verdict_and_line_that_a_search_confirms() {
    let mut faults = Vec::new();
    for (name, exercise) in exercises() {
        if let Task::Play(problem) = &exercise.task {
            faults.extend(
                Proof::faults(exercise, problem).iter().map(|fault| format!("{name}, {fault}")),
            );
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_proof_catches_a_miswritten_problem() {
    const WORDS: Prose = Prose { en: "", fil: "" };
    const PROBLEM: Problem = Problem {
        goal: Goal::Live,
        targets: "A2",
        steps: &[&[solved("A1", WORDS), wrong("C1 C1; B1 A5; A5 A1; B5 B1; * B1", WORDS)]],
        ..Problem::PLAIN
    };
    static MISWRITTEN: Exercise = Exercise {
        diagram: ".....\n.....\nOOOOO\nXXXXO\n...XO",
        prompt: WORDS,
        task: Task::Play(PROBLEM),
    };
    let faults = Proof::faults(&MISWRITTEN, &PROBLEM);
    for fault in [
        "step 0, A1: accepted, but it fails",
        "step 0, B1: rejected, but it works",
        "step 0, C1: at C1, the point is occupied",
        "step 0, A5: A1 throws the result away",
        "step 0, B5: the capture is not shown",
    ] {
        assert!(faults.iter().any(|found| found == fault), "{fault} in {faults:#?}");
    }
}

#[test]
fn every_lesson_has_three_sound_positions_that_its_hints_solve() {
    for (index, lesson) in LESSONS.iter().enumerate() {
        assert!(lesson.exercises.len() >= 3, "{}", lesson.id);
        assert!(LESSONS[..index].iter().all(|earlier| earlier.id != lesson.id));
    }
    for (name, exercise) in exercises() {
        let board = *exercise.start().board();
        assert!(board.chains().all(|chain| !chain.liberties.is_empty()), "{name}");
        solve(exercise);
    }
}

#[test]
fn an_answer_of_the_wrong_kind_is_refused_and_changes_nothing() {
    for (name, exercise) in exercises() {
        let mut attempt = Attempt::new(exercise);
        let before = attempt.scene();
        let pass = (!exercise.offers_pass()).then_some(Input::Pass);
        for input in
            [Input::Choice(9), Input::Point("T19".parse().unwrap())].into_iter().chain(pass)
        {
            assert_eq!(attempt.answer(input).verdict, Verdict::Refused, "{name}");
            assert_eq!(attempt.scene(), before, "{name}");
        }
    }
}

#[test]
fn dead_chains_fall_though_they_move_first_and_the_rest_make_two_eyes_though_they_move_second() {
    for (name, exercise) in exercises().filter(|(_, exercise)| !exercise.places_stones()) {
        let (end, _) = solve(exercise);
        assert!(end.area.unwrap().neutral.is_empty(), "{name} is unfinished");
        for chain in end.board.chains() {
            let (color, stone) = (chain.color, chain.stones.first().unwrap());
            if end.dead.contains(stone) {
                assert!(
                    cannot_win(color, &contest(&end.board, Question::Chase(stone))),
                    "{name}: {stone}"
                );
            }
            if let Task::MarkDead { .. } = exercise.task {
                let verdict = Attempt::new(exercise).answer(Input::Point(stone)).verdict;
                assert_eq!(verdict == Verdict::Wrong, !end.dead.contains(stone), "{name}: {stone}");
                let lives = || {
                    cannot_win(
                        color.opponent(),
                        &contest(&end.board, Question::TwoEyes(stone)).within(2),
                    )
                };
                assert!(end.dead.contains(stone) || lives(), "{name}: {stone}");
            }
        }
    }
}

#[test]
fn in_a_seki_neither_side_can_capture_the_other() {
    let standoff = *exercise("seki 1").start().board();
    let before_the_blunder = *exercise("seki 2").start().start();
    let rescued = solve(exercise("seki 3")).0.board;
    for (board, stones) in [(standoff, "B2 D2"), (before_the_blunder, "B2 D2"), (rescued, "D2 F2")]
    {
        let stones = Vec::from(crate::script::points(stones));
        for (target, own) in [(stones[0], stones[1]), (stones[1], stones[0])] {
            let hunter = board.stone(own).unwrap();
            assert!(
                cannot_win(hunter, &contest(&board, Question::Race(target, own))),
                "{target}{board:?}"
            );
        }
    }
}

#[test]
fn the_figures_in_the_lessons_are_those_of_the_count() {
    let area_of = |name| -> (Area, Prose) {
        let (end, says) = solve(exercise(name));
        (end.area.unwrap(), says)
    };

    let (area, says) = area_of("placing 3");
    assert_mentions(says, &[&area.of(Color::Black).len(), &area.of(Color::White).len()]);

    let (area, says) = area_of("counting 3");
    let figures = [area.territory.black, area.stones.black, area.of(Color::Black)]
        .map(|points| points.len().to_string());
    assert!(
        exercise("counting 3")
            .choices()
            .map(|label| label.en)
            .eq(figures.iter().map(String::as_str))
    );
    assert_eq!(Attempt::new(exercise("counting 3")).hint(), Input::Choice(2));
    assert_mentions(says, &[&figures[0], &figures[1], &figures[2]]);

    let (area, says) = area_of("counting 4");
    let komi = Setup::default().komi();
    let [black, white] =
        Color::BOTH.map(|color| HalfPoints::from_points(area.of(color).len() as i32));
    assert_mentions(exercise("counting 4").prompt, &[&black, &white, &komi]);
    assert_mentions(says, &[&black, &(white + komi), &(white + komi - black)]);
    assert!(white + komi > black);
    assert_eq!(Attempt::new(exercise("counting 4")).hint(), Input::Choice(1));
}
