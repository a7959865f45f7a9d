use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

use super::{Game, Player, Value, eventually, terms};

const BINARY: &str = env!("CARGO_BIN_EXE_tengen");

/// The binary, deaf to the environment of whoever runs the tests.
pub(crate) fn tengen(database: &Path) -> Command {
    let mut command = Command::new(BINARY);
    command.env_clear().arg("--database").arg(database);
    command
}

/// The one line with which `command` fails.
#[track_caller]
pub(crate) fn failure_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{error}");
    assert_eq!(error.lines().count(), 1, "{error}");
    error
}

/// A running server with a folder and a loopback port of its own.
pub(crate) struct Server {
    pub(crate) address: String,
    folder: TempDir,
    flags: Vec<String>,
    process: Option<Child>,
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::with(&[])
    }

    pub(crate) fn with(flags: &[&str]) -> Self {
        let mut server = Self::stopped(flags);
        server.resume();
        server
    }

    pub(crate) fn from_copy_of(database: &Path) -> Self {
        let mut server = Self::stopped(&[]);
        fs::write(server.database(), fs::read(database).unwrap()).unwrap();
        server.resume();
        server
    }

    fn stopped(flags: &[&str]) -> Self {
        Self {
            address: String::new(),
            folder: tempfile::tempdir().unwrap(),
            flags: flags.iter().map(|&flag| flag.to_owned()).collect(),
            process: None,
        }
    }

    /// Starts on the same database. The port is new, since another test may have taken the old.
    pub(crate) fn resume(&mut self) {
        let log = File::options().append(true).create(true).open(self.file("log")).unwrap();
        // With SIGXFSZ ignored, a limit on file size fails writes as a full disk does.
        let mut process = Command::new("/bin/sh")
            .args(["-c", r#"trap "" XFSZ; exec "$@""#, "sh", BINARY, "--listen", "127.0.0.1:0"])
            .args(&self.flags)
            .env_clear()
            .env("TENGEN_DATABASE", self.database())
            .env("RUST_LOG", "tengen=debug")
            .stdout(Stdio::piped())
            .stderr(log)
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        self.process = Some(process);
        let address = line.trim().strip_prefix("Tengen is at http://");
        self.address = address.unwrap_or_else(|| panic!("{}", self.log())).to_owned();
    }

    /// SIGKILL.
    pub(crate) fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// SIGTERM.
    pub(crate) fn terminate(&mut self) -> ExitStatus {
        let signal = format!("kill -TERM {}", self.process_id());
        assert!(Command::new("/bin/sh").args(["-c", &signal]).status().unwrap().success());
        eventually(|| self.process.as_mut().unwrap().try_wait().unwrap())
    }

    /// Starts again as if it had run, unvisited, for so long.
    pub(crate) fn let_pass(&mut self, ms: u64) {
        self.restart_after(&make_older(ms));
    }

    /// Starts again as if it had been down for so long.
    pub(crate) fn be_down_for(&mut self, ms: u64) {
        self.restart_after(&format!("{}; UPDATE play_time SET at = at - {ms}", make_older(ms)));
    }

    /// Kills it, changes its database, and starts again.
    pub(crate) fn restart_after(&mut self, sql: &str) {
        self.kill();
        Database::open(&self.database()).run(sql);
        self.resume();
    }

    /// It needs `--metrics-listen`.
    pub(crate) fn metric(&self, name: &str) -> u64 {
        let word_after = |text: &str, label: &str| {
            text.rsplit_once(label).unwrap().1.split_whitespace().next().unwrap().to_owned()
        };
        let address = word_after(&self.log(), "serving metrics address=");
        let metrics = Player::new(&address).get("/metrics").text;
        word_after(&metrics, &format!("\ntengen_{name} ")).parse().unwrap()
    }

    pub(crate) fn process_id(&self) -> u32 {
        self.process.as_ref().unwrap().id()
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.file("tengen.db")
    }

    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.file("log")).unwrap()
    }

    /// Somebody with no cookie.
    pub(crate) fn stranger(&self) -> Player {
        Player::new(&self.address)
    }

    pub(crate) fn player(&self) -> Player {
        self.stranger().with_session()
    }

    pub(crate) fn game(&self) -> Game {
        Game::start(self, terms(Value::Null))
    }
}

fn make_older(ms: u64) -> String {
    format!(
        "UPDATE games SET created_at = created_at - {ms};
         UPDATE entries SET entry = json_set(entry, '$.at', (entry ->> 'at') - {ms});
         UPDATE outages SET began = began - {ms}, ended = ended - {ms}"
    )
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Another program's connection to the database.
pub(crate) struct Database {
    connection: Option<SqliteConnection>,
    runtime: Runtime,
}

impl Database {
    pub(crate) fn open(path: &Path) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
        Self { connection: Some(runtime.block_on(options.connect()).unwrap()), runtime }
    }

    pub(crate) fn run(&mut self, sql: &str) {
        let run = sqlx::raw_sql(AssertSqlSafe(sql)).execute(self.connection.as_mut().unwrap());
        self.runtime.block_on(run).unwrap();
    }

    pub(crate) fn text(&mut self, sql: &'static str) -> String {
        let fetch = sqlx::query_scalar(sql).fetch_one(self.connection.as_mut().unwrap());
        self.runtime.block_on(fetch).unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.runtime.block_on(self.connection.take().unwrap().close()).unwrap();
    }
}
