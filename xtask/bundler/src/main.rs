//! Puts the browser app together as one file: `bundler WASM SOURCES LICENCES OUTPUT`.
//!
//! `cargo xtask web` runs this. It is a program of its own so that the other tasks need not build
//! wasm-bindgen.

use std::collections::BTreeMap;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use grid_view::render::page::assets::{self, Module};
use miniz_oxide::deflate::compress_to_vec_zlib;
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

const MOST_BYTES: usize = 2 << 20;
const COMPRESSION_LEVEL: u8 = 9;

fn main() -> Result<()> {
    let paths = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from));
    let [wasm, sources, licences, output] = &paths[..] else {
        bail!("usage: bundler WASM SOURCES LICENCES OUTPUT")
    };
    let page = page(wasm, sources, &read(licences)?)?;
    ensure!(page.len() < MOST_BYTES, "the app is {} bytes, and must be under 2 MiB", page.len());
    fs::create_dir_all(output.parent().context("the output has no folder")?)?;
    // A browser or another task may be reading the last one.
    let unfinished = output.with_extension(std::process::id().to_string());
    let written = fs::write(&unfinished, &page).and_then(|()| fs::rename(&unfinished, output));
    written.with_context(|| format!("cannot write {}", output.display()))?;
    eprintln!("wrote {} ({} KiB); open it in a browser", output.display(), page.len() >> 10);
    Ok(())
}

fn page(wasm: &Path, sources: &Path, licences: &str) -> Result<String> {
    // A page that is opened from disk may start only a classic worker, which cannot import.
    let mut bound = Bindgen::new()
        .input_path(wasm)
        .no_modules(true)?
        .remove_name_section(true)
        .generate_output()?;
    let packed = |bytes: &[u8]| STANDARD.encode(compress_to_vec_zlib(bytes, COMPRESSION_LEVEL));
    let wasm = packed(&bound.wasm_mut().emit_wasm());
    let licences = packed(licences.as_bytes());
    let glue = bound.js();

    let mut scripts = files_in(sources, "js")?;
    let worker = scripts.remove("app/worker.js").context("there is no worker.js")?;
    let worker = serde_json::to_string(&format!("{glue}\n{worker}"))?;
    let built = format!(
        "{glue}
export const bindings = wasm_bindgen;
export const packedWasm = \"{wasm}\";
export const packedLicences = \"{licences}\";
export const workerScript = {worker};"
    );
    scripts.insert("app/built.js".to_owned(), built);

    let modules = scripts.iter().map(|(name, source)| Module { name, source });
    let import_map = assets::import_map(assets::MODULES.into_iter().chain(modules));
    let mut style = assets::style();
    style.extend(files_in(sources, "css")?.into_values());
    let page = read(&sources.join("app.html"))?;
    Ok(page.replacen("{style}", &style, 1).replacen("{import_map}", &import_map, 1))
}

/// The text of each file with this `extension` in `folder` and below, by the name that a script
/// would import it as.
fn files_in(folder: &Path, extension: &str) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|found| found == extension) {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace(MAIN_SEPARATOR, "/");
            files.insert(format!("app/{name}"), read(&path)?);
        }
    }
    Ok(files)
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
