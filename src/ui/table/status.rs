//! What is going on, in words. A screen reader hears every change.

use leptos::prelude::*;
use tengen_rules::{Event, Game, Phase, Victory};

use super::{OCCUPIED, Refused, Role, Seating, Table};
use crate::text::Language;
use crate::ui::Button;

#[component]
pub(crate) fn StatusLine(
    table: Table,
    /// A question, or word that the game is not as it looks. It outranks everything else.
    #[prop(into, default = Signal::stored(None))]
    urgent: Signal<Option<&'static str>>,
    /// Stands in place of what the game would say.
    #[prop(into, default = Signal::stored(None))]
    headline: Signal<Option<String>>,
    /// Follows it.
    #[prop(into)]
    remark: Signal<Option<String>>,
    /// Buttons that answer what is said.
    children: Children,
) -> impl IntoView {
    let Seating { language, game, role, options, awaits_suggestion, .. } = table.seating;
    let main = Memo::new(move |_| {
        if let Some(urgent) = urgent.get() {
            return urgent.to_owned();
        }
        let game = game.read();
        match (table.refused.get(), table.rewound_to.get(), headline.get()) {
            (Some(refused), ..) => explain(language, &game, refused, options.get().liberties),
            (_, Some(moves), _) => recall(language, &game, moves),
            (.., Some(headline)) => headline,
            _ if awaits_suggestion.get() => language.status_finding_dead().to_owned(),
            _ => narrate(language, &game, role.get()),
        }
    });
    let class = move || match (table.refused.get(), table.rewound_to.get(), game.read().outcome()) {
        _ if urgent.get().is_some() => "urgent",
        (Some(refused), ..) if refused.refusal != OCCUPIED => "refusal",
        (_, None, Some(_)) => "result",
        _ => "",
    };
    let can_resume = Memo::new(move |_| {
        game.read().marking().is_some() && role.get().side(&game.read()).is_some()
    });
    let resumed = Memo::new(move |_| game.read().is_resumed() && game.read().outcome().is_none());
    let resume = move |()| table.request(Event::Resume);
    view! {
        <div class="status">
            <div role="status">
                <p class=class>{main}</p>
                <p>{move || remark.get().filter(|_| table.rewound_to.get().is_none())}</p>
                <p class="tap-again" data-text=language.status_tap_again()></p>
                {move || resumed.get().then(|| view! { <p class="notice">{language.status_resumed()}</p> })}
            </div>
            <div class="answers">
                {move || can_resume.get().then(|| view! {
                    <Button class="small" label=language.button_resume() on_press=resume attr:aria-describedby="resume-note" />
                })}
                {children()}
            </div>
        </div>
        {move || can_resume.get().then(|| view! { <p id="resume-note" class="soft">{language.resume_note()}</p> })}
    }
}

fn narrate(language: Language, game: &Game, role: Role) -> String {
    if let Phase::Finished(outcome) = game.phase() {
        let all_alive = game.is_resumed() && matches!(outcome.by, Victory::Points(_));
        let result = language.outcome(outcome);
        return if all_alive { language.status_all_alive(&result) } else { result };
    }
    if let Some(count) = game.count() {
        let leader = language.color(count.outcome().winner);
        let lead = language.status_stopped(leader, count.lead().abs());
        return match role {
            Role::Onlooker(_) => lead,
            _ => format!("{lead} {}", language.status_mark_stones()),
        };
    }
    let next = match (role, role.to_play(game), game.to_move()) {
        (Role::Seat(_), Some(_), _) => language.status_your_turn().to_owned(),
        (.., next) => {
            next.map(|next| language.status_to_play(language.color(next))).unwrap_or_default()
        }
    };
    match game.history().turns().last() {
        Some(turn) => {
            format!("{} {next}", language.played(turn.color, turn.played, turn.captured.into()))
        }
        None if role.to_play(game).is_some() => format!("{next} {}", language.status_first_stone()),
        None => next,
    }
}

fn recall(language: Language, game: &Game, moves: usize) -> String {
    let turn = moves.checked_sub(1).and_then(|index| game.history().turns().get(index));
    let what = turn.map_or(language.status_start().to_owned(), |turn| {
        language.played(turn.color, turn.played, turn.captured.into())
    });
    language.status_looking_back(moves, &what)
}

fn explain(language: Language, game: &Game, refused: Refused, shows_liberties: bool) -> String {
    let reason = language.refused_by_rules(refused.refusal);
    // It is also how a touch screen reader, which has no keys, asks for liberties.
    match refused.point.filter(|_| refused.refusal == OCCUPIED) {
        Some(point) if shows_liberties => language.liberties_at(game.board(), point),
        Some(point) => format!("{reason} {}", language.liberties_at(game.board(), point)),
        None => reason,
    }
}
