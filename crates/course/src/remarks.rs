//! What is said the same way in every lesson.

use crate::Prose;

pub(crate) const OCCUPIED: Prose = Prose {
    en: "There is a stone there already. Choose an empty point.",
    fil: "May bato na riyan. Pumili ng bakanteng punto.",
};

pub(crate) const SUICIDE: Prose = Prose {
    en: "Your stone would have no liberty there and would capture nothing, so that move is not allowed.",
    fil: "Walang magiging liberty ang bato mo riyan at wala rin itong mahuhuli, kaya bawal ang tirang iyan.",
};

pub(crate) const KO: Prose = Prose {
    en: "That is ko: taking back at once would repeat the position. Play somewhere else first.",
    fil: "Bawal iyan dahil sa ko: mauulit ang posisyon kapag bumawi ka agad. Tumira muna sa iba.",
};

pub(crate) const NOT_AN_ANSWER: Prose =
    Prose { en: "Answer with one of the buttons.", fil: "Pumili ng sagot sa mga button." };

pub(crate) const PLAY_A_STONE: Prose =
    Prose { en: "Choose a point on the board.", fil: "Pumili ng punto sa board." };

pub(crate) const TAP_A_STONE: Prose = Prose {
    en: "Play is over, so no more stones go down. Choose a stone that is dead.",
    fil: "Tapos na ang tirahan, kaya wala nang ilalagay na bato. Pumili ng batong patay.",
};

pub(crate) const ALREADY_MARKED: Prose = Prose {
    en: "You have marked that one. Look for another.",
    fil: "Namarkahan mo na iyan. Humanap ng iba pa.",
};

pub(crate) const MORE_DEAD: Prose = Prose {
    en: "Yes, that one could never escape or make two eyes. There is another.",
    fil: "Tama, hindi na iyan makakatakas o makakagawa ng dalawang eye. May isa pa.",
};

pub(crate) const ALIVE: Prose = Prose {
    en: "That chain is alive. Its liberties, shown by the dots, lie in separate spaces of its own, so it has two eyes.",
    fil: "Buhay ang chain na iyan. Nasa magkakahiwalay na espasyo nito ang mga liberty (ang mga tuldok), kaya may dalawa itong eye.",
};
