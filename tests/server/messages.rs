//! What two players say to each other.

use crate::support::*;

#[test]
fn messages_are_for_the_two_players_alone() {
    let server = Server::start();
    let (game, watcher) = (server.game(), server.player());
    let (id, secret) = (game.id.as_str(), "a <b>secret]");
    let mut sockets = [&game.white, &watcher].map(|player| player.socket(id));
    game.play("E5");
    assert_eq!(game.black.say(id, 7, &format!(" {secret}\n")).ok(), 1);
    game.white.call("say", json!({"game": id, "id": 7, "said": {"phrase": "nice_move"}})).ok();

    let mut messages = game.white.messages(id);
    assert!(messages[0].as_object_mut().unwrap().remove("at").unwrap().is_u64());
    assert_eq!(
        messages[0],
        json!({"number": 1, "by": "black", "id": 7, "after_move": 1, "said": {"text": secret}})
    );
    assert_eq!(messages[1]["said"], json!({"phrase": "nice_move"}));
    sockets[0]
        .until(|push| push["status"]["talk"] == json!({"last": 2, "unread": 1, "muted": false}));

    game.white.act(id, "resign").ok();
    sockets[1].until(|push| {
        assert!(!push.to_string().contains("talk") && !push.to_string().contains("secret"));
        push.to_string().contains("resign")
    });
    for stranger in [&watcher, &server.stranger()] {
        stranger.call("messages", json!({"game": id})).refused(403, "no_seat");
        stranger.say(id, 1, "Hi").refused(403, "no_seat");
    }
    let pages =
        [format!("/game/{id}"), format!("/game/{id}.sgf")].map(|path| game.black.get(&path).text);
    for text in pages.into_iter().chain([game.black.read(id).to_string(), server.log()]) {
        assert!(!text.contains("secret]") && !text.contains("secret\\"));
    }
}

#[test]
fn a_message_applies_once_and_its_unread_mark_and_mute_are_kept() {
    let mut server = Server::start();
    let mut game = server.game();
    let id = &game.id.clone();
    (1..=3).for_each(|number| assert_eq!(game.black.say(id, number, "Hi").ok(), number));
    game.white.call("seen", json!({"game": id, "number": 2})).ok();
    game.white.call("seen", json!({"game": id, "number": 1})).ok();
    server.restart_after("");
    game.move_to(&server);

    assert_eq!(game.black.say(id, 2, "Hi").ok(), 2);
    game.black.say(id, 2, "Other").refused(409, "id_reused");
    assert_eq!(
        game.white.call("messages", json!({"game": id, "after": 2})).ok().as_array().unwrap().len(),
        1
    );
    let unread = |player: &Player| player.matches()["matches"][0]["unread"].clone();
    assert_eq!([unread(&game.black), unread(&game.white)], [0, 1]);
    game.white.call("mute", json!({"game": id, "muted": true})).ok();
    assert_eq!(unread(&game.white), 0);
    assert_eq!(game.black.read(id)["status"]["talk"]["muted"], false);
}

#[test]
fn length_rate_and_number_are_limited() {
    let mut server = Server::start();
    let (mut game, host) = (server.game(), server.player());
    let id = &game.id.clone();
    host.say(&host.create(daily()), 1, "Anyone?").refused(409, "not_started");
    for bad in ["", " \n", "a\u{0}b", &"é".repeat(501)] {
        game.black.say(id, 1, bad).refused(400, "bad_message");
    }
    game.black.say(id, 1, &"🀄".repeat(500)).ok();
    let refused = (2..999)
        .map(|number| game.black.say(id, number, "Hi"))
        .find(|reply| reply.status != 200)
        .unwrap();
    assert_eq!(refused.header("retry-after"), "2");
    refused.refused(429, "too_talkative");
    assert!(game.black.messages(id).len() >= 10);
    game.white.say(id, 1, "Stop").ok();

    server.restart_after(
        "WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
         INSERT OR REPLACE INTO messages SELECT 1, i, json_set(message, '$.number', i, '$.id', i)
         FROM n, (SELECT message FROM messages WHERE number = 2)",
    );
    game.move_to(&server);
    game.black.say(id, 5_000, "One more").refused(409, "too_many_messages");
    assert_eq!(game.white.say(id, 1, "I still can").ok(), 1_001);
}

#[test]
fn messages_neither_fill_the_log_nor_put_off_a_claim() {
    let mut server = Server::with(&["--entries-per-game", "3"]);
    let mut game = server.game();
    (0..5).for_each(|number| drop(game.white.say(&game.id, number, "Hi").ok()));
    game.play("E5");
    server.let_pass(14 * DAY_MS + 1);
    game.move_to(&server);
    game.white.say(&game.id, 9, "Still here").ok();
    game.white.pause(&game.id, true).ok();
    game.black.act(&game.id, "claim").ok();
}
