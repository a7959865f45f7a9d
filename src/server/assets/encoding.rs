//! Reads `Accept-Encoding`.

use axum::http::HeaderMap;
use axum::http::header::ACCEPT_ENCODING;

/// Whether the request names `coding` without a weight of zero.
pub(in crate::server) fn accepted(request: &HeaderMap, coding: &str) -> bool {
    let lines = request.get_all(ACCEPT_ENCODING).iter();
    lines
        .filter_map(|line| line.to_str().ok())
        .flat_map(|line| line.split(','))
        .map(|offer| offer.split_once(';').unwrap_or((offer, "")))
        .filter(|(name, _)| name.trim().eq_ignore_ascii_case(coding))
        .any(|(_, weight)| weight.trim().strip_prefix("q=").map(str::parse) != Some(Ok(0.0_f32)))
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn a_coding_must_be_named_and_not_refused() {
        for (header, expected) in [
            ("gzip, deflate, br, zstd", true),
            ("BR;q=0.5", true),
            ("gzip, br; q=0.0", false),
            ("gzip, brotli", false),
            ("", false),
        ] {
            let request =
                HeaderMap::from_iter([(ACCEPT_ENCODING, HeaderValue::from_static(header))]);
            assert_eq!(accepted(&request, "br"), expected, "{header}");
        }
    }
}
