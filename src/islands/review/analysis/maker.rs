//! Which network made an analysis, and the others that could make it again.

use leptos::prelude::*;
use tengen_weights::Label;

use super::analyser::Analyser;
use crate::browser::adviser::{self, Adviser};
use crate::browser::{dom, networks};
use crate::reactive::{effect, spawn_scoped};
use crate::view::view;

pub(super) fn maker(analyser: Analyser) -> AnyView {
    let (language, offered) = (analyser.session.language(), RwSignal::new(Vec::new()));
    effect(move || {
        networks::track_changes();
        spawn_scoped(async move { offered.set(networks::all().await) });
    });
    let said = move || {
        let adviser = analyser.adviser.get();
        let trust = language.analysis_trust(analyser.least_loss() as u32);
        let by = language.analysis_by(&language.network(adviser.label()));
        let missed = adviser::missed().filter(|_| adviser == Adviser::BuiltIn);
        let missed = missed.map(|label| language.going_without(&label));
        match adviser {
            Adviser::Playouts => language.without_network().to_owned(),
            Adviser::BuiltIn | Adviser::KataGo(_) => {
                language.sentences(&[&missed.unwrap_or(by), &trust])
            }
        }
    };
    let button = move |label: Option<Label>| {
        let words = language.analysis_again(&language.network(label.as_ref()));
        let press = move |_| {
            analyser.start_again(label.clone());
            dom::focus_soon(".review-progress button");
        };
        view! { <button type="button" class="small" on:click=press>{words}</button> }
    };
    let others = move || {
        let (adviser, is_gone) = (analyser.adviser.get(), analyser.is_adviser_gone.get());
        // The host's list comes late, and must not move a button that is about to be pressed.
        let labels = [None].into_iter().chain(offered.get().into_iter().map(|it| Some(it.label)));
        let is_other = |label: &Option<Label>| {
            is_gone || adviser == Adviser::Playouts || label.as_ref() != adviser.label()
        };
        labels.filter(is_other).map(button).collect_view()
    };
    view! { <p class="soft">{said}</p> {others} }.into_any()
}
