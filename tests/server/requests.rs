//! What needs the opponent's consent: undo and rematch.

use crate::support::*;

#[test]
fn an_undo_needs_consent_and_returns_to_before_the_askers_move() {
    let server = Server::start();
    let game = server.game();
    let Game { id, black, white } = &game;
    black.act(id, "ask_undo").refused(409, json!({"rules": "nothing_to_undo"}));
    game.play("E5 C3");

    black.act(id, "ask_undo").ok();
    black.act(id, "grant_undo").refused(409, "nothing_to_answer");
    white.act(id, "grant_undo").ok();

    assert_eq!(game.last_change(), json!({"game": {"undo": {"color": "black"}}}));
    game.play("C3 E5");
}

#[test]
fn a_declined_undo_cannot_be_asked_again_and_a_move_ends_a_request() {
    let server = Server::start();
    let game = server.game();
    let Game { id, black, white } = &game;
    game.play("E5");
    black.act(id, "ask_undo").ok();
    white.act(id, "decline_undo").ok();
    black.act(id, "ask_undo").refused(409, "already_done");

    // Neither the request nor its answer outdates a move.
    white.act_after(id, 2, json!({"play": "C3"})).ok();
    white.act(id, "ask_undo").ok();
    game.play("D4");
    black.act(id, "grant_undo").refused(409, "nothing_to_answer");
}

#[test]
fn an_undo_never_crosses_a_resume() {
    let server = Server::start();
    let game = server.game();
    game.play("E5 C3 pass pass");
    game.white.act(&game.id, "resume").ok();
    for player in [&game.black, &game.white] {
        player.act(&game.id, "ask_undo").refused(409, json!({"rules": "nothing_to_undo"}));
    }
}

#[test]
fn a_rematch_swaps_colours_only_in_an_even_game() {
    let server = Server::start();
    for (handicap, hosts_seat, guests_seat) in [(0, "white", "black"), (2, "black", "white")] {
        let setup = json!({"size": 13, "handicap": handicap});
        let (black, white) = (server.player(), server.player());
        let id = black.create(json!({"setup": setup, "host_color": "black"}));
        white.call("join", json!({"game": id, "name": "Guest"})).ok();
        let game = Game { id, black, white };
        let Game { id, black, white } = &game;
        black.act(id, "resign").ok();

        black.act(id, "rematch").ok();
        black.act(id, "rematch").refused(409, "already_done");
        white.act(id, "decline_rematch").ok();
        white.act(id, "rematch").ok();
        assert_eq!(game.last_change(), "rematch_offered");
        black.act(id, "rematch").ok();
        let next = game.last_change()["rematch_created"].as_str().unwrap().to_owned();
        white.act(id, "rematch").refused(409, "already_done");

        let view = black.read(&next);
        assert_eq!(view["invitation"]["terms"]["setup"], setup);
        assert_eq!(view["status"]["seat"], hosts_seat);
        assert_eq!(view["entries"][0]["change"], json!({"joined": {"name": "Guest"}}));
        assert_eq!(white.read(&next)["status"]["seat"], guests_seat);
        // As Black in the even game, and as White against the handicap.
        white.act(&next, json!({"play": "G7"})).ok();
    }
}
