//! What keeps the browser and the database each behind one module.

use std::fs;
use std::path::{Path, PathBuf};

fn files_naming(name: &str, path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| files_naming(name, &entry.unwrap().path())).collect(),
        Err(_) if fs::read_to_string(path).unwrap().contains(name) => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

#[test]
fn web_sys_stays_in_browser_and_sqlx_in_store() {
    for (library, home) in [("web_sys", "src/browser"), ("sqlx::", "src/server/store")] {
        let users = files_naming(library, Path::new("src"));
        assert!(!users.is_empty() && users.iter().all(|file| file.starts_with(home)), "{users:?}");
    }
}
