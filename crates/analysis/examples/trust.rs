//! Measures how far the analysis can be trusted: `trust LINES GAMES`.
//!
//! The engine plays itself. Once a game, when its move would capture three or more stones or take as
//! many out of atari, it plays on the edge instead. Then every move that the analysis names is
//! compared with its better move again, by searches with new seeds and many more playouts.

use std::{env, error::Error};

use tengen_analysis::{Analysis, Mistake, position_at};
use tengen_engine::evaluate;
use tengen_record::{NodeId, Record};
use tengen_rules::{Board, Color, Move, Point, Setup, Size};

const PLAYOUTS_TO_PLAY: u32 = 300;
const PLAYOUTS_TO_JUDGE: u32 = 12_000;
const STONES_AT_STAKE: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, lines, games] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: trust LINES GAMES".into());
    };
    let (size, games) = (Size::new(lines.parse()?)?, games.parse::<u64>()?);
    let (mut planted, mut found, mut named, mut upheld, mut reversed) = (0, 0, 0, 0, 0);
    let mut playouts = 0;
    for seed in 0..games {
        let (mut record, blunder) = play(size, seed)?;
        let mut analysis = Analysis::new(&record, record.end_of(record.root()))?;
        while let Some(search) = analysis.next_search(&record) {
            playouts += u64::from(search.playouts);
            analysis.report(
                search.ticket,
                evaluate(search.position, search.playouts, search.seed),
            );
        }
        planted += usize::from(blunder.is_some());
        for mistake in Color::BOTH.map(|color| analysis.mistakes(color)).concat() {
            let loss = judge(&mut record, mistake)?;
            named += 1;
            found += usize::from(Some(mistake.node) == blunder);
            upheld += usize::from(loss >= analysis.least_loss() / 2.0);
            reversed += usize::from(loss <= 0.0);
        }
        eprintln!(
            "game {seed}: {found}/{planted} found, {upheld}/{named} upheld, {reversed} reversed"
        );
    }
    println!(
        "{size}, {games} games, {} playouts a game",
        playouts / games
    );
    println!("planted blunders named: {found} of {planted}");
    println!("named moves that still lose half the threshold: {upheld} of {named}");
    println!("named moves that lose nothing: {reversed} of {named}");
    Ok(())
}

fn play(size: Size, seed: u64) -> Result<(Record, Option<NodeId>), Box<dyn Error>> {
    let mut record = Record::new(size);
    record.info.komi = Some(Setup::default().komi());
    let (mut node, mut blunder) = (record.root(), None);
    for number in 0..size.points().len() as u64 {
        let position = position_at(&record, node);
        let (color, board) = (position.to_move, *position.history.board());
        let Move::Play(mut point) =
            evaluate(position.clone(), PLAYOUTS_TO_PLAY, seed << 16 | number).best
        else {
            break;
        };
        let is_idle = |&at: &Point| {
            size.around(at).len() < 4 && (size.around(at) & board.occupied()).is_empty()
        };
        let idle = board
            .free()
            .iter()
            .find(is_idle)
            .filter(|_| blunder.is_none() && is_urgent(&board, point));
        point = idle.unwrap_or(point);
        node = record.play(node, color, Move::Play(point))?;
        blunder = blunder.or(idle.map(|_| node));
    }
    Ok((record, blunder))
}

fn is_urgent(board: &Board, point: Point) -> bool {
    (board.chains())
        .any(|chain| chain.liberties == point.into() && chain.stones.len() >= STONES_AT_STAKE)
}

fn judge(record: &mut Record, mistake: Mistake) -> Result<f32, Box<dyn Error>> {
    let before = record.parent(mistake.node).ok_or("a move has a parent")?;
    let better = record.play(before, mistake.color, mistake.better)?;
    let lead = |node| evaluate(position_at(record, node), PLAYOUTS_TO_JUDGE, u64::MAX).lead;
    Ok(match mistake.color {
        Color::Black => lead(better) - lead(mistake.node),
        Color::White => lead(mistake.node) - lead(better),
    })
}
