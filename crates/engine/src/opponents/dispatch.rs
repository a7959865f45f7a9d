//! For a program that holds both searches: the right one for each strength or method.

use crate::{
    Choice, Evaluation, Master, Method, Network, Player, Position, Searcher, Seat, Strength,
};

/// The computer's side of a game, which keeps its search from one move to the next.
#[derive(Debug, Default)]
pub struct Opponent {
    player: Option<Player>,
    master: Option<Master>,
}

impl Opponent {
    pub fn turn_to(&mut self, position: Position, seat: Seat) -> &mut dyn Searcher {
        fn renew<'a, S: Searcher>(
            kept: &'a mut Option<S>,
            position: Position,
            seat: Seat,
        ) -> &'a mut dyn Searcher {
            let searcher = S::to_play(kept.take(), position, seat);
            kept.insert(searcher.expect("a search plays every strength of its method"))
        }
        match seat.strength.method() {
            Method::Playouts => renew(&mut self.player, position, seat),
            Method::Network => renew(&mut self.master, position, seat),
        }
    }
}

/// One move, by a fresh search of so many playouts or visits.
///
/// ```
/// use tengen_engine::{Position, Step, Strength, choose};
/// use tengen_rules::{Color, Game, Setup};
///
/// let position = Position::of_game(&Game::new(Setup::default()), Color::Black);
/// for strength in [Strength::Hard, Strength::Master, Strength::Step(Step::FIRST)] {
///     assert!(choose(strength, position.clone(), 50, 1).played.point().is_some());
/// }
/// ```
pub fn choose(strength: Strength, position: Position, effort: u32, seed: u64) -> Choice {
    let mut opponent = Opponent::default();
    let searcher = opponent.turn_to(position, Seat::new(strength, seed));
    searcher.run_to(effort);
    searcher.choose(&[])
}

/// Advice on one position, [rough](Searcher::rough_evaluation) or not.
pub fn evaluate(
    method: Method,
    position: Position,
    effort: u32,
    seed: u64,
    is_rough: bool,
) -> Evaluation {
    match method {
        Method::Playouts => advise(&mut Player::to_study(position, seed, None), effort, is_rough),
        Method::Network => Network::built_in().evaluate(position, effort, seed, is_rough),
    }
}

impl Network {
    /// The same as [`evaluate`], by this network.
    pub fn evaluate(
        &self,
        position: Position,
        effort: u32,
        seed: u64,
        is_rough: bool,
    ) -> Evaluation {
        advise(&mut Master::to_study(position, seed, Some(self)), effort, is_rough)
    }
}

fn advise(searcher: &mut dyn Searcher, effort: u32, is_rough: bool) -> Evaluation {
    searcher.run_to(effort);
    if is_rough { searcher.rough_evaluation() } else { searcher.evaluation() }
}
