//! The server-rendered pages.

mod app;
mod frame;
mod game;
mod guide;
mod home;
mod learn;
mod not_found;
mod review;
mod shell;
mod visit;

use axum::Router;
use axum::response::Redirect;
use axum::routing::get;
use tower_http::compression::CompressionLayer;

use crate::text::Language;

/// Every page, at its address in every language.
///
/// A page whose address has no parameter is kept for offline use, so it must be the same for
/// every visitor.
pub fn routes() -> Router {
    let pages = [
        ("/", get(home::page)),
        ("/game/{id}", get(game::page)),
        ("/review", get(review::page)),
        ("/learn", get(learn::page)),
        ("/offline", get(app::offline)),
    ];
    let mut router = Router::new();
    let mut kept = Vec::new();
    for language in Language::ALL {
        router = router.route(&language.address(app::MANIFEST), get(app::manifest));
        for (path, page) in &pages {
            let address = language.address(path);
            router = router.route(&address, page.clone());
            if path.contains('{') {
                continue;
            }
            if address != "/" {
                router = router.route(&format!("{address}/"), get(Redirect::permanent(&address)));
            }
            kept.push(address);
        }
    }
    router
        .route("/service-worker.js", get(|| async move { app::service_worker(&kept) }))
        .fallback(not_found::page)
        .layer(CompressionLayer::new())
}
