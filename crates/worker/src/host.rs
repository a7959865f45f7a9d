//! The inside of a worker.

use std::time::Duration;

use tengen_engine::{Network, Searcher, Seat};
use tengen_weights::Model;
use wasm_bindgen::prelude::*;

use crate::listener::{Reply, listen, reply};
use crate::protocol::Request;

#[cfg(feature = "network")]
type BuiltIn = tengen_engine::Master;
#[cfg(not(feature = "network"))]
type BuiltIn = tengen_engine::Player;

/// Without it, what only a network's search needs is left out of the download.
const HAS_NETWORK: bool = cfg!(any(feature = "network", test));
const SLICE: Duration = Duration::from_millis(100);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen(start)]
fn start() {
    let mut host = Host::<BuiltIn>::new();
    listen(move |request| host.answer(request, || Duration::from_secs_f64(now() / 1000.0)));
}

struct Host<S> {
    searcher: Option<S>,
    /// A search for study wants other things than one for play, so its tree is not kept.
    is_playing: bool,
    /// What the `Run`s since the last position add up to.
    effort: u32,
    /// A network of KataGo's, which a request may name in place of the built-in one.
    guest: Option<Network>,
}

impl<S: Searcher> Host<S> {
    fn new() -> Self {
        Self { searcher: None, is_playing: false, effort: 0, guest: None }
    }

    fn answer(&mut self, message: &[u8], clock: impl Fn() -> Duration) -> Reply {
        let (request, rest) =
            postcard::take_from_bytes(message).map_err(|_| "the request is malformed")?;
        let guest = |is_wanted: bool| {
            let guest = self.guest.as_ref().filter(|_| HAS_NETWORK).ok_or("no guest was given");
            is_wanted.then_some(guest).transpose()
        };
        match request {
            Request::Play { position, strength, seed, by_guest } => {
                let seat = Seat { strength, seed: seed.into(), network: guest(by_guest)? };
                let earlier = self.searcher.take().filter(|_| self.is_playing);
                self.searcher = S::to_play(earlier, position, seat);
                (self.is_playing, self.effort) = (true, 0);
                self.searcher.as_ref().ok_or("that strength needs the other kind of worker")?;
                reply(())
            }
            Request::Study { position, seed, by_guest } => {
                self.searcher = Some(S::to_study(position, seed, guest(by_guest)?));
                (self.is_playing, self.effort) = (false, 0);
                reply(())
            }
            Request::Think { millis_left } => {
                let (searcher, left) =
                    (self.searcher()?, Duration::from_millis(millis_left.into()));
                reply((searcher.think(SLICE, left, &clock), searcher.votes()))
            }
            Request::Run { effort } => {
                self.effort += effort;
                let total = self.effort;
                self.searcher()?.run_to(total);
                reply(())
            }
            Request::Choose { others } => reply(self.searcher()?.choose(&others)),
            Request::Evaluate { is_rough } => {
                let searcher = self.searcher()?;
                reply(if is_rough { searcher.rough_evaluation() } else { searcher.evaluation() })
            }
            Request::Greet => reply(()),
            Request::Judge { board } => reply(S::judge(&board)),
            Request::Welcome if HAS_NETWORK => {
                // The last one's memory is free for the next.
                *self = Self::new();
                self.guest = Model::from_compact(rest).ok().as_ref().map(Network::from);
                reply(self.guest.is_some())
            }
            Request::View { moves } if HAS_NETWORK => {
                reply(self.searcher()?.view().narrowed(moves.into()))
            }
            Request::Welcome | Request::View { .. } => Err("that needs the other kind of worker"),
        }
    }

    fn searcher(&mut self) -> Result<&mut S, &'static str> {
        self.searcher.as_mut().ok_or("no position was given")
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use tengen_engine::{
        Aim, Assessment, Choice, Evaluation, Master, Method, Player, Position, Progress, Step,
        Strength, Votes, choose, evaluate,
    };
    use tengen_rules::{Board, Color, HalfPoints, History, Size};

    use super::*;

    fn opening() -> Position {
        Position::new(
            History::new(Board::empty(Size::NINE)),
            Color::Black,
            HalfPoints::from_halves(15),
        )
    }

    /// Time passes only when the clock is read, ten milliseconds at a time.
    fn ask<T: serde::de::DeserializeOwned>(host: &mut Host<impl Searcher>, request: &Request) -> T {
        let readings = Cell::new(0);
        let clock = || Duration::from_millis(10 * readings.replace(readings.get() + 1));
        postcard::from_bytes(&host.answer(&reply(request).unwrap(), clock).unwrap()).unwrap()
    }

    #[test]
    fn thinks_in_slices_until_the_time_is_up() {
        let mut host = Host::<Player>::new();
        ask::<()>(
            &mut host,
            &Request::Play {
                position: opening(),
                strength: Strength::Hard,
                seed: 1,
                by_guest: false,
            },
        );
        let (progress, _): (Progress, Votes) =
            ask(&mut host, &Request::Think { millis_left: 2000 });
        assert_eq!(progress, Progress::Thinking);
        let (progress, votes): (Progress, Votes) =
            ask(&mut host, &Request::Think { millis_left: 50 });
        assert_eq!(progress, Progress::Decided);
        let choice: Choice = ask(&mut host, &Request::Choose { others: vec![votes] });
        assert!(choice.played.point().is_some());
    }

    #[test]
    fn a_study_in_steps_equals_one_evaluation() {
        let mut host = Host::<Player>::new();
        ask::<()>(&mut host, &Request::Study { position: opening(), seed: 7, by_guest: false });
        for effort in [300, 300, 100] {
            ask::<()>(&mut host, &Request::Run { effort });
        }
        assert_eq!(
            ask::<Evaluation>(&mut host, &Request::Evaluate { is_rough: false }),
            evaluate(Method::Playouts, opening(), 700, 7, false)
        );
    }

    #[test]
    fn so_does_one_on_the_network() {
        let mut host = Host::<Master>::new();
        ask::<()>(&mut host, &Request::Study { position: opening(), seed: 7, by_guest: false });
        for effort in [32, 32, 6] {
            ask::<()>(&mut host, &Request::Run { effort });
        }
        let mut master = Master::new(opening(), 7).aiming_for(Aim::Points);
        master.run_to(70);
        assert_eq!(
            ask::<Evaluation>(&mut host, &Request::Evaluate { is_rough: true }),
            master.rough_evaluation()
        );
    }

    #[test]
    fn a_step_plays_as_it_does_natively_whatever_the_worker_did_before() {
        let mut host = Host::<Master>::new();
        for step in [Step::top(Size::NINE), Step::FIRST] {
            let (strength, effort) = (Strength::Step(step), step.visits(Size::NINE));
            ask::<()>(
                &mut host,
                &Request::Play { position: opening(), strength, seed: 7, by_guest: false },
            );
            ask::<()>(&mut host, &Request::Run { effort });
            let choice: Choice = ask(&mut host, &Request::Choose { others: Vec::new() });
            assert_eq!(choice, choose(strength, opening(), effort, 7));
        }
    }

    fn welcome(host: &mut Host<Master>, compact: &[u8]) -> bool {
        let message = [&reply(Request::Welcome).unwrap(), compact].concat();
        postcard::from_bytes(&host.answer(&message, || Duration::ZERO).unwrap()).unwrap()
    }

    #[test]
    fn a_guest_searches_only_where_it_is_named_and_never_for_the_ladder() {
        let model = Model::from_katago(&tengen_test_networks::TINY.file()).unwrap();
        let mut host = Host::<Master>::new();
        assert!(welcome(&mut host, &model.to_compact().1));
        for (by_guest, network) in [(true, Network::from(&model)), (false, Network::built_in())] {
            ask::<()>(&mut host, &Request::Study { position: opening(), seed: 7, by_guest });
            ask::<()>(&mut host, &Request::Run { effort: 40 });
            let view: Assessment = ask(&mut host, &Request::View { moves: 2 });
            let evaluation: Evaluation = ask(&mut host, &Request::Evaluate { is_rough: true });
            assert_eq!(evaluation, network.evaluate(opening(), 40, 7, true));
            assert_eq!((view.candidates.len(), view.candidates[0].played), (2, evaluation.best));
        }
        let strength = Strength::Step(Step::new(13).unwrap());
        let [alone, beside_guest] = [false, true].map(|by_guest| {
            ask::<()>(
                &mut host,
                &Request::Play { position: opening(), strength, seed: 7, by_guest },
            );
            ask::<Assessment>(&mut host, &Request::View { moves: 0 })
        });
        assert_eq!(alone, beside_guest);
    }

    #[test]
    fn a_guest_that_cannot_be_read_does_not_leave_the_last_one_in_its_place() {
        let (_, compact) =
            Model::from_katago(&tengen_test_networks::TINY.file()).unwrap().to_compact();
        let mut host = Host::<Master>::new();
        assert!(welcome(&mut host, &compact) && !welcome(&mut host, &compact[..compact.len() - 1]));
        let study = reply(Request::Study { position: opening(), seed: 7, by_guest: true }).unwrap();
        assert!(host.answer(&study, || Duration::ZERO).is_err());
    }

    #[test]
    fn each_kind_of_worker_plays_the_strengths_of_its_method_and_refuses_the_others() {
        for strength in Strength::LEVELS.into_iter().chain([Strength::Step(Step::FIRST)]) {
            let request =
                reply(Request::Play { position: opening(), strength, seed: 1, by_guest: false })
                    .unwrap();
            let plays = [
                Host::<Player>::new().answer(&request, || Duration::ZERO).is_ok(),
                Host::<Master>::new().answer(&request, || Duration::ZERO).is_ok(),
            ];
            assert_eq!(
                plays,
                [Method::Playouts, Method::Network].map(|it| it == strength.method())
            );
        }
    }

    #[test]
    fn refuses_nonsense_and_requests_out_of_order() {
        for request in [vec![], vec![99], reply(Request::Evaluate { is_rough: false }).unwrap()] {
            assert!(Host::<Player>::new().answer(&request, || Duration::ZERO).is_err());
        }
    }
}
