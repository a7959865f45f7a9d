//! The position as a link, a QR code, a problem or a picture.

use fast_qr::convert::svg::SvgBuilder;
use fast_qr::{ECL, QRBuilder};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::session::Session;
use super::study::Study;
use super::{address, saving};
use crate::browser::{picture, share};
use crate::islands::link_field::LinkField;
use crate::islands::record_link;
use crate::text::Language;
use crate::ui::{Button, Dialog, Message, Switch, in_sight};

/// A denser code cannot be scanned from a phone's screen.
const MOST_IN_A_QR_CODE: usize = 1_100;

pub(super) fn dialog(session: Session, is_open: RwSignal<bool>) -> AnyView {
    let (language, as_problem, failure) =
        (session.language, RwSignal::new(false), RwSignal::new(None));
    let link = move || {
        let detail = if as_problem.get() {
            language.share_problem_detail()
        } else {
            language.share_detail()
        };
        match link_to(language, &session.study.read_untracked(), as_problem.get()) {
            Ok(url) => ways_to_send(language, url, detail),
            Err(why) => view! { <p class="notice" role="alert">{why}</p> }.into_any(),
        }
    };
    let save_picture = move |()| {
        spawn_local(async move {
            if !saving::download_picture(session).await {
                failure.try_set(Message::warning(language.review_download_failed()));
            }
        });
    };
    view! {
        <Dialog title=language.invitation_share() on_close=move |()| is_open.set(false)>
            <Switch label=language.share_as_problem() on=as_problem on_change=move |on| as_problem.set(on) />
            {link}
            {in_sight(failure)}
            <div class="sheet-foot"><div class="buttons">
                <Button class="small" label=language.share_picture() on_press=save_picture />
                <Button class="small" label=language.close() on_press=move |()| is_open.set(false) />
            </div></div>
        </Dialog>
    }
    .into_any()
}

fn link_to(language: Language, study: &Study, as_problem: bool) -> Result<String, &'static str> {
    let record = study.record();
    let has_answer =
        record.children(study.node()).iter().any(|&next| record.played(next).is_some());
    let link = match as_problem {
        false => record_link::to(
            "/review",
            &study.export().to_sgf(),
            Some(address::index_of_node(study)),
        ),
        true if !has_answer || study.position().board.occupied().is_empty() => {
            return Err(language.share_no_problem());
        }
        true => record_link::to("/problems", &record.starting_at(study.node()).to_sgf(), None),
    };
    link.ok_or(language.share_too_long())
}

fn ways_to_send(language: Language, url: String, detail: &'static str) -> AnyView {
    let code = (url.len() <= MOST_IN_A_QR_CODE)
        .then(|| QRBuilder::new(url.clone()).ecl(ECL::L).build().ok());
    let code =
        code.flatten().map(|code| picture::address_of_svg(&SvgBuilder::default().to_str(&code)));
    let sheet = share::has_share_sheet().then(|| {
        let url = url.clone();
        let on_press = move |()| {
            let url = url.clone();
            spawn_local(async move { share::open_share_sheet("", &url).await });
        };
        view! { <Button label=language.invitation_share() on_press /> }
    });
    view! {
        <p class="soft">{detail}</p>
        <LinkField language label=language.share_link() url />
        {sheet}
        {code.map(|src| view! { <img class="review-qr" src=src alt=language.share_qr() width="264" height="264" /> })}
    }
    .into_any()
}
