//! SGF out.

use crate::{
    Action, NodeId, Record,
    value::{self, push_points, push_text},
};

const NODES_A_LINE: usize = 10;

enum Step {
    Variation(NodeId),
    Close,
}

impl Record {
    /// The record as FF\[4\], to be saved as UTF-8.
    pub fn to_sgf(&self) -> String {
        let mut sgf = String::new();
        let mut steps = vec![Step::Variation(self.root())];
        while let Some(step) = steps.pop() {
            let Step::Variation(first) = step else {
                sgf.push(')');
                continue;
            };
            sgf.push_str(if first == self.root() { "(" } else { "\n(" });
            let last = self.write_sequence(&mut sgf, first);
            steps.push(Step::Close);
            steps.extend(self.children(last).iter().rev().map(|&id| Step::Variation(id)));
        }
        sgf.push('\n');
        sgf
    }

    /// Writes nodes until the line forks or ends, and returns the last.
    fn write_sequence(&self, sgf: &mut String, mut id: NodeId) -> NodeId {
        let mut written = 0;
        loop {
            self.write_node(sgf, id);
            let [next] = *self.children(id) else {
                return id;
            };
            sgf.extend((written % NODES_A_LINE == 0).then_some('\n'));
            (id, written) = (next, written + 1);
        }
    }

    fn write_node(&self, sgf: &mut String, id: NodeId) {
        let (node, size) = (self.node(id), self.size());
        sgf.push(';');
        if id == self.root() {
            self.write_header(sgf);
            // Or a reader would put back the handicap stones that were erased.
            push_points(sgf, "AE", self.implied_handicap().unwrap_or_default(), size);
        }
        match &node.action {
            Action::Nothing => {}
            Action::Place(placement) => {
                push_points(sgf, "AB", placement.stones.black, size);
                push_points(sgf, "AW", placement.stones.white, size);
                push_points(sgf, "AE", placement.cleared, size);
                if let Some(color) = placement.to_move {
                    push_text(sgf, "PL", value::letter(color));
                }
            }
            Action::Play(color, played) => {
                let at = played.point().map(|point| value::coordinates(point, size));
                push_text(sgf, value::letter(*color), &at.unwrap_or_default());
            }
        }
        if !node.comment.is_empty() {
            push_text(sgf, "C", &node.comment);
        }
        sgf.push_str(&node.kept);
    }

    /// A reader takes the first `HA` up to the first move for the game's, and may add stones for it.
    fn has_stray_handicap(&self) -> bool {
        let has_one = |id: NodeId| self.node(id).kept.contains("HA[");
        !has_one(self.root()) && self.main_line().into_iter().any(has_one)
    }

    fn write_header(&self, sgf: &mut String) {
        sgf.push_str("GM[1]FF[4]CA[UTF-8]");
        push_text(sgf, "AP", concat!("Tengen:", env!("CARGO_PKG_VERSION")));
        push_text(sgf, "SZ", &self.size().lines().to_string());
        if let Some(komi) = self.info.komi {
            push_text(sgf, "KM", &komi.to_string());
        }
        if self.info.handicap > 0 || self.has_stray_handicap() {
            push_text(sgf, "HA", &self.info.handicap.to_string());
        }
        for (name, text) in self.info.clone().texts() {
            if !text.is_empty() {
                push_text(sgf, name, text);
            }
        }
    }
}
