//! `cargo xtask fingerprints`: write down how each switch answers the probes.
//!
//! The tests that check the fingerprints build every switch, so they are asked to write them too.

use anyhow::Result;
use stumped_puzzles::SLUGS;
use xshell::cmd;

use crate::project;
use crate::test::TEST;

const HEADING: &str =
    "; How each switch answers the probes. `cargo xtask fingerprints` writes this file.\n";

pub fn run() -> Result<()> {
    let shell = project::shell()?;
    let folder = shell.create_temp_dir()?;
    for slug in SLUGS {
        shell.create_dir(folder.path().join(slug))?;
    }
    let cargo = project::cargo();
    cmd!(shell, "{cargo} {TEST...} --test shared -- --include-ignored its_verdict_and_fingerprint")
        .env("FINGERPRINTS_FOLDER", folder.path())
        .run()?;
    for slug in SLUGS {
        let mut text = HEADING.to_owned();
        for file in shell.read_dir(folder.path().join(slug))? {
            let switch = file.file_name().unwrap_or_default().display();
            text += &format!("{switch} {}\n", shell.read_file(&file)?);
        }
        shell.write_file(format!("crates/{slug}/problem/fingerprints.txt"), text)?;
    }
    Ok(())
}
