//! The shared marks, and the server's suggestion.

use crate::support::*;

fn mark(point: &str, life: &str) -> Value {
    json!({"mark": {"point": point, "life": life}})
}

#[test]
fn a_change_of_marks_clears_acceptances_and_refuses_old_ones() {
    let server = Server::start();
    let game = server.game();
    let Game { id, black, white } = &game;
    game.play(TO_THE_COUNT);
    game.wait_for("suggest");

    black.act(id, json!({"accept": ["B5"]})).ok();
    black.act(id, json!({"accept": ["B5"]})).refused(409, "already_done");
    white.act(id, mark("B5", "alive")).ok();
    black.act(id, json!({"accept": ["B5"]})).refused(409, json!({"rules": "marks_changed"}));
    black.act(id, "restore_suggestion").ok();
    white.act(id, json!({"accept": ["B5"]})).ok();
    assert_eq!(game.outcome(), Value::Null);

    black.act(id, json!({"accept": ["B5"]})).ok();
    assert_eq!(game.outcome()["winner"], "black");
}

#[test]
fn a_late_suggestion_is_made_after_a_restart_and_leaves_a_players_marks() {
    let mut server = Server::start();
    let mut game = server.game();
    game.play(TO_THE_COUNT);
    game.wait_for("suggest");
    game.black.act(&game.id, mark("H5", "dead")).ok();

    // As if the server had died before its suggestion, with the mark already made.
    server.kill();
    Database::open(&server.database()).run(
        "DELETE FROM entries WHERE number = 27;
         UPDATE entries SET number = 27, entry = json_set(entry, '$.number', 27) WHERE number = 28",
    );
    server.resume();
    game.move_to(&server);

    assert_eq!(game.wait_for("suggest"), json!({"dead": ["B5"]}));
    game.white.act(&game.id, json!({"accept": ["H5"]})).ok();
}

#[test]
fn a_stop_after_an_undo_gets_a_suggestion_of_its_own() {
    let server = Server::start();
    let game = server.game();
    let Game { id, black, white } = &game;
    game.play(TO_THE_COUNT);
    let first_stop = game.entries().len();
    black.act(id, "ask_undo").ok();
    white.act(id, "grant_undo").ok();
    game.play("A5 pass pass");

    let suggestion = eventually(|| game.last_change()["game"].get("suggest").cloned());
    assert_eq!(suggestion, json!({"dead": []}));
    white.act_after(id, first_stop, mark("H5", "dead")).refused(409, "stale");
}

#[test]
fn a_full_queue_is_announced_and_every_game_still_gets_its_suggestion() {
    let server = Server::with(&["--suggestion-queue", "1"]);
    let games: Vec<_> = (0..8).map(|_| server.game()).collect();
    games.iter().for_each(|game| game.play("E5 pass"));
    let mut sockets: Vec<_> = games.iter().map(|game| game.black.socket(&game.id)).collect();
    std::thread::scope(|scope| {
        for game in &games {
            scope.spawn(|| game.black.act_after(&game.id, 3, "pass").ok());
        }
    });

    let is_delayed = |push: &Value| push["status"]["suggestion_delayed"] == true;
    let is_suggested = |push: &Value| push["entries"].to_string().contains("suggest");
    let news = sockets.iter_mut().map(|s| s.until(|push| is_delayed(push) || is_suggested(push)));
    assert!(news.filter(is_delayed).count() > 0);
    for game in &games {
        game.wait_for("suggest");
        assert_eq!(game.black.read(&game.id)["status"]["suggestion_delayed"], false);
    }
}
