//! Runs one game under the same rules as the page.

use anyhow::{Context, Result};
use tengen_rules::{ByColor, Color, Event, Game, Move, Point, PointSet, Setup};

use crate::peers::program::Program;

/// Plays to a result. The `judge` says which stones are dead.
pub(crate) fn play(setup: Setup, programs: &mut ByColor<Program>, judge: Color) -> Result<Game> {
    let mut game = Game::new(setup);
    for color in Color::BOTH {
        prepare(&mut programs[color], &game)?;
    }
    while let Some(color) = game.to_move() {
        let letter = if color == Color::Black { 'b' } else { 'w' };
        if game.history().turns().len() >= 3 * setup.size().points().len() {
            game.apply(&Event::Pass { color })?;
            continue;
        }
        let reply = programs[color].ask_for_move(letter)?;
        if reply.eq_ignore_ascii_case("resign") {
            game.apply(&Event::Resign { color })?;
            return Ok(game);
        }
        let played: Move =
            reply.parse().with_context(|| format!("{color:?} answered `{reply}`"))?;
        game.apply(&Event::from_move(color, played))
            .with_context(|| format!("{color:?} played {played}"))?;
        programs[color.opponent()].ask(&format!("play {letter} {played}"))?;
    }
    let listed = programs[judge].ask("final_status_list dead")?;
    let dead =
        listed.split_whitespace().map(str::parse::<Point>).collect::<Result<PointSet, _>>()?;
    game.apply(&Event::Suggest { dead })?;
    for color in Color::BOTH {
        game.apply(&Event::Accept { color, dead: game.dead() })?;
    }
    Ok(game)
}

fn prepare(program: &mut Program, game: &Game) -> Result<()> {
    program.ask(&format!("boardsize {}", game.setup().size().lines()))?;
    program.ask("clear_board")?;
    program.ask(&format!("komi {}", game.setup().komi()))?;
    let stones: Vec<_> = game.board().occupied().iter().map(|point| point.to_string()).collect();
    if !stones.is_empty() {
        program.ask(&format!("set_free_handicap {}", stones.join(" ")))?;
    }
    Ok(())
}
