//! Pauses and changes of name, which stay out of the log that a bot follows.

use crate::clocks::spent_ms;
use crate::support::*;

const HOUR_MS: u64 = 3_600_000;

fn play_on_for(server: &mut Server, game: &mut Game, hours: u64) {
    server.restart_after(&format!("UPDATE play_time SET ms = ms + {}", hours * HOUR_MS + 60_000));
    game.move_to(server);
}

#[test]
fn it_takes_both_to_stop_the_clock_and_one_to_start_it_where_it_stood() {
    let mut server = Server::start();
    let mut game = Game::start(&server, daily());
    let id = &game.id.clone();
    game.play("E5 C3");
    (0..2).for_each(|_| drop(game.white.pause(id, true).ok()));
    assert_eq!(game.black.matches()["matches"][0]["need"], "pause");
    play_on_for(&mut server, &mut game, 10);
    game.black.pause(id, true).ok();
    let stood_at = spent_ms(&game);
    assert_eq!(stood_at / HOUR_MS, 10);

    play_on_for(&mut server, &mut game, 1_000);
    assert_eq!(
        (spent_ms(&game), &game.black.read(id)["status"]["pause"]),
        (stood_at, &json!("agreed"))
    );
    assert_eq!(game.black.matches()["waiting"], 0);
    game.white.pause(id, false).ok();
    play_on_for(&mut server, &mut game, 5);
    assert_eq!((spent_ms(&game) / HOUR_MS, game.entries().len()), (15, 3));

    for player in [&game.black, &game.white] {
        player.pause(id, true).ok();
    }
    game.play("G7");
    play_on_for(&mut server, &mut game, 1_000);
    game.black.pause(id, false).ok();
    let left = &game.black.read(id)["status"]["clocks"]["left"]["black"]["main_ms"];
    assert_eq!(
        (left.as_u64().unwrap() / HOUR_MS, spent_ms(&game) / HOUR_MS),
        (72 - 15 + 24 - 1, 0)
    );
    play_on_for(&mut server, &mut game, 73);
    assert_eq!(game.wait_for("forfeit"), json!({"color": "white", "reason": "time"}));
}

#[test]
fn a_pause_stops_the_14_days_and_is_not_for_a_fast_or_finished_game() {
    let mut server = Server::start();
    let mut game = server.game();
    let id = &game.id.clone();
    game.play("E5");
    for player in [&game.black, &game.white] {
        player.pause(id, true).ok();
    }
    server.let_pass(20 * DAY_MS);
    game.move_to(&server);
    game.black.act(id, "claim").refused(409, "cannot_claim");
    game.black.pause(id, false).ok();
    game.black.act(id, "claim").refused(409, "cannot_claim");

    game.black.pause(id, true).ok();
    game.black.act(id, "resign").ok();
    assert_eq!(game.white.matches()["waiting"], 0);
    game.white.pause(id, true).refused(409, json!({"rules": "finished"}));
    let fast = Game::start(&server, fischer(600, 10));
    fast.black.pause(&fast.id, true).refused(409, "fast_clock");
    game.black.pause(&fast.id, true).refused(403, "no_seat");
}

#[test]
fn a_new_name_shows_everywhere_and_the_sgf_has_the_clock() {
    let mut server = Server::start();
    let (black, white) = (server.player(), server.player());
    let id = black.create(terms(json!({"byo_yomi": {"main": 600, "periods": 5, "period": 30}})));
    let rename = |name: &str| black.call("rename", json!({"game": id, "name": name}));
    rename(&"a".repeat(33)).refused(400, "bad_name");
    rename(" Ana] ").ok();
    white.call("join", json!({"game": id, "name": "Ben"})).ok();
    let mut game = Game { id, black, white };
    server.restart_after("");
    game.move_to(&server);

    assert_eq!(
        server.stranger().read(&game.id)["status"]["names"],
        json!({"black": "Ana]", "white": "Ben"})
    );
    assert_eq!(game.white.matches()["matches"][0]["game"]["opponent_name"], "Ana]");
    let sgf = server.stranger().get(&format!("/game/{}.sgf", game.id)).text;
    assert!(sgf.contains(r"PB[Ana\]]PW[Ben]") && sgf.contains("TM[600]OT[5x30 byo-yomi]"), "{sgf}");
    assert_eq!(game.entries().len(), 1);
}
