//! Compiles the browser's Rust with a nested cargo, and generates its JavaScript glue.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use crate::snip::{snip_error_messages, snip_panics, snip_source_paths, snip_unused};
use crate::{Profile, Result};

const TARGET: &str = "wasm32-unknown-unknown";

pub(crate) struct Module {
    pub(crate) glue: String,
    pub(crate) wasm: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Worker {
    Playouts,
    Network,
    /// For browsers without wasm's vector instructions, such as Safari before 16.4.
    NetworkWithoutSimd,
    /// Reads a file of KataGo's, and has no search.
    Converter,
}

impl Worker {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Playouts => "worker",
            Self::Network => "network-simd",
            Self::NetworkWithoutSimd => "network-plain",
            Self::Converter => "network-converter",
        }
    }
}

pub(crate) struct Compiler {
    sources: Mutex<BTreeSet<PathBuf>>,
    target_dir: PathBuf,
    profile: Profile,
    islands_profile: &'static str,
    worker_profile: &'static str,
}

impl Compiler {
    pub(crate) fn new(out: &Path, profile: Profile) -> Result<Self> {
        // `out` is TARGET_DIR/PROFILE/build/PACKAGE/out. The outer cargo holds the lock on its own
        // directories, so the nested one gets a neighbour, which outlives any one `out`.
        let outer = out.ancestors().nth(4).ok_or("OUT_DIR is too shallow")?;
        let (islands_profile, worker_profile) = match profile {
            Profile::Debug => ("wasm-dev", "wasm-dev"),
            Profile::Release => ("wasm-release", "wasm-engine"),
        };
        Ok(Self {
            sources: Mutex::default(),
            target_dir: outer.join("wasm"),
            profile,
            islands_profile,
            worker_profile,
        })
    }

    /// Every island in one module, with the relocations that let it be cut up.
    pub(crate) fn islands(&self) -> Result<Vec<u8>> {
        let mut cargo = self.cargo("tengen-app", self.islands_profile, &[])?;
        cargo.args(["--no-default-features", "--features=hydrate"]);
        cargo.args(["--", "-Clink-args=--emit-relocs"]);
        let wasm = snip_unused(&self.run_without_panics(cargo, "tengen", self.islands_profile)?)?;
        if self.profile == Profile::Release { snip_error_messages(&wasm) } else { Ok(wasm) }
    }

    pub(crate) fn detector(&self) -> Result<Vec<u8>> {
        let mut cargo = self.cargo("tengen-detector", self.islands_profile, &[])?;
        cargo.args(["--", "-Cstrip=symbols"]);
        self.run(cargo, "tengen_detector", self.islands_profile)
    }

    /// The engine, as a classic script, which every browser can start as a worker.
    pub(crate) fn worker(&self, worker: Worker) -> Result<Module> {
        let flags: &[_] =
            if worker == Worker::Network { &["-Ctarget-feature=+simd128"] } else { &[] };
        let mut cargo = self.cargo("tengen-worker", self.worker_profile, flags)?;
        cargo.args(match worker {
            Worker::Playouts => &[][..],
            Worker::Network | Worker::NetworkWithoutSimd => &["--features=network"],
            Worker::Converter => &["--no-default-features", "--features=converter"],
        });
        if matches!(worker, Worker::Playouts | Worker::Converter)
            && self.profile == Profile::Release
        {
            // Linking for size saves a fifth, and does not slow the playouts as it does the network.
            cargo.args(["--", "-Copt-level=z"]);
        }
        let wasm = self.run_without_panics(cargo, "tengen_worker", self.worker_profile)?;
        bind(wasm, worker.name(), Bindgen::new().no_modules(true)?)
    }

    /// Every local file that has been compiled.
    pub(crate) fn into_sources(self) -> BTreeSet<PathBuf> {
        self.sources.into_inner().expect("no holder panics")
    }

    fn cargo(&self, package: &str, profile: &str, flags: &[&str]) -> Result<Command> {
        let mut cargo = Command::new(env::var("CARGO")?);
        cargo.args(["rustc", "--lib", "--crate-type=cdylib", "--locked"]);
        cargo.args(["--package", package, "--target", TARGET]);
        cargo.args(["--profile", profile]);
        cargo.arg("--target-dir").arg(&self.target_dir);
        cargo.env("CARGO_BUILD_BUILD_DIR", &self.target_dir);

        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_FEATURE_") || text.starts_with("CARGO_CFG_") {
                cargo.env_remove(&name);
            }
        }
        cargo.env_remove("RUSTC_WORKSPACE_WRAPPER");
        // This overrides every other source of flags. Those are meant for the server's processor,
        // except that hydration needs both sides to agree on Leptos's `erase_components`.
        let erased = env::var_os("CARGO_CFG_ERASE_COMPONENTS").map(|_| "--cfg\x1ferase_components");
        cargo.env("CARGO_ENCODED_RUSTFLAGS", [flags, erased.as_slice()].concat().join("\x1f"));
        Ok(cargo)
    }

    /// A debug build keeps them, for their messages.
    fn run_without_panics(&self, cargo: Command, library: &str, profile: &str) -> Result<Vec<u8>> {
        let wasm = self.run(cargo, library, profile)?;
        if self.profile == Profile::Release {
            snip_source_paths(snip_panics(&wasm)?)
        } else {
            Ok(wasm)
        }
    }

    fn run(&self, mut cargo: Command, library: &str, profile: &str) -> Result<Vec<u8>> {
        if !cargo.status()?.success() {
            return Err(
                format!("the wasm build failed (it needs `rustup target add {TARGET}`)").into()
            );
        }
        let artifact = self.target_dir.join(TARGET).join(profile).join(library);
        // A rule for make, in which a space that is part of a path is escaped.
        let rule = fs::read_to_string(artifact.with_extension("d"))?.replace("\\ ", "\0");
        let sources = rule.split_whitespace().skip(1).map(|path| path.replace('\0', " ").into());
        // What this build has just generated would look changed to the next.
        let sources = sources.filter(|path: &PathBuf| !path.starts_with(&self.target_dir));
        self.sources.lock().expect("no holder panics").extend(sources);
        Ok(fs::read(artifact.with_extension("wasm"))?)
    }
}

pub(crate) fn bind(wasm: Vec<u8>, name: &str, bindgen: &mut Bindgen) -> Result<Module> {
    let mut output = bindgen
        .input_bytes(name, wasm)
        .out_name(name)
        .typescript(false)
        .demangle(false)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let mut glue = output.js().to_owned();
    // Each of these names ends in a hash, which no compression can shorten.
    let imports = output.wasm_mut().imports.iter_mut();
    for (number, import) in imports.filter(|import| import.name.starts_with("__wbg_")).enumerate() {
        let long = std::mem::replace(&mut import.name, format!("_{number}"));
        glue = glue.replace(&long, &import.name);
    }
    Ok(Module { glue, wasm: output.wasm_mut().emit_wasm() })
}
