//! The security headers of every response.

use axum::http::HeaderValue;
use axum::response::Response;

/// The policy of a page, which may run the one inline script that carries `nonce`.
pub(crate) fn page_policy(nonce: &str) -> String {
    format!(
        "default-src 'none'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; \
         style-src 'self'; img-src 'self' data:; connect-src 'self'; worker-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
}

const DEFAULTS: [(&str, &str); 5] = [
    // A worker obeys the policy that came with its script, not the page's.
    (
        "content-security-policy",
        "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'; \
         frame-ancestors 'none'",
    ),
    ("cross-origin-opener-policy", "same-origin"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
    // A game's address is its invitation, so other sites must not learn it.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

/// Adds the headers that `response` has not set for itself.
pub(crate) async fn secure(mut response: Response) -> Response {
    for (name, value) in DEFAULTS {
        let header = response.headers_mut().entry(name);
        header.or_insert(HeaderValue::from_static(value));
    }
    response
}
