//! Measures how far the analysis can be trusted: `trust LINES GAMES`.
//!
//! The engine plays itself. Once a game, in place of a capture or an escape from atari, it plays an
//! idle move on the edge, where a deep search says that this loses three points for each two lines
//! of the board. Every move that the analysis then names is judged by such deep searches too.

use std::{env, error::Error};

use tengen_analysis::{Analysis, position_at};
use tengen_engine::evaluate;
use tengen_record::{NodeId, Record};
use tengen_rules::{Board, Color, IllegalMove, Move, Point, Setup, Size};

const PLAYOUTS_TO_PLAY: u32 = 500;
const PLAYOUTS_TO_JUDGE: u32 = 10_000;

#[derive(Debug, Default)]
struct Tally {
    planted: usize,
    planted_and_named: usize,
    named: usize,
    /// The judge finds at least half of the loss that naming requires.
    upheld: usize,
    /// The judge finds no loss at all.
    reversed: usize,
    playouts: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, lines, games] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: trust LINES GAMES".into());
    };
    let size = Size::new(lines.parse()?)?;
    let mut tally = Tally::default();
    for seed in 1..=games.parse()? {
        let (record, blunder) = play(size, seed)?;
        let mut analysis = Analysis::new(&record, record.end_of(record.root()))?;
        while let Some(search) = analysis.next_search(&record) {
            tally.playouts += u64::from(search.playouts);
            let evaluation = evaluate(search.position, search.playouts, search.seed);
            analysis.report(search.ticket, evaluation);
        }
        tally.planted += usize::from(blunder.is_some());
        for mistake in Color::BOTH.map(|color| analysis.mistakes(color)).concat() {
            let before = record.parent(mistake.node).ok_or("a move has a parent")?;
            let loss = loss(&record, before, mistake.played, mistake.better)?;
            tally.named += 1;
            tally.planted_and_named += usize::from(Some(mistake.node) == blunder);
            tally.upheld += usize::from(loss >= analysis.least_loss() / 2.0);
            tally.reversed += usize::from(loss <= 0.0);
        }
        println!("after {seed} games on {size}: {tally:?}");
    }
    Ok(())
}

fn play(size: Size, seed: u64) -> Result<(Record, Option<NodeId>), IllegalMove> {
    let mut record = Record::new(size);
    record.info.komi = Some(Setup::default().komi());
    let (mut node, mut blunder) = (record.root(), None);
    for number in 0..size.points().len() as u64 {
        let position = position_at(&record, node);
        let (color, board) = (position.to_move, *position.history.board());
        let best = evaluate(position, PLAYOUTS_TO_PLAY, seed << 16 | number).best;
        let Move::Play(point) = best else { break };
        if blunder.is_none()
            && (board.chains()).any(|chain| chain.liberties == point.into())
            && let Some(idle) = idle_point(&board).map(Move::Play)
            && loss(&record, node, idle, best)? >= 1.5 * f32::from(size.lines())
        {
            node = record.play(node, color, idle)?;
            blunder = Some(node);
        } else {
            node = record.play(node, color, best)?;
        }
    }
    Ok((record, blunder))
}

fn idle_point(board: &Board) -> Option<Point> {
    board.free().iter().find(|&point| {
        let around = board.size().around(point);
        around.len() < 4 && (around & board.occupied()).is_empty()
    })
}

/// What the side to move at `node` gives up by playing `worse`.
fn loss(record: &Record, node: NodeId, worse: Move, better: Move) -> Result<f32, IllegalMove> {
    let mover = record.position(node).to_move;
    let lead_after = |played| {
        let mut position = position_at(record, node);
        position.history.play(mover, played)?;
        position.to_move = mover.opponent();
        Ok(evaluate(position, PLAYOUTS_TO_JUDGE, u64::MAX).lead)
    };
    let for_black = lead_after(better)? - lead_after(worse)?;
    Ok(match mover {
        Color::Black => for_black,
        Color::White => -for_black,
    })
}
