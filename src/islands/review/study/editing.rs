//! Every change to the record, and taking it back.

use tengen_record::{Info, Mark, NodeId, Record};
use tengen_rules::{Color, IllegalMove, Move, Point};

use super::{Source, Study};

const MOST_UNDONE: usize = 200;
/// Each step back is a whole copy, so a huge record has fewer.
const MOST_NODES_KEPT: usize = 500_000;

/// What a press on the board does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Tool {
    /// With none, it erases.
    Stone(Option<Color>),
    Letter,
    Number,
    Shape(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// Whatever leaves each node with the position that it had.
    Tree,
    Positions,
    /// One step back takes a whole run of typing.
    Comment(NodeId),
    Info,
}

#[derive(Clone, Debug)]
struct Snapshot {
    record: Record,
    game_end: NodeId,
    node: NodeId,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Edits {
    count: u32,
    /// Of those that may have changed what a node's position is worth.
    count_of_positions: u32,
    last: Option<Kind>,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
}

impl Study {
    /// Since it was opened. Undoing is one too.
    pub(crate) fn edits(&self) -> u32 {
        self.edits.count
    }

    /// A new board, on which nothing has been done yet.
    pub(crate) fn is_unused(&self) -> bool {
        self.source == Source::Blank
            && self.edits() == 0
            && self.last_step() == 0
            && self.position.board.occupied().is_empty()
    }

    pub(crate) fn edits_of_positions(&self) -> u32 {
        self.edits.count_of_positions
    }

    pub(crate) fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        let (parent, color) = (self.node(), self.position.to_move);
        let mut known = self.record.children(parent).iter();
        if let Some(&known) = known.find(|&&node| self.record.played(node) == Some((color, played)))
        {
            self.go_to(known);
            return Ok(());
        }
        self.record.history(parent).play(color, played)?;
        self.edit(Kind::Tree, |record, _| record.play(parent, color, played).unwrap_or(parent));
        self.tried.push(self.node());
        Ok(())
    }

    /// A second press with the same tool takes away what the first put there.
    pub(crate) fn apply(&mut self, tool: Tool, point: Point) {
        let (marks, stone) = (self.record.marks(self.node()), self.position.board.stone(point));
        let marked = marks.iter().find(|mark| mark.0 == point).map(|mark| &mark.1);
        let unused = |labels: &mut dyn Iterator<Item = String>| {
            labels.map(Mark::Label).find(|label| marks.iter().all(|mark| mark.1 != *label))
        };
        let mark = match (tool, marked) {
            (Tool::Stone(None), Some(_)) | (Tool::Letter | Tool::Number, Some(Mark::Label(_))) => {
                None
            }
            (Tool::Stone(None), None) if stone.is_none() => return,
            (Tool::Stone(color), _) => {
                let placed = color.filter(|_| color != stone);
                return self
                    .edit(Kind::Positions, |record, node| record.place(node, point, placed));
            }
            (Tool::Letter, _) => unused(&mut ('A'..='Z').chain('a'..='z').map(String::from)),
            (Tool::Number, _) => unused(&mut (1..).map(|number: u32| number.to_string())),
            (Tool::Shape(shape), _) => Some(shape).filter(|shape| marked != Some(shape)),
        };
        self.edit(Kind::Tree, |record, node| {
            record.set_mark(node, point, mark.as_ref());
            node
        });
    }

    pub(crate) fn change_turn(&mut self) {
        let next = self.position.to_move.opponent();
        self.edit(Kind::Positions, |record, node| record.set_to_move(node, next));
    }

    pub(crate) fn set_comment(&mut self, text: String) {
        self.edit(Kind::Comment(self.node()), |record, node| {
            record.set_comment(node, text);
            node
        });
    }

    pub(crate) fn change_info(&mut self, change: impl FnOnce(&mut Info)) {
        self.edit(Kind::Info, |record, node| {
            change(&mut record.info);
            node
        });
    }

    /// Makes the line shown the game.
    pub(crate) fn promote(&mut self) {
        let end = self.line[self.last_step()];
        self.edit(Kind::Tree, |record, node| {
            record.promote(end);
            node
        });
        self.show(end, self.node());
    }

    /// Deletes the node shown, with all that follows it.
    pub(crate) fn delete(&mut self) {
        if let Some(parent) = self.record.parent(self.node()) {
            let end = if self.is_in_variation() { self.game_end() } else { parent };
            self.edit(Kind::Tree, |record, node| {
                record.remove(node);
                parent
            });
            self.show(end, parent);
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.edits.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.edits.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        if let Some(earlier) = self.edits.past.pop() {
            self.edits.future.push(self.snapshot());
            self.return_to(earlier);
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(later) = self.edits.future.pop() {
            self.edits.past.push(self.snapshot());
            self.return_to(later);
        }
    }

    /// The `change` is given the node shown, and gives the one to show.
    fn edit(&mut self, kind: Kind, change: impl FnOnce(&mut Record, NodeId) -> NodeId) {
        if matches!(kind, Kind::Tree | Kind::Positions) || self.edits.last != Some(kind) {
            let room = MOST_NODES_KEPT / self.record.nodes_from(self.record.root()).count();
            let too_old = self.edits.past.len().saturating_sub(room.min(MOST_UNDONE));
            self.edits.past.drain(..too_old);
            self.edits.past.push(self.snapshot());
        }
        self.edits.future.clear();
        self.edits.last = Some(kind);
        self.edits.count += 1;
        self.edits.count_of_positions += u32::from(matches!(kind, Kind::Positions | Kind::Info));
        let shown = self.node();
        let node = change(&mut self.record, shown);
        self.show(self.game_end(), node);
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { record: self.record.clone(), game_end: self.game_end(), node: self.node() }
    }

    fn return_to(&mut self, Snapshot { record, game_end, node }: Snapshot) {
        self.record = record;
        self.edits.last = None;
        self.edits.count += 1;
        // The next new node may get the id of one that has just gone.
        self.edits.count_of_positions += 1;
        self.show(game_end, node);
    }

    fn show(&mut self, game_end: NodeId, node: NodeId) {
        self.game = match self.source {
            Source::Blank => self.record.main_line(),
            _ => self.record.path_to(game_end),
        };
        self.go_to(node);
    }
}
