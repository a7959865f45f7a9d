use std::iter;

use tengen_rules::{Color, History, IllegalMove, Move, Point, PointSet};

use crate::{
    Exercise, Prose, Scene, Verdict,
    exercise::{Choice, Goal, Problem, Show, Task},
    remarks,
    scene::chains_at,
    script,
};

/// A learner's way through one exercise. Only [`Verdict::Onward`] moves it on, so after a wrong
/// answer it stands where it stood.
#[derive(Clone, Debug)]
pub struct Attempt {
    exercise: &'static Exercise,
    pub(crate) history: History,
    pub(crate) step: usize,
    found_dead: PointSet,
    prompt: Prose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Point(Point),
    Pass,
    /// An index into [`Exercise::choices`].
    Choice(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Response {
    pub verdict: Verdict,
    /// To be shown in turn, one a move. If no move was made, there is one with no last move.
    pub scenes: Vec<Scene>,
    pub says: Prose,
}

impl Response {
    fn still(verdict: Verdict, scene: Scene, says: Prose) -> Self {
        Self { verdict, scenes: vec![Scene { last: None, ..scene }], says }
    }
}

impl From<Move> for Input {
    fn from(played: Move) -> Self {
        played.point().map_or(Self::Pass, Self::Point)
    }
}

impl Attempt {
    pub fn new(exercise: &'static Exercise) -> Self {
        let (history, prompt) = (exercise.start(), exercise.prompt);
        Self { exercise, history, step: 0, found_dead: PointSet::EMPTY, prompt }
    }

    /// What to do now: the exercise's prompt, until a right move leads on to another step.
    pub fn prompt(&self) -> Prose {
        self.prompt
    }

    /// The board as it waits for an answer.
    pub fn scene(&self) -> Scene {
        let scene = Scene::of(&self.history);
        match &self.exercise.task {
            Task::Play(problem) => self.problem_scene(problem, &self.history),
            Task::MarkDead { .. } => Scene { dead: self.found_dead, ..scene },
            Task::Choose { dead, .. } => Scene { dead: self.chains(dead), ..scene },
        }
    }

    /// A right answer.
    pub fn hint(&self) -> Input {
        let is_right = |verdict| verdict != Verdict::Wrong;
        let hint = match &self.exercise.task {
            Task::Play(problem) => (problem.steps[self.step].iter())
                .filter(|answer| is_right(answer.verdict))
                .find_map(|answer| answer.lines().next()?.named().next())
                .map(Input::from),
            Task::MarkDead { dead, .. } => {
                (self.chains(dead) - self.found_dead).first().map(Input::Point)
            }
            Task::Choose { choices, .. } => {
                (choices.iter()).position(|choice| is_right(choice.verdict)).map(Input::Choice)
            }
        };
        hint.expect("the tests solve every exercise by its hints")
    }

    pub fn answer(&mut self, input: Input) -> Response {
        match (&self.exercise.task, input) {
            (Task::Play(problem), Input::Point(point)) => self.play(problem, Move::Play(point)),
            (Task::Play(problem), Input::Pass) if self.exercise.offers_pass() => {
                self.play(problem, Move::Pass)
            }
            (Task::Play(_), _) => self.refuse(remarks::PLAY_A_STONE),
            (Task::MarkDead { dead, solved }, Input::Point(point)) => {
                self.mark(self.chains(dead), point, *solved)
            }
            (Task::MarkDead { .. }, _) => self.refuse(remarks::TAP_A_STONE),
            (Task::Choose { choices, .. }, Input::Choice(index)) if index < choices.len() => {
                let Choice { verdict, says, .. } = choices[index];
                Response::still(verdict, self.scene().with_area(), says)
            }
            (Task::Choose { .. }, _) => self.refuse(remarks::NOT_AN_ANSWER),
        }
    }

    fn play(&mut self, problem: &Problem, played: Move) -> Response {
        let (answer, line) =
            script::find(problem.steps[self.step], played).expect("the tests try every move");
        if let Move::Play(point) = played
            && let Err(illegal) = self.history.check(Color::Black, point)
        {
            let scene = Scene { crossed: Some(point), ..self.scene() };
            return match illegal {
                IllegalMove::Occupied => self.refuse(remarks::OCCUPIED),
                IllegalMove::OffBoard => self.refuse(remarks::PLAY_A_STONE),
                _ if problem.goal == Goal::FindForbidden => {
                    Response::still(answer.verdict, scene, answer.says)
                }
                IllegalMove::Suicide => Response::still(Verdict::Refused, scene, remarks::SUICIDE),
                _ => Response::still(Verdict::Refused, scene, remarks::KO),
            };
        }

        let mut history = self.history.clone();
        let turns = iter::once(played).chain(line.sequel());
        let mistake = played.point().filter(|_| answer.verdict == Verdict::Wrong);
        let mut scenes = Vec::new();
        for (played, color) in turns.zip(Color::BOTH.into_iter().cycle()) {
            history.play(color, played).expect("the tests play every line");
            let crossed =
                mistake.filter(|&point| history.board().stone(point) == Some(Color::Black));
            scenes.push(Scene { crossed, ..self.problem_scene(problem, &history) });
        }
        if answer.verdict == Verdict::Onward {
            self.history = history;
            self.step += 1;
            self.prompt = answer.says;
        } else if let Some(last) = scenes.last_mut() {
            *last = self.with_evidence(problem, played, *last);
        }
        Response { verdict: answer.verdict, scenes, says: answer.says }
    }

    fn mark(&mut self, dead: PointSet, point: Point, solved: Prose) -> Response {
        let Some(chain) = self.history.board().chain(point) else {
            return self.refuse(remarks::TAP_A_STONE);
        };
        if self.found_dead.contains(point) {
            self.refuse(remarks::ALREADY_MARKED)
        } else if !dead.contains(point) {
            let scene = self.scene().with_liberties_of(chain.stones);
            Response::still(Verdict::Wrong, scene, remarks::ALIVE)
        } else if self.found_dead | chain.stones == dead {
            Response::still(Verdict::Solved, Scene { dead, ..self.scene() }.with_area(), solved)
        } else {
            self.found_dead |= chain.stones;
            Response::still(Verdict::Onward, self.scene(), remarks::MORE_DEAD)
        }
    }

    fn refuse(&self, says: Prose) -> Response {
        Response::still(Verdict::Refused, self.scene(), says)
    }

    fn chains(&self, stones: &'static str) -> PointSet {
        chains_at(self.history.board(), script::points(stones))
    }

    fn problem_scene(&self, problem: &Problem, history: &History) -> Scene {
        let plain = Scene::of(history);
        let marked = self.surviving_targets(problem, &plain);
        match problem.show {
            Show::Nothing => plain,
            Show::Targets => Scene { marked, ..plain },
            Show::Liberties => Scene { marked, ..plain }.with_liberties_of(marked),
        }
    }

    /// Adds to a line's last scene whatever its words point at.
    fn with_evidence(&self, problem: &Problem, played: Move, scene: Scene) -> Scene {
        match problem.goal {
            Goal::PlayAnywhere | Goal::PlayInCorner | Goal::Connect | Goal::Cut => scene,
            Goal::Enclose | Goal::Finish => scene.with_area(),
            Goal::FindForbidden => scene.with_liberties_of(played.point().into_iter().collect()),
            _ => scene.with_liberties_of(self.surviving_targets(problem, &scene)),
        }
    }

    fn surviving_targets(&self, problem: &Problem, scene: &Scene) -> PointSet {
        let before = self.history.board();
        let stands = |&point: &Point| scene.board.stone(point) == before.stone(point);
        chains_at(&scene.board, problem.targets().iter().filter(stands).collect())
    }
}
