//! The database file: old ones, newer ones, and backups.

use std::fs;
use std::path::Path;

use crate::support::*;

/// `format-1.db` was written by the first release and is never regenerated, nor is what it reads as.
#[test]
fn the_frozen_database_of_format_1_still_reads_and_plays() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let frozen: Value =
        serde_json::from_slice(&fs::read(fixtures.join("format-1.json")).unwrap()).unwrap();
    let server = Server::from_copy_of(&fixtures.join("format-1.db"));
    let black = server.stranger().with_header("cookie", frozen["cookie"].as_str().unwrap());

    for game in frozen["games"].as_array().unwrap() {
        let view = black.read(game["invitation"]["id"].as_str().unwrap());
        assert_eq!(view["invitation"], game["invitation"]);
        assert_eq!(view["entries"], game["entries"]);
        assert_eq!(view["status"]["seat"], game["seat"]);
    }
    assert_eq!(black.call("your-games", json!({})).ok(), frozen["listed"]);

    let (phone, link) = (server.player(), &frozen["seat_link"]);
    phone.call("redeem", link.clone()).ok();
    phone.act(link["game"].as_str().unwrap(), json!({"play": "G7"})).ok();
}

#[test]
fn a_newer_or_foreign_database_is_refused_untouched() {
    let mut server = Server::start();
    server.game();
    server.terminate();
    let later_migration = "INSERT INTO _sqlx_migrations VALUES (99, 'later', 0, 1, x'00', 0)";
    for (name, change, cause) in [
        ("version.db", "PRAGMA user_version = 99", "newer Tengen (format 99"),
        ("migration.db", later_migration, "newer Tengen (format 99"),
        ("foreign.db", "PRAGMA application_id = 7", "not a Tengen database"),
    ] {
        let file = server.file(name);
        fs::copy(server.database(), &file).unwrap();
        Database::open(&file).run(change);
        let before = fs::read(&file).unwrap();

        let error = failure_of(tengen(&file).args(["--listen", "127.0.0.1:0"]));
        assert!(error.contains(cause), "{error}");
        assert!(fs::read(&file).unwrap() == before);
    }
}

#[test]
fn a_backup_made_during_play_restores() {
    let server = Server::start();
    let mut game = Game::start(&server, fischer(600, 5));
    game.play("E5 C3");
    let (backup, saved) = (server.file("it's a backup.db"), game.entries());
    let back_up = |target: &Path| {
        let mut command = tengen(&server.database());
        command.arg("backup").arg(target);
        command
    };

    assert!(back_up(&backup).status().unwrap().success());
    game.play("G7 C7");
    assert!(failure_of(&mut back_up(&backup)).contains("already exists"));
    assert!(failure_of(&mut back_up(&server.file("missing/a.db"))).contains("writable folder"));
    let absent = failure_of(tengen(&server.file("no.db")).arg("backup").arg(server.file("b.db")));
    assert!(absent.contains("no database"), "{absent}");

    let restored = Server::from_copy_of(&backup);
    game.move_to(&restored);
    assert_eq!(game.entries(), saved);
    game.play("C7 G7");
}

#[test]
fn a_damaged_game_tells_clients_nothing_and_spares_the_others() {
    let mut server = Server::start();
    let (mut sound, mut damaged) = (server.game(), server.game());
    server.kill();
    Database::open(&server.database()).run("UPDATE entries SET entry = 'x' WHERE game = 2");
    server.resume();
    sound.move_to(&server);
    damaged.move_to(&server);

    damaged.black.call("read", json!({"game": damaged.id})).refused(503, "unavailable");
    assert!(server.log().contains("ERROR"));
    sound.play("E5");
}
