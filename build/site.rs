//! Decides which files make up the site.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::assets::Assets;
use crate::wasm::{Compiler, Module, Worker};
use crate::{Result, style};

/// The island bundles. Each has a cargo feature `bundle-NAME` and a variant of `Bundle`.
const BUNDLES: [&str; 4] = ["play", "online", "review", "learn"];

/// Everything that shapes a page or a file that it loads.
const SOURCES: &[&str] = &[
    "Cargo.lock",
    "Cargo.toml",
    "crates/analysis",
    "crates/course",
    "crates/engine",
    "crates/network",
    "crates/record",
    "crates/rules",
    "crates/worker",
    "migrations",
    "public",
    "src",
    "style",
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Profile {
    Debug,
    Release,
}

pub(crate) fn build() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let profile = match env::var("PROFILE")?.as_str() {
        "release" => Profile::Release,
        _ => Profile::Debug,
    };
    let mut assets = Assets::new(&out, profile)?;
    if only_checking() {
        return assets.write_table("unbuilt");
    }

    let mut version = DefaultHasher::new();
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        for file in files_under(Path::new(source))? {
            fs::read(file)?.hash(&mut version);
        }
    }

    let compiler = Compiler::new(&out, profile)?;
    add_islands(&mut assets, &compiler, profile)?;
    add_worker(&mut assets, &compiler, "worker.js", &[Worker::Playouts])?;
    let networks: &[_] = match profile {
        Profile::Debug => &[Worker::Network],
        Profile::Release => &[Worker::Network, Worker::NetworkWithoutSimd],
    };
    add_worker(&mut assets, &compiler, "network.js", networks)?;
    assets.add("style.css", style::sheet(profile)?.as_bytes())?;
    for file in files_under(Path::new("public/assets"))? {
        let name = file.file_name().ok_or("a file has a name")?;
        assets.add(&name.to_string_lossy(), &fs::read(&file)?)?;
    }

    assets.hash(&mut version);
    assets.write_table(&format!("{:016x}", version.finish()))
}

/// Whether nothing will be run, so that the browser's files need not be built. Cargo does not tell
/// a build script about `cargo check`, hence the variable.
fn only_checking() -> bool {
    println!("cargo::rerun-if-env-changed=TENGEN_CHECK_ONLY");
    let clippy = env::var("RUSTC_WORKSPACE_WRAPPER").is_ok_and(|path| path.contains("clippy"));
    clippy || env::var_os("TENGEN_CHECK_ONLY").is_some()
}

fn add_islands(assets: &mut Assets, compiler: &Compiler, profile: Profile) -> Result<()> {
    // A debug build pays for one compilation, and serves it as every bundle.
    let together = match profile {
        Profile::Debug => BUNDLES.len(),
        Profile::Release => 1,
    };
    for bundles in BUNDLES.chunks(together) {
        let Module { glue, wasm } = compiler.islands(bundles)?;
        for (extension, content) in [("js", glue.as_bytes()), ("wasm", &wasm)] {
            let name = format!("{}.{extension}", bundles[0]);
            let url = assets.add(&name, content)?;
            for other in &bundles[1..] {
                assets.alias(&format!("{other}.{extension}"), &url);
            }
        }
    }
    Ok(())
}

/// One script, which starts the first of the `builds` that the browser can run.
fn add_worker(
    assets: &mut Assets,
    compiler: &Compiler,
    name: &str,
    builds: &[Worker],
) -> Result<()> {
    let mut script = String::from("const BUILDS = [\n");
    for &build in builds {
        let Module { glue, wasm } = compiler.worker(build)?;
        let (url, bytes) = (assets.add(&format!("{}.wasm", build.name()), &wasm)?, wasm.len());
        let (needs_simd, on_demand) = (build == Worker::Network, build != Worker::Playouts);
        script += &format!(
            "{{ url: {url:?}, bytes: {bytes}, needsSimd: {needs_simd}, onDemand: {on_demand},\n\
             glue() {{\n{glue}\nreturn wasm_bindgen;\n}} }},\n"
        );
    }
    script += &format!("];\n{}", fs::read_to_string("public/scripts/worker.js")?);
    assets.add(name, script.as_bytes())?;
    Ok(())
}

/// `path` itself or every file below it, in a stable order and without hidden files.
pub(crate) fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            files.extend(files_under(&entry.path())?);
        }
    }
    files.sort();
    Ok(files)
}
