//! The review page and its analysis.

use tengen_rules::{HalfPoints, Move};

use super::Language;

messages! {
    review_title { en: "Review a game", fil: "Suriin ang laro" }
    review_description {
        en: "Step through a game of Go, try other moves and find the mistakes. Open any SGF file; nothing is uploaded.",
        fil: "Balikan ang isang laro ng Go, sumubok ng ibang tira at hanapin ang mga mali. Magbukas ng kahit anong SGF file; walang ina-upload.",
    }
    review_welcome {
        en: "Finish a game and it shows up here. You can also open an SGF file, or just place stones.",
        fil: "Tapusin ang isang laro at lalabas ito rito. Puwede ka ring magbukas ng SGF file, o maglagay lang ng mga bato.",
    }
    review_unknown_online { en: "The server has no game at this link.", fil: "Walang laro sa server para sa link na ito." }
    review_unreachable {
        en: "The game could not be fetched. Check your connection, then reload.",
        fil: "Hindi makuha ang laro. Tingnan ang koneksyon mo, saka mag-reload.",
    }
    review_unknown_saved {
        en: "That game is not in this browser. It was deleted, or played on another device.",
        fil: "Wala sa browser na ito ang larong iyon. Nabura na ito, o nilaro sa ibang device.",
    }

    review_computer(level: &str) { en: "Computer ({level})", fil: "Computer ({level})" }
    review_draw { en: "The game is a draw", fil: "Tabla ang laro" }
    review_void { en: "The game has no result", fil: "Walang resulta ang laro" }
    review_wins(side: &str) { en: "{side} wins", fil: "Panalo ang {side}" }
    review_result(written: &str) { en: "Result: {written}", fil: "Resulta: {written}" }

    review_slider { en: "Move", fil: "Tira" }
    review_start { en: "Start", fil: "Simula" }
    review_variation_move(number: usize) { en: "Variation, move {number}", fil: "Variation, tira {number}" }
    review_see_notes { en: "There are notes on this file below.", fil: "May mga paalala sa ibaba tungkol sa file." }
    review_variations { en: "Variations", fil: "Mga variation" }
    review_try_hint { en: "Place a stone to try another move.", fil: "Maglagay ng bato para sumubok ng iba." }
    review_try(played: &str) { en: "Try {played}", fil: "Itira: {played}" }
    review_delete_move { en: "Delete move", fil: "Burahin ang tira" }
    review_branch_placed { en: "Placed stones", fil: "Inilagay na mga bato" }
    review_branch_empty { en: "No move", fil: "Walang tira" }
    review_comment { en: "Comment", fil: "Komento" }
    review_no_comment { en: "No comment on this move.", fil: "Walang komento sa tirang ito." }

    review_play_on { en: "Play on from here", fil: "Maglaro mula rito" }
    review_komi_changed(komi: HalfPoints) {
        en: "Play on uses komi {komi}, half a point more, so that there is no draw.",
        fil: "Komi {komi} ang gagamitin kapag itinuloy, dagdag na kalahati para walang tabla.",
    }
    review_komi_adjusted {
        en: "The komi includes prisoners or handicap points that this position cannot show.",
        fil: "Kasama sa komi ang mga nahuli o puntos sa handicap na hindi maipakita sa posisyong ito.",
    }
    review_download_failed { en: "The browser would not save the file.", fil: "Ayaw i-save ng browser ang file." }
    review_open_file { en: "Open SGF file", fil: "Magbukas ng SGF" }
    review_paste { en: "Paste SGF", fil: "Mag-paste ng SGF" }
    review_paste_field { en: "SGF text", fil: "Text ng SGF" }
    review_open { en: "Open", fil: "Buksan" }
    review_files_hint { en: "GIB, NGF and UGF open too. Nothing is uploaded.", fil: "Puwede rin ang GIB, NGF at UGF. Walang ina-upload." }
    review_sgf_hint {
        en: "SGF is the file format that Go programs share. You can also drop or paste a game anywhere on this page.",
        fil: "SGF ang file format na gamit ng mga program ng Go. Puwede mo ring i-drop o i-paste ang laro kahit saan sa page na ito.",
    }
    review_unreadable_file { en: "The browser could not read that file.", fil: "Hindi mabasa ng browser ang file na iyon." }
    review_about_file { en: "About this file", fil: "Tungkol sa file na ito" }
    review_which_game { en: "Game", fil: "Laro" }
    review_encoding { en: "Text encoding", fil: "Encoding ng text" }
    review_encoding_hint {
        en: "If names or comments look garbled, try another.",
        fil: "Kung magulo ang mga pangalan o komento, sumubok ng iba.",
    }

    review_your_games { en: "Your games", fil: "Mga laro mo" }
    review_games_kept {
        en: "What you play, open or edit is kept in this browser only, with its comments and analysis.",
        fil: "Sa browser na ito lang naka-save ang nilaro, binuksan o in-edit mo, kasama ang mga komento at pagsusuri.",
    }
    review_no_games { en: "None yet.", fil: "Wala pa." }
    review_play_a_game { en: "Play a game", fil: "Maglaro" }
    review_more_games { en: "Show more games", fil: "Ipakita ang iba pang laro" }
    review_in_progress { en: "In progress", fil: "Nilalaro pa" }
    review_against(side: &str, level: &str) { en: "You as {side} against {level}", fil: "Ikaw ang {side} laban sa {level}" }
    review_same_device { en: "Two players", fil: "Dalawang manlalaro" }
    review_thumbnail(moves: usize) { en: "The board after move {moves}", fil: "Ang board pagkatapos ng tira {moves}" }
    review_delete_game { en: "Delete game", fil: "Burahin ang laro" }
    review_delete_question { en: "Delete this game?", fil: "Burahin ang larong ito?" }
    review_delete_detail {
        en: "It can't be brought back, nor can its comments. Your wins and losses stay as they are.",
        fil: "Hindi na ito maibabalik, pati ang mga komento nito. Hindi magbabago ang bilang ng mga panalo at talo mo.",
    }

    analysis_title { en: "Analysis", fil: "Pagsusuri" }
    analysis_start { en: "Find the mistakes", fil: "Hanapin ang mga mali" }
    analysis_surveying { en: "Going through the game…", fil: "Binabalikan ang laro…" }
    analysis_checking { en: "Taking a closer look…", fil: "Sinusuri nang mas mabuti…" }
    analysis_done { en: "The analysis is ready.", fil: "Tapos na ang pagsusuri." }
    analysis_failed {
        en: "The computer could not be started. Check your connection, then try again.",
        fil: "Hindi mapaandar ang computer. Tingnan ang koneksyon mo, saka subukan ulit.",
    }
    analysis_not_yet {
        en: "This game is still being played. Reload once it is over, and the computer can help.",
        fil: "Nilalaro pa ito. I-reload kapag tapos na ang laro, at makakatulong na ang computer.",
    }
    analysis_too_long(moves: usize) {
        en: "Only games of up to {moves} moves can be analysed.",
        fil: "Hanggang {moves} tira lang ang larong kayang suriin.",
    }
    analysis_graph {
        en: "Graph of who leads, move by move. A larger dot is a larger loss. Press it to go to a move.",
        fil: "Graph ng kung sino ang lamang sa bawat tira. Mas malaki ang tuldok kapag mas malaki ang lugi. Pindutin para pumunta sa isang tira.",
    }
    analysis_looking { en: "Looking at this position…", fil: "Tinitingnan ang posisyong ito…" }
    analysis_even { en: "About even", fil: "Halos patas" }
    analysis_lead(side: &str, points: u32) {
        en: "{side} leads by about {points} points",
        fil: "Lamang ang {side} nang mga {points} puntos",
    }
    analysis_costliest(side: &str) { en: "{side}'s costliest moves", fil: "Pinakamalalaking mali ng {side}" }
    analysis_none { en: "No clear mistake found. Small losses can still add up.", fil: "Walang nakitang malinaw na mali. Pero naiipon din ang maliliit na lugi." }
    analysis_loss(points: u32) { en: "−{points} points", fil: "−{points} puntos" }
    analysis_moves(first: usize, last: usize) { en: "Moves {first}–{last}", fil: "Tira {first}–{last}" }
    analysis_side { en: "Whose moves", fil: "Kaninong mga tira" }
    analysis_finest(side: &str, number: usize, played: &str) {
        en: "{side}'s best move: {number}, at {played}",
        fil: "Pinakamagandang tira ng {side}: {number}, sa {played}",
    }
    analysis_show_best { en: "Show the best moves", fil: "Ipakita ang pinakamagagandang tira" }
    analysis_best_for(side: &str) {
        en: "Best moves for {side}, with the points that each gives up",
        fil: "Pinakamagagandang tira ng {side}, at ang puntos na nawawala sa bawat isa",
    }
    analysis_ranking { en: "Weighing the best moves…", fil: "Tinitimbang ang mga tira…" }
    analysis_verdict(played: &str, points: u32, better: &str) {
        en: "{played} That cost about {points} points; {better} was better.",
        fil: "{played} Mga {points} puntos ang nawala; mas maganda ang {better}.",
    }
    analysis_shade { en: "Shade who owns what", fil: "Ipakita ang sakop ng bawat isa" }
    analysis_trust(least: u32) {
        en: "Each move named here was searched again beside a better one, and lost at least {least} points. The figures are estimates, and a strong player may know better.",
        fil: "Sinuri ulit ang bawat tirang nakalista katabi ng mas magandang tira, at hindi bababa sa {least} puntos ang nawala. Tantiya lang ang mga bilang, at baka mas tama pa ang malakas na manlalaro.",
    }
}

impl Language {
    pub(crate) fn move_name(self, played: Move) -> String {
        match played {
            Move::Play(point) => point.to_string(),
            Move::Pass => self.button_pass().to_ascii_lowercase(),
        }
    }

    /// `points` is Black's lead.
    pub(crate) fn lead(self, points: f32) -> String {
        let side = if points > 0.0 { self.black() } else { self.white() };
        match points.abs().round() as u32 {
            0 | 1 => self.analysis_even().to_owned(),
            points => self.analysis_lead(side, points),
        }
    }

    /// What a move gives up, in whole points, which fit on the board.
    pub(crate) fn cost(self, points: f32) -> String {
        match points.round() as u32 {
            0 => "0".to_owned(),
            points => format!("−{points}"),
        }
    }

    pub(crate) fn mistake(self, mistake: &tengen_analysis::Mistake) -> String {
        let played = self.played(mistake.color, mistake.played, 0);
        let points = mistake.loss.round() as u32;
        self.analysis_verdict(&played, points, &self.move_name(mistake.better))
    }
}
