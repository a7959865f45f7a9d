//! Two bots that know only `docs/api.md` play a game to its count.

use std::thread;

use crate::support::*;

/// Follows the socket, and plays its side of the script. Returns the log that it was pushed.
fn bot(player: &Player, game: &str) -> Vec<Value> {
    let script: Vec<_> = TO_THE_COUNT.split(' ').collect();
    let (mut socket, mut log) = (player.socket(game), Vec::<Value>::new());
    loop {
        let push = socket.next();
        assert_eq!(push["after"], log.len());
        log.extend_from_slice(push["entries"].as_array().unwrap());
        let events = |kind| log.iter().filter_map(move |entry| entry["change"]["game"].get(kind));
        let (seat, moves) = (&push["status"]["seat"], events("play").chain(events("pass")).count());

        let action = match (script.get(moves), events("suggest").next()) {
            _ if events("accept").count() == 2 => return log,
            (Some(_), _) if log.is_empty() || seat != ["black", "white"][moves % 2] => continue,
            (Some(&"pass"), _) => json!("pass"),
            (Some(point), _) => json!({"play": point}),
            (None, Some(suggestion)) => json!({"accept": suggestion["dead"]}),
            (None, None) => continue,
        };
        // One id for each move, so it does no harm when two pushes prompt the same one.
        player
            .call("act", json!({"game": game, "id": moves, "after": log.len(), "action": action}))
            .ok();
    }
}

#[test]
fn bots_play_a_whole_game_through_the_api() {
    let server = Server::start();
    let (black, white) = (server.player(), server.player());
    let id = black.call("create", json!({"terms": fischer(600, 5), "name": "Bot ]1["})).ok();
    let id = id.as_str().unwrap();

    let (seen_by_black, seen_by_white) = thread::scope(|scope| {
        let host = scope.spawn(|| bot(&black, id));
        white.call("join", json!({"game": id, "name": "Bot 2"})).ok();
        let seen_by_white = bot(&white, id);
        (host.join().unwrap(), seen_by_white)
    });

    let game = Game { id: id.to_owned(), black, white };
    assert_eq!(seen_by_black, seen_by_white);
    assert_eq!(seen_by_black, server.stranger().entries(id));
    assert_eq!(game.wait_for("suggest"), json!({"dead": ["B5"]}));
    // 45 points to 36 and komi.
    assert_eq!(game.outcome(), json!({"winner": "black", "by": {"points": 3}}));

    let sgf = server.stranger().get(&format!("/game/{id}.sgf"));
    assert_eq!(sgf.header("content-type"), "application/x-go-sgf; charset=utf-8");
    for part in [r"PB[Bot \]1[]", "PW[Bot 2]", "RE[B+1.5]", "DT[20", ";B[ei]"] {
        assert!(sgf.text.contains(part), "{part} is not in {}", sgf.text);
    }
    assert_eq!(server.stranger().get("/game/missing.sgf").status, 404);
}
