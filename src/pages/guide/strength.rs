//! The computer's measured strength.

use leptos::prelude::*;
use tengen_rules::Size;

use crate::text::Language;

struct Match {
    size: Size,
    playouts: u32,
    wins: u32,
    games: u32,
}

/// Hard against GNU Go 3.8 at level 10, as `docs/engine.md` reports it.
const MATCHES: &[Match] = &[];

pub(super) fn table(language: Language) -> AnyView {
    let rows = MATCHES.iter().map(|result| {
        view! {
            <tr>
                <th scope="row">{result.size.to_string()}</th>
                <td>{format!("{},{:03}", result.playouts / 1000, result.playouts % 1000)}</td>
                <td>{language.guide_strength_won(result.wins, result.games)}</td>
            </tr>
        }
    });
    view! {
        <table>
            <thead>
                <tr>
                    <th scope="col">{language.guide_strength_board()}</th>
                    <th scope="col">{language.guide_strength_playouts()}</th>
                    <th scope="col">{language.guide_strength_result()}</th>
                </tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
    .into_any()
}
