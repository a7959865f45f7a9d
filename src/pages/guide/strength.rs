//! The computer's measured strength.

use leptos::prelude::*;
use tengen_rules::Size;

use crate::text::Language;

/// Games won, and games played.
type Tally = (u32, u32);

/// Hard against GNU Go 3.8 at level 10, as `docs/engine.md` reports it: the board, the playouts a
/// move, and the result if that match has been played.
const MATCHES: [(Size, &str, Option<Tally>); 4] = [
    (Size::NINE, "3,000", None),
    (Size::NINE, "30,000", None),
    (Size::THIRTEEN, "15,000", None),
    (Size::NINETEEN, "8,000", None),
];

pub(super) fn table(language: Language) -> AnyView {
    let rows = MATCHES.map(|(size, playouts, tally)| {
        let result = match tally {
            Some((wins, games)) => language.guide_strength_won(wins, games),
            None => language.guide_strength_unmeasured().to_owned(),
        };
        view! { <tr><th scope="row">{size.to_string()}</th><td>{playouts}</td><td>{result}</td></tr> }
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
            <tbody>{rows}</tbody>
        </table>
    }
    .into_any()
}
