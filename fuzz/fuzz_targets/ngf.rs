#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| tengen_fuzz::read("Title\n19\n", data));
