//! `cargo xtask dist`: the archives that users download.

mod archive;
mod manual;
mod platform;
mod runtime;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;
use sha2::{Digest, Sha256};
use stumped_puzzles::SLUGS;
use xshell::cmd;

use crate::{notices, project, web};
use archive::Entry;
use platform::Platform;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const READ_ME: &str = include_str!("README.txt");
const THIRD_PARTY: &str =
    "These programs hold the works below. The app shows its own notices, under Rules.";
/// Each shell, and what it calls the file that completes `NAME`.
const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "NAME.bash"), ("fish", "NAME.fish"), ("powershell", "NAME.ps1"), ("zsh", "_NAME")];

#[derive(Args)]
pub struct Dist {
    /// Build only for this target; it may be given again [default: all but those of macOS]
    #[arg(long = "target", value_enum, value_name = "TARGET")]
    platforms: Vec<Platform>,
}

impl Dist {
    pub fn run(&self) -> Result<()> {
        let platforms = if self.platforms.is_empty() { &Platform::USUAL } else { &*self.platforms };
        let mut missing = Vec::from_iter(web::missing_target()?);
        for platform in platforms {
            missing.extend(platform.missing_tools()?);
        }
        ensure!(missing.is_empty(), "some tools are needed first:\n- {}", missing.join("\n- "));

        let common = common_entries()?;
        platform::build(platforms)?;
        let folder = project::target_dir()?.join("dist");
        for &platform in platforms {
            let mut entries = common.clone();
            let crates = notices::of_crates(SLUGS, &platform.target())?;
            let third_party = format!("{THIRD_PARTY}\n{crates}{}", runtime::notices(platform)?);
            entries.push(Entry::text("THIRD-PARTY.txt", third_party));
            for program in platform.programs()? {
                let name = program.file_name().context("a program has no name")?.display();
                entries.push(Entry::program(name, fs::read(&program)?));
            }
            let name = format!("stumped-{VERSION}-{}", platform.target());
            if platform == Platform::Windows {
                write(&folder, &format!("{name}.zip"), &archive::zip(&entries)?)?;
            } else {
                write(&folder, &format!("{name}.tar.gz"), &archive::tar_gz(&name, &entries)?)?;
            }
        }
        Ok(())
    }
}

/// What is the same in every archive.
fn common_entries() -> Result<Vec<Entry>> {
    let shell = project::shell()?;
    let mut entries = vec![
        Entry::text("README.txt", READ_ME.replace("VERSION", VERSION)),
        Entry::text("LICENSE-APACHE.txt", shell.read_file("LICENSE-APACHE")?),
        Entry::text("LICENSE-MIT.txt", shell.read_file("LICENSE-MIT")?),
        Entry::text("stumped.html", shell.read_file(web::build()?)?),
    ];
    entries.extend(manual::entries()?);
    let programs = project::release_programs()?;
    for &slug in SLUGS {
        for extension in ["in", "out"] {
            let sample = shell.read_file(format!("fixtures/{slug}/sample.{extension}"))?;
            entries.push(Entry::text(format!("samples/{slug}.{extension}"), sample));
        }
        let program = &programs[slug];
        for (kind, file) in COMPLETIONS {
            let script = cmd!(shell, "{program} completions {kind}").read()? + "\n";
            entries
                .push(Entry::text(format!("completions/{}", file.replace("NAME", slug)), script));
        }
    }
    Ok(entries)
}

/// Writes an archive, and beside it the line that `sha256sum --check` reads.
fn write(folder: &Path, name: &str, archive: &[u8]) -> Result<()> {
    let shell = project::shell()?;
    let checksum = format!("{:x}  {name}\n", Sha256::digest(archive));
    shell.write_file(folder.join(name), archive)?;
    shell.write_file(folder.join(format!("{name}.sha256")), checksum)?;
    println!("wrote {} ({} KiB)", folder.join(name).display(), archive.len() >> 10);
    Ok(())
}
