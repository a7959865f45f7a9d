//! Which addresses the server will send to. A subscription's comes from a client, who must not be
//! able to aim the server at anything else.

use axum::http::Uri;

const MAX_ENDPOINT_BYTES: usize = 2_048;
/// Chrome's, Chromium's, Firefox's, Safari's and Edge's. A leading dot stands for any subdomain.
const BROWSERS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];

/// The origin of `endpoint`, if that is a browser's push service or one of the `others`.
pub(super) fn service_of(endpoint: &Uri, others: &[String]) -> Option<String> {
    let (scheme, authority) = (endpoint.scheme_str()?, endpoint.authority()?.as_str());
    let origin = format!("{scheme}://{authority}");
    // This leaves no room for a port or a user's name.
    let is_a_name = authority.bytes().all(|c| c.is_ascii_alphanumeric() || b".-".contains(&c));
    let is_known = |host: &&str| match host.starts_with('.') {
        true => authority.ends_with(host),
        false => authority == *host,
    };
    let is_browsers = scheme == "https" && is_a_name && BROWSERS.iter().any(is_known);
    let fits = endpoint.to_string().len() <= MAX_ENDPOINT_BYTES;
    (fits && (is_browsers || others.contains(&origin))).then_some(origin)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn service(endpoint: &str) -> Option<String> {
        service_of(&endpoint.parse().ok()?, &["http://127.0.0.1:9000".to_owned()])
    }

    #[test]
    fn the_browsers_services_and_those_of_the_flag_are_accepted() {
        for origin in [
            "https://fcm.googleapis.com",
            "https://updates.push.services.mozilla.com",
            "https://web.push.apple.com",
            "https://wns2-par02p.notify.windows.com",
            "http://127.0.0.1:9000",
        ] {
            assert_eq!(service(&format!("{origin}/w/?token=a%2b")).as_deref(), Some(origin));
        }
    }

    #[test]
    fn nothing_else_is() {
        let long = format!("https://fcm.googleapis.com/{}", "a".repeat(MAX_ENDPOINT_BYTES));
        for endpoint in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://notfcm.googleapis.com/a",
            "https://storage.googleapis.com/a",
            "https://notpush.apple.com/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://example.org@web.push.apple.com/a",
            "https://example.org/.push.apple.com",
            "https://example.org#.push.apple.com",
            "https://example.org\\.push.apple.com/a",
            "https://127.0.0.1/a",
            "https://[::1]/a",
            "http://127.0.0.1:9001/a",
            "https://127.0.0.1:9000/a",
            "fcm.googleapis.com",
            "/a",
            "",
            &long,
        ] {
            assert_eq!(service(endpoint), None, "{endpoint}");
        }
    }
}
