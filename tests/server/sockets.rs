//! What is pushed, and to whom.

use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

#[test]
fn a_socket_sends_what_follows_its_cursor() {
    let server = Server::start();
    let game = server.game();
    game.play("A1 B1 C1 D1 E1 F1 G1 H1");
    let entries = game.entries();
    let first_push = |query: &str| Socket::open(&game.black, &game.id, query).unwrap().next();

    for after in 0..=entries.len() {
        let push = first_push(&format!("?after={after}"));
        assert_eq!((&push["after"], &push["entries"]), (&json!(after), &json!(entries[after..])));
    }
    assert_eq!(first_push(&format!("?after=3&at={}", entries[2]["at"]))["after"], 3);
    // A cursor from another history, as after a restore, starts the log afresh.
    for query in ["?after=10", "?after=4000000000", "?after=3&at=1"] {
        let push = first_push(query);
        assert_eq!((&push["after"], &push["entries"]), (&json!(0), &json!(entries)));
    }
    assert_eq!(Socket::open(&game.black, &game.id, "?after=x").unwrap_err(), 400);
    assert_eq!(Socket::open(&game.black, "missing", "").unwrap_err(), 404);
}

#[test]
fn watchers_and_both_tabs_of_a_seat_see_each_move() {
    let server = Server::start();
    let game = server.game();
    let mut sockets =
        [&game.black, &game.black, &server.stranger()].map(|who| who.socket(&game.id));
    let seats = sockets.each_mut().map(|socket| socket.next()["status"]["seat"].take());
    assert_eq!(seats, [json!("black"), json!("black"), Value::Null]);

    game.play("E5");
    for socket in &mut sockets {
        let push = socket.until(|push| push["entries"] != json!([]));
        assert_eq!(push["entries"], json!([game.entries()[1]]));
    }
}

#[test]
fn presence_follows_a_seats_last_socket() {
    let server = Server::start();
    let (host, guest) = (server.player(), server.player());
    let id = host.create(terms(Value::Null));
    let (mut hosts, mut first_tab) = (host.socket(&id), guest.socket(&id));
    assert_eq!(hosts.next()["status"]["connected"], json!({"black": true, "white": false}));

    guest.join(&id).ok();
    first_tab.until(|push| push["status"]["seat"] == "white");
    hosts.until(|push| push["status"]["connected"]["white"] == true);

    let mut second_tab = guest.socket(&id);
    second_tab.next();
    first_tab.0.send(Message::text("hello")).unwrap();
    assert_eq!(first_tab.close_code(), 1003);
    assert_eq!(host.read(&id)["status"]["connected"]["white"], true);
    drop(second_tab);
    hosts.until(|push| push["status"]["connected"]["white"] == false);
}

#[test]
fn heartbeats_keep_coming_and_a_silent_socket_is_dropped() {
    let server = Server::start();
    let game = server.game();
    let mut silent = game.white.socket(&game.id);
    silent.next();
    let mut listening = game.black.socket(&game.id);
    assert_eq!(listening.next()["status"]["connected"]["white"], true);

    assert_eq!(listening.next()["entries"], json!([]));
    let push = listening.until(|push| push["status"]["connected"]["white"] == false);
    assert_eq!(push["status"]["connected"]["black"], true);
}
