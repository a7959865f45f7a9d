//! The guide's part on playing better.

messages! {
    guide_better { en: "Playing better", fil: "Para gumaling" }

    guide_eyes { en: "Make two eyes", fil: "Gumawa ng dalawang eye" }
    guide_eyes_text {
        en: "An *eye* is an empty space enclosed by your stones. A group with two separate eyes can never be \
            captured, because your opponent would have to fill both at once. A surrounded group that cannot make two \
            is usually dead.\n\
            Beware of a *false eye*, where one of the stones around it can be put in atari. And now and then two \
            groups without two eyes live side by side, because whoever attacks first is captured. That is *seki*: \
            the stones and any eyes count, and the shared liberties do not.",
        fil: "*Eye* ang tawag sa bakanteng espasyong napapalibutan ng mga bato mo. Hindi kailanman mahuhuli ang \
            grupong may dalawang magkahiwalay na eye, dahil kailangang sabay na tirahan ng kalaban ang dalawa. \
            Karaniwang patay ang napapalibutang grupong hindi makagawa ng dalawa.\n\
            Mag-ingat sa *pekeng eye*, kung saan puwedeng i-atari ang isa sa mga batong bumubuo rito. \
            Paminsan-minsan, parehong nabubuhay ang dalawang magkatabing grupo kahit walang dalawang eye, dahil \
            mahuhuli ang unang umatake. *Seki* ang tawag doon: kasama sa bilang ang mga bato at eye nila, pero hindi \
            ang mga pinaghahatiang liberty.",
    }
    guide_two_eyes_figure {
        en: "Alive. White may play at neither A nor B.",
        fil: "Buhay. Bawal tumira ang Puti sa A at sa B.",
    }
    guide_false_eye_figure {
        en: "Dead. B is a false eye: the marked stone is in atari.",
        fil: "Patay. Pekeng eye ang B: naka-atari ang batong may marka.",
    }
    guide_seki_figure {
        en: "Seki. Whoever plays at A or B loses their marked chain.",
        fil: "Seki. Mahuhuli ang may-markang chain ng sinumang tumira sa A o B.",
    }

    guide_watching { en: "Watch your liberties", fil: "Bantayan ang mga liberty" }
    guide_watching_text {
        en: "Most first games are decided by an atari that someone did not see. After each of your opponent’s moves, \
            count the liberties of the chains it touches. One is an emergency, and two is a warning. Before you \
            play, check that your own stone will not be in atari.",
        fil: "Madalas, natatalo ang baguhan dahil sa atari na hindi niya napansin. Tuwing titira ang kalaban, bilangin \
            ang liberty ng mga chain na nadikitan nito. Delikado na kapag isa, at babala na kapag dalawa. Bago \
            tumira, siguraduhing hindi maa-atari ang sarili mong bato.",
    }

    guide_connecting { en: "Stay connected", fil: "Manatiling magkakadugtong" }
    guide_connecting_text {
        en: "One large group needs two eyes. Cut in half, it needs four. Look for the points where your stones could \
            be cut apart, and guard them when your opponent comes near. Look for your opponent’s cutting points too.",
        fil: "Dalawang eye ang kailangan ng isang malaking grupo. Kapag nahati ito, apat na. Hanapin ang mga puntong \
            puwedeng pagputulan ng mga bato mo, at bantayan ang mga iyon kapag lumalapit ang kalaban. Hanapin din \
            kung saan mo siya puwedeng putulin.",
    }
    guide_cut_figure {
        en: "Black at A makes one chain. White at A cuts it in two.",
        fil: "Iisang chain kapag Itim ang tumira sa A. Hati sa dalawa kapag Puti.",
    }

    guide_contact { en: "Answer contact", fil: "Sagutin ang pagdikit" }
    guide_contact_text {
        en: "A stone played right against yours takes one of its liberties and starts a fight. It usually pays to \
            answer at once. The simple way is to *extend*: add a stone in line with your own. If you play elsewhere, \
            your opponent gets two moves in a row against you.",
        fil: "Kapag idinikit ng kalaban ang bato niya sa iyo, bawas ka ng isang liberty at simula na iyon ng labanan. \
            Kadalasan, mas mabuting sumagot agad. Pinakasimple ang *pagdugtong* ng isa pang bato sa tabi ng sa iyo. \
            Kung sa iba ka titira, dalawang sunod na tira ang magagamit niya laban sa bato mo.",
    }
    guide_contact_figure {
        en: "White 1 leaves the black stone 3 liberties. Black 2 makes that 5.",
        fil: "Sa tira 1 ng Puti, 3 na lang ang liberty ng itim na bato. Sa tira 2, naging 5.",
    }

    guide_corners { en: "Corners, then sides, then centre", fil: "Sulok muna, saka gilid, saka gitna" }
    guide_corners_text {
        en: "The edge of the board is a wall that costs you nothing, so territory is cheapest in the corners and \
            dearest in the centre. Open on the third or fourth line from the edge; the first line surrounds nothing. \
            On 9×9 the centre is so near every corner that it makes a good first move too.",
        fil: "Libreng pader ang gilid ng board, kaya pinakamadaling gumawa ng teritoryo sa sulok at pinakamahirap sa \
            gitna. Magsimula sa ikatlo o ikaapat na linya mula sa gilid; walang nababakuran ang unang linya. Sa 9×9, \
            malapit ang gitna sa lahat ng sulok kaya maganda rin itong unang tira.",
    }
    guide_corners_figure {
        en: "The same territory takes 4 stones in a corner, 6 on a side and 8 in the centre.",
        fil: "Para sa parehong laki ng teritoryo: 4 na bato sa sulok, 6 sa gilid, at 8 sa gitna.",
    }

    guide_letting_go { en: "Let small stones go", fil: "Bitawan ang iilang bato" }
    guide_letting_go_text {
        en: "Not every stone is worth saving. If a stone cannot get away, each one you add to it only makes the loss \
            bigger. Leave it, and take a large open area while your opponent spends a move on the capture. Fight \
            hardest for stones that cut your opponent apart or hold your own groups together.",
        fil: "Hindi lahat ng bato ay sulit iligtas. Kung hindi na ito makakatakas, lalo lang lalaki ang talo mo sa \
            bawat batong idadagdag. Iwan mo na, at kumuha ng malawak na puwesto habang nauubos ang tira ng kalaban \
            sa paghuli. Ang ipaglaban mo ay ang mga batong pumuputol sa kalaban o nagdudugtong sa mga grupo mo.",
    }
    guide_ladder_figure {
        en: "A ladder. Black keeps running from atari, and White at A captures 8 stones instead of 1.",
        fil: "Isang ladder. Takbo nang takbo sa atari ang Itim, kaya sa A, 8 bato ang mahuhuli ng Puti sa halip na 1.",
    }

    guide_finishing { en: "Seal your borders", fil: "Isara ang mga hangganan" }
    guide_finishing_text {
        en: "Before you pass, follow each of your walls all the way to the edge. One gap lets the space touch both \
            colours, and then none of it counts. Next, take the neutral points between the walls. They are nobody’s \
            territory, but each stone that you put there is a point.",
        fil: "Bago mag-pass, sundan ang bawat pader mo hanggang sa gilid. Isang butas lang, madidikit na sa parehong \
            kulay ang espasyo at hindi na ito mabibilang. Pagkatapos, kunin ang mga neutral na punto sa pagitan ng \
            mga pader. Hindi teritoryo ninuman ang mga iyon, pero isang puntos ang bawat batong ilalagay mo roon.",
    }
    guide_borders_figure {
        en: "Black has no territory until the gap at A is closed, and then has 16 points of it. B is neutral.",
        fil: "Walang teritoryo ang Itim hangga’t bukas ang A. Kapag naisara, 16 na punto ang teritoryo nito. Neutral \
            ang B.",
    }
}
