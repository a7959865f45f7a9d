//! `tengen-gtp`: the browser's engine behind version 2 of the Go Text Protocol.

mod analyze;
mod clock;
mod commands;
mod connection;
mod count;
mod handicap;
mod options;
mod raw;
mod review;
mod session;
mod sgf;
mod words;

use std::io;
use std::process::ExitCode;

use connection::Connection;
use options::Options;
use session::Session;
use words::{Arguments, Failure};

fn main() -> ExitCode {
    match serve(&mut Session::new(Options::from_command_line()), &mut Connection::open()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("tengen-gtp: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Answers commands until `quit` or the end of the input.
fn serve(session: &mut Session, connection: &mut Connection) -> io::Result<()> {
    while let Some(line) = connection.next_line()? {
        let mut words = line.text.split_whitespace();
        let Some(first) = words.next() else { continue };
        let is_id = first.bytes().all(|byte| byte.is_ascii_digit());
        let (id, name) = if is_id { (first, words.next().unwrap_or("")) } else { ("", first) };
        connection.begin_reply(id);
        let reply = match line.is_too_long {
            true => Err(Failure::LineTooLong),
            false => commands::run(session, name, &mut Arguments(words), connection),
        };
        connection.end_reply(&reply)?;
        if name == "quit" && reply.is_ok() {
            break;
        }
    }
    Ok(())
}
