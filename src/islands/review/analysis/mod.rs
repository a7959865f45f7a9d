//! The engine's view of the game: the search, its graph, and what it found.

mod analyser;
mod best_moves;
mod drills;
mod findings;
mod graph;
mod maker;
mod panel;
mod ponder;
mod ponder_panel;
mod preview;
mod stakes;

pub(super) use self::analyser::{Analyser, Stage};
pub(super) use self::best_moves::{BestMoves, Ranked, Ranking};
pub(super) use self::drills::Drills;
pub(super) use self::findings::findings;
pub(super) use self::panel::panel;
pub(super) use self::ponder::Ponder;
pub(super) use self::ponder_panel::{ponder_panel, preview_on_board};
pub(super) use self::preview::Preview;
