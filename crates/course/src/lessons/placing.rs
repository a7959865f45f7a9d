use crate::{
    Exercise, Lesson, Prose,
    exercise::{Goal, Problem, Task},
    script::{solved, wrong},
};

pub(super) const LESSON: Lesson = Lesson {
    id: "placing",
    title: Prose { en: "Placing stones", fil: "Paglalagay ng bato" },
    exercises: &[FIRST_STONE, CORNER, WALL],
};

const FIRST_STONE: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .",
    prompt: Prose {
        en: "You are Black, and Black goes first. Stones go where the lines cross, not in the squares. Place one anywhere.",
        fil: "Itim ka, kaya ikaw ang una. Maglagay ng bato kahit saan sa salubungan ng mga linya, hindi sa loob ng kahon.",
    },
    task: Task::Play(Problem {
        goal: Goal::PlayAnywhere,
        steps: &[&[solved(
            "D4/E3 C5; * E3",
            Prose {
                en: "That is a move, and White has answered. You take turns, one stone each. Once placed, a stone never moves.",
                fil: "Isang tira na iyan, at sumagot ang Puti. Salitan kayo, tig-isang bato. Kapag nailagay na, hindi na inililipat ang bato.",
            },
        )]],
        ..Problem::PLAIN
    }),
};

const CORNER: Exercise = Exercise {
    diagram: "
        . . . . .
        . . . O .
        . . X . .
        . . . . .
        . . . . .",
    prompt: Prose {
        en: "The points along the edge count too, right into the corners. Place a stone on one of the four corners.",
        fil: "Puwede ring tirahan ang mga punto sa gilid, pati ang mga sulok. Maglagay ng bato sa isa sa apat na sulok.",
    },
    task: Task::Play(Problem {
        goal: Goal::PlayInCorner,
        steps: &[&[
            solved(
                "A1/A5/E1/E5",
                Prose {
                    en: "Yes. Every place where lines meet is a point, so this little board has 25 of them.",
                    fil: "Tama. Punto ang bawat salubungan ng mga linya, kaya may 25 punto ang maliit na board na ito.",
                },
            ),
            wrong(
                "*",
                Prose {
                    en: "A stone may go there, but it is not a corner. Look for a point where two edges of the board meet.",
                    fil: "Puwede ang bato riyan, pero hindi iyan sulok. Hanapin ang punto kung saan nagtatagpo ang dalawang gilid ng board.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const WALL: Exercise = Exercise {
    diagram: "
        . . . X O . .
        . . . X O . .
        . . . X O . .
        . . . . O . .
        . . . X O . .
        . . . X O . .
        . . . X O . .",
    prompt: Prose {
        en: "The aim is to hold more of the board than White. Empty points that you wall off are your territory. Close the gap in your wall.",
        fil: "Ang layunin: mas malaki ang masakop mo sa board kaysa sa Puti. Teritoryo mo ang mga bakanteng puntong nabakuran mo. Isara ang butas sa pader mo.",
    },
    task: Task::Play(Problem {
        goal: Goal::Enclose,
        steps: &[&[
            solved(
                "D4",
                Prose {
                    en: "The small squares show each side’s territory. Your stones and your territory each count a point, so you lead 28 to 21.",
                    fil: "Ipinapakita ng maliliit na parisukat ang teritoryo ng bawat panig. Tig-isang puntos ang bawat bato at bawat punto ng teritoryo, kaya lamang ka, 28 laban sa 21.",
                },
            ),
            solved(
                "C4 D4",
                Prose {
                    en: "That closes it, though one step further right would have kept a point more. The small squares show each side’s territory.",
                    fil: "Sarado na, pero mas malaki sana ng isang punto kung sa mismong butas ka tumira. Ipinapakita ng maliliit na parisukat ang teritoryo ng bawat panig.",
                },
            ),
            wrong(
                "* D4",
                Prose {
                    en: "White steps into the gap. While your wall is open, nothing behind it is your territory.",
                    fil: "Pumasok ang Puti sa butas. Hangga’t bukas ang pader mo, hindi mo pa teritoryo ang nasa likod nito.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};
