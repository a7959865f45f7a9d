//! The lessons, one a file. `docs/course.md` says how to write one.

mod capturing;
mod connecting;
mod counting;
mod escaping;
mod eyes;
mod forbidden;
mod ladders;
mod passing;
mod placing;
mod seki;

use crate::Lesson;

/// The course, in order.
pub static LESSONS: [Lesson; 10] = [
    placing::LESSON,
    capturing::LESSON,
    escaping::LESSON,
    connecting::LESSON,
    forbidden::LESSON,
    ladders::LESSON,
    eyes::LESSON,
    seki::LESSON,
    passing::LESSON,
    counting::LESSON,
];
