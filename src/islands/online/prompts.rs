//! What the match has to say beyond the game itself, and the buttons that answer it.

use leptos::prelude::*;

use super::Online;
use super::connection::Link;
use crate::protocol::{Action, Rematch, Stage};
use crate::ui::Button;

/// The most pressing thing that is open between the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Prompt {
    UndoAskedByMe,
    UndoAskedOfMe,
    UndoDeclined,
    RematchOfferedByMe,
    RematchOfferedToMe,
    CanClaim,
    AcceptedByMe,
    AcceptedByOpponent,
    SuggestionDelayed,
}

fn prompt(online: Online) -> Option<Prompt> {
    let (state, status) = (online.connection.state.read(), online.connection.status.get());
    let me = status.seat?;
    let accepted_by =
        |color| state.game.marking().is_some_and(|marking| marking.accepted_by(color));
    let prompts = [
        (Prompt::UndoAskedByMe, state.undo_asked_by == Some(me)),
        (Prompt::UndoAskedOfMe, state.undo_asked_by == Some(me.opponent())),
        (Prompt::RematchOfferedByMe, state.rematch == Rematch::OfferedBy(me)),
        (Prompt::RematchOfferedToMe, state.rematch == Rematch::OfferedBy(me.opponent())),
        (Prompt::CanClaim, status.can_claim),
        (Prompt::AcceptedByMe, accepted_by(me)),
        (Prompt::AcceptedByOpponent, accepted_by(me.opponent())),
        (Prompt::SuggestionDelayed, status.suggestion_delayed),
        (Prompt::UndoDeclined, state.has_asked_undo[me]),
    ];
    prompts.into_iter().find_map(|(prompt, holds)| holds.then_some(prompt))
}

pub(super) fn question(online: Online) -> Option<&'static str> {
    let has_replied = online.game.read().history().turns().last()?.color == online.seat.get()?;
    (prompt(online) == Some(Prompt::UndoAskedOfMe)).then(|| match has_replied {
        true => online.language.online_undo_wanted_with_reply(),
        false => online.language.online_undo_wanted(),
    })
}

pub(super) fn headline(online: Online) -> Option<String> {
    let (language, state) = (online.language, online.connection.state.read());
    let terms = || language.match_terms(state.invitation.terms);
    match (online.connection.link.get(), state.stage, online.seat.get()) {
        (Link::Gone, ..) => Some(language.refused_unknown_game().to_owned()),
        (_, Stage::Cancelled, _) => Some(language.refused_cancelled().to_owned()),
        (_, Stage::Invited, Some(_)) => Some(language.invitation_waiting(&terms())),
        (_, Stage::Invited, None) => Some(
            language.invitation_offer(&terms(), language.color(state.invitation.host.opponent())),
        ),
        (_, Stage::Started, _) => None,
    }
}

pub(super) fn remark(online: Online) -> Option<String> {
    let language = online.language;
    if let Some(refusal) = online.outbox.refusal() {
        return Some(language.refused_by_server(&refusal));
    }
    let watching = online.seat.get().is_none() && online.stage.get() == Stage::Started;
    let text = match prompt(online) {
        _ if online.connection.link.get() == Link::Down => match online.outbox.has_unanswered() {
            true => language.online_down_with_unsent(),
            false => language.online_down(),
        },
        Some(Prompt::UndoAskedByMe) => language.online_undo_asked(),
        Some(Prompt::UndoDeclined) => language.online_undo_declined(),
        Some(Prompt::RematchOfferedByMe) => language.online_rematch_offered(),
        Some(Prompt::RematchOfferedToMe) => language.online_rematch_wanted(),
        Some(Prompt::CanClaim) => language.online_can_claim(),
        Some(Prompt::AcceptedByMe) => language.online_you_accepted(),
        Some(Prompt::AcceptedByOpponent) => language.online_they_accepted(),
        Some(Prompt::SuggestionDelayed) => language.online_suggestion_delayed(),
        None if watching => language.online_watching(),
        Some(Prompt::UndoAskedOfMe) | None => return None,
    };
    Some(text.to_owned())
}

pub(super) fn answers(online: Online) -> AnyView {
    let Online { language, game, .. } = online;
    let choices = Memo::new(move |_| {
        let marks_differ = game.read().marking().is_some_and(|marking| {
            marking.suggestion().is_some_and(|suggestion| suggestion != marking.dead())
        });
        match prompt(online) {
            Some(Prompt::UndoAskedOfMe) => {
                vec![
                    (language.online_allow(), Action::GrantUndo),
                    (language.online_decline(), Action::DeclineUndo),
                ]
            }
            Some(Prompt::UndoAskedByMe) => vec![(language.online_withdraw(), Action::DeclineUndo)],
            Some(Prompt::RematchOfferedByMe) => {
                vec![(language.online_withdraw(), Action::DeclineRematch)]
            }
            Some(Prompt::RematchOfferedToMe) => {
                vec![(language.online_decline(), Action::DeclineRematch)]
            }
            Some(Prompt::CanClaim) => vec![(language.online_claim(), Action::Claim)],
            _ if marks_differ && online.seat.get().is_some() => {
                vec![(language.button_restore_marks(), Action::RestoreSuggestion)]
            }
            _ => Vec::new(),
        }
    });
    let button = move |(label, action): (&'static str, Action)| {
        view! { <Button class="small" label on_press=move |()| online.outbox.send(action) /> }
    };
    let finished = Memo::new(move |_| game.read().outcome().is_some());
    let review = move || {
        let address = format!("{}#online={}", language.address("/review"), online.id());
        view! { <a class="button small" href=address>{language.button_review()}</a> }
    };
    view! {
        {move || finished.get().then(review)}
        <div class="buttons">{move || choices.get().into_iter().map(button).collect_view()}</div>
    }
    .into_any()
}
