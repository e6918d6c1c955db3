//! Puts the browser app together as one file: `bundler WASM SOURCES OUTPUT`.
//!
//! `cargo xtask web` runs this. It is a program of its own so that the other tasks need not build
//! wasm-bindgen.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use grid_view::render::page::assets::{self, Module};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

const MOST_BYTES: usize = 2 << 20;
const COMPRESSION_LEVEL: u8 = 9;

fn main() -> Result<()> {
    let paths = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from));
    let [wasm, sources, output] = &paths[..] else { bail!("usage: bundler WASM SOURCES OUTPUT") };
    let page = page(wasm, sources)?;
    ensure!(page.len() < MOST_BYTES, "the app is {} bytes, and must be under 2 MiB", page.len());
    fs::create_dir_all(output.parent().context("the output has no folder")?)?;
    fs::write(output, &page).with_context(|| format!("cannot write {}", output.display()))?;
    eprintln!("wrote {} ({} KiB); open it in a browser", output.display(), page.len() >> 10);
    Ok(())
}

fn page(wasm: &Path, sources: &Path) -> Result<String> {
    // A page that is opened from disk may start only a classic worker, which cannot import.
    let mut bound = Bindgen::new()
        .input_path(wasm)
        .no_modules(true)?
        .remove_name_section(true)
        .generate_output()?;
    let packed = compress_to_vec_zlib(&bound.wasm_mut().emit_wasm(), COMPRESSION_LEVEL);
    let glue = bound.js();

    let mut scripts = files_in(sources, "js")?;
    let worker =
        scripts.iter().position(|file| file.name == "worker.js").context("no worker.js")?;
    let worker = scripts.remove(worker).text;
    let built = json!({ "wasm": STANDARD.encode(packed), "worker": format!("{glue}\n{worker}") });
    let built =
        format!("{glue}\nexport const bindings = wasm_bindgen;\nexport const built = {built};");
    scripts.push(File { name: "built.js".to_owned(), text: built });

    let names = Vec::from_iter(scripts.iter().map(|file| format!("app/{}", file.name)));
    let modules =
        names.iter().zip(&scripts).map(|(name, file)| Module { name, source: &file.text });
    let import_map = assets::import_map(assets::MODULES.into_iter().chain(modules));
    let own_style = String::from_iter(files_in(sources, "css")?.into_iter().map(|file| file.text));
    Ok(read(&sources.join("app.html"))?
        .replacen("{style}", &(assets::style() + &own_style), 1)
        .replacen("{import_map}", &import_map, 1))
}

struct File {
    /// Its path within the sources, with forward slashes.
    name: String,
    text: String,
}

/// The files with this `extension` in `folder` and below, in the order of their names.
fn files_in(folder: &Path, extension: &str) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = entry.path();
        if path.is_dir() {
            let inside = files_in(&path, extension)?.into_iter();
            files.extend(inside.map(|file| File { name: format!("{name}/{}", file.name), ..file }));
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(File { name, text: read(&path)? });
        }
    }
    files.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(files)
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
