//! The page for an address that leads nowhere.

use axum::http::StatusCode;
use axum::response::Response;
use leptos::prelude::*;

use super::shell::Shell;
use super::visit::Visit;

pub(super) async fn page(visit: Visit) -> (StatusCode, Response) {
    let language = visit.language;
    let shell = Shell::new(
        visit.at_home(),
        language.site_not_found(),
        language.site_not_found_help(),
    );
    let page = shell.render(|| {
        view! {
            <main class="message-page">
                <h1>{language.site_not_found()}</h1>
                <p>{language.site_not_found_help()}</p>
                <a class="button primary" href=language.address("/")>{language.site_play()}</a>
            </main>
        }
    });
    (StatusCode::NOT_FOUND, page)
}
