//! What a request says about the page that it wants.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::HOST;
use axum::http::request::Parts;
use axum::http::uri::Authority;

use crate::text::Language;

pub(super) struct Visit {
    pub(super) language: Language,
    /// The page's English address.
    pub(super) path: String,
    /// Scheme and host, for the tags that need a whole URL. The client has its say in it, so it
    /// serves only to describe this response to that client.
    pub(super) origin: String,
}

impl Visit {
    /// For a page that stands in for any address: its links to itself lead to the first page.
    /// Linking to whatever was typed could leave the site, as `//elsewhere` does.
    pub(super) fn at_home(self) -> Self {
        Self {
            path: "/".to_owned(),
            ..self
        }
    }

    /// The whole URL of this page in `language`.
    pub(super) fn url(&self, language: Language) -> String {
        format!("{}{}", self.origin, language.address(&self.path))
    }
}

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let header = |name: &str| request.headers.get(name)?.to_str().ok();
        let scheme = match header("x-forwarded-proto") {
            Some("https") => "https",
            _ => "http",
        };
        let host = header(HOST.as_str()).and_then(|host| host.parse::<Authority>().ok());
        let (language, path) = Language::of_address(request.uri.path());
        Ok(Self {
            language,
            path: path.to_owned(),
            origin: host.map_or_else(String::new, |host| format!("{scheme}://{host}")),
        })
    }
}
