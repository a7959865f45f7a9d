//! Everything that runs only on the server, apart from the pages.

pub(crate) mod assets;
pub(crate) mod headers;

use axum::Router;
use axum::middleware::map_response;

/// The whole site, around its `pages`.
pub fn app(pages: Router) -> Router {
    pages
        .merge(assets::routes())
        .layer(map_response(headers::secure))
}
