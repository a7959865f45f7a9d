//! Seeded random games, with every kind of event thrown in.

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use tengen_rules::{Area, Color, Event, Game, History, Life, Setup, Size};

fn random_event(game: &Game, rng: &mut SmallRng) -> Event {
    let size = game.setup().size();
    let mut line = || rng.random_range(0..size.lines());
    let point = size.point(line(), line()).unwrap();
    let color = game.to_move().unwrap_or(Color::BOTH[rng.random_range(0..2)]);
    match rng.random_range(0..100) {
        0..3 => Event::Pass { color },
        3..6 => Event::Undo { color: Color::BOTH[rng.random_range(0..2)] },
        6..9 => Event::Resume,
        9..11 => Event::Accept { color, dead: game.dead() },
        11..13 => Event::Suggest { dead: game.board().stones(color) },
        13..20 => Event::Mark { point, life: Life::Dead },
        20..23 => Event::Mark { point, life: Life::Alive },
        23..30 if game.next_pass_stops() => Event::Pass { color },
        _ => Event::Play { color, point },
    }
}

/// Calls `check` with the game before and after each event that applies, and the log so far.
fn walk(mut check: impl FnMut(&Game, &Game, &[Event])) {
    for seed in 0..24 {
        let mut rng = SmallRng::seed_from_u64(seed);
        let size = [Size::NINE, Size::NINE, Size::THIRTEEN, Size::NINETEEN][seed as usize % 4];
        let mut game = Game::new(Setup::new(size, [0, 2, 5][seed as usize % 3]).unwrap());
        let mut log = Vec::new();
        for _ in 0..500 {
            let (before, event) = (game.clone(), random_event(&game, &mut rng));
            if game.apply(&event).is_ok() {
                log.push(event);
                check(&before, &game, &log);
            } else {
                assert_eq!(game, before, "the refused {event:?} changed the game");
            }
        }
    }
}

#[test]
fn undo_restores_everything() {
    walk(|before, after, log| {
        let color = match log.last() {
            Some(&(Event::Play { color, .. } | Event::Pass { color })) => color,
            Some(Event::Resume) => Color::Black,
            _ => return,
        };
        let mut undone = after.clone();
        if undone.apply(&Event::Undo { color }).is_ok() {
            assert_eq!(&undone, before);
        } else {
            assert!(after.outcome().is_some());
        }
    });
}

#[test]
fn the_areas_and_neutral_points_sum_to_the_board() {
    walk(|_, game, _| {
        let area = Area::new(game.board(), game.dead());
        let parts = [area.of(Color::Black), area.of(Color::White), area.neutral];
        let all = game.setup().size().points();
        assert_eq!(parts.iter().map(|part| part.len()).sum::<usize>(), all.len());
        assert_eq!(parts[0] | parts[1] | parts[2], all);
    });
}

#[test]
fn every_chain_keeps_a_liberty() {
    walk(|_, game, _| assert!(game.board().chains().all(|chain| !chain.liberties.is_empty())));
}

#[test]
fn a_stored_log_replays_to_the_same_game() {
    walk(|_, game, log| {
        if log.len() % 50 == 0 || game.outcome().is_some() {
            let stored = serde_json::to_string(&(log, game.history())).unwrap();
            let (log, history): (Vec<Event>, History) = serde_json::from_str(&stored).unwrap();
            assert_eq!(Game::replay(game.setup(), &log).as_ref(), Ok(game));
            assert_eq!(&history, game.history());
        }
    });
}
