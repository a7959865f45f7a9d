//! What a match can begin without: all that lies under the buttons, the sounds and the score.

use leptos::prelude::*;
use leptos::wasm_split::wasm_split;
use tengen_rules::{ByColor, ClockFace};

use super::links::{self, LinkField};
use super::{Online, invitation, side_effects};
use crate::browser::storage::Store;
use crate::islands::companions::Companions;
use crate::islands::later::Loaded;
use crate::protocol::Stage;
use crate::ui::table::{CountSheet, Rewind, Table};

#[wasm_split(later, fallible, wasm_split_path = leptos::wasm_split)]
pub(super) fn load(
    online: Online,
    store: Store,
    table: Table,
    clocks: Signal<ByColor<Option<ClockFace>>>,
    companions: Companions,
) -> Loaded {
    Ok(ViewFn::from(move || {
        companions.start();
        side_effects::warn_of_low_time(online, clocks);
        side_effects::count_result(online, store);
        let has_seat = Memo::new(move |_| {
            online.seat.get().is_some() && online.stage.get() != Stage::Cancelled
        });
        view! {
            <CountSheet table />
            {move || match online.stage.get() {
                Stage::Started => about(online, table),
                Stage::Invited if has_seat.get() => invitation::host_details(online),
                _ => ().into_any(),
            }}
            {move || has_seat.get().then(|| links::seat_link(online))}
        }
    }))
}

fn about(online: Online, table: Table) -> AnyView {
    let language = online.language;
    let terms = untrack(|| online.connection.read().confirmed.invitation.terms);
    view! {
        <div class="tools">
            <a class="button quiet" href=format!("{}.sgf", online.id().path()) download>{language.online_sgf()}</a>
            <Rewind table />
        </div>
        <details class="drawer">
            <summary>{language.online_about()}</summary>
            <p class="soft">{language.online_about_detail(&language.match_terms(terms))}</p>
            <LinkField language label=language.online_watch_link() url=online.share.get_value().url />
        </details>
    }
    .into_any()
}
