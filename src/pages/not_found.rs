//! The page for an address that leads nowhere.

use axum::http::StatusCode;
use axum::response::Response;
use leptos::prelude::*;

use super::shell::Shell;
use super::visit::Visit;

pub(super) async fn page(mut visit: Visit) -> (StatusCode, Response) {
    let language = visit.language;
    // The language switch must not link to whatever was typed: `//elsewhere` would leave the site.
    visit.path = "/".to_owned();
    let shell = Shell::new(
        visit,
        language.site_not_found(),
        language.site_not_found_help(),
    );
    let page = shell.render(|| {
        view! {
            <main class="message-page">
                <h1>{language.site_not_found()}</h1>
                <p>{language.site_not_found_help()}</p>
                <a class="button" href=language.address("/")>{language.site_play()}</a>
            </main>
        }
    });
    (StatusCode::NOT_FOUND, page)
}
