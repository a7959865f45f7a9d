use crate::{
    Exercise, Lesson, Prose,
    exercise::{Goal, Problem, Show, Task},
    script::{solved, wrong},
};

pub(super) const LESSON: Lesson = Lesson {
    id: "escaping",
    title: Prose { en: "Escaping atari", fil: "Pagtakas sa atari" },
    exercises: &[RUN, NOTICE, STRIKE_BACK],
};

const RUN: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . . O . . .
        . . O X O . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .",
    prompt: Prose {
        en: "Now your stone is in atari: White threatens to capture it. Add a stone to it, to give it more liberties.",
        fil: "Ang bato mo naman ang naka-atari: mahuhuli na ito ng Puti. Dugtungan ito ng bato para dumami ang liberty.",
    },
    task: Task::Play(Problem {
        goal: Goal::Escape,
        targets: "D5",
        show: Show::Liberties,
        steps: &[&[
            solved(
                "D4",
                Prose {
                    en: "From one liberty to three. Your chain is out of danger.",
                    fil: "Tatlo na ang liberty na dating isa lang. Ligtas na ang chain mo.",
                },
            ),
            wrong(
                "C4/E4 D4",
                Prose {
                    en: "A diagonal stone is not joined to yours, so it adds no liberty. White captures.",
                    fil: "Hindi nakadugtong ang batong pahilis, kaya wala itong dagdag na liberty. Nahuli ka ng Puti.",
                },
            ),
            wrong(
                "* D4",
                Prose {
                    en: "White fills your last liberty and captures the stone. Play on that point yourself.",
                    fil: "Tinirahan ng Puti ang huli mong liberty at nahuli ang bato. Ikaw ang tumira sa puntong iyon.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const NOTICE: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . O O . . . .
        O X X O . . .
        . . O . . O .
        . X . . O X .
        . X . . . . .
        . . . . . . .",
    prompt: Prose {
        en: "In a game, nobody has to warn you. One of your chains is in atari. Count liberties to find it, and save it.",
        fil: "Sa totoong laro, walang magsasabi sa iyo. Naka-atari ang isa sa mga chain mo. Bilangin ang mga liberty para mahanap ito, saka iligtas.",
    },
    task: Task::Play(Problem {
        goal: Goal::Escape,
        targets: "B5",
        show: Show::Nothing,
        steps: &[&[
            solved(
                "B4",
                Prose {
                    en: "Right. Joined to their friends, the two stones share all these liberties.",
                    fil: "Tama. Nakadugtong na sa mga kakampi ang dalawang bato, kaya kahati na sila sa lahat ng liberty na ito.",
                },
            ),
            wrong(
                "F2/G3 B4",
                Prose {
                    en: "That stone still had two liberties. The pair on the left had only one, and White captures it.",
                    fil: "Dalawa pa ang liberty ng batong iyan. Isa na lang ang sa dalawang bato sa kaliwa, at nahuli sila ng Puti.",
                },
            ),
            wrong(
                "* B4",
                Prose {
                    en: "The pair on the left had only one liberty, and White captures it.",
                    fil: "Isa na lang ang liberty ng dalawang bato sa kaliwa, at nahuli sila ng Puti.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const STRIKE_BACK: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . O O X X . .
        O X X O X . .
        . O . . . . .",
    prompt: Prose {
        en: "Running does not always help. Look at the white stones around your marked chain, and find another way to save it.",
        fil: "Hindi laging uubra ang pagtakbo. Tingnan ang mga puting bato sa paligid ng chain mong may marka, at humanap ng ibang paraan para iligtas ito.",
    },
    task: Task::Play(Problem {
        goal: Goal::Escape,
        targets: "B2",
        steps: &[&[
            solved(
                "D1",
                Prose {
                    en: "Yes. One of the attackers was in atari itself, and capturing it gives you a new liberty.",
                    fil: "Tama. Naka-atari rin pala ang isa sa mga umaatake, at nagkaroon ka ng bagong liberty nang mahuli mo ito.",
                },
            ),
            wrong(
                "C1 D1",
                Prose {
                    en: "You ran, but still had only one liberty, so White captures three stones instead of two.",
                    fil: "Tumakbo ka pero isa pa rin ang liberty mo, kaya tatlong bato ang nahuli ng Puti sa halip na dalawa.",
                },
            ),
            wrong(
                "* C1",
                Prose {
                    en: "White captures first. One of the white stones beside your chain had only one liberty too.",
                    fil: "Naunahan ka ng Puti. Isa na lang din ang liberty ng isa sa mga puting batong katabi ng chain mo.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};
