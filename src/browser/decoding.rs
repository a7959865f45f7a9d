//! From bytes to text, with the browser's own encoding tables.

use web_sys::TextDecoder;

/// Whatever cannot be decoded becomes U+FFFD.
pub(crate) fn decode(label: &str, bytes: &[u8]) -> String {
    TextDecoder::new_with_label(label)
        .and_then(|decoder| decoder.decode_with_u8_array(bytes))
        .unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned())
}
