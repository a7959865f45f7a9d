//! The open game and the place in it. It knows nothing of the browser.

use tengen_record::{NodeId, Position, Record};
use tengen_rules::{Color, IllegalMove, Move, Setup};

use crate::browser::storage::Opponent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    /// No game was opened, so the moves tried are the game.
    Blank,
    Saved {
        id: u64,
        opponent: Opponent,
    },
    /// With this browser's seat, if it had one.
    Online(Option<Color>),
    /// Still being played, so the engine must give no help.
    OnlineUnfinished,
    File,
}

/// A game that the person played.
pub(super) struct OwnGame {
    /// Tells it from their other games.
    pub(super) number: u64,
    pub(super) sides: Vec<Color>,
}

#[derive(Clone, Debug)]
pub(super) struct Study {
    pub(super) source: Source,
    /// For a game of this site, in milliseconds since 1970.
    pub(super) played_at: u64,
    record: Record,
    /// The game as it was played, from the root.
    game: Vec<NodeId>,
    /// The line that stepping follows, from the root.
    line: Vec<NodeId>,
    step: usize,
    position: Position,
    /// Moves made on this page, which may be deleted again.
    tried: Vec<NodeId>,
}

impl Study {
    /// A game opens at its result, and a problem, which starts with both colours, at its start.
    pub(super) fn new(record: Record, source: Source) -> Self {
        let (game, position) = (record.main_line(), record.position(record.root()));
        let is_problem = !position.board.stones(Color::White).is_empty();
        let mut study = Self {
            source,
            played_at: 0,
            record,
            line: game.clone(),
            game,
            step: 0,
            position,
            tried: Vec::new(),
        };
        if !is_problem {
            study.step_to(study.last_step());
        }
        study
    }

    pub(super) fn blank() -> Self {
        let setup = Setup::default();
        let mut record = Record::new(setup.size());
        record.info.set_rules(setup.rules());
        Self::new(record, Source::Blank)
    }

    /// The side that a review is for: the person's own, or else the one that lost.
    pub(super) fn own_side(&self) -> Color {
        match self.source {
            Source::Saved { opponent: Opponent::Computer { plays, .. }, .. } => plays.opponent(),
            Source::Online(Some(seat)) => seat,
            _ => self.record.info.outcome().map_or(Color::Black, |won| won.winner.opponent()),
        }
    }

    pub(super) fn own_game(&self) -> Option<OwnGame> {
        let (number, sides) = match self.source {
            Source::Saved { id, opponent: Opponent::SameDevice } => (id, Color::BOTH.to_vec()),
            Source::Saved { id, .. } => (id, vec![self.own_side()]),
            Source::Online(Some(seat)) => (self.played_at, vec![seat]),
            _ => return None,
        };
        Some(OwnGame { number, sides })
    }

    pub(super) fn played_on(self, played_at: u64) -> Self {
        Self { played_at, ..self }
    }

    /// Whether it was played to its end on this site, as opposed to opened from a file.
    pub(super) fn was_played_here(&self) -> bool {
        matches!(self.source, Source::Saved { .. } | Source::Online(_))
            && self.record.info.outcome().is_some()
            && self.game.len() > 1
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn node(&self) -> NodeId {
        self.line[self.step]
    }

    pub(super) fn step(&self) -> usize {
        self.step
    }

    pub(super) fn last_step(&self) -> usize {
        self.line.len() - 1
    }

    pub(super) fn game_end(&self) -> NodeId {
        self.game[self.game.len() - 1]
    }

    /// The last step so far that is also a step of the game.
    pub(super) fn step_in_game(&self) -> usize {
        let walked = self.line[..=self.step].iter().zip(&self.game);
        walked.take_while(|(here, played)| here == played).count() - 1
    }

    pub(super) fn is_in_variation(&self) -> bool {
        self.game.get(self.step) != Some(&self.node())
    }

    pub(super) fn follows_game(&self) -> bool {
        self.line == self.game
    }

    pub(super) fn is_tried(&self) -> bool {
        self.tried.contains(&self.node())
    }

    pub(super) fn has_comments(&self) -> bool {
        let mut nodes = self.line.iter().chain(&self.game);
        nodes.any(|&node| !self.record.comment(node).trim().is_empty())
    }

    /// The ways on from here, if there is a choice or the only one leaves the line.
    pub(super) fn branches(&self) -> &[NodeId] {
        match self.record.children(self.node()) {
            [only] if self.line.get(self.step + 1) == Some(only) => &[],
            children => children,
        }
    }

    /// How many stones the last move took.
    pub(super) fn captured(&self) -> usize {
        let Some((color, _)) = self.record.played(self.node()) else {
            return 0;
        };
        let before = self.record.position(self.line[self.step - 1]);
        (self.position.captures[color] - before.captures[color]) as usize
    }

    pub(super) fn step_to(&mut self, step: usize) {
        self.step = step.min(self.last_step());
        self.position = self.record.position(self.node());
    }

    pub(super) fn step_in_game_to(&mut self, step: usize) {
        self.line.clone_from(&self.game);
        self.step_to(step);
    }

    pub(super) fn go_to(&mut self, node: NodeId) {
        let step = self.record.path_to(node).len() - 1;
        if self.game.get(step) == Some(&node) {
            return self.step_in_game_to(step);
        }
        self.line = self.record.path_to(self.record.end_of(node));
        self.step_to(step);
    }

    pub(super) fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        let parent = self.node();
        let known = self.record.children(parent).len();
        let node = self.record.play(parent, self.position.to_move, played)?;
        if self.record.children(parent).len() > known {
            self.tried.push(node);
        }
        self.adopt_main_line();
        self.go_to(node);
        Ok(())
    }

    /// Deletes the move shown, with all that follows it.
    pub(super) fn delete(&mut self) {
        let node = self.node();
        if let Some(parent) = self.record.parent(node).filter(|_| self.is_tried()) {
            self.record.remove(node);
            self.adopt_main_line();
            self.go_to(parent);
        }
    }

    /// The record to save. Moves tried after the game's end must not pass for part of it.
    pub(super) fn export(&self) -> Record {
        let mut record = self.record.clone();
        record.end_line_at(self.game_end());
        record
    }

    fn adopt_main_line(&mut self) {
        if self.source == Source::Blank {
            self.game = self.record.main_line();
        }
    }
}

#[cfg(test)]
mod tests {
    use tengen_record::Collection;

    use super::*;

    fn open(sgf: &str) -> Study {
        let (record, _) = Collection::from_text(sgf).unwrap().open(0).unwrap();
        Study::new(record, Source::File)
    }

    fn play(study: &mut Study, point: &str) {
        study.play(point.parse().unwrap()).unwrap();
    }

    #[test]
    fn a_game_opens_at_its_end_and_a_problem_at_its_start() {
        assert_eq!(open("(;SZ[9]AB[cc];W[ee];B[aa])").step(), 2);
        assert_eq!(open("(;SZ[9]AB[cc]AW[dd];W[ee];B[aa])").step(), 0);
    }

    #[test]
    fn the_move_that_was_played_is_no_variation() {
        let mut study = open("(;SZ[9];B[ee];W[cc])");
        study.step_to(0);
        play(&mut study, "E5");
        assert!(study.follows_game() && !study.is_tried());
        play(&mut study, "A1");
        assert!(study.is_in_variation());
        assert_eq!(study.step_in_game(), 1);
        study.delete();
        assert!(study.follows_game() && study.branches().is_empty());
    }

    #[test]
    fn moves_tried_after_the_end_never_become_the_game() {
        let mut study = open("(;SZ[9];B[ee])");
        play(&mut study, "A1");
        assert!(study.is_in_variation());
        assert!(study.export().to_sgf().ends_with(";B[ee]\n(;)\n(;W[ai]))\n"));
    }
}
