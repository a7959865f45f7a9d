//! `tengen-review`: the review page's analysis of the game so far, as one line of JSON.

use serde_json::{Value, json};
use tengen_analysis::{Analysis, Lesson};
use tengen_record::Record;
use tengen_rules::{Color, Rules};

use crate::session::Session;
use crate::words::{Arguments, Failure, Reply};

pub(crate) fn review(session: &mut Session, _: &mut Arguments) -> Reply {
    let mut record = Record::from_history(&session.history);
    let position = session.position(session.to_move);
    record.info.set_rules(Rules::new(position.scoring, position.komi, 0));
    let network = session.network();
    let mut analysis = Analysis::new(&record, record.end_of(record.root()), (&network).into())
        .map_err(|cause| Failure::CannotReview(cause.to_string()))?;
    while let Some(search) = analysis.next_search(&record) {
        analysis.report(search.ticket, search.run(&network));
    }
    let mut mistakes = Color::BOTH.map(|color| analysis.mistakes(color)).concat();
    mistakes.sort_by_key(|mistake| mistake.number);
    let mistakes = mistakes.iter().map(|mistake| {
        json!({ "number": mistake.number, "better": mistake.better, "loss": tenths(mistake.loss) })
    });
    let leads: Vec<_> = analysis.leads().flatten().map(tenths).collect();
    let mut lessons = Color::BOTH.map(|color| analysis.lessons(&record, color)).concat();
    lessons.sort_by_key(|lesson| lesson.mistake.number);
    let (mistakes, lessons): (Vec<_>, Vec<_>) =
        (mistakes.collect(), lessons.iter().map(describe).collect());
    Ok(json!({ "leads": leads, "mistakes": mistakes, "lessons": lessons }).to_string())
}

fn describe(lesson: &Lesson) -> Value {
    json!({
        "number": lesson.mistake.number,
        "loss": tenths(lesson.mistake.loss),
        "played": lesson.played.line(),
        "better": lesson.better.line(),
        "reason": lesson.reason,
    })
}

fn tenths(points: f32) -> f64 {
    (10.0 * f64::from(points)).round() / 10.0
}
