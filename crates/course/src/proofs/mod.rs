//! Proofs of the lessons. `docs/course.md` says what they establish.

mod comparisons;
mod endings;
mod problems;
mod questions;
mod reading;

use std::path::Path;
use std::sync::LazyLock;

use tengen_problems::{Kind, Question};
use tengen_rules::{Area, Color, HalfPoints, Move, Point, Setup};

use self::problems::Proof;
use self::reading::{cannot_win, contest};
use crate::{
    Attempt, Comparison, Exercise, Input, Outline, Says, Scene, Verdict,
    exercise::Task,
    files::{self, Confirmation, Entry, Lesson, Translation},
};

const FOLDER: &str = env!("CARGO_MANIFEST_DIR");

static COURSE: LazyLock<Vec<Translation>> = LazyLock::new(|| {
    let course = Path::new(FOLDER);
    files::read(course, &course.join("../../locales")).unwrap_or_else(|error| panic!("{error}"))
});

static CONFIRMED: LazyLock<Vec<Confirmation>> =
    LazyLock::new(|| Confirmation::read_all(Path::new(FOLDER)).unwrap());

/// Everything that is wrong with an exercise. A new task does not compile until it has a proof here.
fn faults(exercise: &Exercise) -> Vec<String> {
    match &exercise.task {
        Task::Play(problem) => Proof::faults(exercise, problem),
        Task::MarkDead { dead, .. } => {
            Vec::from_iter(endings::check_marking(exercise, *dead).err())
        }
        Task::Choose(question) => questions::faults(&exercise.diagram, question),
        Task::Compare(comparison) => comparisons::faults(exercise, comparison, &CONFIRMED),
    }
}

/// The faults of the one exercise in a lesson's text, whose answers all say `title`.
fn faults_of_draft(lesson: &str, common: &str) -> Vec<String> {
    let course = files::tests::read_with(&[
        ("course/lessons/first.toml", lesson),
        ("locales/en/course/first.ftl", &format!("title = Title\na-prompt = Prompt\n{common}")),
    ]);
    faults(&course.unwrap()[0].lessons[0].entries[0].exercise)
}

/// In English. The other languages have the same positions and lines.
fn lessons() -> &'static [Lesson] {
    &COURSE[0].lessons
}

fn entries() -> impl Iterator<Item = &'static Entry> {
    lessons().iter().flat_map(|lesson| &lesson.entries)
}

/// Each with a name that says where it is written.
fn exercises() -> impl Iterator<Item = (String, &'static Exercise)> {
    lessons().iter().flat_map(|lesson| {
        let name = |entry: &Entry| format!("{}.toml, exercise `{}`", lesson.listing.id, entry.id);
        lesson.entries.iter().map(move |entry| (name(entry), &entry.exercise))
    })
}

fn find(lessons: &'static [Lesson], name: &str) -> &'static Exercise {
    let (lesson, id) = name.split_once('/').unwrap();
    let lesson = lessons.iter().find(|found| found.listing.id == lesson).expect(name);
    &lesson.entries.iter().find(|entry| entry.id == id).expect(name).exercise
}

fn exercise(name: &str) -> &'static Exercise {
    find(lessons(), name)
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// The last scene and words of an exercise that is solved by its hints.
fn solve(exercise: &Exercise) -> (Scene, String) {
    let mut attempt = Attempt::new(exercise.clone());
    loop {
        let response = attempt.answer(attempt.hint());
        match (response.verdict, response.says) {
            (Verdict::Onward, _) => {}
            (Verdict::Solved, Says::Words(says)) => {
                return (*response.scenes.last().unwrap(), says);
            }
            (verdict, _) => panic!("a hint is {verdict:?} in {:?}", exercise.diagram),
        }
    }
}

/// A language may write a decimal comma, and may put no space around a figure.
fn assert_mentions(text: &str, figures: &[&dyn ToString]) {
    let decimal = text.replace(',', ".");
    let runs = decimal.split(|c: char| !c.is_ascii_digit() && c != '.');
    let found: Vec<_> = runs.map(|run| run.trim_matches('.')).collect();
    for figure in figures.iter().map(|figure| figure.to_string()) {
        assert!(found.contains(&figure.as_str()), "{figure} is not in: {text}");
    }
}

#[test]
fn a_mistake_is_played_out_and_taken_back() {
    let mut attempt = Attempt::new(exercise("capturing/one-stone").clone());
    let response = attempt.answer(Input::Point(point("A5")));
    assert_eq!(response.verdict, Verdict::Wrong);
    assert_eq!(response.scenes.len(), 2, "the mistake, then White's escape");
    assert_eq!(attempt.answer(attempt.hint()).verdict, Verdict::Solved);
}

#[test]
fn the_prompt_is_that_of_the_step_reached_even_after_a_mistake() {
    let mut attempt = Attempt::new(exercise("forbidden/ko-threat").clone());
    let first = Says::from(attempt.prompt());
    let onward = attempt.answer(attempt.hint());
    assert_eq!((onward.verdict, &attempt.prompt().into()), (Verdict::Onward, &onward.says));
    assert_eq!(attempt.answer(Input::Point(point("A1"))).verdict, Verdict::Wrong);
    assert_eq!(onward.says, attempt.prompt().into());
    assert_ne!(first, attempt.prompt().into());
}

#[test]
fn every_name_that_a_release_has_saved_still_names_its_position() {
    for line in include_str!("../../fixtures/saved-v1.txt").lines() {
        let (name, rows) = line.split_once(' ').unwrap();
        let diagram = entries().find(|it| it.saved_as == name).map(|it| it.exercise.diagram);
        assert_eq!(diagram, Some(rows.replace('/', "\n").parse().unwrap()), "{name}");
    }
}

#[test]
fn every_answer_of_every_exercise_gets_the_verdict_and_line_that_its_proof_confirms() {
    let named =
        |(name, exercise)| faults(exercise).into_iter().map(move |it| format!("{name}, {it}"));
    let faults = Vec::from_iter(exercises().flat_map(named));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_proof_catches_a_miswritten_problem() {
    let lesson = r#"
        [[exercise]]
        id = "a"
        diagram = ".....\n.....\nOOOOO\nXXXXO\n...XO"
        task = "play"
        goal = "live"
        targets = "A2"
        steps = [[
            { solved = "A1", says = "title" },
            { wrong = "C1 C1; B1 A5; A5 A1; B5 B1; * B1; E5 B1", says = "title" },
        ]]"#;
    let faults = faults_of_draft(lesson, "");
    for fault in [
        "step 1, A1: accepted, but it fails",
        "step 1, B1: rejected, but it works",
        "step 1, C1: at C1, the point is occupied",
        "step 1, A5: A1 throws the result away",
        "step 1, B5: the capture is not shown",
        "step 1: nothing reaches `E5 B1`",
    ] {
        assert!(faults.iter().any(|found| found == fault), "{fault} in {faults:#?}");
    }
}

#[test]
fn the_proof_catches_a_miswritten_question() {
    let lesson = r#"
        [[exercise]]
        id = "a"
        diagram = ".....\n.....\nOOOOO\nXXXXO\n...XO"
        task = "choose"
        subject = "fate"
        targets = "A2"
        choices = [
            { solved = "alive", says = "title", shows = "A1" },
            { wrong = "dead", says = "title", shows = "pass B1" },
            { wrong = "unsettled", says = "title" },
            { wrong = "7", says = "title" },
        ]"#;
    let labels = "choice-alive = A\nchoice-dead = D\nchoice-unsettled = U";
    assert_eq!(
        faults_of_draft(lesson, labels),
        [
            "`alive`: accepted, but the answer is `unsettled`",
            "`dead`: its line shows nothing against it",
            "`unsettled`: rejected, but it is the answer",
            "`7`: it does not answer this question",
        ]
    );
    let blunder = lesson.replace("pass B1", "A1 B1");
    assert!(
        faults_of_draft(&blunder, labels).contains(&"`dead`: A1 throws the result away".into())
    );
}

#[test]
fn any_change_to_a_comparison_needs_confirming_again() {
    let confirmed = exercise("corners/first-move");
    assert_eq!(faults(confirmed), [""; 0]);
    let changes: [fn(&mut Comparison); 4] = [
        |it| it.opening = Some(Move::Play(point("A9"))),
        |it| it.candidates[0].point = point("A9"),
        |it| it.candidates[0].gains.insert(point("A9")),
        |it| it.candidates.iter_mut().for_each(|candidate| candidate.verdict = Verdict::Solved),
    ];
    for change in changes {
        let mut changed = confirmed.clone();
        let Task::Compare(comparison) = &mut changed.task else { unreachable!() };
        change(comparison);
        assert!(faults(&changed).concat().contains("run `tengen-bench course`"));
    }
}

#[test]
fn a_letter_is_chosen_by_its_button_or_its_point() {
    let mut attempt = Attempt::new(exercise("corners/first-move").clone());
    let lettered = Vec::from_iter(attempt.scene().lettered.into_iter().flatten());
    assert!(attempt.exercise().choices().eq(["A", "B", "C"]));
    for (index, &point) in lettered.iter().enumerate() {
        let response = attempt.answer(Input::Point(point));
        assert_eq!(response, attempt.answer(Input::Choice(index)));
        assert_eq!(response.scenes[0].board.stone(point), Some(Color::Black));
    }
}

#[test]
fn the_course_has_three_parts_that_each_end_in_a_test_of_ten_passed_at_eight() {
    let listings = lessons().iter().map(|lesson| lesson.listing.clone()).collect();
    let outline = Outline { parts: COURSE[0].parts.clone(), lessons: listings };
    let tests = (0..outline.parts.len()).map(|part| &outline.lessons[outline.lessons_of(part).end]);
    let terms = tests.map(|test| (test.is_test(), test.exercises.len(), test.pass_mark()));
    assert_eq!(Vec::from_iter(terms), [(true, 10, 8); 3]);
    assert!(outline.parts.iter().map(|part| part.lessons).sum::<usize>() >= 30);
    assert!(entries().count() >= 200);
}

#[test]
fn a_lesson_links_to_a_kind_of_problem_that_exists() {
    for kind in lessons().iter().filter_map(|lesson| lesson.listing.problems.clone()) {
        serde_json::from_value::<Kind>(kind.into()).unwrap();
    }
}

#[test]
fn every_lesson_has_three_sound_positions_that_its_hints_solve() {
    for (index, lesson) in lessons().iter().enumerate() {
        assert!(lesson.entries.len() >= 3, "{}", lesson.listing.id);
        assert!(lessons()[..index].iter().all(|earlier| earlier.listing.id != lesson.listing.id));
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
        let mut attempt = Attempt::new(exercise.clone());
        let before = attempt.scene();
        let pass = (!exercise.offers_pass()).then_some(Input::Pass);
        for input in [Input::Choice(9), Input::Point(point("T19"))].into_iter().chain(pass) {
            assert_eq!(attempt.answer(input).verdict, Verdict::Refused, "{name}");
            assert_eq!(attempt.scene(), before, "{name}");
        }
    }
}

#[test]
fn in_a_seki_neither_side_can_capture_the_other() {
    let standoff = *exercise("seki/standoff").start().board();
    let before_the_blunder = *exercise("seki/broken").start().start();
    let rescued = solve(exercise("seki/rescue")).0.board;
    for (board, stones) in [(standoff, "B2 D2"), (before_the_blunder, "B2 D2"), (rescued, "D2 F2")]
    {
        let stones = Vec::from_iter(stones.split(' ').map(point));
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
fn the_figures_in_every_language_are_those_of_the_count() {
    for Translation { lessons, .. } in &*COURSE {
        let area_of = |exercise| -> (Area, String) {
            let (end, says) = solve(exercise);
            (end.area.unwrap(), says)
        };

        let (area, says) = area_of(find(lessons, "placing/wall"));
        assert_mentions(&says, &[&area.of(Color::Black).len(), &area.of(Color::White).len()]);

        let exercise = find(lessons, "counting/area");
        let (area, says) = area_of(exercise);
        let figures = [area.territory.black, area.stones.black, area.of(Color::Black)]
            .map(|points| points.len().to_string());
        assert!(exercise.choices().eq(figures.iter().map(String::as_str)));
        assert_eq!(Attempt::new(exercise.clone()).hint(), Input::Choice(2));
        assert_mentions(&says, &[&figures[0], &figures[1], &figures[2]]);

        let exercise = find(lessons, "counting/komi");
        let (area, says) = area_of(exercise);
        let komi = Setup::default().komi();
        let [black, white] =
            Color::BOTH.map(|color| HalfPoints::from_points(area.of(color).len() as i32));
        assert_mentions(&exercise.prompt, &[&black, &white, &komi]);
        assert_mentions(&says, &[&black, &(white + komi), &(white + komi - black)]);
        assert!(white + komi > black);
        assert_eq!(Attempt::new(exercise.clone()).hint(), Input::Choice(1));
    }
}
