//! Seeded damage to the servers' formats and to links. `fuzz/` goes on where these stop.

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use tengen_record::{Collection, decode_with_tables, link};

use crate::formats::{GIB, NGF, UGF};
use crate::{final_board, open};

fn mutate(bytes: &mut Vec<u8>, rng: &mut SmallRng) {
    let span = |rng: &mut SmallRng| {
        let from = rng.random_range(0..=bytes.len());
        from..bytes.len().min(from + rng.random_range(0..12))
    };
    let (replaced, copied) = (span(rng), span(rng));
    let patch = if rng.random() { bytes[copied].to_vec() } else { vec![rng.random()] };
    bytes.splice(replaced, patch);
}

#[test]
fn a_damaged_file_of_any_format_never_panics_and_whatever_opens_can_be_saved() {
    let mut rng = SmallRng::seed_from_u64(3);
    for file in [GIB, NGF, UGF] {
        let mut opened = 0;
        for _ in 0..1_000 {
            let mut bytes = file.as_bytes().to_vec();
            (0..rng.random_range(1..4)).for_each(|_| mutate(&mut bytes, &mut rng));
            let read = Collection::from_bytes(&bytes, None, decode_with_tables);
            if let Ok((record, _)) = read.and_then(|games| games.open(0)) {
                opened += 1;
                assert_eq!(final_board(&open(&record.to_sgf()).0), final_board(&record));
            }
        }
        assert!(opened > 200, "only {opened} opened");
    }
}

#[test]
fn a_damaged_link_gives_the_whole_record_or_none() {
    let (mut rng, word) = (SmallRng::seed_from_u64(4), link::pack(GIB));
    let is_whole_or_refused =
        |word: &str| link::unpack(word, link::MOST_BYTES).ok().is_none_or(|text| text == GIB);
    assert!((0..word.len()).all(|length| is_whole_or_refused(&word[..length])));
    for _ in 0..3_000 {
        let mut bytes = word.clone().into_bytes();
        mutate(&mut bytes, &mut rng);
        assert!(is_whole_or_refused(&String::from_utf8_lossy(&bytes)));
    }
    assert_eq!(link::unpack(&format!("{word})."), link::MOST_BYTES).unwrap(), GIB);
    let bomb = link::pack(&";".repeat(link::MOST_BYTES + 1));
    assert_eq!(link::unpack(&bomb, link::MOST_BYTES), Err(link::Unpacking::TooLarge));
}
