//! Cuts one page's bundle out of the module that holds every island.

use std::fs;
use std::path::Path;

use wasm_split_cli_support::{Options, transform};

use crate::Result;
use crate::snip::{names, snip};

/// What the board needs, and what `#[later_part]` lets arrive afterwards.
pub(crate) struct Parts {
    pub(crate) first: Vec<u8>,
    pub(crate) later: Vec<u8>,
}

/// Leaves out the `others`, each a bundle and its island. The first part imports its loader from the script at
/// `loader`.
///
/// One split with every island lazy would share more between pages, but each page would then load
/// a quarter more, since whatever two islands use must be in a part that both of them fetch.
pub(crate) fn split(
    all: &[u8],
    others: &[(&str, &str)],
    loader: &str,
    directory: &Path,
) -> Result<Parts> {
    let mut unwanted = names(all)?;
    unwanted.retain(|name| {
        let is_for = |bundle| name.contains(&format!("_only_{bundle}_"));
        name.starts_with("^__wasm_split_00later00_export") && others.iter().any(|it| is_for(it.0))
    });
    // Leptos exports an island under its name, then `_` and a hash.
    unwanted.extend(others.iter().map(|(_, island)| format!("^{island}_")));
    let own = snip(all, &unwanted)?;
    let first = directory.join("first.wasm");
    let mut options = Options::new(&own);
    options.output_dir = directory;
    options.main_out_path = &first;
    options.link_name = loader;
    let [later] = &transform(options)?.split_modules[..] else {
        return Err("`public/assets/boot.js` loads one later part, and no other".into());
    };
    Ok(Parts { first: fs::read(&first)?, later: compact(later)? })
}

/// The linker pads every number that it may have to move, and names every function.
fn compact(path: &Path) -> Result<Vec<u8>> {
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    let mut module = config.parse_file(path)?;
    let customs: Vec<_> = module.customs.iter().map(|(id, _)| id).collect();
    for id in customs {
        module.customs.delete(id);
    }
    walrus::passes::gc::run(&mut module);
    Ok(module.emit_wasm())
}
