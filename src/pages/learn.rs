//! The course, opening straight on a board.

use axum::response::Response;
use leptos::prelude::*;

use super::frame::untranslated;
use super::shell::{Bundle, Shell};
use super::visit::Visit;
use crate::islands::learn::Learn;

pub(super) async fn page(visit: Visit) -> Response {
    let language = visit.language;
    Shell::new(visit, language.learn_title(), language.learn_description())
        .bundle(Bundle::Learn)
        .render(|| view! { <main>{untranslated(view! { <Learn language /> })}</main> })
}
