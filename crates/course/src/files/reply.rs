//! One answer as its author writes it, whatever the task.

use serde::Deserialize;
use tengen_rules::Size;

use super::notation;
use super::words::Words;
use crate::question::{Choice, Claim};
use crate::script::{Answer, Line};
use crate::{Candidate, Verdict};

/// Such as `{ wrong = "* C2", says = "runs" }`. The verdict holds lines, or a choice's claim.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Reply {
    onward: Option<String>,
    solved: Option<String>,
    wrong: Option<String>,
    says: String,
    /// What a choice plays out, or the points that a candidate shades.
    #[serde(default)]
    shows: String,
}

impl Reply {
    pub(super) fn answer(&self, size: Size, words: &mut Words) -> Result<Answer, String> {
        if !self.shows.is_empty() {
            return Err("a step's answer takes no `shows`".into());
        }
        let (verdict, lines) = self.verdict()?;
        Ok(Answer { verdict, lines: notation::lines(lines, size)?, says: words.say(&self.says)? })
    }

    pub(super) fn choice(&self, size: Size, words: &mut Words) -> Result<Choice, String> {
        let (verdict, claim) = self.final_verdict()?;
        let claim = notation::claim(claim)?;
        let label = match claim {
            Claim::Points(points) => points.to_string(),
            _ => words.say(&format!("choice-{claim}"))?,
        };
        let line = notation::moves(self.shows.split_whitespace(), size)?;
        Ok(Choice { claim, label, verdict, line, says: words.say(&self.says)? })
    }

    pub(super) fn candidate(&self, size: Size, words: &mut Words) -> Result<Candidate, String> {
        let (verdict, text) = self.final_verdict()?;
        let (point, sequel) = match &notation::lines(text, size)?[..] {
            [Line { named, sequel }] if named.len() == 1 => (named[0].point(), sequel.clone()),
            _ => (None, Vec::new()),
        };
        let point =
            point.ok_or_else(|| format!("`{text}` is not one line that starts at a point"))?;
        if verdict == Verdict::Wrong && sequel.is_empty() {
            return Err(format!("`{text}` needs White's reply, to show why it is wrong"));
        }
        let gains = notation::points(&self.shows, size)?;
        Ok(Candidate { point, verdict, sequel, gains, says: words.say(&self.says)? })
    }

    fn final_verdict(&self) -> Result<(Verdict, &str), String> {
        match self.verdict()? {
            (Verdict::Onward, _) => Err("a choice is `solved` or `wrong`".into()),
            verdict => Ok(verdict),
        }
    }

    fn verdict(&self) -> Result<(Verdict, &str), String> {
        match (&self.onward, &self.solved, &self.wrong) {
            (Some(text), None, None) => Ok((Verdict::Onward, text)),
            (None, Some(text), None) => Ok((Verdict::Solved, text)),
            (None, None, Some(text)) => Ok((Verdict::Wrong, text)),
            _ => Err(format!("`{}` needs one of `onward`, `solved` and `wrong`", self.says)),
        }
    }
}
