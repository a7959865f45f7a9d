//! Marks on the board, read on demand from a node's kept properties.

use tengen_rules::{ByColor, Point, PointSet};

use crate::{NodeId, Record, read::properties_of, value};

/// A sign that a comment can refer to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Label(String),
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Record {
    /// At most one mark for a point.
    pub fn marks(&self, id: NodeId) -> Vec<(Point, Mark)> {
        let mut marks = Vec::new();
        let mut taken = PointSet::EMPTY;
        for property in properties_of(&self.node(id).kept) {
            for raw in property.values {
                let (at, mark) = match (property.name.as_str(), raw.split_once(':')) {
                    ("LB", Some((at, label))) => (at, Mark::Label(value::excerpt(label))),
                    ("TR", _) => (raw, Mark::Triangle),
                    ("SQ", _) => (raw, Mark::Square),
                    ("CR", _) => (raw, Mark::Circle),
                    ("MA", _) => (raw, Mark::Cross),
                    _ => break,
                };
                let points = value::points(at, self.size()).unwrap_or_default() - taken;
                taken |= points;
                marks.extend(points.iter().map(|point| (point, mark.clone())));
            }
        }
        marks
    }

    /// The text of a property that nothing else here reads, such as a node's name in `N`.
    pub fn property(&self, id: NodeId, name: &str) -> Option<String> {
        let properties = properties_of(&self.node(id).kept);
        let property = properties.iter().find(|property| property.name == name)?;
        Some(value::text(property.values.first()?))
    }

    /// The part of the board that a node's `VW` says to show.
    pub fn view(&self, id: NodeId) -> Option<PointSet> {
        value::points(&self.property(id, "VW")?, self.size()).filter(|view| !view.is_empty())
    }

    /// Each side's territory, where the record gives it. A stone inside the other side's is dead.
    pub fn territory(&self, id: NodeId) -> ByColor<PointSet> {
        let mut territory = ByColor::<PointSet>::default();
        for property in properties_of(&self.node(id).kept) {
            let side = match property.name.as_str() {
                "TB" => &mut territory.black,
                "TW" => &mut territory.white,
                _ => continue,
            };
            for raw in property.values {
                *side |= value::points(raw, self.size()).unwrap_or_default();
            }
        }
        territory
    }
}
