//! What the board shows at the current node.

use leptos::prelude::*;
use tengen_engine::Evaluation;
use tengen_record::Mark as RecordMark;
use tengen_rules::{ByColor, Color, Point, PointSet};

use super::session::Session;
use super::study::Study;
use crate::browser::storage::Settings;
use crate::ui::{Layers, Mark};

/// Ownership runs from −1 to 1, so these mean about 85% and 65% of the playouts.
const FIRM: f32 = 0.7;
const LEANING: f32 = 0.3;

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
        shade(&mut layers, &evaluation);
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
    let mut unlabelled = board.occupied();
    for (point, mark) in record.marks(node) {
        unlabelled.remove(point);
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
        for (back, (_, played)) in moves.rev().enumerate() {
            if let Some(point) = played.point().filter(|&point| unlabelled.contains(point)) {
                unlabelled.remove(point);
                layers.labels.push((point, (study.position().moves - back).to_string()));
            }
        }
    }
    let branches = study.branches().iter().filter_map(|&next| record.played(next)?.1.point());
    let labelled: PointSet = layers.labels.iter().map(|label| label.0).collect();
    layers.with_mark(Mark::Target, branches.collect::<PointSet>() - labelled)
}

/// A stone is shaded only when it looks lost, which keeps the position readable.
fn shade(layers: &mut Layers, evaluation: &Evaluation) {
    let board = layers.board;
    let unmarked = (layers.marks.iter()).fold(board.size().points(), |rest, mark| rest - mark.1);
    for (color, sign) in [(Color::Black, 1.0), (Color::White, -1.0)] {
        let held = |least: f32| -> PointSet {
            let holds = |&point: &Point| sign * evaluation.ownership(point) >= least;
            (unmarked - board.stones(color)).iter().filter(holds).collect()
        };
        layers.territory[color] = held(FIRM);
        layers.leaning[color] = held(LEANING) - held(FIRM);
    }
}
