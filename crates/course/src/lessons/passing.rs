use crate::{
    Exercise, Lesson, Prose,
    exercise::{Goal, Problem, Task},
    script::{solved, wrong},
};

pub(super) const LESSON: Lesson = Lesson {
    id: "passing",
    title: Prose { en: "When to pass", fil: "Kailan magpa-pass" },
    exercises: &[OPEN_BORDER, NEUTRAL_POINT, NOTHING_LEFT],
};

const OPEN_BORDER: Exercise = Exercise {
    diagram: "
        . . X O . . .
        . . X O . . .
        . . X O O . .
        . . X X O . .
        . . . X O . .
        . . . X O . .
        . . . . O . .",
    prompt: Prose {
        en: "When no move gains anything, you pass. Two passes in a row stop the game. White has just passed. Check your border: play or pass?",
        fil: "Kapag wala nang mapapala sa pagtira, mag-pass. Hihinto ang laro sa dalawang magkasunod na pass. Nag-pass ang Puti. Suriin ang hangganan mo: titira o magpa-pass?",
    },
    task: Task::Play(Problem {
        opening: Some("pass"),
        goal: Goal::Finish,
        steps: &[&[
            solved(
                "D1 pass",
                Prose {
                    en: "Sealed. A wall must reach all the way to the edge before the space behind it counts.",
                    fil: "Sarado na. Kailangang umabot sa gilid ang pader bago mabilang ang espasyo sa likod nito.",
                },
            ),
            wrong(
                "pass",
                Prose {
                    en: "Too soon. Your wall is open at the bottom, so the whole left side counts for nobody.",
                    fil: "Maaga pa. Bukas ang pader mo sa ibaba, kaya walang may-ari sa buong kaliwang bahagi.",
                },
            ),
            wrong(
                "C1 D1",
                Prose {
                    en: "That closes the border, but one step too far back. White takes a point that could have been yours.",
                    fil: "Naisara mo, pero sobra ang atras mo. Nakuha ng Puti ang puntong sa iyo sana.",
                },
            ),
            wrong(
                "* D1",
                Prose {
                    en: "Your wall is still open at the bottom, and White pushes in.",
                    fil: "Bukas pa rin ang pader mo sa ibaba, at pumasok ang Puti.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const NEUTRAL_POINT: Exercise = Exercise {
    diagram: "
        . . X O . . .
        . . X O O . .
        . . X X O . .
        . . X . O . .
        . . X O O . .
        . . X O . . .
        . . X O . . .",
    prompt: Prose {
        en: "The borders are closed. But every stone on the board counts a point too. Is there anything left to gain? Play or pass.",
        fil: "Sarado na ang mga hangganan. Pero may puntos din ang bawat bato sa board. May makukuha ka pa ba? Tumira o mag-pass.",
    },
    task: Task::Play(Problem {
        goal: Goal::Finish,
        steps: &[&[
            solved(
                "D4 pass",
                Prose {
                    en: "Yes. A point between the walls is neutral: nobody’s territory, but worth one point to whoever fills it.",
                    fil: "Tama. Neutral ang punto sa pagitan ng mga pader: hindi teritoryo ninuman, pero isang puntos para sa unang tumira roon.",
                },
            ),
            wrong(
                "pass D4",
                Prose {
                    en: "White takes the last point between the walls. It could have been yours.",
                    fil: "Kinuha ng Puti ang huling punto sa pagitan ng mga pader. Sa iyo sana iyon.",
                },
            ),
            wrong(
                "A1/A2/A3/A4/A5/A6/A7/B1/B2/B3/B4/B5/B6/B7 D4",
                Prose {
                    en: "That point was yours already. Meanwhile White takes the one between the walls.",
                    fil: "Sa iyo na dati ang puntong iyan. Samantala, kinuha ng Puti ang nasa pagitan ng mga pader.",
                },
            ),
            wrong(
                "* D4",
                Prose {
                    en: "A lone stone has too little room to live behind White’s wall. Meanwhile White takes the point between the walls.",
                    fil: "Masyadong masikip sa likod ng pader ng Puti para mabuhay ang nag-iisang bato. Samantala, kinuha ng Puti ang punto sa pagitan ng mga pader.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const NOTHING_LEFT: Exercise = Exercise {
    diagram: "
        . X O . .
        . X O O O
        . X X O .
        . . X O .
        . . X O O",
    prompt: Prose {
        en: "Look once more for open borders and neutral points. Play if a move gains anything, and pass if not.",
        fil: "Tingnan ulit kung may bukas na hangganan o neutral na punto. Tumira kung may mapapala, at mag-pass kung wala.",
    },
    task: Task::Play(Problem {
        goal: Goal::Finish,
        steps: &[&[
            solved(
                "pass pass",
                Prose {
                    en: "Nothing was left, and White passes too. Play stops, and it is time to count.",
                    fil: "Wala na ngang natitira, at nag-pass din ang Puti. Hinto na ang laro, at oras na para magbilang.",
                },
            ),
            wrong(
                "D5 E5; E5 D5; E3 E2; E2 E3",
                Prose {
                    en: "White captures the stone and still has two eyes. You gained nothing.",
                    fil: "Hinuli ng Puti ang bato at dalawa pa rin ang eye nito. Wala kang napala.",
                },
            ),
            wrong(
                "* pass",
                Prose {
                    en: "That point was yours already, so you gained nothing. Fill too many and you would lose your eyes.",
                    fil: "Sa iyo na dati ang puntong iyan, kaya wala kang napala. Kapag sobra ang pagpuno mo, mawawalan ka ng eye.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};
