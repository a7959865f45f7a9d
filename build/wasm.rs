//! Compiles the browser's Rust with a nested cargo, and generates its JavaScript glue.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use crate::site::Profile;
use crate::{Result, snip};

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
}

impl Worker {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Playouts => "worker",
            Self::Network => "network-simd",
            Self::NetworkWithoutSimd => "network-plain",
        }
    }
}

pub(crate) struct Compiler {
    out: PathBuf,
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
            out: out.to_owned(),
            target_dir: outer.join("wasm"),
            profile,
            islands_profile,
            worker_profile,
        })
    }

    /// The islands of `bundles`, as an ES module.
    pub(crate) fn islands(&self, bundles: &[&str]) -> Result<Module> {
        let mut cargo = self.cargo("tengen", self.islands_profile, &[])?;
        cargo.args(["--no-default-features", "--features=hydrate"]);
        cargo.args(bundles.iter().map(|name| format!("--features=bundle-{name}")));
        run(cargo)?;
        let input = self.artifact("tengen", self.islands_profile);
        self.bind(&input, bundles[0], Bindgen::new().web(true)?)
    }

    /// The engine, as a classic script, which every browser can start as a worker.
    pub(crate) fn worker(&self, worker: Worker) -> Result<Module> {
        let flags: &[_] =
            if worker == Worker::Network { &["-Ctarget-feature=+simd128"] } else { &[] };
        let mut cargo = self.cargo("tengen-worker", self.worker_profile, flags)?;
        if worker != Worker::Playouts {
            cargo.arg("--features=network");
        } else if self.profile == Profile::Release {
            // Linking for size saves a fifth, and does not slow the playouts as it does the network.
            cargo.args(["--", "-Copt-level=z"]);
        }
        run(cargo)?;
        let input = self.artifact("tengen_worker", self.worker_profile);
        self.bind(&input, worker.name(), Bindgen::new().no_modules(true)?)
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
        // except that hydration needs both sides to agree on `erase_components`.
        let erased = env::var_os("CARGO_CFG_ERASE_COMPONENTS").map(|_| "--cfg\x1ferase_components");
        cargo.env("CARGO_ENCODED_RUSTFLAGS", [flags, erased.as_slice()].concat().join("\x1f"));
        Ok(cargo)
    }

    fn artifact(&self, library: &str, profile: &str) -> PathBuf {
        let directory = self.target_dir.join(TARGET).join(profile);
        directory.join(format!("{library}.wasm"))
    }

    fn bind(&self, input: &Path, name: &str, bindgen: &mut Bindgen) -> Result<Module> {
        let directory = self.out.join("bindgen");
        let glue = directory.join(format!("{name}.js"));
        let wasm = directory.join(format!("{name}_bg.wasm"));

        let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        if modified(&glue) <= modified(input) {
            bindgen
                .input_bytes(name, snip::without_lazy_hydration(input)?)
                .out_name(name)
                .typescript(false)
                .demangle(false)
                .omit_default_module_path(true)
                .remove_name_section(true)
                .remove_producers_section(true)
                .generate(&directory)?;
        }
        Ok(Module { glue: fs::read_to_string(glue)?, wasm: fs::read(wasm)? })
    }
}

fn run(mut cargo: Command) -> Result<()> {
    if cargo.status()?.success() {
        Ok(())
    } else {
        Err(format!("the wasm build failed (it needs `rustup target add {TARGET}`)").into())
    }
}
