//! The server-rendered pages.

mod home;
mod not_found;
mod shell;
mod visit;

use axum::Router;
use axum::routing::get;
use tower_http::compression::CompressionLayer;

use crate::text::Language;

/// Every page, at its address in every language.
pub fn routes() -> Router {
    let pages = [
        ("/", get(home::page)),
        // One line for each page, by its English address.
    ];
    let mut router = Router::new();
    for (path, page) in pages {
        for language in Language::ALL {
            router = router.route(&language.address(path), page.clone());
        }
    }
    router
        .fallback(not_found::page)
        .layer(CompressionLayer::new())
}
