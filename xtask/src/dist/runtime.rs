//! The notices of the C runtime that is linked into a platform's programs. They are read from the
//! Debian or Ubuntu packages that it came from.

use anyhow::{Context, Result};

use super::platform::Platform;
use crate::{notices, project};

const GLIBC: &str = "\
These programs are linked statically to the GNU C Library, which is under the GNU Lesser General Public
License, version 2.1 or later. That licence and the library's notices follow. The library's source is
published beside this archive, as the package glibc-source. To link the programs to another version
of it, build Stumped from its own source with `cargo xtask dist`.";

pub fn notices(platform: Platform) -> Result<String> {
    let shell = project::shell()?;
    let read = |path| {
        shell.read_file(path).context("the archives are built on Debian or Ubuntu, for its notices")
    };
    Ok(if platform.is_linux() {
        let licence = read("/usr/share/common-licenses/LGPL-2.1")?;
        let holders = read("/usr/share/doc/libc6/copyright")?;
        notices::section("The GNU C Library", &format!("{GLIBC}\n\n{licence}\n{holders}"))
    } else if platform == Platform::Windows {
        notices::section("MinGW-w64", &read("/usr/share/doc/mingw-w64-common/copyright")?)
    } else {
        String::new()
    })
}
