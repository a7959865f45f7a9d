//! An analysis as it can be kept, and taken up again without searching.

use serde::{Deserialize, Serialize};
use tengen_engine::Evaluation;

use crate::Analysis;
use crate::search::{Task, Ticket};

/// What each search of an analysis found.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Results(Vec<(usize, Task, Evaluation)>);

impl Results {
    pub(crate) fn note(&mut self, Ticket { step, task }: Ticket, evaluation: &Evaluation) {
        // The survey replaces it.
        if task != Task::Sketch {
            self.0.push((step, task, evaluation.clone()));
        }
    }

    fn of(&self, Ticket { step, task }: Ticket) -> Option<&Evaluation> {
        let task = if task == Task::Sketch { Task::Survey } else { task };
        self.0.iter().find(|known| (known.0, known.1) == (step, task)).map(|known| &known.2)
    }
}

impl Analysis {
    pub fn results(&self) -> &Results {
        &self.results
    }

    /// Takes the results of an earlier analysis of the same line. Any that are missing are still
    /// handed out as searches.
    pub fn restore(&mut self, results: &Results) {
        while let Some(evaluation) = self.waiting.front().and_then(|&next| results.of(next)) {
            let ticket = self.waiting.pop_front().expect("it was just seen");
            self.running.push(ticket);
            self.report(ticket, evaluation.clone());
        }
    }
}
