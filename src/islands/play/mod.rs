//! A game on this device.

use leptos::prelude::*;

use crate::text::Language;

#[island]
pub(crate) fn Play(language: Language) -> impl IntoView {
    let presses = RwSignal::new(0);
    Effect::new(|| {
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("data-ready", "");
        }
    });
    view! {
        <button on:click=move |_| *presses.write() += 1>{language.site_play()} " " {presses}</button>
    }
}
