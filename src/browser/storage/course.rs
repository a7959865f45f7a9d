use tengen_course::Progress;

use super::Record;
use super::envelope::{Format, Migration, UNCHANGED};

impl Format for Progress {
    /// Version 2 allows tests.
    const MIGRATIONS: &[Migration] = &[UNCHANGED];

    fn version(&self) -> usize {
        1 + usize::from(self.has_begun_a_test())
    }
}

impl Record for Progress {
    const KEY: &'static str = "tengen.course";
}

#[cfg(test)]
mod tests {
    use super::super::envelope::{open, seal};
    use super::*;

    #[test]
    fn each_frozen_version_opens_and_is_written_back_as_it_was() {
        let export: serde_json::Value =
            include_str!("../../../end2end/fixtures/browser-course-v2.json").parse().unwrap();
        let second = export["data"]["tengen_records"][0][1].as_str().unwrap();
        let first = r#"{"version":1,"data":{"solved":["capturing/1"],"resume":"capturing/2"}}"#;
        for (text, has_tests) in [(first, false), (second, true)] {
            let progress: Progress = open(text).unwrap();
            assert_eq!((&*seal(&progress), progress.has_begun_a_test()), (text, has_tests));
        }
    }
}
