//! The count that ended a game, which a search cannot overrule.

use tengen_engine::Counting;
use tengen_record::{NodeId, Record};
use tengen_rules::{Color, Move, PointSet, Score, Scoring, Victory};

use crate::search::sign;

#[derive(Clone, Copy, Debug)]
pub(crate) struct FinalCount {
    /// Black's.
    lead: f32,
    /// The index in the line of the second of the passes that ended the game.
    last_pass: usize,
    last_passer: Color,
    /// Where play was resumed, if every stone then counted as alive.
    all_alive_from: Option<usize>,
}

impl FinalCount {
    /// If the line is the game itself, and ends in two passes and a recorded count.
    pub(crate) fn of(record: &Record, line: &[NodeId]) -> Option<Self> {
        let end = *line.last().filter(|&&end| end == record.end_of(record.root()))?;
        let outcome = record.info.outcome()?;
        let Victory::Points(margin) = outcome.by else { return None };
        let lead = if outcome.winner == Color::Black { margin } else { -margin };

        let passer = |step: usize| record.played(line[step]).filter(|turn| turn.1 == Move::Pass);
        let mut stops =
            (1..line.len()).filter(|&step| passer(step - 1).and(passer(step)).is_some());
        let (first_stop, last_pass) = (stops.clone().next()?, stops.next_back()?);
        let (rules, last) = (record.info.counted_by(), record.position(end));
        let is_all_alive = rules.scoring() == Scoring::Area
            && Score::new(rules, &last.board, PointSet::EMPTY, last.captures).lead() == lead;
        line[last_pass + 1..].iter().all(|&node| record.played(node).is_none()).then_some(Self {
            lead: lead.points(),
            last_pass,
            last_passer: passer(last_pass)?.0,
            all_alive_from: (is_all_alive && first_stop < last_pass).then_some(first_stop),
        })
    }

    pub(crate) fn counting_at(self, step: usize) -> Counting {
        match self.all_alive_from {
            Some(resume) if step >= resume => Counting::AllAlive,
            _ => Counting::DeadRemoved,
        }
    }

    /// Corrects a search's lead for Black at a step. The last to pass could have had the count.
    pub(crate) fn correct(self, step: usize, lead: f32) -> f32 {
        let is_better_to_pass = sign(self.last_passer) * (self.lead - lead) > 0.0;
        let is_counted = step >= self.last_pass || step + 1 == self.last_pass && is_better_to_pass;
        if is_counted { self.lead } else { lead }
    }
}
