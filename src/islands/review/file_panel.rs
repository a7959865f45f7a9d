//! About the open file: which of its games, in what encoding, and what was repaired.

use leptos::prelude::*;
use tengen_record::{Encoding, Info};
use tengen_rules::Color;

use super::players::{joined, name};
use super::session::{OpenFile, Session};
use crate::text::Language;
use crate::ui::Select;

pub(super) fn panel(session: Session) -> AnyView {
    let (language, file) = (session.language, session.file);
    let read = move |part: fn(Language, &OpenFile) -> Vec<(String, String)>| {
        Memo::new(move |_| {
            file.read().as_ref().map(|file| part(language, file)).unwrap_or_default()
        })
    };
    let (games, encodings) = (read(games), read(encodings));
    let chosen = move |part: fn(&OpenFile) -> Option<String>| {
        Signal::derive(move || file.read().as_ref().and_then(part).unwrap_or_default())
    };
    let game = chosen(|file| Some(file.game.to_string()));
    let encoding = chosen(|file| Some(file.collection.encoding()?.to_string()));
    let notes = Memo::new(move |_| {
        let file = file.read();
        let notes = file.iter().flat_map(|file| &file.notes);
        notes.map(|note| language.note(note)).collect::<Vec<_>>()
    });

    let choose_game = move |index: String| session.choose_game(index.parse().unwrap_or(0));
    let choose_encoding = move |label: String| {
        if let Some(&encoding) = Encoding::CHOICES.iter().find(|one| one.label() == label) {
            session.choose_encoding(encoding);
        }
    };
    let is_empty =
        move || games.read().is_empty() && encodings.read().is_empty() && notes.read().is_empty();
    view! {
        <section class="review-file card" aria-labelledby="about-file" hidden=is_empty>
            <h2 id="about-file">{language.review_about_file()}</h2>
            <div hidden=move || games.read().is_empty()>
                <Select label=language.review_which_game() options=games chosen=game on_choose=choose_game />
            </div>
            <ul hidden=move || notes.read().is_empty()>
                {move || notes.get().into_iter().map(|note| view! { <li>{note}</li> }).collect_view()}
            </ul>
            <div hidden=move || encodings.read().is_empty()>
                <Select label=language.review_encoding() options=encodings chosen=encoding on_choose=choose_encoding />
                <p class="soft">{language.review_encoding_hint()}</p>
            </div>
        </section>
    }
    .into_any()
}

fn games(language: Language, file: &OpenFile) -> Vec<(String, String)> {
    let games = file.collection.games();
    if games.len() == 1 {
        return Vec::new();
    }
    let option = |(index, info): (usize, &Info)| {
        let [black, white] = Color::BOTH.map(|color| name(language, info, color));
        let players = format!("{}. {black} – {white}", index + 1);
        (index.to_string(), joined([players, info.date.clone(), info.title.clone()]))
    };
    games.enumerate().map(option).collect()
}

fn encodings(language: Language, file: &OpenFile) -> Vec<(String, String)> {
    let choices = file.collection.encoding().into_iter().flat_map(|_| Encoding::CHOICES);
    choices.map(|choice| (choice.to_string(), language.encoding(choice))).collect()
}
