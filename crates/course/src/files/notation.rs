//! Points and moves as an author writes them.
//!
//! A line is Black's move and the moves that are then shown, colours alternating: `C2 C1 D1`. Its
//! first word may offer several moves, as `A1/E5`, or any move, as `*`. Lines are parted by `;`.

use tengen_rules::{Board, Move, PointSet, Size};

use crate::question::Claim;
use crate::script::Line;

pub(super) fn lines(text: &str, size: Size) -> Result<Vec<Line>, String> {
    let line = |line: &str| {
        let mut words = line.split_whitespace();
        let named = match words.next().ok_or_else(|| format!("`{text}` has an empty line"))? {
            "*" => Vec::new(),
            first => moves(first.split('/'), size)?,
        };
        Ok(Line { named, sequel: moves(words, size)? })
    };
    text.split(';').map(line).collect()
}

pub(super) fn stones(text: &str, board: &Board) -> Result<PointSet, String> {
    let stone = |word| {
        let point = one_move(word, board.size())?.point();
        (point.filter(|&point| board.stone(point).is_some()))
            .ok_or_else(|| format!("there is no stone at `{word}`"))
    };
    text.split_whitespace().map(stone).collect()
}

pub(super) fn points(text: &str, size: Size) -> Result<PointSet, String> {
    Ok(moves(text.split_whitespace(), size)?.into_iter().filter_map(Move::point).collect())
}

pub(super) fn claim(word: &str) -> Result<Claim, String> {
    use Claim::*;
    let mut named = [Black, White, Seki, Alive, Dead, Unsettled, Caught, Escapes].into_iter();
    (word.parse().ok().map(Points).or_else(|| named.find(|claim| claim.to_string() == word)))
        .ok_or_else(|| format!("`{word}` is no answer that the tests can check"))
}

pub(super) fn one_move(word: &str, size: Size) -> Result<Move, String> {
    (word.parse::<Move>().ok())
        .filter(|played| played.point().is_none_or(|point| size.contains(point)))
        .ok_or_else(|| format!("`{word}` is neither a point of this board nor `pass`"))
}

pub(super) fn moves<'a>(
    words: impl Iterator<Item = &'a str>,
    size: Size,
) -> Result<Vec<Move>, String> {
    words.map(|word| one_move(word, size)).collect()
}
