//! Moments, in milliseconds since 1970, as dates in the browser's time zone.

use js_sys::{Date, JSON};

use crate::text::Language;

/// `2026-01-31`.
pub(crate) fn iso_date(ms: u64) -> String {
    let date = Date::new(&(ms as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year:04}-{month:02}-{day:02}")
}

/// `Jan 31, 2026`, or as the language has it.
pub(crate) fn spoken_date(ms: u64, language: Language) -> String {
    let options = JSON::parse(r#"{"dateStyle":"medium"}"#).unwrap_or_default();
    (Date::new(&(ms as f64).into()).to_locale_date_string(language.tag(), &options)).into()
}
