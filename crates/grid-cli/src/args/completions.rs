//! Completion scripts, with two faults of the library that writes them worked around.

use clap::{Arg, Command, value_parser};
use clap_complete::Shell;

/// The command that prints a script.
pub(crate) fn command_line() -> Command {
    let shell = Arg::new("shell").value_name("SHELL").help("The shell to complete in");
    let shell = shell.required(true).value_parser(value_parser!(Shell));
    Command::new("completions").about("Print shell completions").arg(shell)
}

/// The script that completes `command` in `shell`.
pub(crate) fn script(shell: Shell, command: Command) -> String {
    let name = command.get_name().to_owned();
    match shell {
        Shell::Bash => for_bash(command, &name),
        Shell::Zsh => for_zsh(command, &name),
        _ => generate(shell, command, &name),
    }
}

fn generate(shell: Shell, mut command: Command, name: &str) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, name, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// The library spells a hyphen in the program's name in two ways, so that no subcommand matches.
/// The script is therefore written for a name without one, and then bound to the real name.
fn for_bash(command: Command, name: &str) -> String {
    let plain = name.replace('-', "_");
    let script = generate(Shell::Bash, command, &plain);
    script.replace(&format!("-o default {plain}\n"), &format!("-o default {name}\n"))
}

/// The library gives the first word to the default command's FILE, and looks for a subcommand in
/// the second. Here the first word is either.
fn for_zsh(command: Command, name: &str) -> String {
    let script = generate(Shell::Zsh, command, name);
    let mut lines = Vec::from_iter(script.split_inclusive('\n'));
    if let Some(files) = lines.iter().position(|line| line.starts_with("'::paths")) {
        lines.remove(files);
    }
    let commands = format!("\":: :_{name}_commands\"");
    let commands_or_files = format!("\":: :{{_{name}_commands; _files}}\"");
    let dispatch = "case $line[1] in\n";
    let dispatch_or_files = format!("{dispatch}            (*[./]*) _files && ret=0 ;;\n");
    lines
        .concat()
        .replace("$line[2]", "$line[1]")
        .replacen(&commands, &commands_or_files, 1)
        .replacen(dispatch, &dispatch_or_files, 1)
}
