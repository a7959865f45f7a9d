//! What the targets share.

use tengen_record::{Collection, decode_with_tables};

/// Reads `data` after the `start` that selects a format. Whatever opens must show, save and reopen.
pub fn read(start: &str, data: &[u8]) {
    let bytes = [start.as_bytes(), data].concat();
    let Ok(collection) = Collection::from_bytes(&bytes, None, decode_with_tables) else { return };
    collection.to_sgf(|_| None);
    let Ok((record, _)) = collection.open(0) else { return };
    let end = record.end_of(record.root());
    _ = (record.marks(end), record.lines(end), record.territory(end), record.opening(end));
    let (again, _) = Collection::from_text(&record.to_sgf()).unwrap().open(0).unwrap();
    assert_eq!(again.position(again.end_of(again.root())).board, record.position(end).board);
}
