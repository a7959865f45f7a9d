//! How surprising a text is in each encoding, in rough bits. The least surprising one is right.
//!
//! The East Asian standards each keep their everyday characters in one block of codes, so the bytes
//! alone say a lot. Those blocks overlap, and short lists of frequent characters settle the rest.

use super::Encoding::{self, Big5, Cyrillic, EucJp, EucKr, Gbk, Latin1, ShiftJis, Utf8};

const ASCII: i32 = 5;
const PUNCTUATION_OR_KANA: i32 = 9;
const EVERYDAY: i32 = 14;
const UNCOMMON: i32 = 18;
const RARE: i32 = 24;
const INVALID: i32 = 30;
const FREQUENT: i32 = -6;
/// Only accented letters belong in the middle of a Latin word.
const INSIDE_LATIN_WORD: i32 = 6;

/// Common words, Go terms and the characters of common names, in simplified and traditional forms.
const FREQUENT_HAN: &str = "\
    的一是不了在有人这這中大为為上个個我以要他时時来來用生到作地于出就分对對成会會可主也能下过過\
    子后後多定行法所得之三着好小都两兩本点點外没沒很如果只但先手此样樣形应應该該必然最更变變化黑\
    黒白棋碁围圍囲局盘盤胜勝负負目半段级級初二四五六七八九十贴貼让讓劫活死杀殺吃眼角边邊飞飛跳长\
    長断斷接扳挡擋打提尖夹夾立退空势勢厚攻守逃战戰赛賽杯第届屆轮輪决決名王天元院国國日年月秒番李\
    张張刘劉陈陳杨楊黄黃赵趙周吴吳徐孙孫马馬朱胡郭何林高罗羅郑鄭梁谢謝宋唐许許韩韓曹常古柯聂聶金\
    朴崔申江孔范連连芈辜丁俞洁潔力昊平卫衛清源俊勋勳昌世石文明华華伟偉志东東海宇浩晓曉春誠诚山田\
    井藤木村川野原佐伊加武宮坂依羽根結城河芝虎丸秀策和道太郎裕敬吾光正治直樹雄夫男美里菜紀因坊";

/// Common syllables, Go terms and the syllables of common names.
const FREQUENT_HANGUL: &str = "\
    이다는의에을를가하고지한로기서은도사리자어대수시인나그아정있일으것해보게만들라전부상적주제우\
    면니요습입합않없었였했좋여야와과내마무비구소장성화경연개문중방실거더때되된할같두음려러겠네데\
    바둑흑백승패집반불계단급국판끝착점덤귀변선후초결본회배왕명프예호공격살잡삼김박최강조윤임오신\
    권황안송류홍양손허유남심노곽차민진세돌창훈현환철영준석원재동용태희혁식근범종형운규병광미빈찬\
    건목봉열완욱웅채치택표모든작업취스트파크드레르터버메디램설료간각감관교군금긴길까꼭날높누느늘\
    달당던독돼따또란랑래런럼렇력록른름린림립막많말맞매머먹먼며못물밀밖받발법별복분붙빠새색생속술\
    쉽슨악알앞애약언얼역온올월위육응잘저절좀죽줄즈직질참처천청체출충카코키타통투편평포피필학항행\
    확활히힘";

/// What it costs to pick `encoding` before looking at the text.
pub(super) fn of_choice(encoding: Encoding, declared: Option<Encoding>) -> i32 {
    match (encoding, declared == Some(encoding)) {
        // Programs declare these two by habit, whatever they write.
        (Utf8 | Latin1, true) => -4,
        (_, true) => -16,
        (EucJp | Cyrillic, false) => 10,
        (_, false) => 0,
    }
}

/// The cost of `bytes`, which read as `text` in this encoding.
pub(super) fn of_text(encoding: Encoding, bytes: &[u8], text: &str) -> i32 {
    let mut cost = of_codes(encoding, bytes);
    let mut before = ' ';
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let after = characters.peek().copied().unwrap_or(' ');
        cost += of_character(encoding, [before, character, after]);
        before = character;
    }
    cost
}

fn of_character(encoding: Encoding, [before, character, after]: [char; 3]) -> i32 {
    let by_latin = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
    let intrusion = if by_latin { INSIDE_LATIN_WORD } else { 0 };
    match (encoding, character) {
        // Chinese puts no spaces between words, and Korean does.
        (Gbk | Big5, ' ') if !before.is_ascii() && !after.is_ascii() => 2 * ASCII,
        (_, '\0'..='\x7f') => ASCII,
        (_, '\u{80}'..='\u{9f}' | char::REPLACEMENT_CHARACTER) => INVALID,
        (Utf8, '\u{800}'..) => PUNCTUATION_OR_KANA,
        (Utf8, 'À'..='ž') if by_latin => 0,
        (Utf8, 'А'..='я') => ASCII,
        (Utf8, _) => EVERYDAY,
        (Latin1, '×' | '÷' | 'Ð' | 'ð' | 'Þ' | 'þ') => EVERYDAY,
        (Latin1, 'ß'..='ÿ' | '‘' | '’' | '“' | '”') if by_latin => 7,
        (Latin1, 'À'..='Ý') if by_latin && !before.is_lowercase() => 9,
        (Latin1, '«' | '»' | '¿' | '¡' | '\u{a0}') => 9,
        (Latin1, _) => 13,
        (Cyrillic, 'а'..='я') => ASCII + intrusion,
        (Cyrillic, 'А'..='Я') if !before.is_alphabetic() => 6 + intrusion,
        (Cyrillic, _) => EVERYDAY + intrusion,
        (EucKr, _) if FREQUENT_HANGUL.contains(character) => FREQUENT - 1 + intrusion,
        _ if FREQUENT_HAN.contains(character) => FREQUENT + intrusion,
        _ => intrusion,
    }
}

/// The cost of the blocks that a two-byte encoding's codes fall in.
fn of_codes(encoding: Encoding, bytes: &[u8]) -> i32 {
    if matches!(encoding, Utf8 | Latin1 | Cyrillic) {
        return 0;
    }
    let mut cost = 0;
    let mut bytes = bytes.iter().copied();
    while let Some(lead) = bytes.next() {
        cost += match (encoding, lead) {
            (_, ..0x80) => 0,
            // Half-width katakana, one byte each.
            (ShiftJis, 0xA0..=0xDF) => 12,
            _ => of_pair(encoding, lead, bytes.next().unwrap_or_default()),
        };
    }
    cost
}

fn of_pair(encoding: Encoding, lead: u8, trail: u8) -> i32 {
    match (encoding, lead, trail) {
        (Gbk | EucKr | EucJp, 0xA1 | 0xA3, 0xA1..)
        | (EucJp, 0xA4 | 0xA5, 0xA1..)
        | (Big5, 0xA1, _)
        | (ShiftJis, 0x81..=0x83, _) => PUNCTUATION_OR_KANA,
        (Gbk, 0xB0..=0xD7, 0xA1..)
        | (Big5, 0xA4..=0xC6, _)
        | (ShiftJis, 0x88..=0x98, _)
        | (EucJp, 0xB0..=0xCF, 0xA1..) => EVERYDAY,
        // Korean does with few syllables, so one that is not frequent says more.
        (EucKr, 0xB0..=0xC8, 0xA1..) => EVERYDAY + 1,
        (Gbk | EucJp, 0xA1..=0xF7, 0xA1..)
        | (EucKr, 0xA1..=0xFD, 0xA1..)
        | (Big5, 0xA2 | 0xA3 | 0xC9..=0xF9, _)
        | (ShiftJis, 0x99..=0xEA, _) => UNCOMMON,
        _ => RARE,
    }
}
