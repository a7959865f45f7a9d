use crate::{
    Exercise, Lesson, Prose,
    exercise::{Goal, Problem, Task},
    script::{onward, solved, wrong},
};

pub(super) const LESSON: Lesson = Lesson {
    id: "forbidden",
    title: Prose { en: "Suicide and ko", fil: "Suicide at ko" },
    exercises: &[SUICIDE, CAPTURE_FIRST, KO, KO_THREAT],
};

const SUICIDE: Exercise = Exercise {
    diagram: "
        . . . O .
        . O . . .
        O . O . O
        . O . O .
        . . . . .",
    prompt: Prose {
        en: "You may not play a stone that would have no liberty. That is called suicide. One empty point here is forbidden to you: try to play on it.",
        fil: "Bawal maglagay ng batong walang magiging liberty. Suicide ang tawag doon. May isang bakanteng punto rito na bawal sa iyo: subukan mong tirahan.",
    },
    task: Task::Play(Problem {
        goal: Goal::FindForbidden,
        steps: &[&[
            solved(
                "B3",
                Prose {
                    en: "That is the one. White holds all four points around it, so the move is refused and it stays your turn.",
                    fil: "Iyan nga. Hawak ng Puti ang apat na punto sa paligid nito, kaya hindi tatanggapin ang tira at ikaw pa rin ang titira.",
                },
            ),
            wrong(
                "*",
                Prose {
                    en: "That move is allowed, because the stone has at least one liberty. Look for a point that is closed in on every side.",
                    fil: "Puwede ang tirang iyan dahil may liberty pa ang bato. Hanapin ang puntong sarado sa lahat ng panig.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const CAPTURE_FIRST: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . X X . . .
        . X O O X . .
        . O . O X . .
        . O O X . . .
        . . . X . . .
        . . . . . . .",
    prompt: Prose {
        en: "Captured stones come off first, and only then are your liberties counted. So a move that captures is never suicide. Capture the marked chain.",
        fil: "Inaalis muna ang mga nahuling bato bago bilangin ang liberty mo. Kaya hindi suicide ang tirang nakakahuli. Hulihin ang chain na may marka.",
    },
    task: Task::Play(Problem {
        goal: Goal::Capture,
        targets: "C5",
        steps: &[&[
            solved(
                "C4",
                Prose {
                    en: "It looked like suicide, but the three white stones came off and left your stone two liberties.",
                    fil: "Mukhang suicide, pero naalis ang tatlong puting bato kaya nagkaroon ng dalawang liberty ang bato mo.",
                },
            ),
            wrong(
                "* C4",
                Prose {
                    en: "White connects and is out of atari. You were allowed to play on that point, because it captures.",
                    fil: "Nagdugtong ang Puti at nakawala sa atari. Puwede ka sanang tumira sa puntong iyon dahil makakahuli ka.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const KO: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . . . . . .
        . . X O . . .
        . X . X O . .
        . . X O . . .
        . . . . . . .
        . . . . . . .",
    prompt: Prose {
        en: "White has just captured one of your stones, and the marked stone is in atari itself. Try to capture it straight back.",
        fil: "Kahuhuli lang ng Puti sa isang bato mo, at naka-atari rin ang batong may marka. Subukan mong hulihin ito agad.",
    },
    task: Task::Play(Problem {
        opening: Some("C4"),
        goal: Goal::FindForbidden,
        targets: "C4",
        steps: &[&[
            solved(
                "D4",
                Prose {
                    en: "Refused! You could take and retake for ever, so no move may repeat an earlier position. This shape is called a ko.",
                    fil: "Bawal! Hindi matatapos ang bawian, kaya bawal ang tirang umuulit sa naunang posisyon. Ko ang tawag sa hugis na ito.",
                },
            ),
            wrong(
                "*",
                Prose {
                    en: "That move is allowed, but it does not capture. Try the marked stone’s last liberty, where your stone just stood.",
                    fil: "Puwede ang tirang iyan, pero wala itong nahuhuli. Subukan ang huling liberty ng batong may marka, kung nasaan kanina ang bato mo.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const KO_THREAT: Exercise = Exercise {
    diagram: "
        . . . . . . . . .
        . . . . . . . . .
        . . X O . . . . .
        . X . X O . . . .
        . . X O . . O . .
        . . . . . . . . .
        . . . . X O O X .
        . . . . . X X . .
        . . . . . . . . .",
    prompt: Prose {
        en: "White has just taken the ko. You may take it back after a move elsewhere. Put the marked pair in atari, so that White has no time to fill the ko.",
        fil: "Kakukuha lang ng Puti sa ko. Puwede kang bumawi pagkatapos tumira sa iba. I-atari ang dalawang batong may marka para hindi maisara ng Puti ang ko.",
    },
    task: Task::Play(Problem {
        opening: Some("C6"),
        goal: Goal::Capture,
        targets: "C6 F3",
        steps: &[
            &[
                onward(
                    "F4 G4; G4 F4",
                    Prose {
                        en: "That is a ko threat, and White answered it. The board has changed, so now you may take the ko.",
                        fil: "Ko threat ang tawag diyan, at sinagot ito ng Puti. Iba na ang posisyon, kaya puwede mo nang bawiin ang ko.",
                    },
                ),
                wrong(
                    "* D6",
                    Prose {
                        en: "That is not atari, so White ignores it and fills the ko. Take a liberty from the marked pair.",
                        fil: "Hindi iyan atari, kaya hindi ito pinansin ng Puti at isinara ang ko. Bawasan ng liberty ang dalawang batong may marka.",
                    },
                ),
            ],
            &[
                solved(
                    "D6",
                    Prose {
                        en: "Now it is White who may not take back, and who must find a threat.",
                        fil: "Ang Puti naman ngayon ang bawal bumawi agad, at kailangan nitong humanap ng banta.",
                    },
                ),
                wrong(
                    "* D6",
                    Prose {
                        en: "White fills the ko, and your threat is wasted. This was the moment to take it back.",
                        fil: "Isinara ng Puti ang ko, at nasayang ang banta mo. Iyon na sana ang pagkakataong bumawi.",
                    },
                ),
            ],
        ],
        ..Problem::PLAIN
    }),
};
