//! Holds Review's mistakes, and the reasons that it gives for them, against KataGo.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::ProgressIterator;
use tengen_analysis::{Analysis, Lesson, Trial, position_at};
use tengen_record::Record;
use tengen_rules::{Color, Point, Size};

use crate::sgf;
use crate::teaching::katago::{Answer, Installation, KataGo, Model, Question};

const JUDGE_VISITS: u32 = 24;
/// In points: what the judge must find the better move to gain, in all and on the points shown.
const LEAST_GAIN: f32 = 2.0;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// SGF files
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Games on other boards are left out
    #[arg(long, default_value_t = 19)]
    size: u8,
    #[command(flatten)]
    installation: Installation,
}

/// Whether the judge agrees that the move lost points, that it lost them where the reason shows, and
/// that what is shown changes hands.
type Verdict = [bool; 3];

pub(crate) fn run(options: &Options) -> Result<()> {
    let size = Size::new(options.size)?;
    let mut judge = KataGo::start(&options.installation, Model::B10, size)?;
    let mut by_cause = BTreeMap::<String, Vec<Verdict>>::new();
    for path in options.games.iter().progress() {
        let record = sgf::first_game(path)?;
        if record.size() != size {
            continue;
        }
        for lesson in lessons(&record)? {
            let cause = lesson.reason.map_or("None".into(), |it| format!("{:?}", it.cause));
            by_cause.entry(cause).or_default().push(verdict(&record, &lesson, &mut judge)?);
        }
    }
    println!("| Reason | Lessons | Upheld | Lost where shown | Changes hands |");
    println!("|---|---|---|---|---|");
    for (cause, verdicts) in by_cause {
        let [upheld, there, turns] =
            [0, 1, 2].map(|test| verdicts.iter().filter(|verdict| verdict[test]).count());
        println!("| {cause} | {} | {upheld} | {there} | {turns} |", verdicts.len());
    }
    Ok(())
}

fn lessons(record: &Record) -> Result<Vec<Lesson>> {
    let mut analysis = Analysis::by_network(record, record.end_of(record.root()))?;
    while let Some(search) = analysis.next_search(record) {
        analysis.report(search.ticket, search.run_on_network());
    }
    Ok(Color::BOTH.map(|color| analysis.lessons(record, color)).concat())
}

fn verdict(record: &Record, lesson: &Lesson, judge: &mut KataGo) -> Result<Verdict> {
    let mistake = lesson.mistake;
    let mut before = position_at(record, record.parent(mistake.node).context("it is no move")?);
    before.to_move = mistake.color;
    let mut after = |tried| -> Result<Answer> {
        let position = Trial::position_after(&before, tried)?;
        let (history, to_move) = (&position.history, position.to_move);
        judge.send(0, &Question { history, to_move, komi: 7.5, visits: JUDGE_VISITS })?;
        Ok(judge.receive()?.1)
    };
    let (played, better) = (after(mistake.played)?, after(mistake.better)?);
    let sign = if mistake.color == Color::Black { 1.0 } else { -1.0 };
    let lines = usize::from(record.size().lines());
    let index = |point: Point| usize::from(point.row()) * lines + usize::from(point.column());
    let held = |answer: &Answer| -> f32 {
        let shown = lesson.reason.into_iter().flat_map(|reason| reason.points.iter());
        shown.map(|point| sign * answer.ownership[index(point)]).sum()
    };
    Ok([
        sign * (better.lead - played.lead) >= LEAST_GAIN,
        held(&better) - held(&played) >= LEAST_GAIN,
        held(&better) > 0.0 && held(&played) < 0.0,
    ])
}
