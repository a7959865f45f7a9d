//! `kata-raw-nn`: one evaluation by the network, with no search.

use tengen_engine::Glance;
use tengen_rules::{Color, Move, Point};

use crate::session::Session;
use crate::words::{Arguments, Failure, Reply, rows_from_top};

const SYMMETRIES: usize = 8;

pub(crate) fn evaluate(session: &mut Session, arguments: &mut Arguments) -> Reply {
    const EXPECTED: &str = "a symmetry from 0 to 7, or all";
    let symmetries = match arguments.word(EXPECTED)? {
        "all" => 0..SYMMETRIES,
        word => (word.parse().ok().filter(|&one| one < SYMMETRIES).map(|one| one..one + 1))
            .ok_or(Failure::Syntax(EXPECTED))?,
    };
    let (network, position) = (session.network(), session.position(session.to_move));
    let one = |symmetry| describe(session, symmetry, &network.glance(&position, symmetry));
    Ok(symmetries.map(one).collect::<Vec<_>>().join("\n"))
}

fn describe(session: &Session, symmetry: usize, glance: &Glance) -> String {
    let (win, lead) = match session.to_move {
        Color::White => (glance.win_chance, glance.lead),
        Color::Black => (1.0 - glance.win_chance, -glance.lead),
    };
    let chance = |played| match glance.moves.iter().find(|legal| legal.0 == played) {
        Some((_, chance)) => format!("{chance:.6}"),
        None => "NAN".to_owned(),
    };
    let board = |at: &dyn Fn(Point) -> String| {
        let rows = rows_from_top(session.board().size());
        rows.map(|row| row.map(at).collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join("\n")
    };
    format!(
        "symmetry {symmetry}\nwhiteWin {win:.6}\nwhiteLoss {:.6}\nnoResult 0.000000\nwhiteLead {lead:.3}\n\
         policy\n{}\npolicyPass {}\nwhiteOwnership\n{}",
        1.0 - win,
        board(&|point| chance(Move::Play(point))),
        chance(Move::Pass),
        board(&|point| format!("{:.6}", -glance.ownership.at(point))),
    )
}
