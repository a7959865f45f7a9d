//! Where the learner is in the course, and what has been solved.

use tengen_course::{Exercise, LESSONS, Lesson};

pub(super) use crate::browser::storage::Progress;

/// One exercise of the course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    lesson: usize,
    exercise: usize,
}

impl Place {
    pub(super) fn all_of(lesson: usize) -> impl Iterator<Item = Self> {
        (0..LESSONS[lesson].exercises.len()).map(move |exercise| Self { lesson, exercise })
    }

    fn all() -> impl Iterator<Item = Self> {
        (0..LESSONS.len()).flat_map(Self::all_of)
    }

    pub(super) fn lesson_index(self) -> usize {
        self.lesson
    }

    pub(super) fn exercise_index(self) -> usize {
        self.exercise
    }

    pub(super) fn lesson(self) -> &'static Lesson {
        &LESSONS[self.lesson]
    }

    pub(super) fn exercise(self) -> &'static Exercise {
        &self.lesson().exercises[self.exercise]
    }

    pub(super) fn next(self) -> Option<Self> {
        Self::all().skip_while(|&place| place != self).nth(1)
    }

    /// As stored: `capturing/2`.
    fn name(self) -> String {
        format!("{}/{}", self.lesson().id, self.exercise + 1)
    }
}

impl Progress {
    pub(super) fn is_solved(&self, place: Place) -> bool {
        self.solved.contains(&place.name())
    }

    pub(super) fn resume(&self) -> Place {
        Place::all().find(|place| place.name() == self.resume).unwrap_or_default()
    }

    /// Where choosing a lesson leads: its first unsolved exercise, or else its start.
    pub(super) fn entrance(&self, lesson: usize) -> Place {
        let unsolved = Place::all_of(lesson).find(|&place| !self.is_solved(place));
        unsolved.unwrap_or(Place { lesson, exercise: 0 })
    }

    pub(super) fn visit(&mut self, place: Place) {
        self.resume = place.name();
    }

    pub(super) fn solve(&mut self, place: Place) {
        if !self.is_solved(place) {
            self.solved.push(place.name());
        }
        self.visit(place.next().unwrap_or(place));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FROZEN: &str =
        r#"{"solved":["placing/1","retired/9","capturing/1"],"resume":"capturing/2"}"#;

    #[test]
    fn the_first_stored_format_reads_and_keeps_what_it_does_not_know() {
        let progress: Progress = serde_json::from_str(FROZEN).unwrap();
        assert_eq!(progress.resume(), Place { lesson: 1, exercise: 1 });
        assert_eq!(progress.entrance(0), Place { lesson: 0, exercise: 1 });
        assert_eq!(serde_json::to_string(&progress).unwrap(), FROZEN);
    }

    #[test]
    fn an_unknown_place_resumes_at_the_start() {
        let progress = Progress { solved: Vec::new(), resume: "placing/99".into() };
        assert_eq!(progress.resume(), Place::default());
    }

    #[test]
    fn solving_twice_counts_once_and_a_finished_lesson_starts_over() {
        let mut progress = Progress::default();
        Place::all_of(0).chain(Place::all_of(0)).for_each(|place| progress.solve(place));
        assert_eq!(progress.solved, ["placing/1", "placing/2", "placing/3"]);
        assert_eq!(progress.resume(), Place { lesson: 1, exercise: 0 });
        assert_eq!(progress.entrance(0), Place::default());
    }
}
