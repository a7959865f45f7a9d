//! Proofs of the lessons. `docs/course.md` says what they establish.

mod contests;
mod problems;
mod search;

use tengen_rules::{Area, Board, Color, HalfPoints, PointSet, Setup};

use self::{
    contests::{Hunt, Range, Settle},
    problems::Proof,
    search::{Position, achieves},
};
use crate::{
    Attempt, Exercise, Input, LESSONS, Prose, Scene, Verdict,
    exercise::{Goal, Problem, Task},
    script::{solved, wrong},
};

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

fn is_dead(board: Board, stones: PointSet, owner: Color) -> bool {
    let hunter = owner.opponent();
    let hunt = Hunt { hunter, targets: stones.first().into_iter().collect(), range: Range::Nearby };
    achieves(&hunt, Position::new(board, owner, Some(owner)), 14)
}

#[test]
fn dead_chains_fall_though_they_move_first_and_the_rest_make_two_eyes_though_they_move_second() {
    for (name, exercise) in exercises().filter(|(_, exercise)| !exercise.places_stones()) {
        let (end, _) = solve(exercise);
        assert!(end.area.unwrap().neutral.is_empty(), "{name} is unfinished");
        for chain in end.board.chains() {
            let (color, stone) = (chain.color, chain.stones.first().unwrap());
            if end.dead.contains(stone) {
                assert!(is_dead(end.board, chain.stones, color), "{name}: {stone}");
            }
            if let Task::MarkDead { .. } = exercise.task {
                let attacked = Position::new(end.board, color.opponent(), Some(color.opponent()));
                let verdict = Attempt::new(exercise).answer(Input::Point(stone)).verdict;
                assert_eq!(verdict == Verdict::Wrong, !end.dead.contains(stone), "{name}: {stone}");
                let lives = || achieves(&Settle { color, stone }, attacked, 2);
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
        let chains = crate::script::points(stones).iter().map(|stone| board.chain(stone).unwrap());
        let room =
            chains.fold(PointSet::EMPTY, |room, chain| room | chain.stones | chain.liberties);
        for stone in crate::script::points(stones).iter() {
            let hunter = board.stone(stone).unwrap().opponent();
            let hunt = Hunt { hunter, targets: stone.into(), range: Range::Within(room) };
            assert!(
                !achieves(&hunt, Position::new(board, hunter, Some(hunter)), 12),
                "{stone}{board:?}"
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
