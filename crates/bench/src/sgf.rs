use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use tengen_record::{Collection, Record};

pub(crate) fn first_game(path: &Path) -> Result<Record> {
    let read = || anyhow::Ok(Collection::from_text(&fs::read_to_string(path)?)?.open(0)?.0);
    read().with_context(|| format!("cannot read {}", path.display()))
}
