//! Everything that there is to solve: the packs, the person's own positions, and an opened file.

use futures_util::future::join_all;
use tengen_problems::{Authored, Grade, Problem, Progress, Stock, read_pack};

use super::task::Task;
use crate::browser::storage::OwnProblem;
use crate::browser::{calendar, request};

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
        read_pack(&text, grade).map_err(|_| PackTrouble::Damaged(grade))
    };
    join_all(packs.into_iter().map(one)).await
}
