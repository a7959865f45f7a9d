use std::error::Error;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use tengen_engine::{Budget, Network, Step, Strength};
use tengen_rules::Size;

/// Tengen's Go engine, speaking GTP version 2 on standard input and output.
#[derive(Clone, Debug, Parser)]
#[command(name = "tengen-gtp", version)]
pub(crate) struct Options {
    /// easy, medium, hard or master [default: hard, or master with --visits or --weights]
    #[arg(long)]
    level: Option<Strength>,
    /// Play a step of the Ladder, from 1; above a board's top step, that one plays
    #[arg(long, value_name = "N", conflicts_with_all = ["level", "playouts", "visits", "weights"])]
    step: Option<Step>,
    /// Below master: run exactly this many new playouts a move, with no time limit or early stop
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    playouts: Option<u32>,
    /// For master: evaluate exactly this many new positions a move, with no time limit or early stop
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    visits: Option<u32>,
    /// Seed the search; with --step, --playouts or --visits, the same seed plays the same game
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Play hopeless games on to the count
    #[arg(long)]
    pub(crate) never_resign: bool,
    /// For master and the analysis: another network than the built-in one, such as a KataGo .bin.gz
    #[arg(long, value_name = "FILE", value_parser = load)]
    pub(crate) weights: Option<Network>,
    /// Answer `name` with "KataGo-compatible Tengen", which Lizzie needs before it asks for scores
    #[arg(long)]
    pub(crate) lizzie: bool,
}

fn load(path: &str) -> Result<Network, Box<dyn Error + Send + Sync>> {
    Ok(Network::from_file(&tengen_weights::read_file(path)?)?)
}

impl Options {
    /// Ends the program if the flags are wrong, or contradict each other.
    pub(crate) fn from_command_line() -> Self {
        let options = Self::parse();
        let conflict = match options.strength() {
            Strength::Master if options.playouts.is_some() => {
                "master takes --visits, not --playouts"
            }
            Strength::Step(_) if options.playouts.or(options.visits).is_some() => {
                "a step has its own effort"
            }
            Strength::Step(_) if options.weights.is_some() => "a step has its own network",
            Strength::Easy | Strength::Medium | Strength::Hard
                if options.visits.is_some() || options.weights.is_some() =>
            {
                "--visits and --weights are for --level master"
            }
            Strength::Easy
            | Strength::Medium
            | Strength::Hard
            | Strength::Master
            | Strength::Step(_) => return options,
        };
        Self::command().error(ErrorKind::ArgumentConflict, conflict).exit()
    }

    pub(crate) fn strength(&self) -> Strength {
        let wants_network = self.visits.is_some() || self.weights.is_some();
        let otherwise = if wants_network { Strength::Master } else { Strength::Hard };
        self.step.map(Strength::Step).or(self.level).unwrap_or(otherwise)
    }

    pub(crate) fn budget(&self, size: Size) -> Budget {
        self.playouts.or(self.visits).map_or(self.strength().budget(size), Budget::Effort)
    }
}
