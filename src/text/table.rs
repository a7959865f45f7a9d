//! A game in progress, in any mode.

use tengen_rules::{HalfPoints, Refusal, Setup};

use super::Language;

messages! {
    button_pass { en: "Pass", fil: "Pass" }
    button_undo { en: "Undo", fil: "I-undo" }
    button_resign { en: "Resign", fil: "Sumuko" }
    button_accept { en: "Accept count", fil: "Tanggapin ang bilang" }
    button_resume { en: "Resume play", fil: "Ituloy ang laro" }
    button_new_game { en: "New game", fil: "Bagong laro" }
    button_review { en: "Review game", fil: "Suriin ang laro" }
    button_restore_marks { en: "Use suggested marks", fil: "Ibalik ang mungkahi" }

    card_you { en: "You", fil: "Ikaw" }
    card_captures(count: u32) { en: "Captures {count}", fil: "Nahuli: {count}" }
    card_one_point { en: "point", fil: "puntos" }
    card_points { en: "points", fil: "puntos" }
    card_to_play { en: "to play", fil: "titira" }
    card_passed { en: "passed", fil: "nag-pass" }
    card_accepted { en: "accepted", fil: "tinanggap" }
    card_connected { en: "connected", fil: "nakakonekta" }
    card_away { en: "away", fil: "wala rito" }
    card_winner { en: "winner", fil: "panalo" }

    terms_komi(komi: HalfPoints) { en: "Komi {komi}", fil: "Komi {komi}" }
    terms_komi_and_handicap(komi: HalfPoints, stones: u8) {
        en: "Komi {komi} + handicap {stones}",
        fil: "Komi {komi} + handicap {stones}",
    }
    terms_move(number: usize) { en: "Move {number}", fil: "Tira {number}" }
    terms_move_of(number: usize, moves: usize) { en: "Move {number} of {moves}", fil: "Tira {number} sa {moves}" }

    status_your_turn { en: "Your turn.", fil: "Ikaw na." }
    status_to_play(side: &str) { en: "{side} to play.", fil: "{side} ang titira." }
    status_first_stone {
        en: "Put a stone where two lines cross.",
        fil: "Maglagay ng bato kung saan nagsasalubong ang mga linya.",
    }
    status_tap_again { en: "Tap the stone again to play it.", fil: "Pindutin ulit ang bato para itira." }
    status_start { en: "The starting position.", fil: "Ang panimulang posisyon." }
    status_looking_back(number: usize, what: &str) {
        en: "Looking back at move {number}. {what} Tap the board to return.",
        fil: "Binabalikan ang tira {number}. {what} Pindutin ang board para bumalik.",
    }
    status_finding_dead {
        en: "Both passed. Looking for dead stones…",
        fil: "Parehong nag-pass. Hinahanap ang mga patay na bato…",
    }
    status_stopped(side: &str, margin: HalfPoints) {
        en: "Both passed. {side} leads by {margin}.",
        fil: "Parehong nag-pass. Lamang ang {side} nang {margin}.",
    }
    status_mark_stones {
        en: "Tap stones to mark them dead or alive.",
        fil: "Pindutin ang bato para markahang patay o buhay.",
    }
    status_resumed {
        en: "Play resumed. Two passes now end the game with every stone alive, so capture dead stones first.",
        fil: "Itinuloy ang laro. Matatapos ito sa dalawang pass at buhay ang lahat ng bato, kaya hulihin muna ang mga patay.",
    }
    status_all_alive(result: &str) { en: "{result}, with every stone alive", fil: "{result}, buhay ang lahat ng bato" }
    resume_note {
        en: "You can resume once. The next two passes then end the game with every stone alive, and one uncaptured stone can spoil a whole territory.",
        fil: "Isang beses lang puwedeng ituloy. Sa susunod na dalawang pass, tapos na ang laro at buhay ang lahat ng bato, kaya puwedeng masira ang buong teritoryo dahil sa isang batong hindi nahuli.",
    }

    ask_pass { en: "Pass your turn?", fil: "Magpa-pass ka?" }
    ask_pass_skips {
        en: "You place no stone this turn. Two passes in a row stop the game.",
        fil: "Wala kang ilalagay na bato ngayon. Hihinto ang laro sa dalawang magkasunod na pass.",
    }
    ask_pass_stops {
        en: "Your opponent has passed too, so this stops the game for the count.",
        fil: "Nag-pass na rin ang kalaban, kaya hihinto ang laro para sa bilangan.",
    }
    ask_pass_ends {
        en: "Your opponent has passed too, so this ends the game for good, with every stone alive.",
        fil: "Nag-pass na rin ang kalaban, kaya tuluyan nang matatapos ang laro, at buhay ang lahat ng bato.",
    }
    ask_pass_leaves_dead(stones: &str) {
        en: "Some stones look dead: {stones}. Unless they are captured, they count as alive and spoil the territory around them.",
        fil: "May mga batong mukhang patay: {stones}. Kapag hindi nahuli, bibilangin silang buhay at masisira ang teritoryo sa paligid nila.",
    }
    ask_resign { en: "Resign this game?", fil: "Susuko ka na?" }
    ask_resign_who { en: "Who gives up?", fil: "Sino ang susuko?" }
    ask_resign_result(side: &str) {
        en: "The game goes to {side}, with no count.",
        fil: "Mapupunta sa {side} ang laro, nang walang bilangan.",
    }

    count_title { en: "The count", fil: "Ang bilang" }
    count_stones { en: "Living stones", fil: "Buhay na bato" }
    count_territory { en: "Territory", fil: "Teritoryo" }
    count_komi { en: "Komi", fil: "Komi" }
    count_handicap { en: "Handicap points", fil: "Puntos sa handicap" }
    count_total { en: "Total", fil: "Kabuuan" }
    count_neutral(points: usize) { en: "Neutral points, nobody's: {points}", fil: "Neutral, walang may-ari: {points}" }
    count_open_border {
        en: "A border is open. The points with a diamond touch both colours, so they count for nobody.",
        fil: "May hangganang bukas. Nakadikit sa parehong kulay ang mga may diamond, kaya walang makakakuha ng mga iyon.",
    }

    refused_out_of_turn { en: "It is not your turn.", fil: "Hindi pa ikaw ang titira." }
    refused_finished { en: "The game is over.", fil: "Tapos na ang laro." }
    refused_nothing_to_undo { en: "There is no move to take back.", fil: "Walang tirang mababawi." }
    refused_marks_changed {
        en: "The marks have just changed. Check them, then accept again.",
        fil: "Kababago lang ng mga marka. Tingnan muna, saka tanggapin ulit.",
    }
    refused_moved_on {
        en: "The game moved on before that arrived. Have another look at the board.",
        fil: "Umusad na ang laro bago iyon dumating. Tingnan ulit ang board.",
    }
}

impl Language {
    /// The word that follows a total.
    pub(crate) fn points_word(self, total: HalfPoints) -> &'static str {
        if total == HalfPoints::from_points(1) { self.card_one_point() } else { self.card_points() }
    }

    pub(crate) fn terms_of_scoring(self, setup: Setup) -> String {
        match setup.handicap() {
            0 => self.terms_komi(setup.komi()),
            stones => self.terms_komi_and_handicap(setup.komi(), stones),
        }
    }

    pub(crate) fn refused_by_rules(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(illegal) => return self.illegal_move(illegal),
            Refusal::OutOfTurn => self.refused_out_of_turn(),
            Refusal::Finished => self.refused_finished(),
            Refusal::NothingToUndo => self.refused_nothing_to_undo(),
            Refusal::MarksChanged => self.refused_marks_changed(),
            // The page offers these only in their own phase, so the phase must have changed.
            _ => self.refused_moved_on(),
        }
        .to_owned()
    }
}
