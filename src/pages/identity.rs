//! What the pages and the manifest must agree on.

pub(super) const NAME: &str = "Tengen";
pub(super) const MANIFEST: &str = "/manifest.webmanifest";

/// `--table` in `style/base.css`, for the browser's own bars.
pub(super) const PAPER: Themed = Themed { light: "#f3eee4", dark: "#191715" };

pub(super) struct Themed {
    pub(super) light: &'static str,
    pub(super) dark: &'static str,
}
