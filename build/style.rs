//! Joins `style/*.css` into one sheet.

use std::fs;
use std::path::Path;

use crate::Result;
use crate::site::{Profile, files_under};

/// `base.css` comes first, so that any other file can override it.
pub(crate) fn sheet(profile: Profile) -> Result<String> {
    let mut files = files_under(Path::new("style"))?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "css"));
    files.sort_by_key(|file| !file.ends_with("base.css"));
    let mut sheet = String::new();
    for file in files {
        sheet += &fs::read_to_string(file)?;
    }
    Ok(match profile {
        Profile::Debug => sheet,
        Profile::Release => minify(&sheet),
    })
}

/// Drops comments and idle white space. It rewrites no rule, so debug and release look the same.
fn minify(css: &str) -> String {
    const SEPARATORS: [char; 4] = ['{', '}', ';', ','];
    let mut small = String::new();
    let mut quote = None;
    let mut rest = css.chars();
    while let Some(next) = rest.next() {
        match (next, quote) {
            ('\\', _) => small.extend([next].into_iter().chain(rest.next())),
            (_, Some(opening)) => {
                small.push(next);
                quote = quote.filter(|_| next != opening);
            }
            ('"' | '\'', None) => {
                small.push(next);
                quote = Some(next);
            }
            ('/', None) if rest.as_str().starts_with('*') => {
                let comment = rest.as_str()[1..].split_once("*/");
                rest = comment.map_or("", |(_, after)| after).chars();
            }
            _ if next.is_ascii_whitespace() => {
                if !small.ends_with(' ') && !small.ends_with(SEPARATORS) {
                    small.push(' ');
                }
            }
            _ => {
                if SEPARATORS.contains(&next) && small.ends_with(' ') {
                    small.pop();
                }
                small.push(next);
            }
        }
    }
    small
}
