//! The security headers of every response.

use axum::http::HeaderValue;
use axum::response::Response;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

/// The policy of a page, which may run these inline scripts and no others. It names them by hash,
/// because a nonce is no secret in a page that is served more than once.
pub(crate) fn page_policy(scripts: &[&str]) -> String {
    let source = |script: &&str| format!("'sha256-{}'", STANDARD.encode(Sha256::digest(script)));
    let hashes = scripts.iter().map(source).collect::<Vec<_>>().join(" ");
    format!(
        "default-src 'none'; script-src 'self' {hashes} 'wasm-unsafe-eval'; \
         style-src 'self'; img-src 'self' data:; connect-src 'self'; worker-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
}

const DEFAULTS: [(&str, &str); 3] = [
    // A worker obeys the policy that came with its script, not the page's.
    (
        "content-security-policy",
        "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'; \
         frame-ancestors 'none'",
    ),
    // A game's address is its invitation, so other sites must not learn it.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

/// These mean nothing on any other response.
pub(crate) const OF_PAGES: [(&str, &str); 2] = [
    ("cross-origin-opener-policy", "same-origin"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
];

/// Adds the headers that `response` has not set for itself.
pub(crate) async fn secure(mut response: Response) -> Response {
    for (name, value) in DEFAULTS {
        let header = response.headers_mut().entry(name);
        header.or_insert(HeaderValue::from_static(value));
    }
    response
}
