//! What the board shows at the current node.

use leptos::prelude::*;
use tengen_record::Mark as RecordMark;
use tengen_rules::{ByColor, Color, PointSet};

use super::session::Session;
use super::study::Study;
use crate::browser::storage::Settings;
use crate::ui::{Layers, Mark};

pub(super) fn of_session(session: Session, settings: &Settings) -> Layers {
    let study = session.study.read();
    let mut layers = of_study(&study, settings);
    if let Some(mistake) = session.analyser.mistake_at(study.node()) {
        layers.last_move = None;
        layers.marks = vec![
            (Mark::Wrong, mistake.played.point().into_iter().collect()),
            (Mark::Hint, mistake.better.point().into_iter().collect()),
        ];
    }
    let is_counted = layers.territory != ByColor::default();
    if session.analyser.shades.get()
        && !is_counted
        && let Some(evaluation) = session.analyser.evaluation(study.node())
    {
        layers.shade(|point| evaluation.ownership(point));
    }
    layers
}

fn of_study(study: &Study, settings: &Settings) -> Layers {
    let (record, node, board) = (study.record(), study.node(), study.position().board);
    let mut layers = Layers::new(board);
    layers.last_move = record.played(node).and_then(|(_, played)| played.point());
    layers.territory = record.territory(node);
    for color in Color::BOTH {
        layers.dead |= layers.territory[color] & board.stones(color.opponent());
    }
    for (point, mark) in record.marks(node) {
        let label = match &mark {
            RecordMark::Label(text) => text,
            RecordMark::Triangle => "△",
            RecordMark::Square => "□",
            RecordMark::Circle => "○",
            RecordMark::Cross => "×",
        };
        layers.labels.push((point, label.chars().take(3).collect()));
    }
    if settings.move_numbers {
        let moves = record.path_to(node).into_iter().filter_map(|id| record.played(id));
        layers.number_moves(moves.map(|(_, played)| played), study.position().moves);
    }
    let branches = study.branches().iter().filter_map(|&next| record.played(next)?.1.point());
    let labelled: PointSet = layers.labels.iter().map(|label| label.0).collect();
    layers.with_mark(Mark::Target, branches.collect::<PointSet>() - labelled)
}
