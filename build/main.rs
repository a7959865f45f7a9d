//! Builds everything the browser loads and lists it for `src/server/assets` to embed, so that
//! plain `cargo build` and `cargo install` give one self-contained binary.

#[cfg(feature = "ssr")]
mod assets;
#[cfg(feature = "ssr")]
mod fold;
#[cfg(feature = "ssr")]
mod parallel;
#[cfg(feature = "ssr")]
mod site;
#[cfg(feature = "ssr")]
mod snip;
#[cfg(feature = "ssr")]
mod split;
#[cfg(feature = "ssr")]
mod wasm;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[cfg(feature = "ssr")]
#[derive(Clone, Copy, PartialEq)]
enum Profile {
    Debug,
    Release,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=build");
    // Without `ssr` this is one of the nested wasm builds, which embed nothing.
    #[cfg(feature = "ssr")]
    site::build()?;
    Ok(())
}
