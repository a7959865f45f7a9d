//! Two things at once. Either may win, and the log must agree with both answers.

use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use crate::support::*;

const ROUNDS: usize = 10;

fn race(first: impl FnOnce() -> Reply + Send, second: impl FnOnce() -> Reply + Send) -> [Reply; 2] {
    let start = Barrier::new(2);
    thread::scope(|scope| {
        let first = scope.spawn(|| (start.wait(), first()).1);
        let second = scope.spawn(|| (start.wait(), second()).1);
        [first.join().unwrap(), second.join().unwrap()]
    })
}

/// Games in marking, with nothing marked and the suggestion made, so that their logs are still.
fn stopped_games(server: &Server) -> Vec<Game> {
    let games: Vec<_> = (0..ROUNDS).map(|_| server.game()).collect();
    for game in &games {
        game.play("C3 G7 pass pass");
        game.black.act(&game.id, json!({"mark": {"point": "C3", "life": "alive"}})).ok();
        game.black.act(&game.id, json!({"mark": {"point": "G7", "life": "alive"}})).ok();
    }
    games.iter().for_each(|game| drop(game.wait_for("suggest")));
    games
}

#[test]
fn of_two_who_join_at_once_one_is_seated() {
    let server = Server::start();
    for _ in 0..ROUNDS {
        let id = server.player().create(terms(Value::Null));
        let guests = [server.player(), server.player()];
        let replies = race(|| guests[0].join(&id), || guests[1].join(&id));

        assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 1);
        for (guest, reply) in guests.iter().zip(replies) {
            match guest.read(&id)["status"]["seat"].as_str() {
                Some(seat) => assert_eq!((seat, reply.status), ("white", 200)),
                None => reply.refused(409, "already_started"),
            }
        }
    }
}

#[test]
fn two_acceptances_at_once_both_count() {
    let server = Server::start();
    for game in stopped_games(&server) {
        let after = game.entries().len();
        let accept = |player: &Player| player.act_after(&game.id, after, json!({"accept": []}));
        for reply in race(|| accept(&game.black), || accept(&game.white)) {
            reply.ok();
        }
        assert_eq!(game.outcome(), json!({"winner": "white", "by": {"points": 15}}));
    }
}

#[test]
fn a_mark_against_the_last_acceptance_never_changes_an_agreed_count() {
    let server = Server::start();
    for game in stopped_games(&server) {
        let Game { id, black, white } = &game;
        black.act(id, json!({"accept": []})).ok();
        let after = game.entries().len();
        let [mark, accept] = race(
            || black.act_after(id, after, json!({"mark": {"point": "G7", "life": "dead"}})),
            || white.act_after(id, after, json!({"accept": []})),
        );

        if mark.status == 200 {
            accept.refused(409, json!({"rules": "marks_changed"}));
            assert_eq!(game.outcome(), Value::Null);
        } else {
            accept.ok();
            mark.refused(409, json!({"rules": "finished"}));
            assert_eq!(game.outcome(), json!({"winner": "white", "by": {"points": 15}}));
        }
    }
}

#[test]
fn a_move_against_a_timeout_is_either_played_or_too_late() {
    let server = Server::start();
    let race_the_flag = |delay_ms| {
        let game = Game::start(&server, fischer(1, 0));
        game.play("E5 C3");
        thread::sleep(Duration::from_millis(delay_ms));
        let reply = game.black.act_after(&game.id, 3, json!({"play": "G7"}));

        // If the move was in time, it is White's flag that falls next.
        let (loser, entries) = (game.wait_for("forfeit")["color"].take(), game.entries().len());
        if reply.status == 200 {
            assert_eq!((loser, entries), (json!("white"), 5));
        } else {
            reply.refused(409, json!({"rules": "finished"}));
            assert_eq!((loser, entries), (json!("black"), 4));
        }
    };
    // The flag falls at two seconds: one on the clock and one for lag.
    thread::scope(|scope| {
        for delay_ms in [1_200, 1_950, 1_980, 1_990, 2_000, 2_020, 2_150, 2_400] {
            scope.spawn(move || race_the_flag(delay_ms));
        }
    });
}

#[test]
fn two_tabs_that_move_at_once_play_one_stone() {
    let server = Server::start();
    for _ in 0..ROUNDS {
        let game = server.game();
        let play = |point| game.black.act_after(&game.id, 1, json!({"play": point}));
        let mut replies = race(|| play("C3"), || play("G7"));
        replies.sort_by_key(|reply| reply.status);
        assert_eq!(replies.map(|reply| reply.json()), [json!(2), json!("stale")]);

        let pass = json!({"game": game.id, "id": 1, "after": 2, "action": "pass"});
        let send = || game.white.call("act", pass.clone());
        assert_eq!(race(send, send).map(Reply::ok), [3, 3]);
        assert_eq!(game.entries().len(), 3);
    }
}

#[test]
fn two_offers_at_once_make_one_rematch() {
    let server = Server::start();
    for _ in 0..ROUNDS {
        let Game { id, black, white } = server.game();
        black.act(&id, "resign").ok();
        let offer = |player: &Player| player.act_after(&id, 2, "rematch");
        for reply in race(|| offer(&black), || offer(&white)) {
            reply.ok();
        }
        assert_eq!(white.call("your-games", json!({})).ok().as_array().unwrap().len(), 2);
    }
}
