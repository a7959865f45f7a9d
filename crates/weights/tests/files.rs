//! KataGo's files as they come, and as they must not.

use tengen_test_networks::{B6, B10, TINY, Tiny, gzip, real, scattered};
use tengen_weights::{MOST_BYTES, Model, Refusal, read_file};

fn refusal(file: &[u8]) -> Refusal {
    Model::from_katago(file).unwrap_err()
}

/// The tiny network as text, with the first of some words changed.
fn changed(from: &str, to: &str) -> Vec<u8> {
    let text = String::from_utf8(Tiny { is_text: true, ..TINY }.unpacked()).unwrap();
    let [from, to] = [from, to].map(|words| words.replace(' ', "\n"));
    assert!(text.contains(&from), "{from}");
    gzip(text.replacen(&from, &to, 1).as_bytes())
}

#[test]
fn binary_and_text_give_the_same_network_packed_or_not() {
    let (model, text) = (Model::from_katago(&TINY.file()).unwrap(), Tiny { is_text: true, ..TINY });
    let from_windows = String::from_utf8(text.unpacked()).unwrap().replace('\n', "\r\n");
    for file in [TINY.unpacked(), text.file(), text.unpacked(), from_windows.into()] {
        assert_eq!(Model::from_katago(&file).unwrap(), model);
    }
    let (label, compact) = model.to_compact();
    assert_eq!((&*label.name, &*label.shape, label.is_by_katago), ("tiny", "b2c20", false));
    assert_eq!((label.bytes as usize, Model::from_compact(&compact)), (compact.len(), Ok(model)));
    let other = Model::from_katago(&Tiny { name: "tinz", ..TINY }.file()).unwrap();
    assert_ne!(other.to_compact().0.id, label.id);
}

#[test]
fn rounding_leaves_each_weight_within_a_step() {
    let model = Model::from_katago(&TINY.file()).unwrap();
    let (layer, floats) = (&model.layers().blocks[0].first, scattered("0/first", 9 * 20 * 20));
    for (index, &weight) in layer.weights.iter().enumerate() {
        let (output, input, tap) = (index / 180, index / 9 % 20, index % 9);
        let steps = floats[(tap * 20 + input) * 20 + output] / layer.scales[output];
        assert!((steps - f32::from(weight)).abs() < 1.0, "{steps} became {weight}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    for (from, to, cause) in [
        ("tiny 8", "tiny 14", Refusal::Version(14)),
        ("tiny 8 22 19", "tiny 5 22 14", Refusal::Version(5)),
        ("8 22 19", "8 23 19", Refusal::Kind),
        ("gpool_block", "nested_bottleneck_block", Refusal::Kind),
        ("0/first 3 3 20 20 1 1", "0/first 3 3 20 20 2 2", Refusal::Kind),
        ("stem 5 5", "stem 7 7", Refusal::Kind),
        ("trunk 2 20", "trunk 41 20", Refusal::TooLarge),
        ("trunk 2 20 20", "trunk 40 256 256", Refusal::TooLarge),
        ("stem 5 5 22 20", "stem 5 5 22 99999999999", Refusal::TooLarge),
        ("stem 5 5 22 20", "stem 5 5 22 0", Refusal::Damaged),
        ("0/first 3 3 20 20", "0/first 3 3 10 40", Refusal::Damaged),
        ("1e-20", "-9", Refusal::Damaged),
        ("gpool_block", "gpool", Refusal::Damaged),
    ] {
        assert_eq!(refusal(&changed(from, to)), cause, "{to}");
    }
    let not_a_number =
        |part: &str, count| vec![if part == "globals" { f32::NAN } else { 1.0 }; count];
    assert_eq!(refusal(&Tiny { numbers: not_a_number, ..TINY }.file()), Refusal::Damaged);
    assert_eq!(refusal(&[TINY.unpacked(), b"more".into()].concat()), Refusal::Damaged);
    let leela_zero = gzip(b"1\n0.25 -0.5 0.125\n");
    for file in [&b""[..], b"(;GM[1]FF[4])", b"<!DOCTYPE html>\n<html>", &[0xff; 999], &leela_zero]
    {
        assert_eq!(refusal(file), Refusal::NotANetwork);
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_called_so() {
    for file in [TINY.file(), TINY.unpacked(), Tiny { is_text: true, ..TINY }.file()] {
        for kept in (500..file.len() - 2).step_by(file.len() / 40).chain([file.len() - 2]) {
            assert_eq!(refusal(&file[..kept]), Refusal::CutShort, "{kept} of {}", file.len());
        }
    }
    let (_, compact) = Model::from_katago(&TINY.file()).unwrap().to_compact();
    assert_eq!(Model::from_compact(&compact[..compact.len() / 2]), Err(Refusal::CutShort));
    assert_eq!(Model::from_compact(&[&compact[..], b"\0"].concat()), Err(Refusal::Damaged));
    assert_eq!(Model::from_compact(&TINY.file()), Err(Refusal::NotANetwork));
}

#[test]
fn one_changed_bit_among_the_weights_is_noticed() {
    let file = TINY.file();
    for place in (1000..file.len()).step_by(file.len() / 30) {
        let mut file = file.clone();
        file[place] ^= 4;
        assert!(Model::from_katago(&file).is_err(), "{place}");
    }
}

#[test]
fn neither_a_bomb_nor_a_huge_file_is_read_through() {
    for filler in [b' ', b'0'] {
        let bomb = [&b"bomb 8 22 19 trunk "[..], &vec![filler; 1 << 20]].concat();
        // Cut short, which only a reader that got to the end could tell.
        let packed = gzip(&bomb);
        assert_eq!(refusal(&packed[..packed.len() - 20]), Refusal::Damaged);
    }
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("huge.bin.gz");
    std::fs::File::create(&path).unwrap().set_len(MOST_BYTES as u64 + 1).unwrap();
    assert_eq!(read_file(&path).unwrap_err().to_string(), Refusal::TooLarge.to_string());
    std::fs::remove_file(path).unwrap();
}

#[test]
fn the_frozen_compact_form_still_opens() {
    let frozen = Model::from_compact(include_bytes!("compact-v1.bin")).unwrap();
    let tiny = Tiny { name: "frozen", channels: 4, stem: 1, ..TINY };
    assert_eq!(frozen, Model::from_katago(&tiny.file()).unwrap());
}

#[test]
fn the_real_networks_are_read_and_the_older_ones_refused() {
    let Some(folder) = real("") else { return };
    let read = |name: &str| Model::from_katago(&read_file(folder.join(name)).unwrap());
    for (name, shape) in [(B6, "b6c96"), (B10, "b10c128"), (&B6.replace(".bin", ".txt"), "b6c96")] {
        let (label, _) = read(name).unwrap().to_compact();
        assert!(label.shape == shape && label.is_by_katago, "{label:?}");
    }
    assert_eq!(read("g103-b6c96-s103408384-d26419149.txt.gz"), Err(Refusal::Version(5)));
    assert_eq!(read("run4-s67105280-d24430742-b6c96.txt.gz"), Err(Refusal::Version(3)));
}
