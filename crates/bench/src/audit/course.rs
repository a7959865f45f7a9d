//! Whether the course's whole-board questions are right, by KataGo.

use std::collections::hash_map::{Entry, HashMap};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tengen_course::files::{self, Confirmation};
use tengen_course::{Candidate, Comparison, Exercise};
use tengen_rules::{Color, History, Point};

use crate::peers::katago::{Answer, Installation, KataGo, Model, Question};

/// A line that moves the lead by more has a mistake of its own, and so is no evidence.
const MOST_DRIFT: f32 = 3.0;
/// The ownership at which the app calls a point likely.
const LIKELY: f32 = 0.3;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Judge every question, and not only those that are new or changed
    #[arg(long)]
    all: bool,
    /// For each choice. The end of its line gets half as many.
    #[arg(long, default_value_t = 80)]
    visits: u32,
    #[arg(long, default_value = "crates/course")]
    course: PathBuf,
    #[arg(long, default_value = "locales")]
    locales: PathBuf,
    #[command(flatten)]
    installation: Installation,
}

/// KataGo's view of one candidate.
struct Opinion<'a> {
    candidate: &'a Candidate,
    /// Black's lead after the move, and after its whole line.
    leads: [f32; 2],
    /// The shaded points that it does not give to the side that they are shaded for.
    doubted: Vec<Point>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let course = files::read(&options.course, &options.locales)?;
    let known = if options.all { Vec::new() } else { Confirmation::read_all(&options.course)? };
    let (mut judges, mut confirmed, mut refused) = (HashMap::new(), Vec::new(), 0);
    println!("| Question | Black's lead after each choice, and after its line | Margin | Faults |");
    println!("|---|---|---|---|");
    let lessons = course[0].lessons.iter();
    for (lesson, entry) in lessons.flat_map(|it| it.entries.iter().map(move |entry| (it, entry))) {
        let Some(comparison) = entry.exercise.comparison() else { continue };
        let name = format!("{}/{}", lesson.listing.id, entry.id);
        let fingerprint = Confirmation::fingerprint_of(&entry.exercise);
        if let Some(earlier) = known.iter().find(|it| it.fingerprint == fingerprint) {
            confirmed.push(Confirmation { name, fingerprint, margin: earlier.margin });
            continue;
        }
        let size = entry.exercise.start().board().size();
        let judge = match judges.entry(size.lines()) {
            Entry::Occupied(judge) => judge.into_mut(),
            Entry::Vacant(slot) => {
                slot.insert(KataGo::start(&options.installation, Model::B10, size)?)
            }
        };
        let opinions = comparison.candidates.iter().map(|candidate| {
            Opinion::of(&entry.exercise, candidate, judge, options.visits)
                .with_context(|| format!("cannot judge {name}"))
        });
        let opinions: Vec<_> = opinions.collect::<Result<_>>()?;
        let ([margin, _], faults) = (margins(&opinions), faults(&opinions));
        let leads = opinions.iter().map(|Opinion { candidate, leads: [first, last], .. }| {
            format!("{} {first:+.1} {last:+.1}", candidate.point)
        });
        let leads = Vec::from_iter(leads).join(", ");
        println!("| {name} | {leads} | {margin:.1} | {} |", faults.join("; "));
        match faults.is_empty() {
            true => confirmed.push(Confirmation { name, fingerprint, margin }),
            false => refused += 1,
        }
    }
    Confirmation::write_all(&options.course, &confirmed)?;
    let least = confirmed.iter().map(|it| it.margin).fold(f32::INFINITY, f32::min);
    println!("\n{} confirmed, by {least:.1} points or more.", confirmed.len());
    ensure!(refused == 0, "{refused} not confirmed");
    Ok(())
}

impl<'a> Opinion<'a> {
    fn of(
        exercise: &Exercise,
        candidate: &'a Candidate,
        judge: &mut KataGo,
        visits: u32,
    ) -> Result<Self> {
        let mut ask = |moves: usize, visits| -> Result<(History, Answer)> {
            let (mut history, mut to_move) = (exercise.start(), Color::Black);
            for played in candidate.line().take(moves) {
                history.play(to_move, played)?;
                to_move = to_move.opponent();
            }
            judge.send(0, &Question { history: &history, to_move, komi: 7.5, visits })?;
            Ok((history, judge.receive()?.1))
        };
        let (_, first) = ask(1, visits)?;
        let (end, last) = ask(usize::MAX, visits.div_ceil(2))?;
        let lines = usize::from(end.board().size().lines());
        let sign = if candidate.gainer() == Color::Black { 1.0 } else { -1.0 };
        let is_doubted = |point: &Point| {
            let index = usize::from(point.row()) * lines + usize::from(point.column());
            sign * last.ownership[index] < LIKELY
        };
        let doubted = candidate.gains.iter().filter(is_doubted).collect();
        Ok(Self { candidate, leads: [first.lead, last.lead], doubted })
    }
}

/// By how much the answer beats the next best choice: at once, and at the ends of their lines.
fn margins(opinions: &[Opinion]) -> [f32; 2] {
    [0, 1].map(|when| {
        let best = |is_right| {
            let some = opinions.iter().filter(|it| it.candidate.is_right() == is_right);
            some.map(|it| it.leads[when]).fold(f32::NEG_INFINITY, f32::max)
        };
        best(true) - best(false)
    })
}

fn faults(opinions: &[Opinion]) -> Vec<String> {
    let mut faults = Vec::new();
    for (margin, when) in margins(opinions).into_iter().zip(["at once", "after the lines"]) {
        if margin < Comparison::MARGIN {
            faults.push(format!("the margin {when} is only {margin:.1}"));
        }
    }
    for Opinion { candidate, leads: [first, last], doubted } in opinions {
        if (first - last).abs() > MOST_DRIFT {
            faults.push(format!("the line after {} has a mistake", candidate.point));
        }
        if !doubted.is_empty() {
            faults.push(format!("{} does not show {doubted:?}", candidate.point));
        }
    }
    faults
}
