//! The page around the course. The lessons' own words are beside their positions, in `crates/course`.

use tengen_course::Prose;

use super::Language;

messages! {
    learn_title { en: "Learn Go in ten short lessons", fil: "Matuto ng Go sa sampung maikling aralin" }
    learn_description {
        en: "Never played Go? Learn it on a real board, from your first stone to counting a finished game. Free, with no account, and it works offline.",
        fil: "Hindi pa nakakapaglaro ng Go? Matuto sa mismong board, mula sa unang bato hanggang sa bilangan. Libre, walang account, at gumagana kahit offline.",
    }
    learn_lesson_number(number: usize, count: usize) { en: "Lesson {number} of {count}", fil: "Aralin {number} sa {count}" }
    learn_position_number(number: usize, count: usize) { en: "Position {number} of {count}", fil: "Posisyon {number} sa {count}" }
    learn_lessons { en: "Lessons", fil: "Mga aralin" }
    learn_lesson_progress(solved: usize, count: usize) { en: "{solved} of {count}", fil: "{solved} sa {count}" }
    learn_second_tap { en: "Tap once to aim, and again to play.", fil: "Pindutin para pumili, at ulitin para tumira." }

    learn_right { en: "Right", fil: "Tama" }
    learn_wrong { en: "Not quite", fil: "Hindi iyan" }
    learn_hint_button(label: &str) { en: "Try the button “{label}”.", fil: "Subukan ang button na “{label}”." }

    learn_replay { en: "Replay", fil: "I-replay" }
    learn_next_lesson { en: "Next lesson", fil: "Susunod na aralin" }
    learn_play_easy { en: "Play against Easy", fil: "Labanan ang Madali" }
}

impl Language {
    pub(crate) fn prose(self, prose: Prose) -> &'static str {
        match self {
            Self::English => prose.en,
            Self::Filipino => prose.fil,
        }
    }
}
