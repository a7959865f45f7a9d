//! `tengen-bench`: the commands behind the figures in `docs`.

mod jobs;
mod load;
mod matches;
mod speed;
mod training;

use clap::Parser;

/// Tengen's benchmarks. Build with --release, and take timings on an idle machine.
#[derive(Debug, Parser)]
#[command(version)]
enum Command {
    /// Measure playouts a second in a full search of the empty board
    Speed(speed::Options),
    /// Measure the time from a move to the opponent, on a server that it starts on loopback
    Load(load::Options),
    /// Play a match between two GTP programs
    Match(matches::Options),
    /// Record games of the engine against itself, for `learn`
    SelfPlay(training::SelfPlayOptions),
    /// Fit the engine's weights to games recorded by `self-play`
    Learn(training::LearnOptions),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Speed(options) => speed::run(&options),
        Command::Load(options) => options.run(),
        Command::Match(options) => matches::run(&options),
        Command::SelfPlay(options) => training::self_play(&options),
        Command::Learn(options) => training::learn(&options),
    }
}
