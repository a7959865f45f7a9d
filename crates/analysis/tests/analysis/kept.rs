//! An analysis taken up from its results.

use tengen_analysis::Judge;
use tengen_analysis::Results;

use crate::{CORNER, by_network, named, plan, record};

#[test]
fn kept_results_give_the_same_findings_without_a_search() {
    let record = record(CORNER, ";B[dg];W[ba]");
    let first = by_network(&record, 3);
    let kept: Results =
        serde_json::from_str(&serde_json::to_string(first.results()).unwrap()).unwrap();

    let mut again = plan(&record, Judge::BuiltIn).unwrap();
    again.restore(&Results::default());
    assert_eq!(again.progress(), 0.0);
    again.restore(&kept);
    assert!(again.is_done());
    assert_eq!(named(&again), named(&first));
    assert_eq!(named(&again), ["Black 1: B9"]);
}
