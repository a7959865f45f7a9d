//! Labels that several pages share, so that each thing has one name.

messages! {
    button_back_to_game { en: "Back to the game", fil: "Balik sa laro" }
    button_done { en: "Done", fil: "Tapos na" }
    button_download_sgf { en: "Download SGF", fil: "I-download ang SGF" }
    button_hint { en: "Hint", fil: "Hint" }
    button_next { en: "Next", fil: "Susunod" }
    button_try_again { en: "Try again", fil: "Subukan ulit" }
    button_try_again_short { en: "Try again", fil: "Ulitin" }
}
