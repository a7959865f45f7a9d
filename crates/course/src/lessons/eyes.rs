use crate::{
    Exercise, Lesson, Prose,
    exercise::{Goal, Problem, Task},
    script::{solved, wrong},
};

pub(super) const LESSON: Lesson = Lesson {
    id: "eyes",
    title: Prose { en: "Two eyes and false eyes", fil: "Totoo at pekeng eye" },
    exercises: &[TWO_EYES, ONE_EYE, FALSE_EYE, REAL_EYE],
};

const TWO_EYES: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        O O O O O . .
        X X X X O . .
        . . . X O . .",
    prompt: Prose {
        en: "An empty space inside your stones is an eye. A group with two separate eyes can never be captured. Make two.",
        fil: "Eye ang tawag sa bakanteng espasyo sa loob ng mga bato mo. Hindi kailanman mahuhuli ang grupong may dalawang magkahiwalay na eye. Gumawa ng dalawa.",
    },
    task: Task::Play(Problem {
        goal: Goal::Live,
        targets: "A2",
        steps: &[&[
            solved(
                "B1",
                Prose {
                    en: "Alive for good. White would have to fill both eyes at once, and a stone in either one is suicide.",
                    fil: "Siguradong buhay na. Kailangang sabay na tirahan ng Puti ang dalawang eye, pero suicide ang tumira sa alinman.",
                },
            ),
            wrong(
                "A1 B1 C1 B1; C1 B1 A1 B1",
                Prose {
                    en: "That leaves a single eye. White gives up one stone inside, then captures everything. Split the space in two.",
                    fil: "Iisang eye lang ang natira. Nagsakripisyo ang Puti ng isang bato sa loob, saka hinuli ang lahat. Hatiin sa dalawa ang espasyo.",
                },
            ),
            wrong(
                "* B1 pass A1 C1 B1 A1 B1",
                Prose {
                    en: "White takes the middle point. With only one eye, your group is squeezed from inside and captured.",
                    fil: "Kinuha ng Puti ang gitna. Dahil iisa ang eye, naubusan ng liberty ang grupo mo mula sa loob at nahuli.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const ONE_EYE: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . . . . . .
        . . . . . . .
        X X X X . . .
        O O X X . . .
        . O O X . . .
        . . O X . . .",
    prompt: Prose {
        en: "Now White wants two eyes. Take the point that White needs, and the whole group will die.",
        fil: "Ang Puti naman ang gustong magkaroon ng dalawang eye. Unahan ito sa puntong kailangan nito, at mamamatay ang buong grupo.",
    },
    task: Task::Play(Problem {
        goal: Goal::Kill,
        targets: "B2",
        steps: &[&[
            solved(
                "A1 pass A2 B1 A1 A2 A1",
                Prose {
                    en: "White can capture the stones you put in, but its one eye shrinks each time. Such a group is called dead.",
                    fil: "Kayang hulihin ng Puti ang mga batong ipinapasok mo, pero paliit nang paliit ang nag-iisa nitong eye. Patay ang tawag sa ganitong grupo.",
                },
            ),
            wrong(
                "* A1",
                Prose {
                    en: "White takes the corner point and has two eyes, shown by the dots. Nothing can capture it now.",
                    fil: "Kinuha ng Puti ang sulok at may dalawa na itong eye (ang mga tuldok). Hindi na ito mahuhuli.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const FALSE_EYE: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        X X X X X . .
        O O O . X . .
        . O . O X . .",
    prompt: Prose {
        en: "White seems to have two eyes. But an eye is false if a stone that forms it can be put in atari. Make one of them false.",
        fil: "Mukhang may dalawang eye ang Puti. Pero peke ang eye kapag puwedeng i-atari ang batong bumubuo rito. Gawing peke ang isa.",
    },
    task: Task::Play(Problem {
        goal: Goal::Kill,
        targets: "B2",
        steps: &[&[
            solved(
                "D2 C1 A1",
                Prose {
                    en: "To save the stone in atari, White had to fill its own eye. One real eye is not enough.",
                    fil: "Para mailigtas ang batong naka-atari, tinakpan ng Puti ang sarili nitong eye. Kulang ang iisang totoong eye.",
                },
            ),
            wrong(
                "* D2",
                Prose {
                    en: "White joins all its stones into one chain, so both eyes are real. Cut off the loose stone first.",
                    fil: "Napagdugtong ng Puti ang lahat ng bato nito, kaya totoo na ang dalawang eye. Putulin muna ang nakahiwalay na bato.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};

const REAL_EYE: Exercise = Exercise {
    diagram: "
        . . . . . . .
        . . . . . . .
        . O O O O . .
        O O X . O . .
        O X . X O . .
        X X X X O . .
        . X O O O . .",
    prompt: Prose {
        en: "Your group has one real eye, in the corner. The other could still be made false. Make it real.",
        fil: "May isang totoong eye ang grupo mo, sa sulok. Puwede pang gawing peke ang isa pa. Gawin itong totoo.",
    },
    task: Task::Play(Problem {
        goal: Goal::Live,
        targets: "B2",
        steps: &[&[
            solved(
                "D4",
                Prose {
                    en: "One chain around two eyes: alive.",
                    fil: "Iisang chain na may dalawang eye: buhay.",
                },
            ),
            wrong(
                "C3 D4 pass A1; A1 D4 pass C3",
                Prose {
                    en: "You filled your own eye. With only one left, the group is captured.",
                    fil: "Tinakpan mo ang sarili mong eye. Dahil isa na lang ang natira, nahuli ang grupo.",
                },
            ),
            wrong(
                "* D4 C3 A1",
                Prose {
                    en: "White puts your loose stone in atari. Saving it fills the eye, and then the whole group falls.",
                    fil: "In-atari ng Puti ang nakahiwalay mong bato. Natakpan ang eye nang iligtas mo ito, kaya nahuli ang buong grupo.",
                },
            ),
        ]],
        ..Problem::PLAIN
    }),
};
