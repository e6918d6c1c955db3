//! `cargo xtask web`: the browser app, as one file.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::project;

const TARGET: &str = "wasm32-unknown-unknown";

/// What to tell someone whose compiler lacks the target.
pub const HOW_TO_GET_THE_TARGET: &str = "the app needs Rust's WebAssembly target; get it with \
    `rustup target add wasm32-unknown-unknown`, or set WASM_RUSTC to a rustc that has it";

fn rustc() -> String {
    std::env::var("WASM_RUSTC").or_else(|_| std::env::var("RUSTC")).unwrap_or("rustc".to_owned())
}

pub fn has_target() -> Result<bool> {
    let shell = project::shell()?;
    let rustc = rustc();
    let folder = cmd!(shell, "{rustc} --print target-libdir --target {TARGET}").read()?;
    Ok(Path::new(&folder).is_dir())
}

/// Builds the app, and returns its path.
pub fn build() -> Result<PathBuf> {
    ensure!(has_target()?, HOW_TO_GET_THE_TARGET);
    let shell = project::shell()?;
    let cargo = project::cargo();
    cmd!(shell, "{cargo} build --locked --package stumped-web --profile wasm --target {TARGET}")
        .env("RUSTC", rustc())
        .quiet()
        .run()?;
    let target_dir = project::target_dir()?;
    let wasm = target_dir.join(TARGET).join("wasm/stumped_web.wasm");
    let app = target_dir.join("web/stumped.html");
    cmd!(shell, "{cargo} run --locked --package bundler -- {wasm} crates/stumped-web/web {app}")
        .quiet()
        .run()?;
    Ok(app)
}
