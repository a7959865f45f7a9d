//! What each refinement of Master's search is worth. Both sides get the same number of evaluations,
//! which are nearly all of its time, so the result does not depend on the machine.

use anyhow::Result;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tengen_engine::{Master, Network, Position, Refinements, Searcher, Seat, Strength, judge};
use tengen_rules::{ByColor, Color, Event, Game, Move, Setup, Size};

use super::matches::score::Score;
use crate::jobs::Series;

/// Moves that are drawn before the two sides take over, so that the games differ.
const OPENING: usize = 6;
/// A game ends when both sides give the same one this chance.
const DECIDED: f32 = 0.97;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Refinement {
    Cache,
    LowerBound,
}

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// What the side under test has, with commas between
    #[arg(long, value_delimiter = ',', required = true)]
    with: Vec<Refinement>,
    /// What its opponent has
    #[arg(long, value_delimiter = ',')]
    against: Vec<Refinement>,
    /// Another network than the built-in one, for both sides
    #[arg(long, value_parser = crate::weights::load)]
    weights: Option<Network>,
    #[arg(long, default_value_t = 100)]
    visits: u32,
    #[arg(long, default_value_t = 9)]
    size: u8,
    #[command(flatten)]
    series: Series,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (setup, mut score) = (Setup::new(Size::new(options.size)?, 0)?, Score::default());
    options.series.run(
        |seed| play(options, setup, seed),
        |is_won, bar| {
            score.add(is_won);
            bar.set_message(score.to_string());
            Ok(())
        },
    )?;
    println!("{}: {score}", setup.size());
    Ok(())
}

/// Whether the side under test won. Each opening is played twice, with the colours exchanged.
fn play(options: &Options, setup: Setup, seed: u64) -> Result<bool> {
    let network = options.weights.clone().unwrap_or_else(Network::built_in);
    let tested = if seed.is_multiple_of(2) { Color::Black } else { Color::White };
    let mut game = even_opening(&network, setup, seed.div_ceil(2))?;
    let mut masters = ByColor::from_fn(|color| {
        let has =
            |one| if color == tested { &options.with } else { &options.against }.contains(one);
        let refinements = Refinements {
            cache: has(&Refinement::Cache),
            lower_bound: has(&Refinement::LowerBound),
        };
        let position = Position::of_game(&game, color);
        Some(Master::with_network(network.clone(), position, seed).refined_by(refinements))
    });
    let (seat, mut chances) =
        (Seat { strength: Strength::Master, seed, network: Some(&network) }, ByColor::default());
    while let Some(color) = game.to_move() {
        let kept = Master::to_play(masters[color].take(), Position::of_game(&game, color), seat);
        let master = masters[color].insert(kept.expect("Master plays as Master"));
        master.run_to(options.visits);
        let chance = master.view().win_chance;
        chances[color] = if color == tested { chance - 0.5 } else { 0.5 - chance };
        let agree = |sign: f32| Color::BOTH.iter().all(|&by| sign * chances[by] > DECIDED - 0.5);
        if agree(1.0) || agree(-1.0) {
            return Ok(agree(1.0));
        }
        let is_endless = game.history().turns().len() >= 3 * setup.size().points().len();
        let played = if is_endless { Move::Pass } else { master.choose(&[]).played };
        game.apply(&Event::from_move(color, played))?;
    }
    game.apply(&Event::Suggest { dead: judge(game.board()).dead })?;
    for color in Color::BOTH {
        game.apply(&Event::Accept { color, dead: game.dead() })?;
    }
    Ok(game.outcome().is_some_and(|outcome| outcome.winner == tested))
}

/// Plausible moves, after which the network gives each side a fair chance.
fn even_opening(network: &Network, setup: Setup, seed: u64) -> Result<Game> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        let mut game = Game::new(setup);
        for color in Color::BOTH.into_iter().cycle().take(OPENING) {
            let mut moves = network.glance(&Position::of_game(&game, color), 0).moves;
            moves.retain(|&(played, _)| played != Move::Pass);
            let mut left = random.random::<f32>() * moves.iter().map(|it| it.1.sqrt()).sum::<f32>();
            let drawn = moves.iter().find(|(_, chance)| {
                left -= chance.sqrt();
                left <= 0.0
            });
            game.apply(&Event::from_move(color, drawn.unwrap_or(&moves[0]).0))?;
        }
        let chance = network.glance(&Position::of_game(&game, Color::Black), 0).win_chance;
        if (0.35..0.65).contains(&chance) {
            return Ok(game);
        }
    }
}
