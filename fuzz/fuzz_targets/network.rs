#![no_main]

use std::sync::LazyLock;

use tengen_network::katago::{Inputs, Network};
use tengen_test_networks::{TINY, Tiny, gzip};
use tengen_weights::Model;

const SMALLEST: Tiny = Tiny { channels: 4, stem: 1, ..TINY };

/// Random bytes never get past a network's first lines, so the input also damages whole files.
static FILES: LazyLock<[Vec<u8>; 4]> = LazyLock::new(|| {
    let compact = Model::from_katago(&SMALLEST.file()).unwrap().to_compact().1;
    [SMALLEST.unpacked(), Tiny { is_text: true, ..SMALLEST }.unpacked(), SMALLEST.file(), compact]
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    read(data);
    let Some((&kind, changes)) = data.split_first() else { return };
    let mut file = FILES[usize::from(kind) % FILES.len()].clone();
    for &[low, high, how, byte] in changes.as_chunks().0.iter().take(16) {
        let place = usize::from(u16::from_le_bytes([low, high])) % file.len();
        match how % 4 {
            0 => file.insert(place, byte),
            1 => _ = file.remove(place),
            _ => file[place] = byte,
        }
    }
    read(&if kind < 240 { file } else { gzip(&file) });
});

/// Whatever is taken must survive the compact form, and give numbers.
fn read(file: &[u8]) {
    let Ok(model) = Model::from_katago(file).or_else(|_| Model::from_compact(file)) else { return };
    assert_eq!(Model::from_compact(&model.to_compact().1).as_ref(), Ok(&model));
    let inputs = Inputs { lines: 3, planes: vec![0x3F_FFFF; 9], globals: [1.0; 19] };
    let outputs = Network::new(&model).evaluate(&inputs);
    let numbers = [outputs.policy, outputs.ownership, vec![outputs.win_chance, outputs.lead]];
    assert!(numbers.concat().iter().all(|number| number.is_finite()));
}
