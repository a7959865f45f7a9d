//! The score of a run of rematches, and evening it.

use crate::support::*;

/// Follows the two into the game that they have just agreed on.
fn into_the_rematch(game: &mut Game) -> Value {
    game.id = game.last_change()["rematch_created"].as_str().unwrap().to_owned();
    game.black.read(&game.id)["invitation"].take()
}

#[test]
fn the_score_follows_the_players_and_a_streak_allows_closer_terms() {
    let server = Server::start();
    let mut game = server.game();
    let (winner, loser) = (game.black.clone(), game.white.clone());
    for wins in [json!({"black": 0, "white": 1}), json!({"black": 2, "white": 0})] {
        loser.act(&game.id, "resign").ok();
        loser.act(&game.id, "evened_rematch").refused(409, "nothing_to_answer");
        for player in [&winner, &loser] {
            player.act(&game.id, "rematch").ok();
        }
        assert_eq!(into_the_rematch(&mut game)["series"]["wins"], wins);
    }

    loser.act(&game.id, "resign").ok();
    let offer = json!({"game": game.id, "id": 1, "after": 2, "action": "evened_rematch"});
    assert_eq!([(); 2].map(|()| loser.call("act", offer.clone()).ok()), [3, 3]);
    // A client that knows only the plain offer never gets terms that it did not ask for.
    winner.act(&game.id, "rematch").ok();
    assert_eq!(game.last_change(), "rematch_offered");
    for player in [&loser, &winner] {
        player.act(&game.id, "evened_rematch").ok();
    }
    let invitation = into_the_rematch(&mut game);
    assert_eq!(invitation["terms"]["setup"]["komi"], 0.5);
    assert_eq!(invitation["series"]["wins"], json!({"black": 0, "white": 3}));

    winner.act(&game.id, "resign").ok();
    for player in [&winner, &loser] {
        player.act(&game.id, "rematch").ok();
    }
    assert_eq!(into_the_rematch(&mut game)["series"]["wins"], json!({"black": 1, "white": 3}));
    assert_eq!(loser.read(&game.id)["status"]["seat"], "black");
}
