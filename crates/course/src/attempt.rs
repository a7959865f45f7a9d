use std::{array, iter, sync::Arc};

use tengen_rules::{Color, History, IllegalMove, Move, Point, PointSet};

use crate::{
    Candidate, Comparison, Exercise, Remark, Response, Says, Scene, Verdict,
    exercise::{Goal, Problem, Show, Task},
    question::{Choice, Question},
    scene::chains_at,
    script,
};

/// A learner's way through one exercise. Only [`Verdict::Onward`] moves it on, so after a wrong
/// answer it stands where it stood.
#[derive(Clone, Debug)]
pub struct Attempt {
    exercise: Arc<Exercise>,
    pub(crate) history: History,
    pub(crate) step: usize,
    found_dead: PointSet,
    prompt: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Point(Point),
    Pass,
    /// An index into [`Exercise::choices`].
    Choice(usize),
}

impl From<Move> for Input {
    fn from(played: Move) -> Self {
        played.point().map_or(Self::Pass, Self::Point)
    }
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Self {
        let (history, prompt) = (exercise.start(), exercise.prompt.clone());
        Self { exercise: exercise.into(), history, step: 0, found_dead: PointSet::EMPTY, prompt }
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// What to do now: the exercise's prompt, until a right move leads on to another step.
    pub fn prompt(&self) -> &str {
        &self.prompt
    }

    /// The board as it waits for an answer.
    pub fn scene(&self) -> Scene {
        let scene = Scene::of(&self.history);
        match &self.exercise.task {
            Task::Play(problem) => self.problem_scene(problem, &self.history),
            Task::MarkDead { .. } => Scene { dead: self.found_dead, ..scene },
            Task::Choose(Question { dead, targets, .. }) => {
                Scene { dead: self.chains(dead), marked: self.chains(targets), ..scene }
            }
            Task::Compare(Comparison { candidates, targets, .. }) => {
                let lettered = array::from_fn(|index| candidates.get(index).map(|it| it.point));
                Scene { lettered, marked: self.chains(targets), ..scene }
            }
        }
    }

    /// A right answer.
    pub fn hint(&self) -> Input {
        let hint = match &self.exercise.task {
            Task::Play(problem) => script::hint(&problem.steps[self.step]).map(Input::from),
            Task::MarkDead { dead, .. } => {
                (self.chains(dead) - self.found_dead).first().map(Input::Point)
            }
            Task::Choose(question) => (question.choices.iter())
                .position(|choice| choice.verdict == Verdict::Solved)
                .map(Input::Choice),
            Task::Compare(comparison) => {
                comparison.candidates.iter().position(Candidate::is_right).map(Input::Choice)
            }
        };
        hint.expect("the build requires a right answer")
    }

    pub fn answer(&mut self, input: Input) -> Response {
        match (&self.exercise.clone().task, input) {
            (Task::Play(problem), Input::Point(point)) => self.play(problem, Move::Play(point)),
            (Task::Play(problem), Input::Pass) if self.exercise.offers_pass() => {
                self.play(problem, Move::Pass)
            }
            (Task::Play(_), _) => self.refuse(Remark::PlayAStone),
            (Task::MarkDead { dead, solved }, Input::Point(point)) => {
                self.mark(self.chains(dead), point, solved)
            }
            (Task::MarkDead { .. }, _) => self.refuse(Remark::TapAStone),
            (Task::Choose(question), Input::Choice(index)) if index < question.choices.len() => {
                self.choose(question, &question.choices[index])
            }
            (Task::Choose(_), _) => self.refuse(Remark::NotAnAnswer),
            (Task::Compare(comparison), input) => {
                let is_named = |&(index, candidate): &(usize, &Candidate)| {
                    [Input::Choice(index), Input::Point(candidate.point)].contains(&input)
                };
                match comparison.candidates.iter().enumerate().find(is_named) {
                    Some((_, candidate)) => self.compare(comparison, candidate),
                    None => self.refuse(Remark::ChooseALetter),
                }
            }
        }
    }

    fn play(&mut self, problem: &Problem, played: Move) -> Response {
        let (answer, line) =
            script::find(&problem.steps[self.step], played).expect("the tests try every move");
        if let Move::Play(point) = played
            && let Err(illegal) = self.history.check(Color::Black, point)
        {
            let scene = Scene { crossed: Some(point), ..self.scene() };
            return match illegal {
                IllegalMove::Occupied => self.refuse(Remark::Occupied),
                IllegalMove::OffBoard => self.refuse(Remark::PlayAStone),
                _ if problem.goal == Goal::FindForbidden => {
                    Response::still(answer.verdict, scene, answer.says.as_str())
                }
                IllegalMove::Suicide => Response::still(Verdict::Refused, scene, Remark::Suicide),
                IllegalMove::Ko | IllegalMove::Repetition { .. } => {
                    Response::still(Verdict::Refused, scene, Remark::Ko)
                }
            };
        }

        let moves = iter::once(played).chain(line.sequel.iter().copied());
        let mistake = played.point().filter(|_| answer.verdict == Verdict::Wrong);
        let (history, mut scenes) =
            self.play_out(moves, mistake, |history| self.problem_scene(problem, history));
        if answer.verdict == Verdict::Onward {
            self.history = history;
            self.step += 1;
            self.prompt = answer.says.clone();
        } else if let Some(last) = scenes.last_mut() {
            *last = self.with_evidence(problem, played, *last);
        }
        Response { verdict: answer.verdict, scenes, says: Says::Words(answer.says.clone()) }
    }

    fn choose(&self, question: &Question, choice: &Choice) -> Response {
        let Choice { verdict, line, says, .. } = choice;
        let (_, mut scenes) = self.play_out(line.iter().copied(), None, |history| {
            self.marked_scene(question.targets, history)
        });
        // That pass only says that White begins.
        if line.first() == Some(&Move::Pass) {
            scenes[0].last = None;
        }
        let last = scenes.pop().unwrap_or_else(|| self.scene());
        scenes.push(match question.subject.is_a_count() {
            true => last.with_area(),
            false => last.with_liberties_of(last.marked),
        });
        Response { verdict: *verdict, scenes, says: says.as_str().into() }
    }

    fn compare(&self, comparison: &Comparison, candidate: &Candidate) -> Response {
        let mistake = Some(candidate.point).filter(|_| !candidate.is_right());
        let (_, mut scenes) = self.play_out(candidate.line(), mistake, |history| {
            self.marked_scene(comparison.targets, history)
        });
        if let Some(last) = scenes.last_mut() {
            last.likely[candidate.gainer()] = candidate.gains;
            // A stone has room for one mark.
            last.marked -= candidate.gains;
        }
        Response { verdict: candidate.verdict, scenes, says: candidate.says.as_str().into() }
    }

    /// A scene for each move of a line that Black begins, and where it ends.
    fn play_out(
        &self,
        moves: impl Iterator<Item = Move>,
        mistake: Option<Point>,
        scene: impl Fn(&History) -> Scene,
    ) -> (History, Vec<Scene>) {
        let (mut history, mut scenes) = (self.history.clone(), Vec::new());
        for (played, color) in moves.zip(Color::BOTH.into_iter().cycle()) {
            history.play(color, played).expect("the tests play every line");
            let crossed =
                mistake.filter(|&point| history.board().stone(point) == Some(Color::Black));
            scenes.push(Scene { crossed, ..scene(&history) });
        }
        (history, scenes)
    }

    fn mark(&mut self, dead: PointSet, point: Point, solved: &str) -> Response {
        let Some(chain) = self.history.board().chain(point) else {
            return self.refuse(Remark::TapAStone);
        };
        if self.found_dead.contains(point) {
            self.refuse(Remark::AlreadyMarked)
        } else if !dead.contains(point) {
            let scene = self.scene().with_liberties_of(chain.stones);
            Response::still(Verdict::Wrong, scene, Remark::Alive)
        } else if self.found_dead | chain.stones == dead {
            Response::still(Verdict::Solved, Scene { dead, ..self.scene() }.with_area(), solved)
        } else {
            self.found_dead |= chain.stones;
            Response::still(Verdict::Onward, self.scene(), Remark::MoreDead)
        }
    }

    fn refuse(&self, remark: Remark) -> Response {
        Response::still(Verdict::Refused, self.scene(), remark)
    }

    fn chains(&self, stones: &PointSet) -> PointSet {
        chains_at(self.history.board(), *stones)
    }

    fn problem_scene(&self, problem: &Problem, history: &History) -> Scene {
        let scene = self.marked_scene(problem.targets, history);
        match problem.show {
            Show::Nothing => Scene::of(history),
            Show::Targets => scene,
            Show::Liberties => scene.with_liberties_of(scene.marked),
        }
    }

    fn marked_scene(&self, targets: PointSet, history: &History) -> Scene {
        let plain = Scene::of(history);
        Scene { marked: self.surviving(targets, &plain), ..plain }
    }

    /// Adds to a line's last scene whatever its words point at.
    fn with_evidence(&self, problem: &Problem, played: Move, scene: Scene) -> Scene {
        match problem.goal {
            Goal::PlayAnywhere | Goal::PlayInCorner | Goal::Connect | Goal::Cut => scene,
            Goal::Enclose | Goal::Finish => scene.with_area(),
            Goal::FindForbidden => scene.with_liberties_of(played.point().into_iter().collect()),
            Goal::Capture
            | Goal::Ladder
            | Goal::Trap
            | Goal::Race
            | Goal::Escape
            | Goal::Live
            | Goal::Kill
            | Goal::Coexist => scene.with_liberties_of(self.surviving(problem.targets, &scene)),
        }
    }

    fn surviving(&self, targets: PointSet, scene: &Scene) -> PointSet {
        let before = self.history.board();
        let stands = |&point: &Point| scene.board.stone(point) == before.stone(point);
        chains_at(&scene.board, targets.iter().filter(stands).collect())
    }
}
