use tengen_record::{Collection, Encoding, Record, Repair, decode_with_tables};

use crate::moves;

const NAMES: [(Encoding, &str, &str); 16] = [
    (Encoding::Gbk, "王小明", "陈志华"),
    (Encoding::Gbk, "三段", "五级"),
    (Encoding::Gbk, "风清扬", "独孤求败"),
    (Encoding::Big5, "陳志華", "許功蓋"),
    (Encoding::Big5, "林小龍", "張美玲"),
    (Encoding::ShiftJis, "山田 太郎", "佐藤 花子"),
    // In Shift-JIS these end in the bytes of a backslash and a closing bracket.
    (Encoding::ShiftJis, "田中 ソ", "鈴木 ゾ"),
    (Encoding::EucJp, "やまだ たろう", "佐藤 花子"),
    (Encoding::EucKr, "김민수", "박지영"),
    (Encoding::EucKr, "홍길동", "바둑사랑"),
    (Encoding::Latin1, "René", "Jürgen Müller"),
    (Encoding::Latin1, "Åsa", "Peña"),
    (Encoding::Latin1, "José", "Al"),
    (Encoding::Cyrillic, "Иван Петров", "Ольга"),
    (Encoding::Utf8, "王小明", "김민수"),
    (Encoding::Utf8, "José", "שלום"),
];

fn file(charset: &str, black: &str, white: &str) -> String {
    format!("(;SZ[9]KM[7]{charset}PB[{black}]PW[{white}];B[ee])")
}

fn encode(text: &str, encoding: Encoding) -> Vec<u8> {
    let tables = encoding_rs::Encoding::for_label(encoding.label().as_bytes()).unwrap();
    let (bytes, _, lossy) = tables.encode(text);
    assert!(!lossy);
    bytes.into_owned()
}

fn read(bytes: &[u8], chosen: Option<Encoding>) -> (Record, Vec<Repair>) {
    let collection = Collection::from_bytes(bytes, chosen, decode_with_tables).unwrap();
    let (record, notes) = collection.open(0).unwrap();
    (record, notes.into_iter().map(|note| note.repair).collect())
}

fn names(record: &Record) -> (&str, &str) {
    (&record.info.players.black.name, &record.info.players.white.name)
}

#[test]
fn a_right_charset_needs_no_repair() {
    for (encoding, black, white) in NAMES {
        let text = file(&format!("CA[{encoding}]"), black, white);
        let (record, repairs) = read(&encode(&text, encoding), None);
        assert_eq!((names(&record), repairs), ((black, white), vec![]));
    }
}

/// A sentence or two, as a comment would have.
const TEXTS: [(Encoding, &str); 9] = [
    (Encoding::Gbk, "黑棋这一手太急了，应该先在右上角做活。"),
    (Encoding::Big5, "黑棋這一手太急了，應該先在右上角做活。"),
    (Encoding::ShiftJis, "黒のこの手は急ぎすぎで、先に右上を生きるべきでした。"),
    (Encoding::Iso2022Jp, "黒のこの手は急ぎすぎでした。"),
    (Encoding::EucKr, "흑의 이 수는 너무 급했고, 먼저 우상귀를 살려야 했다."),
    (Encoding::Latin1, "Noir était trop pressé, et aurait dû vivre à côté."),
    (Encoding::Cyrillic, "Чёрные поспешили, сначала надо было выжить в углу."),
    (Encoding::Thai, "หมากดำรีบเกินไป ควรทำให้มุมรอดก่อน"),
    (Encoding::Utf8, "José 王小明"),
];

#[test]
fn a_missing_or_unusable_charset_is_guessed() {
    for (used, text) in TEXTS {
        for declared in ["", "unknown", "UTF-8"] {
            let charset =
                if declared.is_empty() { String::new() } else { format!("CA[{declared}]") };
            let (record, repairs) = read(&encode(&file(&charset, text, "Al"), used), None);
            assert_eq!(names(&record), (text, "Al"), "{used} as {declared}");
            let expected = match (declared, used) {
                ("" | "UTF-8", Encoding::Utf8) => None,
                ("", _) => Some(Repair::GuessedEncoding(used)),
                _ => Some(Repair::WrongEncoding { declared: declared.to_owned(), used }),
            };
            assert_eq!(repairs, Vec::from_iter(expected));
        }
    }
}

#[test]
fn a_charset_is_believed_under_any_of_its_names_unless_the_file_is_utf8() {
    for (declared, used, name) in [
        ("TIS-620", Encoding::Thai, "สมชาย"),
        ("koi8-r", Encoding::Koi8R, "Иван"),
        ("ISO-8859-2", Encoding::Latin2, "Łukasz"),
        ("GB18030", Encoding::Gbk, "捞技倒"),
        ("CP949", Encoding::EucKr, "이세돌"),
    ] {
        let text = file(&format!("CA[{declared}]"), name, "Al");
        let (record, repairs) = read(&encode(&text, used), None);
        assert_eq!((names(&record).0, repairs), (name, vec![]));
        assert_eq!(names(&read(text.as_bytes(), None).0).0, name);
    }
}

#[test]
fn every_encoding_has_its_tables() {
    for &encoding in Encoding::ALL {
        assert_eq!(Encoding::labelled(encoding.label()), Some(encoding));
        assert_eq!(decode_with_tables(encoding, b""), "");
    }
}

#[test]
fn a_declaration_decides_bytes_that_also_pass_as_utf8() {
    let bytes = encode(&file("CA[gb2312]", "卢伟", "Al"), Encoding::Gbk);
    assert!(str::from_utf8(&bytes).is_ok());
    assert_eq!(names(&read(&bytes, None).0), ("卢伟", "Al"));
}

#[test]
fn unicode_is_read_with_or_without_a_byte_order_mark() {
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}{}", file("CA[UTF-8]", "王小明", "😀"));
        let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        for bytes in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            let (record, repairs) = read(&bytes, None);
            assert_eq!((names(&record), repairs), (("王小明", "😀"), vec![]));
        }
    }
}

#[test]
fn utf8_with_one_character_cut_short_stays_utf8() {
    let bytes =
        ["(;SZ[9]KM[7]CA[UTF-8]PB[王小明]PW[陈志".as_bytes(), &"华".as_bytes()[..2], b"];B[ee])"]
            .concat();
    let (record, repairs) = read(&bytes, None);
    assert_eq!(names(&record), ("王小明", "陈志\u{fffd}"));
    assert_eq!((moves(&record), repairs), ("B:E5".into(), vec![Repair::UnreadableCharacters]));
}

#[test]
fn a_chosen_encoding_overrules_the_guess() {
    let bytes = encode(&file("", "捞技倒", "Al"), Encoding::Gbk);
    assert_eq!(names(&read(&bytes, Some(Encoding::EucKr)).0).0, "이세돌");
    assert_eq!(names(&read(&bytes, Some(Encoding::Gbk)).0).0, "捞技倒");
}
