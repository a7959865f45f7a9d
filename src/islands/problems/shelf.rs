//! Everything that there is to solve: the packs, the person's own positions, and an opened file.

use std::time::Duration;

use futures_util::future::join_all;
use tengen_problems::{Authored, Grade, Problem, Progress, Stock, read_pack};

use super::task::Task;
use crate::browser::storage::OwnProblem;
use crate::browser::{calendar, page, request};

const PROBLEMS_AT_ONCE: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PackTrouble {
    Unreachable,
    Damaged(Grade),
}

#[derive(Default)]
pub(super) struct Shelf {
    pub(super) problems: Vec<Problem>,
    pub(super) own: Vec<OwnProblem>,
    pub(super) file: Vec<Authored>,
}

impl Shelf {
    pub(super) fn has(&self, grade: Grade) -> bool {
        self.problems.iter().any(|problem| problem.grade == grade)
    }

    pub(super) fn with_stock<T>(&self, draw: impl FnOnce(Stock) -> T) -> T {
        let own: Vec<_> =
            self.own.iter().map(|own| (own.id.as_str(), calendar::day_of(own.added_at))).collect();
        draw(Stock::new(&self.problems, &own))
    }

    pub(super) fn task(&self, id: &str, progress: &Progress, day: u32) -> Option<Task> {
        let proved = self.problems.iter().find(|problem| problem.id == id);
        (proved.map(|problem| Task::Proved(problem.clone(), progress.orientation(id, day))))
            .or_else(|| self.own.iter().find(|own| own.id == id).cloned().map(Task::Own))
    }
}

pub(super) async fn fetch(packs: Vec<(Grade, String)>) -> Vec<Result<Vec<Problem>, PackTrouble>> {
    let one = async |(grade, address): (Grade, String)| {
        let text = request::text(&address).await.ok_or(PackTrouble::Unreachable)?;
        read_in_slices(&text, grade).await.ok_or(PackTrouble::Damaged(grade))
    };
    join_all(packs.into_iter().map(one)).await
}

/// Reading replays every problem, and a whole pack at once would hold up a slow phone.
async fn read_in_slices(pack: &str, grade: Grade) -> Option<Vec<Problem>> {
    let (lines, mut problems): (Vec<_>, _) = (pack.lines().collect(), Vec::new());
    for slice in lines.chunks(PROBLEMS_AT_ONCE) {
        page::sleep(Duration::ZERO).await;
        problems.extend(read_pack(&slice.concat(), grade).ok()?);
    }
    (!problems.is_empty()).then_some(problems)
}
