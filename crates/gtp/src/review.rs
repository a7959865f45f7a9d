//! `tengen-review`: the review page's analysis of the game so far, as one line of JSON.

use serde_json::json;
use tengen_analysis::Analysis;
use tengen_record::Record;
use tengen_rules::{Color, Rules};

use crate::session::Session;
use crate::words::{Arguments, Failure, Reply};

pub(crate) fn review(session: &mut Session, _: &mut Arguments) -> Reply {
    let mut record = Record::from_history(&session.history);
    let position = session.position(session.to_move);
    record.info.set_rules(Rules::new(position.scoring, position.komi, 0));
    let mut analysis = Analysis::by_network(&record, record.end_of(record.root()))
        .map_err(|cause| Failure::CannotReview(cause.to_string()))?;
    while let Some(search) = analysis.next_search(&record) {
        analysis.report(search.ticket, search.run_on_network());
    }
    let tenths = |points: f32| (10.0 * f64::from(points)).round() / 10.0;
    let mut mistakes = Color::BOTH.map(|color| analysis.mistakes(color)).concat();
    mistakes.sort_by_key(|mistake| mistake.number);
    let mistakes = mistakes.iter().map(|mistake| {
        json!({ "number": mistake.number, "better": mistake.better, "loss": tenths(mistake.loss) })
    });
    let leads: Vec<_> = analysis.leads().flatten().map(tenths).collect();
    Ok(json!({ "leads": leads, "mistakes": mistakes.collect::<Vec<_>>() }).to_string())
}
