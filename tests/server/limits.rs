//! Each stated limit, and its refusal.

use std::thread;

use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

fn create(player: &Player) -> Reply {
    player.call("create", json!({"terms": terms(Value::Null)}))
}

#[test]
fn a_class_of_40_behind_one_address_fits_the_defaults() {
    let server = Server::start();
    let pair = || {
        let game = server.game();
        // Everybody first makes an invitation that goes unused, and keeps three tabs open.
        let players = [&game.black, &game.white];
        for player in players {
            create(player).ok();
        }
        let tabs = players.map(|player| [(); 3].map(|()| player.socket(&game.id)));
        game.play("E5 C3 G7 C7");
        tabs
    };
    let sockets: Vec<_> = thread::scope(|scope| {
        [(); 20].map(|()| scope.spawn(pair)).map(|pair| pair.join().unwrap()).into()
    });
    assert_eq!(sockets.as_flattened().as_flattened().len(), 120);
}

#[test]
fn names_clocks_bodies_and_messages_are_bounded() {
    let server = Server::start();
    let Game { id, black, .. } = server.game();
    let named =
        |name: &str| black.call("create", json!({"terms": terms(Value::Null), "name": name}));
    named(&"碁".repeat(32)).ok();
    for name in [&"a".repeat(33), "two\nlines", "nul\0", "\u{202e}backwards"] {
        named(name).refused(400, "bad_name");
    }
    named(&"a".repeat(8 * 1024)).refused(413, "too_large");

    let byo_yomi = |n, s| terms(json!({"byo_yomi": {"main": 60, "periods": n, "period": s}}));
    for terms in
        [fischer(0, 5), fischer(604_801, 0), byo_yomi(0, 30), byo_yomi(31, 30), byo_yomi(3, 0)]
    {
        black.call("create", json!({"terms": terms})).refused(400, "bad_clock");
    }

    let mut socket = black.socket(&id);
    socket.next();
    socket.0.send(Message::text("a".repeat(257))).unwrap();
    eventually(|| (black.read(&id)["status"]["connected"]["black"] == false).then_some(()));
}

#[test]
fn calls_are_limited_and_the_allowance_returns() {
    let server = Server::with(&["--actions-per-second", "1"]);
    let call = || server.stranger().call("your-games", json!({}));
    let refusal = (0..100).map(|_| call()).find(|reply| reply.status != 200).unwrap();
    assert_eq!(refusal.header("retry-after"), "1");
    refusal.refused(429, "too_fast");
    eventually(|| (call().status == 200).then_some(()));
}

#[test]
fn only_what_is_stored_spends_the_games_allowance() {
    let server = Server::with(&["--games-per-hour", "3"]);
    let Game { id, black, white } = server.game();
    let rematch = json!({"game": id, "id": 1, "after": 2, "action": "rematch"});
    black.call("create", json!({"terms": fischer(0, 0)})).refused(400, "bad_clock");
    black.call("act", rematch.clone()).refused(409, "not_finished");
    server.player().call("act", rematch.clone()).refused(403, "no_seat");
    black.act(&id, "resign").ok();
    let mut other_program = Database::open(&server.database());
    other_program.run("BEGIN IMMEDIATE");
    create(&black).refused(503, "unavailable");
    drop(other_program);

    for _ in 0..3 {
        assert_eq!(black.call("act", rematch.clone()).ok(), 3);
    }
    create(&black).ok();
    assert_eq!(black.call("act", rematch.clone()).ok(), 3);
    for refusal in [create(&black), white.call("act", rematch)] {
        let seconds: u32 = refusal.header("retry-after").parse().unwrap();
        assert!((600..=1_200).contains(&seconds), "{seconds}");
        refusal.refused(429, "too_many_games");
    }
}

#[test]
fn a_closed_socket_frees_its_place() {
    let server = Server::with(&["--sockets-per-client", "2"]);
    let Game { id, black, white } = server.game();
    let (_first, second) = (black.socket(&id), white.socket(&id));
    let mut upgrade = black.with_header("connection", "upgrade");
    upgrade.headers.extend(
        [("upgrade", "websocket"), ("sec-websocket-version", "13"), ("sec-websocket-key", "a")]
            .map(|(name, value)| (name, value.to_owned())),
    );
    let refusal = upgrade.get(&format!("/api/v1/games/{id}/socket"));
    assert_eq!(refusal.header("retry-after"), "10");
    refusal.refused(429, "too_many_sockets");
    drop(second);
    eventually(|| Socket::open(&black, &id, "").ok());
}

#[test]
fn forwarded_addresses_count_only_from_a_trusted_proxy() {
    for (proxy, status_of_second_client) in [("127.0.0.1", 200), ("10.0.0.0/8", 429)] {
        let server = Server::with(&["--games-per-hour", "1", "--trusted-proxy", proxy]);
        let from = |hops| create(&server.player().with_header("x-forwarded-for", hops));
        from("192.0.2.1").ok();
        from("192.0.2.9, 192.0.2.1").refused(429, "too_many_games");
        assert_eq!(from("192.0.2.2").status, status_of_second_client);
    }
}

#[test]
fn a_game_at_its_cap_can_still_be_ended() {
    let server = Server::with(&["--entries-per-game", "3"]);
    let [counted, resigned] = [(); 2].map(|()| server.game());
    for game in [&counted, &resigned] {
        game.play("E5 C3");
        game.black.act(&game.id, json!({"play": "G7"})).refused(409, "game_full");
        game.black.act(&game.id, "ask_undo").refused(409, "game_full");
    }

    resigned.black.act(&resigned.id, "resign").ok();
    counted.play("pass pass");
    let accept = json!({"accept": counted.wait_for("suggest")["dead"]});
    counted.black.act(&counted.id, accept.clone()).ok();
    counted.white.act(&counted.id, accept).ok();
    assert!(counted.outcome()["by"]["points"].is_number());
}
