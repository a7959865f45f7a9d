use crate::{
    Exercise, Lesson, Prose,
    exercise::{Goal, Problem, Task},
    script::{onward, solved, wrong},
};

pub(super) const LESSON: Lesson = Lesson {
    id: "ladders",
    title: Prose { en: "Ladders and nets", fil: "Ladder at net" },
    exercises: &[LADDER, BREAKER, NET],
};

const LADDER: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . X . . . .
        . X O . . . .
        . X . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .",
    prompt: Prose {
        en: "Chase the marked stone with atari on every move. Choose the side that leaves it only two liberties when it runs.",
        fil: "Habulin ang batong may marka, at dapat atari ang bawat tira mo. Piliin ang panig na dalawang liberty lang ang maiiwan kapag tumakbo ito.",
    },
    task: Task::Play(Problem {
        goal: Goal::Ladder,
        targets: "C5",
        steps: &[
            &[
                onward(
                    "D5 C4",
                    Prose {
                        en: "White runs, but has only two liberties. Give atari again, from in front.",
                        fil: "Tumakbo ang Puti, pero dalawa lang ang liberty nito. I-atari ulit, at sa unahan humarang.",
                    },
                ),
                wrong("C4 D5", WRONG_SIDE),
                wrong("* D5", NOT_ATARI),
            ],
            &[
                onward(
                    "C3 D4",
                    Prose {
                        en: "Good. Keep blocking the way that White is heading.",
                        fil: "Ayos. Harangan lang lagi ang direksiyong tinatakbuhan ng Puti.",
                    },
                ),
                wrong("D4 C3", WRONG_SIDE),
                wrong("* C3", NOT_ATARI),
            ],
            &[
                onward(
                    "E4 D3",
                    Prose {
                        en: "See the staircase? This is a ladder. One more atari.",
                        fil: "Kita mo ang hagdan? Ladder ang tawag dito. Isa pang atari.",
                    },
                ),
                wrong("D3 E4", WRONG_SIDE),
                wrong("* E4", NOT_ATARI),
            ],
            &[
                solved(
                    "D2 E3 F3 E2 F2 E1 F1 D1 C1",
                    Prose {
                        en: "And so on to the edge, where White runs out of room. If you are ever caught in a ladder, stop running.",
                        fil: "Tuloy-tuloy iyan hanggang gilid, kung saan wala nang matatakbuhan ang Puti. Kapag ikaw ang na-ladder, huwag ka nang tumakbo.",
                    },
                ),
                wrong("E3 D2", WRONG_SIDE),
                wrong("E2/F3 D2; * E3", NOT_ATARI),
            ],
        ],
        ..Problem::PLAIN
    }),
};

const BREAKER: Exercise = Exercise {
    diagram: "
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . O . .
        . . . . X . . . .
        . . . X O . . . .
        . . . . . X . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .",
    prompt: Prose {
        en: "A ladder fails if it runs into one of White’s stones. There are two ways to give atari here. Start the ladder that works.",
        fil: "Palpak ang ladder kapag may nadaanan itong puting bato. Dalawa ang paraan para mag-atari rito. Simulan ang ladder na uubra.",
    },
    task: Task::Play(Problem {
        goal: Goal::Ladder,
        targets: "E5",
        steps: &[&[
            solved(
                "F5 E4 E3 D4 C4 D3 D2 C3 B3 C2 B2 C1 B1 D1 E1",
                Prose {
                    en: "Nothing stood in the way. Always follow a ladder to its end with your eyes before you start it.",
                    fil: "Walang nakaharang. Sundan muna lagi ng tingin ang ladder hanggang dulo bago mo simulan.",
                },
            ),
            wrong(
                "E4 F5 G5 F6 F7 G6",
                Prose {
                    en: "This ladder runs into White’s other stone. White joins it and is free. Chase the other way.",
                    fil: "Tumama ang ladder na ito sa isa pang bato ng Puti. Dumugtong doon ang Puti at nakawala. Sa kabila mo ito habulin.",
                },
            ),
            wrong("G5/F6 E4; * F5", NOT_ATARI),
        ]],
        ..Problem::PLAIN
    }),
};

const NET: Exercise = Exercise {
    diagram: "
        . . . . . . . . .
        . . . . . . . . .
        . . . X X . . . .
        . . X O . . . . .
        . . X . . . . . .
        . . . . . . . . .
        . . . . . . O . .
        . . . . . . . . .
        . . . . . . . . .",
    prompt: Prose {
        en: "Here White’s other stone breaks both ladders. Trap the marked stone without touching it: one move can guard both of its ways out.",
        fil: "Dito, sinisira ng isa pang bato ng Puti ang dalawang ladder. Kulungin ang batong may marka nang hindi ito dinidikitan: may isang tirang haharang sa dalawang labasan.",
    },
    task: Task::Play(Problem {
        goal: Goal::Trap,
        targets: "D6",
        steps: &[
            &[
                onward(
                    "E5 E6",
                    Prose {
                        en: "That is a net. White tries one way out. Block it.",
                        fil: "Iyan ang net. Sumusubok lumusot ang Puti. Harangan mo.",
                    },
                ),
                wrong(
                    "E6 D5 D4 E5 F5 E4 E3 F4 G4 F3; D5 E6 F6 E5 E4 F5 G5 F4 F3 G4",
                    Prose {
                        en: "Atari only starts a ladder, and it runs into White’s other stone. Stand back a step instead.",
                        fil: "Ladder lang ang kalalabasan ng atari, at tatama ito sa isa pang bato ng Puti. Lumayo ka nang kaunti.",
                    },
                ),
                solved(
                    "E4 E6 F6 E5 F5 D5 D4; F5 D5 D4 E5 E4 E6 F6",
                    Prose {
                        en: "That is a wide net, and it holds: White is blocked whichever way it turns. The usual net is one point closer, on the diagonal.",
                        fil: "Maluwag na net iyan, pero uubra: may harang saanman pumunta ang Puti. Mas malapit nang isang punto ang karaniwang net, pahilis sa bato.",
                    },
                ),
                wrong("F4 E5 E6 D5; F6/G4/G5/G6/F7 D5; * E6", SLIPS_OUT),
            ],
            &[
                solved(
                    "F6 D5 D4",
                    Prose {
                        en: "White tries the other way, and is caught. A net needs no long chase, so no distant stone can break it.",
                        fil: "Sumubok sa kabila ang Puti, pero huli pa rin. Walang mahabang habulan sa net, kaya hindi ito masisira ng malayong bato.",
                    },
                ),
                wrong("* F6", SLIPS_OUT),
            ],
        ],
        ..Problem::PLAIN
    }),
};

const WRONG_SIDE: Prose = Prose {
    en: "That is atari, but from the wrong side. White runs into the open and has three liberties.",
    fil: "Atari nga, pero sa maling panig. Nakatakbo ang Puti sa maluwag at tatlo na ang liberty nito.",
};

const NOT_ATARI: Prose = Prose {
    en: "That is not atari, so White has time to gain liberties and the ladder is over.",
    fil: "Hindi iyan atari, kaya nakapagdagdag ng liberty ang Puti at tapos na ang ladder.",
};

const SLIPS_OUT: Prose = Prose {
    en: "That leaves a way out, and White takes it. Now it has too many liberties to be caught.",
    fil: "May naiwang labasan, at doon lumusot ang Puti. Masyado nang marami ang liberty nito para mahuli.",
};
