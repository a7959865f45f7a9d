use crate::{
    Exercise, Lesson, Prose, Verdict,
    exercise::{Choice, Task},
};

pub(super) const LESSON: Lesson = Lesson {
    id: "counting",
    title: Prose { en: "Dead stones and counting", fil: "Patay na bato at score" },
    exercises: &[STRAGGLERS, DEAD_GROUP, AREA, KOMI],
};

const STRAGGLERS: Exercise = Exercise {
    diagram: "
        . . X O . . .
        O . X O O O O
        . X X X O . .
        X X . X O X .
        . X X O O O O
        . . X O . O .
        . . X O . . .",
    prompt: Prose {
        en: "Both players have passed. Stones that could not avoid capture are dead, and come off without a fight. Mark the dead stones of both colours.",
        fil: "Pareho nang nag-pass. Patay ang mga batong hindi na makakaiwas sa huli, at inaalis na lang ang mga ito. Markahan ang mga patay na bato ng dalawang kulay.",
    },
    task: Task::MarkDead {
        dead: "A6 F4",
        solved: Prose {
            en: "Both found. The point under a dead stone goes to the side that surrounds it. In a game, Tengen suggests these marks for you.",
            fil: "Nahanap mo pareho. Mapupunta sa nakapalibot ang puntong kinalalagyan ng patay na bato. Sa laro, ang Tengen ang magmumungkahi ng mga markang ito.",
        },
    },
};

const DEAD_GROUP: Exercise = Exercise {
    diagram: "
        . O . O X . .
        O O O O X . .
        X X X X X X X
        . . X . . . .
        . . X X X X X
        . . X O O O O
        . . X O . . O",
    prompt: Prose {
        en: "A whole group can be dead too. Both white groups are surrounded, but only one is dead. Mark it.",
        fil: "Puwede ring patay ang isang buong grupo. Parehong napapalibutan ang dalawang puting grupo, pero isa lang ang patay. Markahan ito.",
    },
    task: Task::MarkDead {
        dead: "D2",
        solved: Prose {
            en: "Right. Two empty points side by side are only one eye. The group at the top has two eyes and lives.",
            fil: "Tama. Iisang eye lang ang dalawang magkatabing bakanteng punto. May dalawang eye ang grupo sa itaas kaya buhay ito.",
        },
    },
};

const AREA: Exercise = Exercise {
    diagram: "
        . X O . .
        . X O O .
        . X X O .
        X X O O .
        . X O . .",
    prompt: Prose {
        en: "Now count. Your score is your stones on the board plus your territory. How many points has Black?",
        fil: "Magbilang na tayo. Ang puntos mo ay ang mga bato mo sa board at ang teritoryo mo. Ilan ang puntos ng Itim?",
    },
    task: Task::Choose {
        dead: "",
        choices: &[
            Choice {
                label: Prose { en: "4", fil: "4" },
                verdict: Verdict::Wrong,
                says: Prose {
                    en: "That is only the territory, shown by the small squares. The black stones count too.",
                    fil: "Teritoryo lang iyan (ang maliliit na parisukat). Kasama rin sa bilang ang mga itim na bato.",
                },
            },
            Choice {
                label: Prose { en: "7", fil: "7" },
                verdict: Verdict::Wrong,
                says: Prose {
                    en: "That is only the stones. Add the territory, shown by the small squares.",
                    fil: "Mga bato lang iyan. Idagdag ang teritoryo (ang maliliit na parisukat).",
                },
            },
            Choice {
                label: Prose { en: "11", fil: "11" },
                verdict: Verdict::Solved,
                says: Prose {
                    en: "Yes: 7 stones and 4 points of territory make 11. Stones captured during the game add nothing.",
                    fil: "Tama: 7 bato at 4 na punto ng teritoryo, kaya 11. Walang dagdag na puntos ang mga batong nahuli sa laro.",
                },
            },
        ],
    },
};

const KOMI: Exercise = Exercise {
    diagram: "
        . . . X O . . . .
        . . . X O . . . .
        . . X X O O . O .
        . . . X X O . . .
        . . X O X O . . .
        . . X . X O O . .
        . . . . X X O . .
        . . X . X O O . .
        . . . . X O . . .",
    prompt: Prose {
        en: "On the board, Black has 43 points and White has 38. For moving second, White also gets 7.5 points, called komi. Who wins?",
        fil: "Sa board, 43 ang puntos ng Itim at 38 ang sa Puti. Dahil pangalawa itong tumira, may dagdag na 7.5 puntos ang Puti, na tinatawag na komi. Sino ang panalo?",
    },
    task: Task::Choose {
        dead: "D5",
        choices: &[
            Choice {
                label: Prose { en: "Black", fil: "Itim" },
                verdict: Verdict::Wrong,
                says: Prose {
                    en: "Black has more of the board, but komi brings White to 45.5, which beats 43.",
                    fil: "Mas malaki ang sakop ng Itim, pero dahil sa komi, 45.5 ang Puti laban sa 43.",
                },
            },
            Choice {
                label: Prose { en: "White", fil: "Puti" },
                verdict: Verdict::Solved,
                says: Prose {
                    en: "White wins by 2.5, with 45.5 to 43. The half point means there is never a draw. You now know enough to play!",
                    fil: "Panalo ang Puti nang 2.5, sa score na 45.5 laban sa 43. Dahil sa kalahating puntos, walang tabla. Handa ka nang maglaro!",
                },
            },
        ],
    },
};
