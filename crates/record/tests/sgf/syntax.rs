use tengen_record::{Collection, ReadError, Repair};

use crate::{end, moves, open};

#[test]
fn every_spelling_of_a_game_reads_the_same_and_names_its_repair() {
    let repeated = |name: &str| Some(Repair::RepeatedProperty(name.into()));
    for (sgf, repair) in [
        ("(;SZ[9];B[ee];W[cc])", None),
        ("\r\n( ;SZ [9]\r\n;B[ee]\r;W[c\nc]\n)\r\n\x1a\0", None),
        ("(;SZ[9:9]B[ee];W[cc];)", None),
        ("(;GM[1];SZ[9];B[ee](;W[cc]))", None),
        ("From: me (at home) (;-)\n(;SZ[9];B[ee];W[cc])", Some(Repair::StrayText)),
        ("(;SZ[9];B[ee];W[cc]))\nSent by mail", Some(Repair::StrayText)),
        ("(;SZ[9] ... ;B[ee]好;W[cc])", Some(Repair::StrayText)),
        ("(SZ[9];B[ee];W[cc])", Some(Repair::MissingSemicolon)),
        ("(;SZ[9];B[ee]W[cc])", Some(Repair::MissingSemicolon)),
        ("(;SZ[9];B[ee](W[cc]))", Some(Repair::MissingSemicolon)),
        ("(;SZ[9];B[ee];W[cc]", Some(Repair::MissingParenthesis)),
        ("(;SiZe[9];Black[ee];White[cc])", Some(Repair::OldNames)),
        ("(;sz[9];b[ee];w[cc])", Some(Repair::OldNames)),
        ("(;SZ[9]SZ[13];B[ee];W[cc])", repeated("SZ")),
        ("(;SZ[9][9];B[ee];W[cc])", repeated("SZ")),
        ("(;SZ[9];B[ee]B[ee];W[cc])", repeated("B")),
        ("(;SZ[9];B[ee][ee];W[cc])", None),
        ("(;SZ[9]C[al [3k]: hi];B[ee];W[cc])", Some(Repair::UnescapedBracket)),
    ] {
        let (record, repairs) = open(sgf);
        assert_eq!(moves(&record), "B:E5 W:C7", "{sgf}");
        assert_eq!(repairs, Vec::from_iter(repair), "{sgf}");
    }
}

#[test]
fn a_download_that_broke_off_keeps_its_whole_moves() {
    let (record, repairs) = open("(;SZ[9];B[ee];W[c");
    assert_eq!(moves(&record), "B:E5");
    assert_eq!(repairs, [Repair::CutOff, Repair::MissingParenthesis]);
}

#[test]
fn comments_are_unescaped_and_otherwise_left_as_text() {
    for (raw, comment) in [
        (r"[a \] b \\]", r"a ] b \"),
        ("[one\r\ntwo\rthree\n\rfour]", "one\ntwo\nthree\nfour"),
        ("[un\\\r\nbroken]", "unbroken"),
        ("[(;B[aa\\]) <b>&amp;]", "(;B[aa]) <b>&amp;"),
        ("[al [3k]: see [a] and [b] too]", "al [3k]: see [a] and [b] too"),
        ("[an open [ bracket]", "an open [ bracket"),
        ("[first]C[second]", "first\nsecond"),
    ] {
        let (record, _) = open(&format!("(;SZ[9];B[ee]C{raw})"));
        assert_eq!(record.comment(end(&record)), comment);
    }
}

#[test]
fn a_repair_made_many_times_is_one_note() {
    let collection = Collection::from_text("(;SZ[9]KM[7];B[aa]W[bb]B[cc]W[dd])").unwrap();
    let (_, notes) = collection.open(0).unwrap();
    let notes: Vec<_> = notes.iter().map(|note| (&note.repair, note.times)).collect();
    assert_eq!(notes, [(&Repair::MissingSemicolon, 3)]);
}

#[test]
fn other_kinds_of_text_are_not_sgf() {
    for text in [
        "",
        "1. e4 e5 (1... c5) [%clk 0:03]",
        "for(;;) { print(B[0]); }",
        "<html>(see B[1])</html>",
        "\\HS \\[GAMEBLACKNAME=al\\] STO 0 2 1 15 3",
    ] {
        assert_eq!(Collection::from_text(text).unwrap_err(), ReadError::NotSgf, "{text}");
    }
}

#[test]
fn a_collection_lists_its_games_and_one_bad_game_spoils_no_other() {
    let text = "(;PB[One];B[aa])\n(;GM[4]PB[Two])\n(;PB[Three]SZ[9];W[bb])";
    let collection = Collection::from_text(text).unwrap();
    let names = collection.games().map(|info| &info.players.black.name);
    assert_eq!(names.collect::<Vec<_>>(), ["One", "Two", "Three"]);
    assert_eq!(collection.open(1).unwrap_err(), ReadError::OtherGame("4".into()));
    assert_eq!(moves(&collection.open(2).unwrap().0), "W:B8");
    assert_eq!(collection.open(3).unwrap_err(), ReadError::NoSuchGame);
}
