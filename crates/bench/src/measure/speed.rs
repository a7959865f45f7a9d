//! Playouts a second, natively and in the page's worker.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tengen_engine::{Player, Position, Searcher};
use tengen_rules::{Color, Game, Setup, Size};

/// About a second's worth on each board.
const SEARCHES: [(Size, u32); 3] =
    [(Size::NINE, 30_000), (Size::THIRTEEN, 15_000), (Size::NINETEEN, 8_000)];

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Also run the same searches as wasm in Chromium. Needs `make browser` and a release build
    /// of `tengen` beside this program
    #[arg(long)]
    wasm: bool,
    /// Searches of each board, of which the median is shown
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    for (size, playouts) in SEARCHES {
        let position = Position::of_game(&Game::new(Setup::new(size, 0)?), Color::Black);
        let seconds = (0..options.rounds).map(|seed| time_native(&position, playouts, seed));
        let native = f64::from(playouts) / median(seconds.collect());
        print!("{size}: {native:.0} playouts a second");
        if options.wasm {
            let (seconds, bytes) = time_in_worker(
                ("worker", None),
                &position,
                (playouts, 7 * playouts),
                options.rounds,
            )?;
            let wasm = f64::from(playouts) / median(seconds);
            let (share, megabytes) = (100.0 * wasm / native, bytes / 1e6);
            print!(", {wasm:.0} in wasm ({share:.0}%), {megabytes:.0} MB with a full tree");
        }
        println!();
    }
    Ok(())
}

fn time_native(position: &Position, playouts: u32, seed: u64) -> f64 {
    let mut player = Player::new(position.clone(), seed);
    let start = Instant::now();
    player.run_to(playouts);
    start.elapsed().as_secs_f64()
}

/// Each round's seconds in one of the page's two kinds of worker, and its memory in bytes after a
/// search that goes on to the `longest`.
pub(crate) fn time_in_worker(
    (kind, weights): (&str, Option<&Path>),
    position: &Position,
    (timed, longest): (u32, u32),
    rounds: u64,
) -> Result<(Vec<f64>, f64)> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../end2end/tools/engine-speed.js");
    let server =
        std::env::current_exe()?.with_file_name(format!("tengen{}", std::env::consts::EXE_SUFFIX));
    ensure!(server.exists(), "{} is missing: run `cargo build --release`", server.display());
    let output = Command::new("node")
        .arg(script)
        .arg(kind)
        .args([
            serde_json::to_string(&postcard::to_allocvec(position)?)?,
            timed.to_string(),
            longest.to_string(),
            rounds.to_string(),
        ])
        .args(weights)
        .env("TENGEN_BINARY", server)
        .output()
        .context("cannot run node")?;
    ensure!(
        output.status.success(),
        "the browser run failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(serde_json::from_slice(&output.stdout)?)
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
