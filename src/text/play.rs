//! Setup, the computer, the teaching aids and the score.

use tengen_engine::{Level, Strength};
use tengen_rules::{Point, PointSet, Size};

use super::{Language, list};

messages! {
    computer { en: "Computer", fil: "Computer" }
    same_device { en: "Same device", fil: "2 manlalaro, iisang device" }
    friend_online { en: "Friend online", fil: "Kaibigan online" }
    level_easy { en: "Easy", fil: "Madali" }
    level_medium { en: "Medium", fil: "Medium" }
    level_hard { en: "Hard", fil: "Mahirap" }
    level_master { en: "Master", fil: "Master" }

    setup { en: "Setup", fil: "Setup" }
    setup_opponent { en: "Opponent", fil: "Kalaban" }
    setup_size { en: "Board size", fil: "Laki ng board" }
    setup_level { en: "Level", fil: "Level" }
    setup_color { en: "Your colour", fil: "Kulay mo" }
    setup_random { en: "Random", fil: "Kahit alin" }
    setup_handicap { en: "Handicap", fil: "Handicap" }
    setup_no_handicap { en: "None", fil: "Wala" }
    setup_stones(stones: u8) { en: "{stones} for Black", fil: "{stones} sa Itim" }
    setup_lowered(stones: u8, size: Size) {
        en: "The handicap was lowered to {stones}, the most on {size}.",
        fil: "Ibinaba sa {stones} ang handicap, ang pinakamarami sa {size}.",
    }
    setup_name { en: "Your name (optional)", fil: "Pangalan mo (opsyonal)" }
    setup_start { en: "Start game", fil: "Simulan ang laro" }
    setup_create_link { en: "Create link", fil: "Gumawa ng link" }
    setup_more { en: "More options", fil: "Iba pang opsyon" }
    setup_scoring { en: "Counting", fil: "Bilangan" }
    setup_area_detail {
        en: "Living stones plus territory, as in Chinese rules.",
        fil: "Buhay na bato at teritoryo, gaya sa patakarang Chinese.",
    }
    setup_territory_detail {
        en: "Territory plus prisoners, as in Japanese rules and most clubs.",
        fil: "Teritoryo at mga nahuli, gaya sa patakarang Japanese at sa karamihan ng club.",
    }

    replace_ask { en: "Discard the game in progress?", fil: "Iwanan ang kasalukuyang laro?" }
    replace_detail {
        en: "It is not kept, and counts as neither a win nor a loss.",
        fil: "Hindi ito mase-save, at hindi bibilanging panalo o talo.",
    }
    replace_failed { en: "The game could not start", fil: "Hindi masimulan ang laro" }
    replace_failed_detail {
        en: "This browser could not save it. You can still set up a game under Play.",
        fil: "Hindi ito ma-save ng browser na ito. Puwede ka pa ring magsimula ng laro sa Maglaro.",
    }

    offer_friend { en: "Play a friend", fil: "Kalaro ang kaibigan" }
    offer_course { en: "Learn to play", fil: "Matutong maglaro" }

    settings_board { en: "On the board", fil: "Sa board" }
    settings_second_tap { en: "Second tap to play a stone", fil: "Pangalawang pindot bago tumira" }
    settings_coordinates { en: "Coordinates", fil: "Mga coordinate" }
    settings_move_numbers { en: "Move numbers", fil: "Numero ng mga tira" }
    settings_sound { en: "Sound and vibration", fil: "Tunog at vibration" }
    settings_aids { en: "Teaching aids (not online)", fil: "Pantulong sa pag-aaral (hindi sa online)" }
    settings_atari { en: "Mark chains in atari", fil: "Markahan ang mga chain na naka-atari" }
    settings_liberties { en: "Show a chain's liberties on hover or tap", fil: "Ipakita ang liberty ng itinurong chain" }
    settings_ko { en: "Mark the point that ko forbids", fil: "Markahan ang puntong bawal dahil sa ko" }
    settings_coach {
        en: "Coach: stop me after a big mistake against the computer",
        fil: "Coach: pigilan ako kapag malaki ang mali ko laban sa computer",
    }

    card_thinking { en: "thinking…", fil: "nag-iisip…" }
    computer_thinking { en: "The computer is thinking…", fil: "Nag-iisip ang computer…" }
    computer_still_open(points: &str) {
        en: "It played on because the points with a diamond are still open: {points}",
        fil: "Tumira pa ito dahil bukas pa ang mga may diamond: {points}",
    }
    computer_one_still_open(point: Point) {
        en: "It played on because the point with a diamond, {point}, is still open.",
        fil: "Tumira pa ito dahil bukas pa ang {point}, na may diamond.",
    }
    computer_was_open {
        en: "It played on because that point was still open.",
        fil: "Tumira pa ito dahil bukas pa ang puntong iyon kanina.",
    }
    computer_offers_resignation {
        en: "The computer offers to resign. You can also play on to the count.",
        fil: "Handa nang sumuko ang computer. Puwede mo ring ituloy hanggang bilangan.",
    }
    computer_take_win { en: "Take the win", fil: "Kunin ang panalo" }
    computer_disputes(stones: &str) {
        en: "The computer disputes the boxed stones ({stones}). Accepting these marks resumes play.",
        fil: "Tutol ang computer sa mga nakakahong bato ({stones}). Matutuloy ang laro kung tatanggapin mo ito.",
    }
    computer_refused_count {
        en: "The computer disagreed with your marks, so play settles it.",
        fil: "Hindi sang-ayon ang computer sa mga marka mo, kaya tuloy ang laro para magkaalaman.",
    }
    computer_cannot_start {
        en: "The computer could not start. If you are offline, connect once so that it can load.",
        fil: "Hindi mapaandar ang computer. Kung offline ka, kumonekta muna para ma-load ito.",
    }
    computer_no_network { en: "Master could not be downloaded.", fil: "Hindi ma-download ang Master." }
    computer_use_easy { en: "Play Easy", fil: "Madali na lang" }
    computer_use_hard { en: "Play Hard", fil: "Mahirap na lang" }
    computer_downloading(percent: u8) {
        en: "Downloading the stronger computer… {percent}%",
        fil: "Dina-download ang mas malakas na computer… {percent}%",
    }
    without_network {
        en: "The stronger computer could not be downloaded, so this is a rougher guess.",
        fil: "Hindi ma-download ang mas malakas na computer, kaya magaspang na tantiya lang ito.",
    }

    aid_estimate_button { en: "Estimate", fil: "Tantiya" }
    aid_looking { en: "Looking…", fil: "Tinitingnan…" }
    aid_hint(point: Point) { en: "Try {point}.", fil: "Subukan ang {point}." }
    aid_hint_captures(point: Point) { en: "Try {point}: it captures.", fil: "Subukan ang {point}: may mahuhuli ka." }
    aid_hint_saves(point: Point) {
        en: "Try {point}: it saves your stones from atari.",
        fil: "Subukan ang {point}: makakaalis sa atari ang mga bato mo.",
    }
    aid_hint_atari(point: Point) { en: "Try {point}: it gives atari.", fil: "Subukan ang {point}: maa-atari ang kalaban." }
    aid_hint_connects(point: Point) {
        en: "Try {point}: it connects your stones.",
        fil: "Subukan ang {point}: magdudugtong ang mga bato mo.",
    }
    aid_hint_pass { en: "The computer would pass here.", fil: "Magpa-pass na rito ang computer." }
    aid_estimate(side: &str, points: u32) {
        en: "{side} leads by about {points}, counting komi. Squares show likely territory.",
        fil: "Lamang ang {side} nang mga {points}, kasama ang komi. Malamang na teritoryo ang may parisukat.",
    }
    aid_estimate_even {
        en: "The game is about even, counting komi. Squares show likely territory.",
        fil: "Halos patas ang laro, kasama ang komi. Malamang na teritoryo ang may parisukat.",
    }
    aid_only_neutral {
        en: "Only neutral points remain. Each is worth a point, so take them.",
        fil: "Neutral na punto na lang ang natitira. Isang puntos ang bawat isa, kaya kunin mo.",
    }
    aid_time_to_pass { en: "Nothing is left to gain. It is time to pass.", fil: "Wala nang makukuha. Puwede ka nang mag-pass." }

    score { en: "Your record", fil: "Record mo" }
    score_wins { en: "Wins", fil: "Panalo" }
    score_losses { en: "Losses", fil: "Talo" }
    score_same_device { en: "Same device (as Black)", fil: "Iisang device (bilang Itim)" }
    score_empty { en: "Your wins and losses will be counted here.", fil: "Dito bibilangin ang mga panalo at talo mo." }
    score_not_counted {
        en: "This game was played on from a review, so it is not in your record.",
        fil: "Galing sa pagsusuri ang larong ito, kaya hindi ito kasama sa record mo.",
    }
    score_reset { en: "Reset record", fil: "I-reset ang record" }
    score_reset_ask { en: "Reset your record?", fil: "I-reset ang record mo?" }
    score_reset_detail {
        en: "Wins and losses go back to zero, and the Ladder to its first step. Your finished games stay.",
        fil: "Babalik sa zero ang panalo at talo, at sa unang baitang ang Hagdan. Hindi mabubura ang mga natapos mong laro.",
    }
}

/// A screen reader speaks every change.
fn in_tens(percent: u8) -> u8 {
    percent / 10 * 10
}

impl Language {
    pub(crate) fn level(self, level: Strength) -> String {
        let name = match level {
            Strength::Step(step) => return self.ladder_step(step),
            Strength::Playouts(Level::Easy) => self.level_easy(),
            Strength::Playouts(Level::Medium) => self.level_medium(),
            Strength::Playouts(Level::Hard) => self.level_hard(),
            _ => self.level_master(),
        };
        name.to_owned()
    }

    pub(crate) fn downloading(self, percent: u8) -> String {
        self.computer_downloading(in_tens(percent))
    }

    pub(crate) fn downloading_coach(self, percent: u8) -> String {
        self.coach_downloading(in_tens(percent))
    }

    /// While a search is awaited, and perhaps first the network's `download`.
    pub(crate) fn looking(self, download: Option<u8>) -> String {
        download.map_or_else(|| self.aid_looking().to_owned(), |percent| self.downloading(percent))
    }

    /// Why the computer answered a pass with a stone, given what is open even after that stone.
    pub(crate) fn still_open(self, points: PointSet) -> String {
        match points.first() {
            None => self.computer_was_open().to_owned(),
            Some(point) if points.len() == 1 => self.computer_one_still_open(point),
            Some(_) => self.computer_still_open(&list(points)),
        }
    }
}
