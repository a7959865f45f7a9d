//! The games that this browser keeps.

use leptos::ev;
use leptos::prelude::*;

use super::session::Session;
use super::study::Source;
use crate::browser::calendar;
use crate::browser::dom;
use crate::browser::storage::{ArchivedGame, Opponent, SavedGame};
use crate::ui::{Button, Confirmation, Diagram, Layers};

const PAGE: usize = 12;
const BIN: &str = "M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7M10.5 11v5M13.5 11v5";

/// A game, and when it finished if it has.
type Entry = (SavedGame, Option<u64>);

pub(super) fn list(session: Session) -> AnyView {
    let (language, store) = (session.language, session.store);
    let entries = RwSignal::new(None::<Vec<Entry>>);
    let load = move || {
        let current = store.load::<SavedGame>().filter(SavedGame::is_in_progress);
        let finished = store.archived_games().into_iter();
        let finished =
            finished.map(|ArchivedGame { saved, finished_at }| (saved, Some(finished_at)));
        entries.set(Some(current.map(|saved| (saved, None)).into_iter().chain(finished).collect()));
    };
    // Reading every game takes a while, so another tab's changes are taken up on return, not each time.
    Effect::new(move || {
        load();
        window_event_listener(ev::focus, move |_| load());
    });

    let shown = RwSignal::new(PAGE);
    let count = Memo::new(move |_| entries.read().as_ref().map(Vec::len));
    let page =
        move || entries.read().iter().flatten().take(shown.get()).cloned().collect::<Vec<_>>();
    let doomed = RwSignal::new(None::<u64>);
    let open_id = Memo::new(move |_| match session.study.read().source {
        Source::Saved { id, .. } => Some(id),
        _ => None,
    });
    let confirmation = move || {
        let id = doomed.get()?;
        let delete = move |()| {
            store.delete_archived_game(id);
            load();
            if open_id.get_untracked() == Some(id) {
                session.open_blank();
            }
        };
        Some(view! {
            <Confirmation language question=language.review_delete_question() on_confirm=delete on_close=move |()| doomed.set(None)>
                <p>{language.review_delete_detail()}</p>
            </Confirmation>
        })
    };
    view! {
        <section class="review-games" aria-labelledby="your-games">
            <h2 id="your-games">{language.review_your_games()}</h2>
            <p class="soft">{language.review_games_kept()}</p>
            <p hidden=move || count.get() != Some(0)>
                {language.review_no_games()} " "
                <a class="button small" href=language.address("/")>{language.review_play_a_game()}</a>
            </p>
            <ul>
                <For each=page key=|(saved, at)| (saved.id(), *saved.game().board(), *at) let(entry)>
                    {card(session, &entry, open_id, doomed)}
                </For>
            </ul>
            <button type="button" hidden=move || count.get() <= Some(shown.get()) on:click=move |_| *shown.write() += PAGE>
                {language.review_more_games()}
            </button>
            {confirmation}
        </section>
    }
    .into_any()
}

fn card(
    session: Session,
    (saved, finished_at): &Entry,
    open_id: Memo<Option<u64>>,
    doomed: RwSignal<Option<u64>>,
) -> AnyView {
    let (language, id, game) = (session.language, saved.id(), saved.game());
    let size = game.setup().size();
    let layers = Layers { dead: game.dead(), ..Layers::new(*game.board()) };
    let result = game
        .outcome()
        .map_or(language.review_in_progress().to_owned(), |won| language.outcome(won));
    let against = match saved.opponent() {
        Opponent::Computer { level, plays } => {
            language.review_against(language.color(plays.opponent()), &language.level(level))
        }
        Opponent::SameDevice => language.review_same_device().to_owned(),
    };
    let date = finished_at.map(|at| calendar::spoken_date(at, language));
    let facts = super::players::joined([size.to_string(), date.unwrap_or_default()]);
    let delete = finished_at.map(|_| {
        view! { <Button class="icon" label=language.review_delete_game() icon=BIN on_press=move |()| doomed.set(Some(id)) /> }
    });
    let address = format!("#saved={id}");
    // A link to the address already shown changes nothing, but the board may be far above.
    let show_board = move |_| dom::scroll_to_top();
    view! {
        <li class="card">
            <a href=address aria-current=move || (open_id.get() == Some(id)).then_some("true") on:click=show_board>
                <Diagram layers description=language.review_thumbnail(game.history().turns().len()) />
                <span><b>{result}</b> <small>{against}</small> <small>{facts}</small></span>
            </a>
            {delete}
        </li>
    }
    .into_any()
}
