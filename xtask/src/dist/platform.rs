//! The platforms that have a download, and how the programs are built for each.

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use stumped_puzzles::SLUGS;
use xshell::cmd;

use crate::project;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Platform {
    #[value(name = "x86_64-unknown-linux-gnu")]
    Linux,
    #[value(name = "aarch64-unknown-linux-gnu")]
    ArmLinux,
    #[value(name = "x86_64-pc-windows-gnu")]
    Windows,
    #[value(name = "x86_64-apple-darwin")]
    IntelMac,
    #[value(name = "aarch64-apple-darwin")]
    ArmMac,
}

/// A program that links for another platform than its own.
struct Linker {
    name: &'static str,
    /// How to get it.
    source: &'static str,
}

impl Platform {
    /// Those that Linux can build.
    pub const USUAL: [Self; 3] = [Self::Linux, Self::ArmLinux, Self::Windows];

    pub fn target(self) -> String {
        self.to_possible_value().expect("each has a name").get_name().to_owned()
    }

    pub fn is_linux(self) -> bool {
        matches!(self, Self::Linux | Self::ArmLinux)
    }

    /// There is none where the machine's own will do.
    fn linker(self) -> Option<Linker> {
        let linker = |name, source| Some(Linker { name, source });
        match self {
            Self::Linux if cfg!(all(target_os = "linux", target_arch = "x86_64")) => None,
            Self::ArmLinux if cfg!(all(target_os = "linux", target_arch = "aarch64")) => None,
            Self::Linux => linker(
                "x86_64-linux-gnu-gcc",
                "on Debian, `apt install gcc-x86-64-linux-gnu libc6-dev-amd64-cross`",
            ),
            Self::ArmLinux => linker(
                "aarch64-linux-gnu-gcc",
                "on Debian, `apt install gcc-aarch64-linux-gnu libc6-dev-arm64-cross`",
            ),
            Self::Windows => {
                linker("x86_64-w64-mingw32-gcc", "on Debian, `apt install gcc-mingw-w64-x86-64`")
            }
            Self::IntelMac | Self::ArmMac => {
                linker("xcrun", "only a Mac has it, from `xcode-select --install`")
                    .filter(|_| !cfg!(target_os = "macos"))
            }
        }
    }

    /// What this machine lacks to build for it, each with how to get it.
    pub fn missing_tools(self) -> Result<Vec<String>> {
        let target = self.target();
        let linker = self.linker().filter(|linker| which::which(linker.name).is_err());
        let linker = linker.map(|Linker { name, source }| {
            format!("{target} needs `{name}`, which is missing; {source}")
        });
        Ok(project::missing_target(&project::rustc(), &target)?.into_iter().chain(linker).collect())
    }

    /// The arguments that have cargo build for it.
    fn cargo_arguments(self) -> [String; 2] {
        let linker = self.linker().map(|linker| format!("-Clinker={}", linker.name));
        let mut flags = Vec::from_iter(linker.as_deref());
        if self.is_linux() {
            // With no library to load and no address to fix up, a program starts in half the time.
            flags.extend(["-Ctarget-feature=+crt-static", "-Crelocation-model=static"]);
        }
        let target = self.target();
        [format!("--target={target}"), format!("--config=target.{target}.rustflags={flags:?}")]
    }

    /// Where [`build`] puts its programs.
    pub fn programs(self) -> Result<Vec<PathBuf>> {
        let extension = if self == Self::Windows { "exe" } else { "" };
        let folder = build_folder()?.join(self.target()).join("dist");
        Ok(SLUGS.iter().map(|slug| folder.join(slug).with_extension(extension)).collect())
    }
}

/// Builds the programs for all of `platforms` at once, which keeps every core busy.
pub fn build(platforms: &[Platform]) -> Result<()> {
    let shell = project::shell()?;
    let cargo = project::cargo();
    let packages = SLUGS.iter().map(|slug| format!("--package={slug}"));
    let targets = platforms.iter().flat_map(|platform| platform.cargo_arguments());
    cmd!(shell, "{cargo} build --locked --profile dist {packages...} {targets...}")
        .env("CARGO_TARGET_DIR", build_folder()?)
        // It would replace each target's own flags.
        .env_remove("RUSTFLAGS")
        .run()?;
    Ok(())
}

/// In the usual one, the profile's folder would be that of the archives.
fn build_folder() -> Result<PathBuf> {
    Ok(project::target_dir()?.join("cross"))
}
