#![no_main]

use tengen_problems::{Authored, Grade, read_pack};
use tengen_record::Collection;

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = read_pack(text, Grade::ALL[0]);
    for problem in Collection::from_text(text).iter().flat_map(Authored::all_of) {
        _ = (problem.square(), problem.rule(&problem.solution().replies));
    }
});
