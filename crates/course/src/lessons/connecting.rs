use crate::{
    Exercise, Lesson, Prose,
    exercise::{Goal, Problem, Task},
    script::{solved, wrong},
};

pub(super) const LESSON: Lesson = Lesson {
    id: "connecting",
    title: Prose { en: "Connecting and cutting", fil: "Pagdugtong at pagputol" },
    exercises: &[CONNECT, CUT, TAKE_THE_CUTTER],
};

const CONNECT: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . . O . . .
        . . . O . . .
        . X X . X X .
        . . . O . . .
        . . . O . . .
        . . . . . . .",
    prompt: Prose {
        en: "One big chain is harder to capture than two small ones. Connect your marked stones before White gets between them.",
        fil: "Mas mahirap hulihin ang isang malaking chain kaysa sa dalawang maliit. Pagdugtungin ang mga bato mong may marka bago makasingit ang Puti.",
    },
    task: Task::Play(Problem {
        goal: Goal::Connect,
        targets: "C4 E4",
        steps: &[&[
            solved(
                "D4",
                Prose {
                    en: "Now you have one strong chain, and it is White who is split in two.",
                    fil: "Isang matibay na chain na ang sa iyo, at ang Puti na ang nahati sa dalawa.",
                },
            ),
            wrong(
                "* D4",
                Prose {
                    en: "White cuts straight through. Now you have two chains to look after.",
                    fil: "Pinutol ka ng Puti sa gitna. Dalawang chain na ngayon ang kailangan mong bantayan.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const CUT: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . . . X . .
        . O O X X . .
        . . . O O . .
        . . X . . . .
        . . X . . . .
        . . . . . . .",
    prompt: Prose {
        en: "Stones that touch only diagonally are not yet joined. Cut the two marked chains apart.",
        fil: "Hindi pa magkadugtong ang mga batong pahilis lang ang dikit. Putulin ang dugtungan ng dalawang chain na may marka.",
    },
    task: Task::Play(Problem {
        goal: Goal::Cut,
        targets: "C5 D4",
        steps: &[&[
            solved(
                "C4",
                Prose {
                    en: "That is a cut. You hold both points between them, and White has two weak chains to defend.",
                    fil: "Iyan ang pagputol. Hawak mo ang dalawang punto sa pagitan nila, kaya dalawang mahinang chain ang ipagtatanggol ng Puti.",
                },
            ),
            wrong(
                "* C4",
                Prose {
                    en: "White connects, and the chance is gone. The point that joins them is the point that cuts them.",
                    fil: "Nakapagdugtong ang Puti, at wala na ang pagkakataon. Kung saan sila magdudugtong, doon ka dapat pumutol.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const TAKE_THE_CUTTER: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . . X . . .
        . . . X . O .
        . X X O . . .
        . O O X X . .
        . . O . X . .
        . . . . . . .",
    prompt: Prose {
        en: "White has already cut your marked chains apart. Bring them together again.",
        fil: "Naputol na ng Puti ang mga chain mong may marka. Pag-ugnayin silang muli.",
    },
    task: Task::Play(Problem {
        goal: Goal::Connect,
        targets: "C4 D3",
        steps: &[&[
            solved(
                "E4",
                Prose {
                    en: "With the cutting stone captured, White cannot get between your chains again. Stones that cut are worth catching.",
                    fil: "Huli na ang batong pumutol, kaya hindi na ulit makakasingit ang Puti. Sulit hulihin ang mga batong pumuputol.",
                },
            ),
            solved(
                "E5 E4 F4; F4 E4 E5",
                Prose {
                    en: "That traps the cutting stone, so your chains are linked. It was already in atari, so you could also have taken it at once.",
                    fil: "Nakulong mo ang batong pumutol, kaya magkaugnay na ang mga chain mo. Naka-atari na ito kanina, kaya puwede mo rin sanang hulihin agad.",
                },
            ),
            wrong(
                "* E4",
                Prose {
                    en: "The cutting stone was in atari, but now it runs toward its friend and you stay cut.",
                    fil: "Naka-atari na sana ang batong pumutol, pero nakatakbo ito papunta sa kakampi at putol ka pa rin.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};
