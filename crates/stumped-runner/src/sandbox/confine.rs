//! The helper that confines itself, and then becomes the command.

use std::convert::Infallible;
use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{Stage, syscalls};
use crate::program::RUN_DISK;

/// An older kernel enforces the rights that it knows. `syscalls` covers the rest.
const LANDLOCK: ABI = ABI::V3;
/// The files that a program may have open.
const OPEN_FILES: u64 = 256;

/// The `arguments` are `ERROR_MARK STAGE WRITABLE... -- READABLE... -- COMMAND...`.
pub(super) fn serve(arguments: &[OsString]) -> Option<ExitCode> {
    let [error_mark, stage, lists @ ..] = arguments else { return None };
    let stage = if stage == "build" { Stage::Build } else { Stage::Run };
    let mut lists = lists.splitn(3, |word| word == "--");
    let Err(error) = become_confined(stage, lists.next()?, lists.next()?, lists.next()?);
    let _ = writeln!(io::stderr(), "{} {error}", error_mark.display());
    Some(ExitCode::FAILURE)
}

fn become_confined(
    stage: Stage,
    writable: &[OsString],
    readable: &[OsString],
    words: &[OsString],
) -> Result<Infallible, Box<dyn Error>> {
    // A file that the user's shell left open would be beyond Landlock's reach.
    close_fds::set_fds_cloexec(3, &[]);
    if stage == Stage::Run {
        lower(Resource::Fsize, RUN_DISK)?;
        lower(Resource::Nofile, OPEN_FILES)?;
    }
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;

    let everything = AccessFs::from_all(LANDLOCK);
    let rules = Ruleset::default()
        .handle_access(everything)?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(writable, everything))?
        .add_rules(path_beneath_rules(["/dev/null"], everything))?;
    if rules.restrict_self()?.ruleset == RulesetStatus::NotEnforced {
        return Err("this kernel has no Landlock, or has it turned off".into());
    }
    seccompiler::apply_filter(&syscalls::filter(stage)?).map_err(|error| format!("seccomp: {error}"))?;

    let (program, arguments) = words.split_first().ok_or("there is no command")?;
    let error = Command::new(program).args(arguments).exec();
    Err(format!("`{}` does not start in the sandbox: {error}", program.display()).into())
}

fn lower(resource: Resource, most: u64) -> io::Result<()> {
    let most = Some(getrlimit(resource).maximum.map_or(most, |maximum| maximum.min(most)));
    Ok(setrlimit(resource, Rlimit { current: most, maximum: most })?)
}
