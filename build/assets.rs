//! Names files after their content, compresses them, and writes the table that embeds them.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{Profile, Result};

pub(crate) struct Assets {
    directory: PathBuf,
    table: PathBuf,
    profile: Profile,
    /// Rust expressions, one for each file.
    rows: Vec<String>,
    /// Plain names and the addresses that they stand for.
    names: Vec<(String, String)>,
}

impl Assets {
    pub(crate) fn new(out: &Path, profile: Profile) -> Result<Self> {
        let directory = out.join("assets");
        fs::create_dir_all(&directory)?;
        Ok(Self {
            directory,
            table: out.join("assets.rs"),
            profile,
            rows: Vec::new(),
            names: Vec::new(),
        })
    }

    /// Adds a file and returns its address.
    pub(crate) fn add(&mut self, name: &str, content: &[u8]) -> Result<String> {
        let (stem, extension) =
            name.rsplit_once('.').ok_or_else(|| format!("{name} has no extension"))?;
        let mut hasher = DefaultHasher::new();
        hasher.write(content);
        let url = format!("/assets/{stem}.{:016x}.{extension}", hasher.finish());

        let media_type = media_type(extension)?;
        let plain = self.embed(name, content)?;
        let compressed = if self.profile == Profile::Release && extension != "png" {
            let brotli = self.embed(&format!("{name}.br"), &brotli(content)?)?;
            let gzip = self.embed(&format!("{name}.gz"), &gzip(content)?)?;
            format!(r#"("br", {brotli}), ("gzip", {gzip})"#)
        } else {
            String::new()
        };
        self.rows.push(format!(
            "Asset {{ url: {url:?}, media_type: {media_type:?}, plain: {plain}, compressed: &[{compressed}] }}"
        ));
        self.names.push((name.to_owned(), url.clone()));
        Ok(url)
    }

    pub(crate) fn url(&self, name: &str) -> Result<&str> {
        let entry = self.names.iter().find(|(known, _)| known == name);
        Ok(&entry.ok_or_else(|| format!("{name} has not been added"))?.1)
    }

    pub(crate) fn write_table(&self, version: &str) -> Result<()> {
        let table = format!(
            "static VERSION: &str = {version:?};\n\
             static NAMES: &[(&str, &str)] = &{:?};\n\
             static ASSETS: &[Asset] = &[{}];\n",
            self.names,
            self.rows.join(",\n"),
        );
        Ok(fs::write(&self.table, table)?)
    }

    /// Stores `content` and returns the expression that includes it.
    fn embed(&self, name: &str, content: &[u8]) -> Result<String> {
        let path = self.directory.join(name);
        fs::write(&path, content)?;
        Ok(format!("include_bytes!({path:?})"))
    }
}

impl Hash for Assets {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.names.hash(state);
    }
}

fn media_type(extension: &str) -> Result<&'static str> {
    Ok(match extension {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "png" => "image/png",
        "sgf" => "application/x-go-sgf; charset=utf-8",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        _ => return Err(format!("build/assets.rs knows no media type for .{extension}").into()),
    })
}

fn brotli(mut content: &[u8]) -> Result<Vec<u8>> {
    let mut compressed = Vec::new();
    // The default quality is the highest.
    brotli::BrotliCompress(&mut content, &mut compressed, &Default::default())?;
    Ok(compressed)
}

/// Browsers accept brotli only from secure origins, so plain http on a LAN needs this.
fn gzip(content: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(content)?;
    Ok(encoder.finish()?)
}
