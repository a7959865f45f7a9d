//! The parts of the body that every page has. The scripts in `public/assets` know their ids.

use leptos::prelude::*;

use super::shell::NAME;
use super::visit::Visit;
use crate::text::Language;

pub(super) fn header(visit: &Visit) -> impl IntoView + use<> {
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

pub(super) fn footer(language: Language) -> impl IntoView {
    view! {
        <footer class="site">
            <p>{language.site_footer()}</p>
            <button id="install" type="button" hidden>{language.site_install()}</button>
        </footer>
    }
}

/// Hidden until a script has something to say. They lie over the header, so the board stays put.
pub(super) fn notices(language: Language) -> impl IntoView {
    view! {
        <div aria-live="polite">
            <div id="update" class="site-notice" hidden>
                <p>{language.site_update_ready()}</p>
                <button id="update-now" class="primary small" type="button">{language.site_update_now()}</button>
                <button id="update-later" class="quiet" type="button">{language.site_update_later()}</button>
            </div>
            <div id="broken" class="site-notice" hidden>
                <p>{language.site_broken()}</p>
                <button id="reload" class="primary small" type="button">{language.site_reload()}</button>
            </div>
        </div>
    }
}

/// Why this browser can have no board. `public/scripts/support.js` shows the reason that applies.
pub(super) fn without_a_board(language: Language) -> impl IntoView {
    let notice = |text: &'static str| view! { <p class="notice" role="alert">{text}</p> };
    view! {
        <noscript><div class="no-board">{notice(language.site_needs_scripts())}</div></noscript>
        <div id="too-old" class="no-board" hidden>{notice(language.site_too_old())}</div>
        <div id="no-wasm" class="no-board" hidden>{notice(language.site_needs_wasm())}</div>
    }
}

/// Goes around every island. A browser's translation replaces text nodes that the island must
/// find at hydration and update afterwards.
pub(super) fn untranslated(island: impl IntoView) -> impl IntoView {
    view! { <div translate="no">{island}</div> }
}
