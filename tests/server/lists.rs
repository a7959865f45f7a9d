//! One browser's matches: which of them wait, and moving them all to another.

use std::collections::HashSet;

use crate::support::*;

fn with_friend(server: &Server, player: &Player) -> Game {
    let (id, white) = (player.create(terms(Value::Null)), server.player());
    white.join(&id).ok();
    Game { id, black: player.clone(), white }
}

#[test]
fn the_oldest_matches_come_first_if_they_wait_and_every_other_is_on_some_page() {
    let server = Server::with(&["--actions-per-second", "100000"]);
    let player = server.player();
    let [_, count, undo, pause, rematch] = [(); 5].map(|()| with_friend(&server, &player));
    count.play("pass pass");
    undo.play("E5 C3 G7");
    undo.white.act(&undo.id, "ask_undo").ok();
    pause.play("E5");
    pause.white.pause(&pause.id, true).ok();
    rematch.white.act(&rematch.id, "resign").ok();
    rematch.white.act(&rematch.id, "rematch").ok();
    (0..105).for_each(|_| with_friend(&server, &player).play("E5"));

    let first = player.matches();
    let second = player.call("matches", json!({"from": first["next"]})).ok();
    assert_eq!(
        [&first["waiting"], &first["next"], &second["next"]],
        [&json!(5), &json!(100), &Value::Null]
    );
    let all: Vec<_> = [&first, &second]
        .into_iter()
        .flat_map(|page| page["matches"].as_array().unwrap())
        .collect();
    let needs: HashSet<_> =
        all[..5].iter().map(|listed| listed["need"].as_str().unwrap()).collect();
    assert_eq!(needs, HashSet::from(["move", "count", "undo", "pause", "rematch"]));
    assert_eq!(all.iter().map(|listed| &listed["game"]["id"]).collect::<HashSet<_>>().len(), 110);

    let old_form = player.call("your-games", json!({})).ok();
    let waits: Vec<_> =
        old_form.as_array().unwrap().iter().map(|game| game["waiting_for_you"] == true).collect();
    assert_eq!(waits, [vec![true; 3], vec![false; 97]].concat());
}

#[test]
fn one_link_gives_every_seat_for_a_week() {
    let mut server = Server::start();
    let (mut laptop, mut phone) = (server.player(), server.player());
    laptop.call("matches-link", json!({})).refused(403, "no_seat");
    let games = [(); 40].map(|()| with_friend(&server, &laptop));
    phone.join(&laptop.create(daily())).ok();
    let link = laptop.call("matches-link", json!({})).ok();
    let secret = link.as_str().unwrap().split_once("/#matches=").unwrap().1;
    let adopt = json!({"secret": secret});

    server.stranger().call("adopt", adopt.clone()).refused(403, "no_session");
    phone.call("adopt", json!({"secret": "a".repeat(32)})).refused(403, "bad_seat_link");
    (0..2).for_each(|_| {
        assert_eq!(phone.call("adopt", adopt.clone()).ok(), json!({"held": 40, "left": 1}))
    });
    phone.act(&games[39].id, json!({"play": "E5"})).ok();

    server.restart_after(&format!("UPDATE holder_links SET made_at = made_at - {}", 7 * DAY_MS));
    (laptop.address, phone.address) = (server.address.clone(), server.address.clone());
    phone.call("adopt", adopt.clone()).refused(403, "bad_seat_link");
    laptop.call("matches-link", json!({})).ok();
    phone.call("adopt", adopt).ok();
    assert!(!server.log().contains(secret));
}

#[test]
fn a_page_says_whether_there_is_a_seat_cookie_and_never_what_it_is() {
    let server = Server::start();
    for path in ["/", "/service-worker.js"] {
        assert!(server.player().get(path).header("set-cookie").starts_with("tengen_seated=1;"));
        assert_eq!(server.stranger().get(path).header("set-cookie"), "");
    }
}
