//! The board and what stands around it, which show all that the other folders know of the move shown.

pub(super) mod layers;
pub(super) mod moves;
pub(super) mod players;
pub(super) mod status;
pub(super) mod stepping;
pub(super) mod tree;

use leptos::prelude::*;

use super::analysis::{Analyser, BestMoves, Ponder, Preview};
use super::edit::Editor;
use super::library::Desk;
use super::quiz::Quiz;
use super::session::Session;

#[derive(Clone, Copy)]
pub(crate) struct Board {
    session: Session,
    editor: Editor,
    analyser: Analyser,
    best_moves: BestMoves,
    ponder: Ponder,
    preview: Preview,
    quiz: Quiz,
    desk: Desk,
    /// How many places the tree branches in, once its picture has arrived.
    forks: RwSignal<usize>,
}

impl Board {
    pub(super) fn new(
        session: Session,
        editor: Editor,
        analyser: Analyser,
        (best_moves, ponder, preview): (BestMoves, Ponder, Preview),
        quiz: Quiz,
        desk: Desk,
    ) -> Self {
        Self {
            session,
            editor,
            analyser,
            best_moves,
            ponder,
            preview,
            quiz,
            desk,
            forks: RwSignal::new(0),
        }
    }
}
