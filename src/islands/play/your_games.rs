use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::api;
use crate::browser::page;
use crate::browser::request::timed;
use crate::islands::preferences::Preferences;
use crate::protocol::Listing;
use crate::text::Language;
use crate::ui::color_class;

/// This browser's online matches. A browser that has none asks the server nothing.
#[component]
pub(super) fn YourGames(language: Language, preferences: Preferences) -> impl IntoView {
    let listings = RwSignal::new(Vec::new());
    let has_played = Memo::new(move |_| preferences.get().has_played_online);
    let refresh = move || {
        if has_played.get_untracked() && page::is_online() {
            spawn_local(async move {
                timed(api::your_games()).await.into_iter().for_each(|games| listings.set(games))
            });
        }
    };
    Effect::new(move || {
        has_played.track();
        refresh();
    });
    Effect::new(move || page::on_wake(refresh));
    let has_games = Memo::new(move |_| !listings.read().is_empty());
    let lines = move || listings.get().into_iter().map(|game| line(language, game)).collect_view();
    move || {
        has_games.get().then(|| {
            view! {
                <section class="your-games" aria-labelledby="your-games">
                    <h2 id="your-games">{language.your_games()}</h2>
                    <ul>{lines}</ul>
                </section>
            }
        })
    }
}

fn line(language: Language, game: Listing) -> impl IntoView {
    let state = match game.outcome {
        Some(outcome) if outcome.winner == game.seat => language.listing_won(),
        Some(_) => language.listing_lost(),
        None if !game.started => language.listing_invited(),
        None if game.waiting_for_you => language.listing_your_turn(),
        None => language.listing_their_turn(),
    };
    let opponent = game.opponent_name.unwrap_or_else(|| language.online_friend().to_owned());
    let progress = format!("{} · {}", game.terms.setup.size(), language.terms_move(game.moves));
    view! {
        <li>
            <a href=language.address(&game.id.path()) data-waiting=game.waiting_for_you>
                <span class=format!("stone {}", color_class(game.seat.opponent()))></span>
                <span><bdi>{opponent}</bdi>" "<small>{progress}</small></span>
                " "
                <b>{state}</b>
            </a>
        </li>
    }
}
