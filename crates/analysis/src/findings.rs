//! What a finished [`Analysis`] has to say. Until it is done, it says nothing.

use tengen_record::Record;
use tengen_rules::Color;

use crate::effort::NAMED;
use crate::step::{Step, doubt, fall};
use crate::suspect::largest;
use crate::{Analysis, BestMove, Lesson, Mistake, Reason, Story, story};

/// In points: a best move beat the next choice by at least this.
const LEAST_GAIN: f32 = 0.5;

impl Analysis {
    /// Up to three, in the order of play. Several may be one oversight: see [`Self::lessons`].
    pub fn mistakes(&self, color: Color) -> Vec<Mistake> {
        let all = self.confirmed(color).map(|(_, mistake)| mistake);
        largest(all.collect(), NAMED, |mistake| mistake.loss)
    }

    /// Up to three, in the order of play. A point that was missed again and again is one lesson,
    /// taught at its costliest move.
    pub fn lessons(&self, record: &Record, color: Color) -> Vec<Lesson> {
        let lesson = |(step, mistake): (&Step, Mistake)| {
            let (played, better) = step.trials.first_pair()?;
            let board = record.position(record.parent(step.node)?).board;
            let alike = self.steps.iter().filter(|other| other.episode == step.episode);
            let mut numbers =
                alike.filter_map(|other| Some(other.turn.filter(|_| other.is_by(color))?.2));
            Some(Lesson {
                mistake,
                reason: Reason::find(&board, played, better),
                played: played.clone(),
                better: better.clone(),
                missed_during: numbers
                    .next()
                    .zip(numbers.next_back())
                    .map(|(first, last)| first..=last),
            })
        };
        self.taught(color).into_iter().filter_map(lesson).collect()
    }

    pub fn best_move(&self, color: Color) -> Option<BestMove> {
        let praised = self.steps.iter().filter(|step| step.is_praised && step.is_by(color));
        let best_move = |step: &Step| {
            let ((_, played, number), gain) = (step.turn?, -step.trials.loss()?);
            (gain >= LEAST_GAIN).then_some(BestMove { node: step.node, number, played, gain })
        };
        let found = praised.filter(|_| self.is_done()).filter_map(best_move);
        found.max_by(|one, other| one.gain.total_cmp(&other.gain))
    }

    pub fn story(&self) -> Option<Story> {
        let by_number =
            self.steps.iter().enumerate().filter(|(at, step)| *at == 0 || step.turn.is_some());
        let leads: Vec<_> =
            by_number.filter_map(|(_, step)| Some(step.survey.as_ref()?.lead)).collect();
        let numbers = |color| self.taught(color).iter().map(|(_, named)| named.number).collect();
        self.is_done().then(|| story::tell(&leads, self.effort.least_loss, numbers))
    }

    /// For each node of the line, who lost how much by its move, if that was enough to be named.
    /// Of a side's moves that missed the same point, only one has a loss.
    pub fn losses(&self) -> Vec<Option<(Color, f32)>> {
        let loss = |index: usize| {
            let surveyed = || doubt(&self.steps, index).map(|_| fall(&self.steps, index));
            self.steps[index].trials.loss().or_else(surveyed).unwrap_or(0.0)
        };
        let rank = |index: usize| (self.mistake(&self.steps[index]).is_some(), loss(index), index);
        let marked = |(index, step): (usize, &Step)| {
            let (color, ..) =
                step.turn.filter(|_| self.is_done() && loss(index) >= self.effort.least_loss)?;
            let is_alike = |other: &Step| other.episode == step.episode && other.is_by(color);
            let mut alike = (0..self.steps.len()).filter(|&other| is_alike(&self.steps[other]));
            alike.all(|other| rank(other) <= rank(index)).then(|| (color, loss(index)))
        };
        self.steps.iter().enumerate().map(marked).collect()
    }

    fn taught(&self, color: Color) -> Vec<(&Step, Mistake)> {
        let is_costliest = |&(step, mistake): &(&Step, Mistake)| {
            let mut alike =
                self.confirmed(color).filter(|(other, _)| other.episode == step.episode);
            alike.all(|(_, other)| (other.loss, other.number) <= (mistake.loss, mistake.number))
        };
        largest(self.confirmed(color).filter(is_costliest).collect(), NAMED, |(_, it)| it.loss)
    }

    fn confirmed(&self, color: Color) -> impl Iterator<Item = (&Step, Mistake)> {
        let own = self.steps.iter().filter(move |step| step.is_by(color));
        own.filter_map(|step| Some((step, self.mistake(step)?)))
    }

    fn mistake(&self, step: &Step) -> Option<Mistake> {
        let (color, played, number) = step.turn.filter(|_| self.is_done() && !step.is_praised)?;
        let loss = step.trials.confirmed_loss(self.effort)?;
        Some(Mistake { node: step.node, number, color, played, better: step.rival?, loss })
    }
}
