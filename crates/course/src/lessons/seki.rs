use crate::{
    Exercise, Lesson, Prose,
    exercise::{Goal, Problem, Task},
    script::{solved, wrong},
};

pub(super) const LESSON: Lesson = Lesson {
    id: "seki",
    title: Prose { en: "Seki", fil: "Seki" },
    exercises: &[STANDOFF, BROKEN, RESCUE],
};

const STANDOFF: Exercise = Exercise {
    diagram: "
        . O O X . . .
        O O O X . X .
        . . O X . . .
        O O O X X . .
        O X X O X . .
        O X . O X . .
        O X . O X . .",
    prompt: Prose {
        en: "Your marked chain and the white one beside it have no eyes, and share two liberties. Keep yours alive. You may pass instead of playing.",
        fil: "Walang eye ang chain mong may marka at ang puting katabi nito, at magkahati sila sa dalawang liberty. Panatilihing buhay ang sa iyo. Puwede kang mag-pass.",
    },
    task: Task::Play(Problem {
        goal: Goal::Coexist,
        targets: "B2",
        steps: &[&[
            wrong(
                "C1 C2; C2 C1",
                Prose {
                    en: "You put White in atari, but yourself too, and White moves next. Sometimes it is best to leave things alone.",
                    fil: "Na-atari mo ang Puti, pero pati ang sarili mo, at Puti ang susunod na titira. Minsan, mas mabuting huwag nang galawin.",
                },
            ),
            solved(
                "pass C1 C2; * C1 C2",
                Prose {
                    en: "Right: leave it. Whoever fills a shared liberty is captured, as White shows here. Left alone, both chains live. That is seki.",
                    fil: "Tama, hayaan lang. Mahuhuli ang sinumang tumira sa pinaghahatiang liberty, gaya ng Puti rito. Kapag walang gumalaw, parehong buhay. Iyan ang seki.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const BROKEN: Exercise = Exercise {
    diagram: "
        . . O X . . .
        O O O X . X .
        . . O X . . .
        . . O X . . .
        O O O X X X X
        X X X O O O X
        . X . O . O X",
    prompt: Prose {
        en: "This was a seki with one eye each, until White filled the shared liberty. Capture the marked chain before it captures you.",
        fil: "Seki ito kanina na may tig-isang eye, pero tinirahan ng Puti ang pinaghahatiang liberty. Hulihin ang chain na may marka bago ka nito maunahan.",
    },
    task: Task::Play(Problem {
        opening: Some("C1"),
        goal: Goal::Capture,
        targets: "D2",
        steps: &[&[
            solved(
                "E1",
                Prose {
                    en: "White’s only liberty was its own eye. The side that breaks a seki loses it.",
                    fil: "Ang sariling eye na lang ang liberty ng Puti. Talo ang panig na sumisira sa seki.",
                },
            ),
            wrong(
                "* A1",
                Prose {
                    en: "You were in atari too, and White captures first. White’s last liberty was inside its eye.",
                    fil: "Naka-atari ka rin, at naunahan ka ng Puti. Nasa loob ng eye nito ang huling liberty ng Puti.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const RESCUE: Exercise = Exercise {
    diagram: "
        . . . X O O .
        . X . X O O O
        . . . X O . .
        . . X . O O O
        . . X O X X O
        . . X O . X O
        . . X O . X O",
    prompt: Prose {
        en: "Your marked chain has no room for two eyes, but it can still live. Make a seki.",
        fil: "Walang puwang para sa dalawang eye ang chain mong may marka, pero puwede pa itong mabuhay. Gumawa ng seki.",
    },
    task: Task::Play(Problem {
        goal: Goal::Coexist,
        targets: "F2",
        steps: &[&[
            solved(
                "D4",
                Prose {
                    en: "White’s three stones are cut off, with only the two shared liberties. Neither side dares fill one, so both live.",
                    fil: "Putol na ang tatlong bato ng Puti, at ang dalawang pinaghahatiang liberty na lang ang natitira. Walang mangangahas tumira roon, kaya parehong buhay.",
                },
            ),
            wrong(
                "E1 E2; E2 E1",
                Prose {
                    en: "Filling a shared liberty puts your own chain in atari. Look at White’s other liberty.",
                    fil: "Na-atari ang sarili mong chain nang tirahan mo ang pinaghahatiang liberty. Tingnan ang isa pang liberty ng Puti.",
                },
            ),
            wrong(
                "* D4 pass E2 pass E1",
                Prose {
                    en: "White connects to its living group. Now it can fill your liberties without any risk.",
                    fil: "Dumugtong ang Puti sa buhay nitong grupo. Kaya na nitong ubusin ang liberty mo nang walang panganib.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};
