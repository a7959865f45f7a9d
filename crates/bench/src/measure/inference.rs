//! How fast the network is, alone and inside its search.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use tengen_engine::{Aim, Master, Network, Position, Searcher};
use tengen_network::{WEIGHTS, katago};
use tengen_rules::{Color, Event, Game, Setup, Size};
use tengen_weights::Model;

use super::speed::{median, time_in_worker};

const EVALUATIONS: u32 = 20;
const VISITS: u32 = 400;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Also run the search as wasm in Chromium. Needs `make browser` and a release build of
    /// `tengen` beside this program
    #[arg(long)]
    wasm: bool,
    /// A KataGo network to time in place of the built-in one
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Then grow the tree in wasm to its limit, to see how much memory a worker can take
    #[arg(long, requires = "wasm")]
    full_tree: bool,
    /// Measurements on each board, of which the median is shown
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let file = options.weights.as_ref().map(tengen_weights::read_file).transpose()?;
    let model = file.map(|file| Model::from_katago(&file)).transpose()?;
    let (own, katago) =
        (tengen_network::Network::from_bytes(WEIGHTS)?, model.as_ref().map(katago::Network::new));
    let network = model.as_ref().map_or_else(Network::built_in, Network::from);
    for size in Size::STANDARD {
        let position = middle_game(size)?;
        let (own_inputs, katago_inputs) = (position.inputs(), position.katago_inputs());
        let micros = |times: u32, work: &dyn Fn(u64)| {
            let round = |seed| {
                let start = Instant::now();
                work(seed);
                start.elapsed().as_secs_f64() * 1e6 / f64::from(times)
            };
            median((0..options.rounds).map(round).collect())
        };
        let repeated =
            |work: &dyn Fn()| micros(EVALUATIONS, &|_| (0..EVALUATIONS).for_each(|_| work()));
        let evaluation = repeated(&|| match &katago {
            Some(katago) => _ = black_box(katago.evaluate(&katago_inputs)),
            None => _ = black_box(own.evaluate(&own_inputs)),
        });
        let visit = micros(VISITS, &|seed| {
            Master::with_network(network.clone(), position.clone(), seed)
                .aiming_for(Aim::Points)
                .run_to(VISITS)
        });
        print!("{size}: network {evaluation:.0} µs, a visit {visit:.0} µs");
        if options.wasm {
            let (seconds, bytes) = time_in_worker(
                ("network", options.weights.as_deref()),
                &position,
                (VISITS, if options.full_tree { Master::MOST_VISITS } else { VISITS }),
                options.rounds,
            )?;
            let visit = median(seconds) * 1e6 / f64::from(VISITS);
            print!(", {visit:.0} µs in wasm, {:.0} MB", bytes / 1e6);
        }
        println!();
    }
    Ok(())
}

/// The network's own first choices, until a third of the board is full.
fn middle_game(size: Size) -> Result<Position> {
    let (mut game, mut color) = (Game::new(Setup::new(size, 0)?), Color::Black);
    for seed in 0..size.points().len() as u64 / 3 {
        let played = Master::new(Position::of_game(&game, color), seed).choose(&[]).played;
        game.apply(&Event::from_move(color, played))?;
        color = color.opponent();
    }
    Ok(Position::of_game(&game, color))
}
