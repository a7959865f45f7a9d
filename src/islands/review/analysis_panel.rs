//! The analysis: its start, its progress, and what it found.

use leptos::prelude::*;
use tengen_analysis::{Analysis, Mistake};
use tengen_rules::Color;

use super::analyser::Stage;
use super::graph::graph;
use super::session::Session;
use super::study::Source;
use crate::browser::{dom, engine};
use crate::ui::{Button, Switch, color_class};

pub(super) fn panel(session: Session) -> AnyView {
    let (language, analyser) = (session.language, session.analyser);
    let stage = Memo::new(move |_| analyser.stage());
    let is_allowed = Memo::new(move |_| session.study.read().source != Source::OnlineUnfinished);
    let has_graph = Memo::new(move |_| stage.get() != Stage::Idle);
    let is_done = Memo::new(move |_| stage.get() == Stage::Done);
    view! {
        <section class="review-analysis" class:card=has_graph class:running=move || has_graph.get() && !is_done.get() aria-label=language.analysis_title()>
            {move || has_graph.get().then(|| graph(session))}
            {move || match is_allowed.get() {
                true => control(session, stage),
                false => view! { <p class="card soft">{language.analysis_not_yet()}</p> }.into_any(),
            }}
            {move || is_done.get().then(|| findings(session))}
        </section>
    }
    .into_any()
}

/// One button starts and cancels, so that it keeps the keyboard's focus.
fn control(session: Session, stage: Memo<Stage>) -> AnyView {
    let (language, analyser) = (session.language, session.analyser);
    let is_idle = move || stage.get() == Stage::Idle;
    let is_running = move || matches!(stage.get(), Stage::Surveying | Stage::Checking);
    let press = move |()| {
        if !untrack(is_idle) {
            analyser.forget();
        } else if analyser.start().is_err() {
            session.refuse(language.analysis_too_long(Analysis::MOST_MOVES));
        }
    };
    let label =
        Signal::derive(
            move || {
                if is_idle() { language.analysis_start() } else { language.cancel() }
            },
        );
    let class = Signal::derive(move || if is_idle() { "primary" } else { "small" });
    let enabled = Signal::derive(move || {
        session.study.with(|study| study.game_end() != study.record().root())
    });
    let download =
        move || engine::download().filter(|_| is_running() && analyser.has_network.get());
    let doing = Memo::new(move |_| match (download(), stage.get()) {
        (Some(percent), _) => language.downloading(percent),
        (_, Stage::Idle) => String::new(),
        (_, Stage::Surveying) => language.analysis_surveying().to_owned(),
        (_, Stage::Checking) => language.analysis_checking().to_owned(),
        (_, Stage::Done) => language.analysis_done().to_owned(),
    });
    view! {
        <div class="review-progress" hidden=move || stage.get() == Stage::Done>
            <label hidden=move || !is_running()>
                <span class="soft">{doing}</span>
                <progress max="100" value=move || (100.0 * analyser.progress()) as u8></progress>
            </label>
            <Button label class enabled on_press=press />
        </div>
        <span class="visually-hidden" aria-live="polite">{doing}</span>
    }
    .into_any()
}

fn findings(session: Session) -> AnyView {
    let (language, analyser) = (session.language, session.analyser);
    let lead = move || match analyser.evaluation(session.study.read().node()) {
        Some(evaluation) => language.lead(evaluation.lead),
        None => language.analysis_looking().to_owned(),
    };
    let trust = move || match analyser.has_network.get() {
        true => language.analysis_trust(analyser.least_loss() as u32),
        false => language.without_network().to_owned(),
    };
    view! {
        <p class="review-lead">{lead}</p>
        {Color::BOTH.map(|color| side(session, color))}
        <Switch label=language.analysis_shade() on=analyser.shades on_change=move |on| analyser.shades.set(on) />
        <p class="soft">{trust}</p>
    }
    .into_any()
}

fn side(session: Session, color: Color) -> AnyView {
    let language = session.language;
    let mistakes = untrack(|| session.analyser.mistakes(color));
    let title = language.analysis_costliest(language.color(color));
    let none =
        mistakes.is_empty().then(|| view! { <p class="soft">{language.analysis_none()}</p> });
    view! {
        <div class="review-mistakes" role="group" aria-label=title.clone()>
            <h2><span class=format!("stone {}", color_class(color))></span>{title.clone()}</h2>
            {mistakes.into_iter().map(|mistake| button(session, mistake)).collect_view()}
            {none}
        </div>
    }
    .into_any()
}

fn button(session: Session, mistake: Mistake) -> AnyView {
    let language = session.language;
    let show = move |_| {
        session.change(|study| study.go_to(mistake.node));
        dom::scroll_back_to(".review > .board");
    };
    let is_shown = move || (session.study.read().node() == mistake.node).then_some("true");
    view! {
        <button type="button" aria-current=is_shown on:click=show>
            <span>{language.review_move(mistake.number)}</span> " "
            <strong>{language.analysis_loss(mistake.loss.round() as u32)}</strong> " "
            <small>{language.analysis_better(&language.move_name(mistake.better))}</small>
        </button>
    }
    .into_any()
}
