//! A match between two GTP programs, with colours alternating.

pub(crate) mod referee;
mod score;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use tengen_record::Record;
use tengen_rules::{ByColor, Color, Setup, Size};

use self::score::Score;
use crate::jobs::Series;
use crate::peers::program::{GNU_GO, Program, Thinking};

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The command line of the program under test; {seed} stands for the game's seed
    engine: String,
    /// The command line of its opponent, whose word on dead stones is final
    #[arg(long, default_value = GNU_GO)]
    opponent: String,
    /// 9, 13 or 19
    #[arg(long, default_value_t = 9)]
    size: u8,
    /// Stones for whichever program has Black
    #[arg(long, default_value_t = 0)]
    handicap: u8,
    /// The folder to save the games in, as SGF
    #[arg(long, default_value = "target/matches")]
    out: PathBuf,
    #[command(flatten)]
    series: Series,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let setup = Setup::new(Size::new(options.size)?, options.handicap)?;
    fs::create_dir_all(&options.out)
        .with_context(|| format!("cannot create {}", options.out.display()))?;
    let (mut score, mut thinking) = (Score::default(), [Thinking::default(); 2]);
    options.series.run(
        |seed| play(options, setup, seed).with_context(|| format!("in game {seed}")),
        |(is_won, times, report), bar| {
            score.add(is_won);
            thinking.iter_mut().zip(times).for_each(|(all, game)| all.add(game));
            bar.set_message(score.to_string());
            bar.suspend(|| println!("{report}"));
            Ok(())
        },
    )?;
    let [own, other] = thinking.map(Thinking::seconds_a_move);
    let (size, folder) = (setup.size(), options.out.display());
    println!("{size}: {score}, at {own:.3} s a move against {other:.3}; the games are in {folder}");
    Ok(())
}

/// Whether the program under test won, its thinking and its opponent's, and a line about the game.
fn play(options: &Options, setup: Setup, seed: u64) -> Result<(bool, [Thinking; 2], String)> {
    let tested = if seed.is_multiple_of(2) { Color::Black } else { Color::White };
    let start = |color| {
        let line = if color == tested { &options.engine } else { &options.opponent };
        Program::start(&line.replace("{seed}", &seed.to_string()))
    };
    let mut programs = ByColor { black: start(Color::Black)?, white: start(Color::White)? };
    let (black, white) = (programs.black.ask("name")?, programs.white.ask("name")?);
    let game = referee::play(setup, &mut programs, tested.opponent())?;
    let record = Record::from_game(&game, ByColor { black: &black, white: &white }, "");
    let path = options.out.join(format!("{}-{seed}.sgf", options.size));
    fs::write(&path, record.to_sgf())
        .with_context(|| format!("cannot write {}", path.display()))?;
    let is_won = game.outcome().is_some_and(|outcome| outcome.winner == tested);
    let (verdict, moves) = (if is_won { "won" } else { "lost" }, game.history().turns().len());
    Ok((
        is_won,
        [tested, tested.opponent()].map(|color| programs[color].thinking),
        format!("game {seed}: {verdict} as {tested:?}, {} in {moves} moves", record.info.result),
    ))
}
