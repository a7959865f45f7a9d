//! The table of commands, and the short ones themselves.

use std::time::Duration;

use tengen_rules::{Board, Color, HalfPoints, History, Move, RuleSet, Size};

use crate::analyze::{self, Dialect};
use crate::clock::{Clock, Period};
use crate::connection::Connection;
use crate::session::{Origin, Session};
use crate::words::{Arguments, Failure, Reply, list};
use crate::{count, handicap, raw, review, sgf};

type Command = fn(&mut Session, &mut Arguments) -> Reply;

const COMMANDS: &[(&str, Command)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |session, _| Ok(session.name().into())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", known_command),
    ("list_commands", list_commands),
    ("quit", |_, _| Ok(String::new())),
    ("boardsize", boardsize),
    ("clear_board", |session, _| clear(session, session.board().size())),
    ("komi", komi),
    ("get_komi", |session, _| Ok(session.komi.to_string())),
    ("kgs-rules", kgs_rules),
    ("kata-set-rules", kata_set_rules),
    ("fixed_handicap", handicap::fixed),
    ("place_free_handicap", handicap::place_free),
    ("set_free_handicap", handicap::set_free),
    ("play", play),
    ("genmove", genmove),
    ("undo", undo),
    ("loadsgf", sgf::load),
    ("time_settings", time_settings),
    ("time_left", time_left),
    ("final_score", count::final_score),
    ("final_status_list", count::final_status_list),
    ("list_stones", |session, arguments| Ok(list(session.board().stones(arguments.color()?)))),
    ("showboard", showboard),
    ("tengen-review", review::review),
    ("kata-raw-nn", raw::evaluate),
];

/// No board has this many points, and it keeps every sum exact.
const LARGEST_KOMI: f64 = 1000.0;

type Analysis = fn(&mut Session, &mut Arguments, Dialect, &mut Connection) -> Reply;

/// These reply a line at a time.
const ANALYSES: [(&str, Analysis, Dialect); 4] = [
    ("lz-analyze", analyze::until_interrupted, Dialect::LeelaZero),
    ("kata-analyze", analyze::until_interrupted, Dialect::KataGo),
    ("lz-genmove_analyze", analyze::while_choosing, Dialect::LeelaZero),
    ("kata-genmove_analyze", analyze::while_choosing, Dialect::KataGo),
];

pub(crate) fn run(
    session: &mut Session,
    name: &str,
    arguments: &mut Arguments,
    connection: &mut Connection,
) -> Reply {
    if let Some(&(_, analysis, dialect)) = ANALYSES.iter().find(|(known, ..)| *known == name) {
        return analysis(session, arguments, dialect, connection);
    }
    let (_, command) =
        COMMANDS.iter().find(|(known, _)| *known == name).ok_or(Failure::UnknownCommand)?;
    command(session, arguments)
}

fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|&(name, _)| name).chain(ANALYSES.map(|(name, ..)| name))
}

fn known_command(_: &mut Session, arguments: &mut Arguments) -> Reply {
    let name = arguments.word("a command's name")?;
    Ok(names().any(|known| known == name).to_string())
}

fn list_commands(_: &mut Session, _: &mut Arguments) -> Reply {
    Ok(names().collect::<Vec<_>>().join("\n"))
}

fn boardsize(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let lines: i64 = arguments.parse("a number of lines")?;
    let size = u8::try_from(lines).ok().and_then(|lines| Size::new(lines).ok());
    clear(session, size.ok_or(Failure::UnacceptableSize)?)
}

fn clear(session: &mut Session, size: Size) -> Reply {
    session.start(History::new(Board::empty(size)), Origin::default(), Color::Black);
    Ok(String::new())
}

fn komi(session: &mut Session, arguments: &mut Arguments) -> Reply {
    const EXPECTED: &str = "a number from -1000 to 1000";
    let komi: f64 = arguments.parse(EXPECTED)?;
    if !(-LARGEST_KOMI..=LARGEST_KOMI).contains(&komi) {
        return Err(Failure::Syntax(EXPECTED));
    }
    // Any fraction decides a game as a half does.
    session.komi = HalfPoints::from_halves((komi.floor() + komi.ceil()) as i32);
    Ok(String::new())
}

fn kgs_rules(session: &mut Session, arguments: &mut Arguments) -> Reply {
    const EXPECTED: &str = "chinese, japanese, aga or new_zealand";
    session.set_rules(RuleSet::named(arguments.word(EXPECTED)?).ok_or(Failure::Syntax(EXPECTED))?);
    Ok(String::new())
}

/// Takes a name or JSON. Rules that we would count differently are refused.
fn kata_set_rules(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let rules: String = arguments.rest().collect();
    let set = RuleSet::named(&rules).ok_or(Failure::Syntax("the name of some rules, or JSON"))?;
    session.set_rules(set.counts_like(&rules).then_some(set).ok_or(Failure::UnsupportedRules)?);
    Ok(String::new())
}

fn play(session: &mut Session, arguments: &mut Arguments) -> Reply {
    let (color, played) = (arguments.color()?, arguments.parse("a vertex")?);
    session
        .make(color, played)
        .or_else(|refusal| suicide(session, color, played).ok_or(refusal))?;
    Ok(String::new())
}

/// New Zealand's rules allow it for a chain, so a server may send one. Our history starts afresh there.
fn suicide(session: &mut Session, color: Color, played: Move) -> Option<()> {
    let (point, mut board) = (played.point()?, *session.board());
    let removed = board.play_allowing_suicide(color, point).ok()?;
    (session.rules().set == RuleSet::NewZealand && removed.contains(point) && removed.len() > 1)
        .then(|| (session.history, session.to_move) = (History::new(board), color.opponent()))
}

fn genmove(session: &mut Session, arguments: &mut Arguments) -> Reply {
    session.generate(arguments.color()?, Duration::MAX, &mut |_| {})
}

fn undo(session: &mut Session, _: &mut Arguments) -> Reply {
    let kept = session.history.turns().len().checked_sub(1).ok_or(Failure::CannotUndo)?;
    session.to_move = session.history.turns()[kept].color;
    session.history.truncate(kept);
    Ok(String::new())
}

/// Some controllers send fractions, or a negative time once it has run out.
fn seconds(arguments: &mut Arguments) -> Result<Duration, Failure> {
    const EXPECTED: &str = "a number of seconds";
    let seconds: f64 = arguments.parse(EXPECTED)?;
    Duration::try_from_secs_f64(seconds.clamp(0.0, u32::MAX.into()))
        .map_err(|_| Failure::Syntax(EXPECTED))
}

fn period(arguments: &mut Arguments) -> Result<Period, Failure> {
    Ok(Period { time: seconds(arguments)?, stones: arguments.parse("a number of stones")? })
}

fn time_settings(session: &mut Session, arguments: &mut Arguments) -> Reply {
    session.clock = Clock::new(seconds(arguments)?, period(arguments)?);
    Ok(String::new())
}

fn time_left(session: &mut Session, arguments: &mut Arguments) -> Reply {
    session.clock.set_left(arguments.color()?, period(arguments)?);
    Ok(String::new())
}

fn showboard(session: &mut Session, _: &mut Arguments) -> Reply {
    let (board, size) = (session.board(), session.board().size());
    let points = |row| (0..size.lines()).filter_map(move |column| size.point(column, row));
    let letters: String = points(0).flat_map(|point| [' ', point.column_letter()]).collect();
    let rows = (0..size.lines()).rev().map(|row| {
        let marks = points(row).map(|point| match board.stone(point) {
            Some(Color::Black) => " X",
            Some(Color::White) => " O",
            None => " .",
        });
        format!("{:2}{}\n", row + 1, marks.collect::<String>())
    });
    Ok(format!("\n{}  {letters}", rows.collect::<String>()))
}
