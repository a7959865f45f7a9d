//! No search here can judge a whole board, so a comparison must be one that KataGo has confirmed.

use tengen_rules::Color;

use crate::files::Confirmation;
use crate::{Comparison, Exercise};

pub(super) fn faults(
    exercise: &Exercise,
    comparison: &Comparison,
    confirmed: &[Confirmation],
) -> Vec<String> {
    let mut faults = Vec::new();
    for candidate in &comparison.candidates {
        let mut history = exercise.start();
        for (played, color) in candidate.line().zip(Color::BOTH.into_iter().cycle()) {
            if let Err(illegal) = history.play(color, played) {
                faults.push(format!("{}: at {played}, {illegal}", candidate.point));
            }
        }
    }
    let fingerprint = Confirmation::fingerprint_of(exercise);
    if !confirmed.iter().any(|it| it.fingerprint == fingerprint && it.margin >= Comparison::MARGIN)
    {
        faults.push("KataGo has not confirmed it as it stands: run `tengen-bench course`".into());
    }
    faults
}
