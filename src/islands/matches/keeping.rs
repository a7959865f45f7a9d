//! Finished matches go into the library by themselves, so that Review has them offline.

use leptos::prelude::*;

use crate::api;
use crate::browser::library::{Key, Library, Original};
use crate::browser::request::timed;
use crate::protocol::{GameId, MatchList};

/// Those that are `known` have been seen to, or are being.
pub(super) async fn keep_finished(
    library: Library,
    list: &MatchList,
    known: StoredValue<Vec<GameId>>,
) {
    for game in list.matches.iter().map(|listed| &listed.game).filter(|game| game.outcome.is_some())
    {
        if known.read_value().contains(&game.id) {
            continue;
        }
        known.write_value().push(game.id.clone());
        if library.is_settled(&Key::new("online", &game.id)).await {
            continue;
        }
        match timed(api::read(game.id.clone())).await.and_then(|view| Original::of_match(&view)) {
            Ok((original, card)) => library.add(&card, &original).await,
            Err(_) => return known.write_value().retain(|other| *other != game.id),
        }
    }
}
