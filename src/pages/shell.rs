//! The document around every page: head, site header and footer.

use std::sync::Arc;

use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY};
use axum::response::{Html, IntoResponse, Response};
use hydration_context::SsrSharedContext;
use leptos::nonce::Nonce;
use leptos::prelude::*;

use super::visit::Visit;
use crate::server::{assets, headers};
use crate::text::Language;

const NAME: &str = "Tengen";
const LANGUAGE_SCRIPT: &str = include_str!("../../public/scripts/language.js");

/// The islands that a page can hydrate; see `src/islands/mod.rs`.
#[derive(Clone, Copy)]
pub(super) enum Bundle {
    Play,
    Study,
}

impl Bundle {
    fn url(self, extension: &str) -> &'static str {
        let name = match self {
            Self::Play => "play",
            Self::Study => "study",
        };
        assets::url(&format!("{name}.{extension}"))
    }
}

pub(super) struct Shell {
    visit: Visit,
    title: String,
    description: String,
    bundle: Option<Bundle>,
    robots: Option<&'static str>,
}

impl Shell {
    /// The title and description also make the link preview that chat apps show.
    pub(super) fn new(visit: Visit, title: impl ToString, description: impl ToString) -> Self {
        Self {
            visit,
            title: title.to_string(),
            description: description.to_string(),
            bundle: None,
            robots: None,
        }
    }

    pub(super) fn bundle(mut self, bundle: Bundle) -> Self {
        self.bundle = Some(bundle);
        self
    }

    /// Keeps the page out of search engines.
    pub(super) fn unlisted(mut self) -> Self {
        self.robots = Some("noindex");
        self
    }

    /// Renders the page around `body`, which supplies its own `<main>`. Rendering is synchronous:
    /// a handler reads what it needs first, and hands it to its islands as props.
    pub(super) fn render<V: IntoView>(self, body: impl FnOnce() -> V) -> Response {
        let nonce = Nonce::new();
        let policy = headers::page_policy(&nonce);
        let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
        let html = owner.with(|| self.document(&nonce, body().into_any()).to_html());
        owner.unset_with_forced_cleanup();
        let headers = [
            (CONTENT_SECURITY_POLICY, policy.as_str()),
            (CACHE_CONTROL, "no-cache"),
        ];
        (headers, Html(html)).into_response()
    }

    fn document(&self, nonce: &str, body: AnyView) -> impl IntoView {
        let language = self.visit.language;
        view! {
            <!DOCTYPE html>
            <html lang=language.tag() data-worker=assets::url("worker.js") data-version=assets::version()>
                <head>
                    <meta charset="utf-8" />
                    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                    {self.addresses()}
                    <script nonce=nonce.to_owned() inner_html=LANGUAGE_SCRIPT></script>
                    {self.summary()}
                    {self.resources()}
                </head>
                <body>{header(&self.visit)} {body} {footer(language)} {crate::ui::stone_art()}</body>
            </html>
        }
    }

    fn addresses(&self) -> impl IntoView + use<> {
        let visit = &self.visit;
        let alternates = Language::ALL.map(|language| {
            view! { <link rel="alternate" hreflang=language.tag() href=visit.url(language) /> }
        });
        view! {
            <link rel="canonical" href=visit.url(visit.language) />
            {alternates}
            <link rel="alternate" hreflang="x-default" href=visit.url(Language::English) />
        }
    }

    fn summary(&self) -> impl IntoView + use<> {
        let visit = &self.visit;
        let title = if self.title.contains(NAME) {
            self.title.clone()
        } else {
            format!("{} · {NAME}", self.title)
        };
        let preview = [
            ("og:type", "website".to_owned()),
            ("og:site_name", NAME.to_owned()),
            ("og:title", self.title.clone()),
            ("og:description", self.description.clone()),
            ("og:url", visit.url(visit.language)),
            (
                "og:image",
                format!("{}{}", visit.origin, assets::url("icon-512.png")),
            ),
        ]
        .map(|(property, content)| {
            leptos::html::meta()
                .attr("property", property)
                .content(content)
        });
        view! {
            <title>{title}</title>
            <meta name="description" content=self.description.clone() />
            {self.robots.map(|robots| view! { <meta name="robots" content=robots /> })}
            {preview}
        }
    }

    fn resources(&self) -> impl IntoView + use<> {
        let bundle = self.bundle.map(|bundle| {
            view! {
                <link id="bundle-glue" rel="modulepreload" href=bundle.url("js") />
                <link id="bundle-wasm" rel="preload" href=bundle.url("wasm") r#as="fetch" crossorigin="" />
            }
        });
        view! {
            <meta name="color-scheme" content="light dark" />
            <link rel="stylesheet" href=assets::url("style.css") />
            <link rel="icon" href=assets::url("icon.svg") />
            <link rel="apple-touch-icon" href=assets::url("icon-apple.png") />
            {bundle}
            <script type="module" src=assets::url("boot.js")></script>
        }
    }
}

fn header(visit: &Visit) -> impl IntoView + use<> {
    let language = visit.language;
    let link = |path: &str, text: &'static str| {
        let current = (visit.path == path).then_some("page");
        view! { <a href=language.address(path) aria-current=current>{text}</a> }
    };
    let others = Language::ALL.into_iter().filter(|other| *other != language);
    let switches = others.map(|other| {
        view! {
            <a class="language" href=other.address(&visit.path) hreflang=other.tag() lang=other.tag()>
                {other.site_language_name()}
            </a>
        }
    });
    view! {
        <header class="site">
            <a class="name" href=language.address("/")>{NAME}</a>
            <nav aria-label=language.site_navigation()>
                {link("/learn", language.site_learn())}
                {link("/review", language.site_review())}
                {switches.collect_view()}
            </nav>
        </header>
    }
}

fn footer(language: Language) -> impl IntoView {
    view! {
        <footer class="site">
            <p>{language.site_footer()}</p>
            <button id="install" type="button" hidden>{language.site_install()}</button>
        </footer>
    }
}
