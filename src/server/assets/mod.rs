//! The files that the build script embeds. Each address holds a hash of the content, so browsers
//! may keep it for ever.

mod encoding;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

pub(super) use encoding::accepted;

struct Asset {
    url: &'static str,
    media_type: &'static str,
    plain: &'static [u8],
    /// Content codings with their bodies, smallest first.
    compressed: &'static [(&'static str, &'static [u8])],
}

// Defines `VERSION`, `NAMES` and `ASSETS`.
include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// The address of a built file such as `style.css`, or of one in `public/assets`.
pub(crate) fn url(name: &str) -> &'static str {
    let entry = NAMES.iter().find(|(known, _)| *known == name);
    entry.map_or("/assets/missing", |(_, url)| url)
}

pub(crate) fn urls() -> impl Iterator<Item = &'static str> {
    ASSETS.iter().map(|asset| asset.url)
}

/// Changes whenever a page or a file that it loads may have changed.
pub(crate) fn version() -> &'static str {
    VERSION
}

pub(crate) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new().route("/assets/{file}", get(serve))
}

async fn serve(uri: Uri, request: HeaderMap) -> Response {
    let Some(asset) = ASSETS.iter().find(|asset| asset.url == uri.path()) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [
        (CONTENT_TYPE, asset.media_type),
        (CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (VARY, "accept-encoding"),
    ];
    let mut compressed = asset.compressed.iter();
    match compressed.find(|(coding, _)| accepted(&request, coding)) {
        Some(&(coding, body)) => (headers, [(CONTENT_ENCODING, coding)], body).into_response(),
        None => (headers, asset.plain).into_response(),
    }
}
