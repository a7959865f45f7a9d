//! Holds Review's mistakes, and the reasons that it gives for them, against KataGo.

mod beginners;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::ProgressIterator;
use tengen_analysis::{Analysis, Cause, Judge, Lesson, Reason, Trial, position_at};
use tengen_engine::Network;
use tengen_record::Record;
use tengen_rules::{Color, Point, PointSet, Size};

use crate::peers::katago::{Answer, Installation, KataGo, Model, Question};
use crate::sgf;

const JUDGE_VISITS: u32 = 48;
/// In points: what the judge must find the better move to gain, in all and on the points shown.
const LEAST_GAIN: f32 = 2.0;
/// This share of the loss, by whichever makes it larger, must lie within so many lines of the points shown.
const LEAST_SHARE: f32 = 1.0 / 3.0;
const NEAR: u8 = 2;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// SGF files
    #[arg(required_unless_present = "beginners")]
    games: Vec<PathBuf>,
    /// Also play this many games as beginners would, with stray stones
    #[arg(long)]
    beginners: Option<u64>,
    /// The seed of the first of those
    #[arg(long, default_value_t = 1)]
    first_seed: u64,
    /// Games on other boards are left out
    #[arg(long, default_value_t = 19)]
    size: u8,
    #[command(flatten)]
    installation: Installation,
}

/// The judge's view after the move that was played and after the better one, from the mover's side.
struct SecondOpinion {
    size: Size,
    loss: f32,
    holds: [Vec<f32>; 2],
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let size = Size::new(options.size)?;
    let mut judge = KataGo::start(&options.installation, Model::B10, size)?;
    let seeds = (options.first_seed..).take(options.beginners.unwrap_or(0) as usize);
    let files = options.games.iter().map(|path| sgf::first_game(path));
    let records = files.chain(seeds.map(|seed| beginners::game(size, seed)));
    let mut records = records.collect::<Result<Vec<_>>>()?;
    records.retain(|record| record.size() == size);

    let mut by_cause = BTreeMap::<String, Vec<[bool; 2]>>::new();
    for record in records.iter().progress() {
        for lesson in lessons(record)? {
            let opinion = SecondOpinion::of(record, &lesson, &mut judge)?;
            let holds = lesson.reason.is_some_and(|it| opinion.bears_out(it, lesson.mistake.loss));
            let cause = lesson.reason.map_or("None".into(), |it| format!("{:?}", it.cause));
            by_cause.entry(cause).or_default().push([opinion.loss >= LEAST_GAIN, holds]);
        }
    }
    println!("| Reason | Lessons | The mistake is upheld | The reason holds too |");
    println!("|---|---|---|---|");
    for (cause, verdicts) in by_cause {
        let [upheld, holds] = [0, 1].map(|test| verdicts.iter().filter(|it| it[test]).count());
        println!("| {cause} | {} | {upheld} | {holds} |", verdicts.len());
    }
    Ok(())
}

fn lessons(record: &Record) -> Result<Vec<Lesson>> {
    let mut analysis = Analysis::new(record, record.end_of(record.root()), Judge::BuiltIn)?;
    while let Some(search) = analysis.next_search(record) {
        analysis.report(search.ticket, search.run(&Network::built_in()));
    }
    Ok(Color::BOTH.map(|color| analysis.lessons(record, color)).concat())
}

impl SecondOpinion {
    fn of(record: &Record, lesson: &Lesson, judge: &mut KataGo) -> Result<Self> {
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
        Ok(Self {
            size: record.size(),
            loss: sign * (better.lead - played.lead),
            holds: [played, better].map(|it| it.ownership.iter().map(|one| sign * one).collect()),
        })
    }

    /// Whether the move lost points, what the reason says happens, and the loss lies there.
    fn bears_out(&self, reason: Reason, claimed_loss: f32) -> bool {
        let [played, better] = self.held(reason.points);
        let happens = match reason.cause {
            Cause::GroupDies | Cause::MissedCapture => played < 0.0 && better > 0.0,
            Cause::AreaLost | Cause::BiggerPoint | Cause::EarlyPass => {
                better - played >= LEAST_GAIN
            }
        };
        let [played, better] = self.held(self.size.near(reason.points, NEAR));
        self.loss >= LEAST_GAIN
            && happens
            && better - played >= LEAST_SHARE * self.loss.max(claimed_loss)
    }

    fn held(&self, points: PointSet) -> [f32; 2] {
        let lines = usize::from(self.size.lines());
        let index = |point: Point| usize::from(point.row()) * lines + usize::from(point.column());
        self.holds.each_ref().map(|holds| points.iter().map(|point| holds[index(point)]).sum())
    }
}
