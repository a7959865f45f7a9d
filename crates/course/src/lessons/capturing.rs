use crate::{
    Exercise, Lesson, Prose,
    exercise::{Goal, Problem, Show, Task},
    script::{onward, solved, wrong},
};

pub(super) const LESSON: Lesson = Lesson {
    id: "capturing",
    title: Prose { en: "Liberties and capture", fil: "Liberty at paghuli" },
    exercises: &[ONE_STONE, ON_THE_EDGE, A_CHAIN, DOUBLE_ATARI],
};

const ONE_STONE: Exercise = Exercise {
    diagram: "
        . . . . .
        . . X . .
        . X O X .
        . . . . .
        . . . . .",
    prompt: Prose {
        en: "The empty points next to a stone, along the lines, are its liberties. The marked stone has one left: the dot. Fill it to capture the stone.",
        fil: "Liberty ang tawag sa mga bakanteng puntong katabi ng bato, pasunod sa linya. Isa na lang ang natitira sa batong may marka: ang tuldok. Tirahan ito para mahuli ang bato.",
    },
    task: Task::Play(Problem {
        goal: Goal::Capture,
        targets: "C3",
        show: Show::Liberties,
        steps: &[&[
            solved(
                "C2",
                Prose {
                    en: "Captured! A stone with no liberties is taken off the board.",
                    fil: "Huli! Inaalis sa board ang batong wala nang liberty.",
                },
            ),
            wrong(
                "B2/D2/B4/D4 C2",
                Prose {
                    en: "Diagonal points are not liberties, because no line leads to them. White takes the real one and gains more.",
                    fil: "Hindi liberty ang mga puntong pahilis dahil walang linyang papunta roon. Tinirahan ng Puti ang totoong liberty at nadagdagan pa ito.",
                },
            ),
            wrong("* C2", RUNS),
        ]],
        ..Problem::PLAIN
    }),
};

const ON_THE_EDGE: Exercise = Exercise {
    diagram: "
        . . . . .
        . . . . .
        . . . . .
        . . . . .
        . X O X .",
    prompt: Prose {
        en: "A stone on the edge starts with only three liberties. Capture the marked stone.",
        fil: "Tatlo lang ang liberty ng bato sa gilid. Hulihin ang batong may marka.",
    },
    task: Task::Play(Problem {
        goal: Goal::Capture,
        targets: "C1",
        steps: &[&[
            solved(
                "C2",
                Prose {
                    en: "Yes. The edge does part of the work for you. In a corner, two stones are enough.",
                    fil: "Tama. Katulong mo ang gilid sa pagkulong. Sa sulok, sapat na ang dalawang bato.",
                },
            ),
            wrong("* C2", RUNS),
        ]],
        ..Problem::PLAIN
    }),
};

const A_CHAIN: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . X X . . .
        . X O O X . .
        . . X O X . .
        . O . . . . .
        . . . . O . .
        . . . . . . .",
    prompt: Prose {
        en: "Stones joined along the lines form a chain and share their liberties. Find this chain’s last liberty and capture it.",
        fil: "Chain ang tawag sa mga batong magkakadikit sa linya, at magkakahati sila sa liberty. Hanapin ang huling liberty ng chain na ito at hulihin ito.",
    },
    task: Task::Play(Problem {
        goal: Goal::Capture,
        targets: "C5",
        steps: &[&[
            solved(
                "D3",
                Prose {
                    en: "All three at once. A chain lives or dies as one.",
                    fil: "Sabay-sabay ang tatlo. Sama-samang nabubuhay o nahuhuli ang isang chain.",
                },
            ),
            wrong("* D3", RUNS),
        ]],
        ..Problem::PLAIN
    }),
};

const DOUBLE_ATARI: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . X . X . .
        . X O . O X .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .",
    prompt: Prose {
        en: "A chain with one liberty left is in atari. Put both marked stones in atari with one move, then capture one.",
        fil: "Naka-atari ang chain kapag isa na lang ang liberty nito. I-atari nang sabay ang dalawang batong may marka, saka hulihin ang isa.",
    },
    task: Task::Play(Problem {
        goal: Goal::Capture,
        targets: "C5 E5",
        steps: &[
            &[
                onward(
                    "D5 C4",
                    Prose {
                        en: "Double atari! White can save only one. Capture the other.",
                        fil: "Dobleng atari! Isa lang ang kayang iligtas ng Puti. Hulihin ang isa pa.",
                    },
                ),
                wrong(
                    "* D5",
                    Prose {
                        en: "White joins the two stones into one chain, with liberties to spare. Look for the liberty that they share.",
                        fil: "Pinagdugtong ng Puti ang dalawang bato, at marami na itong liberty. Hanapin ang liberty na pinaghahatian nila.",
                    },
                ),
            ],
            &[
                solved(
                    "E4",
                    Prose {
                        en: "Well done. When one move makes two threats, your opponent can answer only one.",
                        fil: "Magaling. Kapag dalawa ang banta ng isang tira, isa lang ang masasagot ng kalaban.",
                    },
                ),
                wrong(
                    "* E4",
                    Prose {
                        en: "White saves the second stone too. It had only one liberty, and you could have filled it.",
                        fil: "Nailigtas din ng Puti ang pangalawang bato. Isa na lang ang liberty nito kanina, at puwede mo na sanang tirahan.",
                    },
                ),
            ],
        ],
        ..Problem::PLAIN
    }),
};

const RUNS: Prose = Prose {
    en: "White plays on its last liberty and gains new ones, shown by the dots. Take that point first.",
    fil: "Tumira ang Puti sa huling liberty nito at nagkaroon ng mga bago (ang mga tuldok). Unahan mo ito sa puntong iyon.",
};
