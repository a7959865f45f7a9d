use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

pub(crate) const GNU_GO: &str = "gnugo --mode gtp --level 10 --chinese-rules --positional-superko --capture-all-dead --seed {seed}";

/// A GTP program, running as a child process until dropped.
pub(crate) struct Program {
    name: String,
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    pub(crate) thinking: Thinking,
}

/// The time by the clock that a program has taken over its moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Thinking {
    time: Duration,
    moves: u32,
}

impl Thinking {
    pub(crate) fn add(&mut self, other: Self) {
        (self.time, self.moves) = (self.time + other.time, self.moves + other.moves);
    }

    pub(crate) fn seconds_a_move(self) -> f64 {
        self.time.as_secs_f64() / f64::from(self.moves.max(1))
    }
}

impl Program {
    pub(crate) fn start(command_line: &str) -> Result<Self> {
        let words = shlex::split(command_line)
            .with_context(|| format!("unbalanced quotes in `{command_line}`"))?;
        let (name, arguments) = words.split_first().context("the command line is empty")?;
        let spawn = |path: &str| {
            Command::new(path)
                .args(arguments)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
        };
        // Debian keeps GNU Go in a folder that is often not on the PATH.
        let mut child = spawn(name)
            .or_else(|error| spawn(&format!("/usr/games/{name}")).map_err(|_| error))
            .with_context(|| format!("cannot start `{name}`"))?;
        let input = child.stdin.take().context("the program has no input")?;
        let output = BufReader::new(child.stdout.take().context("the program has no output")?);
        Ok(Self { name: name.clone(), child, input, output, thinking: Thinking::default() })
    }

    /// The `color` is `b` or `w`.
    pub(crate) fn ask_for_move(&mut self, color: char) -> Result<String> {
        let (start, reply) = (Instant::now(), self.ask(&format!("genmove {color}")));
        self.thinking.add(Thinking { time: start.elapsed(), moves: 1 });
        reply
    }

    pub(crate) fn ask(&mut self, command: &str) -> Result<String> {
        let ended = || format!("`{}` ended during `{command}`", self.name);
        self.input.write_all(format!("{command}\n").as_bytes()).with_context(ended)?;
        let mut reply = String::new();
        loop {
            let mut line = Vec::new();
            if self.output.read_until(b'\n', &mut line)? == 0 {
                bail!(ended());
            }
            let line = String::from_utf8_lossy(&line);
            match (reply.is_empty(), line.trim().is_empty()) {
                (false, true) => break,
                (true, _) if !line.starts_with(['=', '?']) => {}
                _ => reply.push_str(&line),
            }
        }
        match reply.strip_prefix('=') {
            Some(answer) => Ok(answer.trim().to_owned()),
            None => bail!("`{}` refused `{command}`: {}", self.name, reply[1..].trim()),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
