//! GTP's framing: lines in, numbered replies out.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use crate::words::Reply;

/// Far above the longest real command, a free handicap that covers the board.
const LONGEST_LINE: u64 = 64 * 1024;

pub(crate) struct Line {
    /// Without its comment, and without control characters other than tabs.
    pub(crate) text: String,
    pub(crate) is_too_long: bool,
}

/// Standard input and output. Input is read on a thread, so that a line can interrupt an analysis.
pub(crate) struct Connection {
    lines: Receiver<io::Result<Line>>,
    /// The line that interrupted the last reply.
    early: Option<io::Result<Line>>,
    /// What the reply in hand still has to open with.
    id: Option<String>,
}

impl Connection {
    pub(crate) fn open() -> Self {
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            std::iter::from_fn(|| read_line(&mut input).transpose())
                .try_for_each(|line| sender.send(line))
        });
        Self { lines, early: None, id: None }
    }

    /// `None` at the end of the input.
    pub(crate) fn next_line(&mut self) -> io::Result<Option<Line>> {
        self.early.take().or_else(|| self.lines.recv().ok()).transpose()
    }

    pub(crate) fn begin_reply(&mut self, id: &str) {
        self.id = Some(id.to_owned());
    }

    /// Sends a line ahead of the end of the reply, which can then no longer fail. If nobody is
    /// reading, [`Self::end_reply`] says so.
    pub(crate) fn send_line(&mut self, line: &str) {
        _ = match self.id.take() {
            Some(id) => send(&format!("={id}\n{line}\n")),
            None => send(&format!("{line}\n")),
        };
    }

    /// Whether another line, or the end of the input, has come.
    pub(crate) fn is_interrupted(&mut self) -> bool {
        match self.lines.try_recv() {
            Ok(line) => self.early = Some(line),
            Err(TryRecvError::Disconnected) => {}
            Err(TryRecvError::Empty) => return false,
        }
        true
    }

    pub(crate) fn end_reply(&mut self, reply: &Reply) -> io::Result<()> {
        match (self.id.take(), reply) {
            (Some(id), Ok(text)) => send(&format!("={id} {text}\n\n")),
            (Some(id), Err(failure)) => send(&format!("?{id} {failure}\n\n")),
            (None, _) => send("\n"),
        }
    }
}

fn send(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes()).and_then(|()| output.flush())
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let is_cut_short = bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n");
    if is_cut_short {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&bytes);
    let text = text.chars().take_while(|&c| c != '#').filter(|&c| c == '\t' || !c.is_control());
    Ok(Some(Line { text: text.collect(), is_too_long: is_cut_short && !bytes.contains(&b'#') }))
}
