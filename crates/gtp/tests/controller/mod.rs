//! Drives the real program, as a controller would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub(crate) struct Engine(pub(crate) Child, pub(crate) BufReader<ChildStdout>);

impl Engine {
    pub(crate) fn start(flags: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tengen-gtp"));
        command.args(flags.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    pub(crate) fn ask(&mut self, command: impl AsRef<[u8]>) -> String {
        let line = [command.as_ref(), b"\n"].concat();
        self.0.stdin.as_mut().unwrap().write_all(&line).unwrap();
        let lines = (&mut self.1).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        lines.collect::<Vec<_>>().join("\n").trim_end().to_owned()
    }

    /// Each line is a command, and its reply after `->` unless that is a bare `=`.
    #[track_caller]
    pub(crate) fn expect(&mut self, script: &str) {
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (command, reply) = line.split_once(" -> ").unwrap_or((line, "="));
            assert_eq!(self.ask(command), reply, "after `{command}`");
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
