//! The guide's parts and topics, in order.

use leptos::prelude::AnyView;

use super::figures::{self, Figure};
use super::strength;
use crate::text::{Language as L, Words};

pub(super) struct Part {
    /// Its address on the page, the same in every language.
    pub(super) id: &'static str,
    pub(super) title: Words,
    pub(super) body: Body,
}

pub(super) enum Body {
    Topics(&'static [Topic]),
    /// Each is folded away under its title.
    Questions(&'static [Topic]),
}

pub(super) struct Topic {
    pub(super) title: Words,
    pub(super) text: Words,
    pub(super) figures: &'static [fn() -> Figure],
    pub(super) table: Option<fn(L) -> AnyView>,
}

const fn topic(title: Words, text: Words, figures: &'static [fn() -> Figure]) -> Topic {
    Topic { title, text, figures, table: None }
}

pub(super) const PARTS: [Part; 6] = [
    Part {
        id: "starting",
        title: L::guide_starting,
        body: Body::Topics(&[
            topic(L::guide_aim, L::guide_aim_text, &[figures::aim]),
            topic(L::guide_sizes, L::guide_sizes_text, &[]),
            topic(L::guide_controls, L::guide_controls_text, &[]),
            topic(L::guide_modes, L::guide_modes_text, &[]),
        ]),
    },
    Part {
        id: "rules",
        title: L::guide_rules,
        body: Body::Topics(&[
            topic(L::guide_liberties, L::guide_liberties_text, &[figures::liberties]),
            topic(L::guide_capture, L::guide_capture_text, &[figures::atari, figures::captured]),
            topic(L::guide_suicide, L::guide_suicide_text, &[figures::suicide]),
            topic(L::guide_ko, L::guide_ko_text, &[figures::ko, figures::ko_taken]),
            topic(L::guide_ending, L::guide_ending_text, &[figures::dead]),
            topic(L::guide_resuming, L::guide_resuming_text, &[]),
        ]),
    },
    Part {
        id: "winning",
        title: L::guide_winning,
        body: Body::Topics(&[
            topic(L::guide_counting, L::guide_counting_text, &[figures::count]),
            topic(L::guide_komi, L::guide_komi_text, &[]),
            topic(L::guide_handicap, L::guide_handicap_text, &[figures::handicap]),
            topic(L::guide_japanese, L::guide_japanese_text, &[]),
        ]),
    },
    Part {
        id: "playing-better",
        title: L::guide_better,
        body: Body::Topics(&[
            topic(
                L::guide_eyes,
                L::guide_eyes_text,
                &[figures::two_eyes, figures::false_eye, figures::seki],
            ),
            topic(L::guide_watching, L::guide_watching_text, &[]),
            topic(L::guide_connecting, L::guide_connecting_text, &[figures::cut]),
            topic(L::guide_contact, L::guide_contact_text, &[figures::contact]),
            topic(L::guide_corners, L::guide_corners_text, &[figures::corners]),
            topic(L::guide_letting_go, L::guide_letting_go_text, &[figures::ladder]),
            topic(L::guide_finishing, L::guide_finishing_text, &[figures::borders]),
        ]),
    },
    Part {
        id: "this-app",
        title: L::guide_app,
        body: Body::Topics(&[
            topic(L::guide_computer, L::guide_computer_text, &[]),
            Topic {
                table: Some(strength::table),
                ..topic(L::guide_strength, L::guide_strength_text, &[])
            },
            topic(L::guide_problems, L::guide_problems_text, &[]),
            topic(L::guide_study, L::guide_study_text, &[]),
            topic(L::guide_stored, L::guide_stored_text, &[]),
        ]),
    },
    Part {
        id: "questions",
        title: L::guide_questions,
        body: Body::Questions(&[
            topic(L::guide_ask_vanished, L::guide_ask_vanished_text, &[]),
            topic(L::guide_ask_refused, L::guide_ask_refused_text, &[]),
            topic(L::guide_ask_over, L::guide_ask_over_text, &[]),
            topic(L::guide_ask_captures, L::guide_ask_captures_text, &[]),
            topic(L::guide_ask_dead, L::guide_ask_dead_text, &[]),
            topic(L::guide_ask_invade, L::guide_ask_invade_text, &[]),
            topic(L::guide_ask_losing, L::guide_ask_losing_text, &[]),
            topic(L::guide_ask_ranks, L::guide_ask_ranks_text, &[]),
            topic(L::guide_ask_offline, L::guide_ask_offline_text, &[]),
            topic(L::guide_ask_leaving, L::guide_ask_leaving_text, &[]),
        ]),
    },
];
