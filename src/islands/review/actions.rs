//! Play on, save and open.

use leptos::html::Textarea;
use leptos::prelude::*;
use tengen_engine::{Step, Strength};
use tengen_record::Record;
use tengen_rules::Color;

use super::session::Session;
use super::study::Source;
use crate::browser::files::{self, File};
use crate::browser::storage::{Opponent, SavedGame, Settings};
use crate::islands::replace_game::{Destination, Replacer};
use crate::ui::{Button, Dialog};

pub(super) fn actions(session: Session) -> AnyView {
    let language = session.language;
    let is_pasting = RwSignal::new(false);
    let pick =
        move |event| File::picked(&event).into_iter().for_each(|file| session.open_file(file));
    // A file dropped on the dialog opens behind it.
    Effect::new(move || {
        session.file.track();
        is_pasting.set(false);
    });
    view! {
        <div class="review-actions">
            {play_on(session)}
            <Button class="small" label=language.review_download() on_press=move |()| download(session) />
            {move || komi_note(session).map(|note| view! { <p class="soft">{note}</p> })}
            // No `accept`: iOS does not know .sgf, and would grey every such file out.
            <label class="button small">{language.review_open_file()} <input type="file" on:change=pick /></label>
            <Button class="small" label=language.review_paste() on_press=move |()| is_pasting.set(true) />
            <p class="soft">{language.review_sgf_hint()}</p>
            {move || is_pasting.get().then(|| paste_dialog(session, is_pasting))}
        </div>
    }
    .into_any()
}

fn play_on(session: Session) -> AnyView {
    let language = session.language;
    let destination = Destination::first_page(language, session.store);
    let replacer = Replacer::new(destination, Callback::new(|()| ()));
    let press = move |()| match game_from_here(session) {
        Ok(game) => replacer.start(game),
        Err(why) => session.refuse(why),
    };
    view! {
        <Button class="small" label=language.review_play_on() on_press=press />
        {replacer.dialogs(language)}
    }
    .into_any()
}

/// What Play on does about a komi that would allow a draw.
fn komi_note(session: Session) -> Option<String> {
    let study = session.study.read();
    let record = study.record();
    record.info.komi.filter(|komi| komi.is_whole())?;
    let (setup, _) = record.to_game_on_its_terms(record.root()).ok()?;
    Some(session.language.review_komi_changed(setup.komi()))
}

/// Against the same computer if the game was, and otherwise as the side to move.
fn game_from_here(session: Session) -> Result<SavedGame, String> {
    let (language, study) = (session.language, session.study.read_untracked());
    let opponent = match study.source {
        Source::OnlineUnfinished => return Err(language.analysis_not_yet().to_owned()),
        Source::Saved { opponent: computer @ Opponent::Computer { .. }, .. } => computer,
        _ => Opponent::Computer {
            level: match session.store.load::<Settings>().unwrap_or_default().next_game.level {
                Strength::Step(step) => Strength::Step(step.min(Step::top(study.record().size()))),
                level => level,
            },
            plays: study.position().to_move.opponent(),
        },
    };
    let (setup, events) = (study.record().to_game_on_its_terms(study.node()))
        .map_err(|why| language.not_playable(why))?;
    Ok(SavedGame::played_on(setup, opponent, events).expect("the record replayed these events"))
}

fn download(session: Session) {
    let mut record = session.study.read_untracked().export();
    untrack(|| annotate(session, &mut record));
    if files::download(&file_name(&record), "application/x-go-sgf", &record.to_sgf()).is_err() {
        session.refuse(session.language.review_download_failed());
    }
}

/// The mistakes travel as comments, and the better moves as variations.
fn annotate(session: Session, record: &mut Record) {
    let lessons = Color::BOTH.into_iter().flat_map(|color| session.analyser.lessons(color));
    for mistake in lessons.map(|lesson| lesson.mistake) {
        let (said, verdict) = (record.comment(mistake.node), session.language.mistake(&mistake));
        if !said.contains(&verdict) {
            let comment = format!("{said}\n\n{verdict}");
            record.set_comment(mistake.node, comment.trim().to_owned());
        }
        if let Some(before) = record.parent(mistake.node) {
            let _ = record.play(before, mistake.color, mistake.better);
        }
    }
}

fn file_name(record: &Record) -> String {
    let (info, players) = (&record.info, &record.info.players);
    let words = [&info.date, &players.black.name, &players.white.name]
        .into_iter()
        .flat_map(|text| text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()))
        .filter(|word| !word.is_empty());
    let stem = words.fold("go".to_owned(), |stem, word| stem + "-" + word);
    stem.chars().take(60).chain(".sgf".chars()).collect()
}

fn paste_dialog(session: Session, is_open: RwSignal<bool>) -> AnyView {
    let language = session.language;
    let (field, problem) = (NodeRef::<Textarea>::new(), RwSignal::new(None));
    let open = move |()| {
        let text = field.get_untracked().map(|field| field.value()).unwrap_or_default();
        problem.set(session.open_text(&text).err());
    };
    view! {
        <Dialog title=language.review_paste() on_close=move |()| is_open.set(false)>
            <label class="field">
                <span>{language.review_paste_field()}</span>
                <textarea node_ref=field rows="7" spellcheck="false" placeholder="(;GM[1]FF[4]…"></textarea>
            </label>
            {move || problem.get().map(|why| view! { <p class="notice" role="alert">{why}</p> })}
            <div class="buttons">
                <Button label=language.cancel() on_press=move |()| is_open.set(false) />
                <Button class="primary" label=language.review_open() on_press=open />
            </div>
        </Dialog>
    }
    .into_any()
}
