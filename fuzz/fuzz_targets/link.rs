#![no_main]

use tengen_record::link::{MOST_BYTES, pack, unpack};

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert!(unpack(text, MOST_BYTES).unwrap_or_default().len() <= MOST_BYTES);
    assert_eq!(unpack(&pack(text), MOST_BYTES).unwrap(), text);
});
