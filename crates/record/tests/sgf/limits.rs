use tengen_record::{Collection, Limit, ReadError};

use crate::{end, open};

fn refusal(text: &str) -> ReadError {
    Collection::from_text(text).and_then(|games| games.open(0)).unwrap_err()
}

#[test]
fn each_limit_is_named() {
    let past = |limit: Limit, unit: &str| unit.repeat(limit.most() + 1);
    let names = ('A'..='Z').flat_map(|a| ('A'..='Z').map(move |b| format!("X{a}{b}[]")));
    for (limit, text) in [
        (Limit::Bytes, past(Limit::Bytes, " ")),
        (Limit::Games, past(Limit::Games, "(;C[])")),
        (Limit::Nodes, format!("(;C[]{})", past(Limit::Nodes, ";"))),
        (Limit::Depth, format!("({})", past(Limit::Depth, ";B[]"))),
        (Limit::Depth, past(Limit::Depth, "(;B[]")),
        (Limit::Properties, format!("(;{})", names.collect::<String>())),
    ] {
        assert_eq!(refusal(&text), ReadError::Past(limit));
    }
}

#[test]
fn the_deepest_tree_is_read_written_and_dropped_on_a_small_stack() {
    let forks = Limit::Depth.most() - 1;
    let text = format!("(;SZ[9]{}{})", "(;B[]".repeat(forks), ")(;W[])".repeat(forks));
    let work = move || {
        let (again, _) = open(&open(&text).0.to_sgf());
        again.position(end(&again)).moves
    };
    let thread = std::thread::Builder::new().stack_size(128 * 1024);
    assert_eq!(thread.spawn(work).unwrap().join().unwrap(), forks);
}
