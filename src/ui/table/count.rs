use leptos::prelude::*;
use tengen_rules::{ByColor, Color, Count};

use super::{Seating, Table};
use crate::text::Language;

/// The count line by line, during marking and after a counted game.
#[component]
pub(crate) fn CountSheet(table: Table) -> impl IntoView {
    let Seating { language, game, .. } = table.seating;
    move || game.read().count().map(|count| sheet(language, count))
}

fn sheet(language: Language, count: Count) -> AnyView {
    let Count { area, setup, .. } = count;
    let for_white = |white: String| ByColor { black: "–".to_owned(), white };
    let lines = [
        Some((
            language.count_stones(),
            ByColor::from_fn(|color| area.stones[color].len().to_string()),
        )),
        Some((
            language.count_territory(),
            ByColor::from_fn(|color| area.territory[color].len().to_string()),
        )),
        Some((language.count_komi(), for_white(setup.komi().to_string()))),
        (setup.handicap() > 0)
            .then(|| (language.count_handicap(), for_white(setup.handicap().to_string()))),
        Some((language.count_total(), ByColor::from_fn(|color| count.total(color).to_string()))),
    ];
    let lines = lines.into_iter().flatten().map(|(name, ByColor { black, white })| {
        view! { <tr><th scope="row">{name}</th><td>{black}</td><td>{white}</td></tr> }
    });
    let sides = Color::BOTH.map(|color| view! { <th scope="col">{language.color(color)}</th> });
    let neutral = (!area.neutral.is_empty()).then(|| language.count_neutral(area.neutral.len()));
    let open = (!area.open.is_empty())
        .then(|| view! { <p class="notice">{language.count_open_border()}</p> });
    view! {
        {open}
        <div class="card count">
            <table aria-label=language.count_title()>
                <thead><tr><th scope="col">{language.count_title()}</th>{sides}</tr></thead>
                <tbody>{lines.collect_view()}</tbody>
            </table>
            <p class="soft">{neutral}</p>
        </div>
    }
    .into_any()
}
