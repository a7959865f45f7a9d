//! `tengen-gtp`: the browser's engine behind version 2 of the Go Text Protocol.

mod clock;
mod commands;
mod count;
mod handicap;
mod protocol;
mod session;
mod sgf;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use tengen_engine::Level;

/// Tengen's Go engine, speaking GTP version 2 on standard input and output.
#[derive(Clone, Debug, Parser)]
#[command(version)]
struct Options {
    /// easy, medium or hard
    #[arg(long, default_value_t = Level::Hard)]
    level: Level,
    /// Run exactly this many new playouts a move, with no time limit or early stop
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    playouts: Option<u32>,
    /// Seed the search; with --playouts, the same seed plays the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play hopeless games on to the count
    #[arg(long)]
    never_resign: bool,
}

fn main() -> ExitCode {
    let mut session = session::Session::new(Options::parse());
    match protocol::serve(&mut session, io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("tengen-gtp: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
