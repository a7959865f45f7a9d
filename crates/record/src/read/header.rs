//! The properties that describe a whole game. They belong in the root, but some programs put them
//! in a later node, so every node up to the first move is searched.

use tengen_rules::{HalfPoints, Outcome, Scoring, Size, Victory};

use super::{
    ReadError, Repair,
    report::Notes,
    syntax::{Item, Property, Scanner},
};
use crate::{Info, value};

/// The writer gives these afresh.
const REWRITTEN: [&str; 7] = ["GM", "FF", "CA", "AP", "SZ", "KM", "HA"];

/// No real komi is this large, in hundredths of a point.
const FOX_KOMI_FROM: i32 = 200 * 100;

pub(super) struct Header<'a> {
    properties: Vec<Property<'a>>,
    /// How many of the game's first nodes it was taken from.
    pub(super) nodes: usize,
    is_from_fox: bool,
}

/// A game as it was written, but for its `CA`.
pub(super) fn in_utf8(game: &str) -> String {
    let old = Header::of(game).ok().and_then(|header| header.raw("CA"));
    match old.map(|old| (old.as_ptr().addr() - game.as_ptr().addr(), old.len())) {
        Some((at, length)) => [&game[..at], "UTF-8", &game[at + length..]].concat(),
        None if game.is_ascii() => game.to_owned(),
        None => game.replacen(';', ";CA[UTF-8]", 1),
    }
}

pub(super) fn is_header_property(name: &str) -> bool {
    REWRITTEN.contains(&name) || Info::default().texts().iter().any(|text| text.0 == name)
}

impl<'a> Header<'a> {
    pub(super) fn of(game: &'a str) -> Result<Self, ReadError> {
        let mut header = Self { properties: Vec::new(), nodes: 0, is_from_fox: false };
        let mut scanner = Scanner::new(game);
        while let Some(item) = scanner.next()? {
            let node = match item {
                Item::Open => continue,
                Item::Close => break,
                Item::Node(node) => node,
            };
            header.nodes += 1;
            let has_move = node.iter().any(Property::is_move);
            for property in node {
                let given = !property.values[0].trim().is_empty();
                if given
                    && is_header_property(&property.name)
                    && header.raw(&property.name).is_none()
                {
                    header.properties.push(property);
                }
            }
            if has_move {
                break;
            }
        }
        // Fox gives `AP` twice, and only the first is read.
        header.is_from_fox = game[..game.len() - scanner.rest.len()].contains("AP[foxwq");
        Ok(header)
    }

    /// The board, if the game is Go and we can show it.
    pub(super) fn size(&self, notes: &mut Notes) -> Result<Size, ReadError> {
        if let Some(game) = self.raw("GM")
            && game.parse() != Ok(1_u8)
            && !game.eq_ignore_ascii_case("go")
        {
            return Err(ReadError::OtherGame(value::excerpt(game)));
        }
        let Some(raw) = self.raw("SZ") else {
            notes.add(Repair::NoSize);
            return Ok(Size::NINETEEN);
        };
        let (columns, rows) = raw.split_once([':', 'x']).unwrap_or((raw, raw));
        (columns.trim().parse().ok())
            .filter(|&lines| rows.trim().parse() == Ok(lines))
            .and_then(|lines| Size::new(lines).ok())
            .ok_or_else(|| ReadError::Size(value::excerpt(raw)))
    }

    pub(super) fn info(&self, notes: &mut Notes) -> Info {
        let mut info = Info::default();
        for (name, text) in info.texts() {
            *text = self.raw(name).map(value::one_line).unwrap_or_default();
        }
        info.komi = self.raw("KM").and_then(|raw| komi(raw, self.is_from_fox, notes));
        if self.has_unwritten_komi(&info) {
            let komi = HalfPoints::from_halves(13);
            notes.add(Repair::ScaledKomi { written: "0".to_owned(), komi });
            info.komi = Some(komi);
        }
        if info.komi.is_none() {
            notes.add(Repair::NoKomi);
        }
        if let Some(raw) = self.raw("HA") {
            match raw.parse() {
                // One stone only means that Black starts, with no komi.
                Ok(0 | 1) => {}
                Ok(stones) => info.handicap = stones,
                Err(_) => notes.bad_value("HA", raw),
            }
        }
        for property in self.properties.iter().filter(|one| one.values.len() > 1) {
            notes.add(Repair::RepeatedProperty(property.name.clone()));
        }
        info
    }

    /// Fox writes 0 for the usual komi of an even game under Japanese rules.
    fn has_unwritten_komi(&self, info: &Info) -> bool {
        let is_whole =
            |won: Outcome| matches!(won.by, Victory::Points(margin) if margin.is_whole());
        self.is_from_fox
            && info.komi == Some(HalfPoints::ZERO)
            && self.raw("HA").is_none_or(|raw| raw == "0")
            && info.counted_by().scoring() == Scoring::Territory
            && !info.outcome().is_some_and(is_whole)
    }

    pub(super) fn raw(&self, name: &str) -> Option<&'a str> {
        let property = self.properties.iter().find(|one| one.name == name)?;
        Some(property.values[0].trim())
    }
}

/// Chinese records count komi in stones worth two points, as in 3.75, and Fox writes it times 100.
fn komi(raw: &str, is_from_fox: bool, notes: &mut Notes) -> Option<HalfPoints> {
    let written = value::hundredths(raw);
    let hundredths = written.map(|written| match written {
        FOX_KOMI_FROM.. if written < 2 * FOX_KOMI_FROM => written / 100 * 2,
        FOX_KOMI_FROM.. => written / 100,
        _ if is_from_fox && written % 5_000 == 0 => written / 100,
        _ if is_from_fox && written % 2_500 == 0 => written / 100 * 2,
        _ if written % 50 == 25 => written * 2,
        _ => written,
    });
    let Some(usable) = hundredths.filter(|komi| komi % 50 == 0 && komi.abs() < FOX_KOMI_FROM)
    else {
        notes.bad_value("KM", raw);
        return None;
    };
    let komi = HalfPoints::from_halves(usable / 50);
    if hundredths != written {
        let written = value::excerpt(raw);
        notes.add(Repair::ScaledKomi { written, komi });
    }
    Some(komi)
}
