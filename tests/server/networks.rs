//! `--weights`, and `make networks` against a stand-in for KataGo's repository.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ring::digest::{SHA256, digest};
use tengen_test_networks::{B6, B10, TINY, Tiny, real};
use tengen_weights::Model;

use crate::support::*;

fn saved(folder: &Path, name: &str, bytes: &[u8]) -> String {
    fs::write(folder.join(name), bytes).unwrap();
    folder.join(name).display().to_string()
}

#[test]
fn each_network_is_offered_once_in_the_compact_form_the_smallest_first() {
    let (folder, small) =
        (tempfile::tempdir().unwrap(), Tiny { name: "<b>small</b>", blocks: 1, ..TINY });
    let files = [TINY.file(), small.file(), Tiny { is_text: true, ..TINY }.file()];
    let paths = [0, 1, 2].map(|at| saved(folder.path(), &format!("{at}.gz"), &files[at]));
    let server = Server::with(&paths.each_ref().map(|path| ["--weights", path]).concat());
    let expected = [small, TINY].map(|tiny| Model::from_katago(&tiny.file()).unwrap().to_compact());

    let list = server.stranger().get("/networks.json");
    assert_eq!(list.json(), json!(expected.each_ref().map(|(label, _)| label)));
    for (label, compact) in expected {
        let fetch = |accepted| {
            let address = format!("http://{}/networks/{}", server.address, label.id);
            let reply = ureq::get(address).header("accept-encoding", accepted).call().unwrap();
            reply.into_body().read_to_vec().unwrap()
        };
        assert_eq!(fetch("identity"), compact);
        assert!(fetch("gzip").starts_with(&[0x1f, 0x8b]));
    }
    assert_eq!(server.stranger().get("/networks/00000000").status, 404);
    assert_eq!(Server::start().stranger().get("/networks.json").json(), json!([]));
}

#[test]
fn a_file_that_cannot_be_offered_stops_the_start_with_its_name_and_the_cause() {
    let (folder, file) = (tempfile::tempdir().unwrap(), TINY.file());
    let database = folder.path().join("tengen.db");
    for (path, cause) in [
        (saved(folder.path(), "cut.bin.gz", &file[..file.len() / 2]), "cut short"),
        (saved(folder.path(), "new.txt", b"kata1-b18c384nbt 14 22 19"), "model version 14"),
        (saved(folder.path(), "game.sgf", b"(;SZ[9])"), "not a KataGo network"),
        ("missing.bin.gz".to_owned(), "No such file"),
    ] {
        let error =
            failure_of(tengen(&database).args(["--listen", "127.0.0.1:0", "--weights", &path]));
        assert!(error.contains(&path) && error.contains(cause) && !database.exists(), "{error}");
    }
}

#[test]
fn a_server_with_none_says_how_to_get_them() {
    let folder = tempfile::tempdir().unwrap();
    let weights = saved(folder.path(), "tiny.bin.gz", &TINY.file());
    for (flags, hints) in [(&[][..], 1), (&["--weights", &weights], 0)] {
        let mut command = tengen(&folder.path().join("tengen.db"));
        command.args(["--listen", "127.0.0.1:0"]).args(flags).stdout(Stdio::piped());
        let mut process = command.stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.next().unwrap().starts_with("Tengen is at"));
        Command::new("/bin/sh").args(["-c", &format!("kill {}", process.id())]).status().unwrap();
        assert_eq!(lines.filter(|line| line.contains("`make networks`")).count(), hints);
        process.wait().unwrap();
    }
}

/// Serves a folder on loopback, and counts the requests.
struct StandIn {
    address: String,
    requests: Arc<AtomicUsize>,
    _runtime: tokio::runtime::Runtime,
}

impl StandIn {
    fn of(folder: &Path) -> Self {
        let (runtime, requests) =
            (tokio::runtime::Runtime::new().unwrap(), Arc::<AtomicUsize>::default());
        let (folder, count) = (folder.to_owned(), Arc::clone(&requests));
        let serve = async move |uri: axum::http::Uri| {
            count.fetch_add(1, Ordering::Relaxed);
            fs::read(folder.join(&uri.path()[1..])).map_err(|_| axum::http::StatusCode::NOT_FOUND)
        };
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        runtime.spawn(axum::serve(listener, axum::Router::new().fallback(serve)).into_future());
        Self { address, requests, _runtime: runtime }
    }

    fn make(&self, into: &Path, words: &[&str]) -> Output {
        let mut make = Command::new("make");
        make.current_dir(env!("CARGO_MANIFEST_DIR"))
            .env_remove("MAKEFLAGS")
            .env("no_proxy", "127.0.0.1");
        make.args([
            format!("NETWORKS={}", into.display()),
            format!("NETWORKS_FROM={}", self.address),
        ]);
        make.args(words).output().unwrap()
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().display().to_string()).collect();
    names.sort();
    names
}

#[test]
fn make_networks_keeps_only_files_with_the_right_sum_and_make_run_offers_them() {
    let [there, here] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (host, file) = (StandIn::of(there.path()), TINY.file());
    let sum: String =
        digest(&SHA256, &file).as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
    let sums = saved(there.path(), "sums", format!("{sum}  tiny.bin.gz\n").as_bytes());
    let fetch = || host.make(here.path(), &["networks", &format!("NETWORK_SUMS={sums}")]);

    assert!(!fetch().status.success());
    saved(there.path(), "tiny.bin.gz", &file[1..]);
    assert!(String::from_utf8_lossy(&fetch().stderr).contains("SHA-256 differs"));
    assert!(names_in(here.path()).is_empty());

    saved(there.path(), "tiny.bin.gz", &file);
    assert!(fetch().status.success() && fetch().status.success());
    assert_eq!(host.requests.load(Ordering::Relaxed), 3);
    let path = saved(here.path(), "tiny.bin.gz", b"damaged since");
    assert!(fetch().status.success() && fs::read(&path).unwrap() == file);

    let run = String::from_utf8(host.make(here.path(), &["--dry-run", "run"]).stdout).unwrap();
    assert!(run.contains(&format!("--weights {path}")), "{run}");
    assert_eq!(host.requests.load(Ordering::Relaxed), 4);
}

#[test]
fn the_pinned_sums_are_those_of_the_real_networks() {
    let Some(there) = real("") else { return };
    let here = tempfile::tempdir().unwrap();
    assert!(StandIn::of(&there).make(here.path(), &["networks"]).status.success());
    assert_eq!(names_in(here.path()), [B6, B10]);
}
