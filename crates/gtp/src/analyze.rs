//! `lz-analyze`, `kata-analyze` and their kin: a network's thinking, a line at a time.

use std::time::{Duration, Instant};

use tengen_engine::{Assessment, Candidate, Line, Searcher};
use tengen_rules::{Color, Size};

use crate::connection::Connection;
use crate::session::{BATCH, Session};
use crate::words::{Arguments, Failure, Reply, rows_from_top};

const DEFAULT_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dialect {
    LeelaZero,
    KataGo,
}

struct Request {
    dialect: Dialect,
    color: Color,
    interval: Duration,
    most_moves: usize,
    shows_ownership: bool,
    shows_line_visits: bool,
    shows_root: bool,
}

pub(crate) fn until_interrupted(
    session: &mut Session,
    arguments: &mut Arguments,
    dialect: Dialect,
    connection: &mut Connection,
) -> Reply {
    let request = Request::parse(arguments, dialect, session.to_move)?;
    let mut master = session.new_master(session.position(request.color));
    let mut shown: Option<Instant> = None;
    for visits in (BATCH..u32::MAX).step_by(BATCH as usize) {
        master.run_to(visits);
        if shown.is_none_or(|shown| shown.elapsed() >= request.interval) {
            connection.send_line(&request.describe(&master.view(), session.board().size()));
            shown = Some(Instant::now());
        }
        if connection.is_interrupted() {
            break;
        }
    }
    Ok(String::new())
}

/// Plays as `genmove` does. Playouts, and a search of one visit, have no lines to show.
pub(crate) fn while_choosing(
    session: &mut Session,
    arguments: &mut Arguments,
    dialect: Dialect,
    connection: &mut Connection,
) -> Reply {
    let (request, size) =
        (Request::parse(arguments, dialect, session.to_move)?, session.board().size());
    let played = session.generate(request.color, request.interval, &mut |searcher| {
        let view = searcher.view();
        if view.candidates.iter().any(|candidate| candidate.line.is_some()) {
            connection.send_line(&request.describe(&view, size));
        }
    })?;
    connection.send_line(&format!("play {played}"));
    Ok(String::new())
}

impl Request {
    fn parse(arguments: &mut Arguments, dialect: Dialect, to_move: Color) -> Result<Self, Failure> {
        const EXPECTED: &str = "interval, minmoves, maxmoves, ownership, pvVisits or rootInfo";
        let color = arguments.optional(Arguments::color).unwrap_or(to_move);
        let interval = arguments.optional(centiseconds).unwrap_or(DEFAULT_INTERVAL);
        let mut request = Self {
            dialect,
            color,
            interval,
            most_moves: usize::MAX,
            shows_ownership: false,
            shows_line_visits: false,
            shows_root: false,
        };
        while let Ok(key) = arguments.word(EXPECTED) {
            match key {
                "interval" => request.interval = centiseconds(arguments)?,
                // It is only a wish, and a move with no visits has no figures to show.
                "minmoves" => _ = arguments.parse::<usize>("a number of moves")?,
                "maxmoves" => {
                    request.most_moves = arguments.parse::<usize>("a number of moves")?.max(1)
                }
                "ownership" => request.shows_ownership = arguments.parse("true or false")?,
                "pvVisits" => request.shows_line_visits = arguments.parse("true or false")?,
                "rootInfo" => request.shows_root = arguments.parse("true or false")?,
                _ => return Err(Failure::Syntax(EXPECTED)),
            }
        }
        Ok(request)
    }

    /// Every figure is from the side to move.
    fn describe(&self, assessment: &Assessment, size: Size) -> String {
        let ranked = assessment.ranked().into_iter().take(self.most_moves).enumerate();
        let mut parts: Vec<_> = ranked
            .filter_map(|(order, candidate)| {
                Some(self.info(order, candidate, candidate.line.as_ref()?))
            })
            .collect();
        if self.shows_root {
            let Assessment { effort, win_chance, lead, .. } = *assessment;
            parts.push(format!("rootInfo visits {effort} {}", self.figures(win_chance, lead)));
        }
        if self.shows_ownership {
            let sign = if self.color == Color::Black { 1.0 } else { -1.0 };
            let owners = rows_from_top(size).flatten().map(|at| assessment.ownership.at(at));
            parts.push("ownership".into());
            parts.extend(owners.map(|owner| format!("{:.3}", sign * owner)));
        }
        parts.join(" ")
    }

    fn info(&self, order: usize, candidate: &Candidate, line: &Line) -> String {
        let Candidate { played, visits, prior, .. } = *candidate;
        let (figures, prior) = (self.figures(line.win_chance, line.lead), self.share(prior));
        let mut info = format!(
            "info move {played} visits {visits} {figures} prior {prior} order {order} pv {}",
            spaced(&line.moves)
        );
        if self.shows_line_visits {
            info += &format!(" pvVisits {}", spaced(&line.visits));
        }
        info
    }

    fn figures(&self, win_chance: f32, lead: f32) -> String {
        let winrate = self.share(win_chance);
        match self.dialect {
            Dialect::LeelaZero => format!("winrate {winrate}"),
            Dialect::KataGo => format!("winrate {winrate} scoreMean {lead:.2} scoreLead {lead:.2}"),
        }
    }

    fn share(&self, share: f32) -> String {
        match self.dialect {
            Dialect::LeelaZero => format!("{:.0}", 1e4 * share),
            Dialect::KataGo => format!("{share:.5}"),
        }
    }
}

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn centiseconds(arguments: &mut Arguments) -> Result<Duration, Failure> {
    let count: u32 = arguments.parse("a number of centiseconds")?;
    Ok(if count == 0 { DEFAULT_INTERVAL } else { count * Duration::from_millis(10) })
}
