//! `stress` builds a source file, and says why a command does not start.

use std::fs;
use std::path::Path;

use super::solution::{CPP, PYTHON};
use super::subject::{ONE_RUN, Subject};
use super::test::{Test, quick, slow, slow_on};
use crate::Tested;
use crate::program::Ran;

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    let mut tests = vec![
        quick(a_broken_source_gets_the_compilers_message),
        slow(the_packages_solutions_pass::<P>).needs(CPP).needs(PYTHON),
        slow(freopen_gets_a_hint).needs("gcc"),
        #[cfg(unix)]
        quick(bad_commands_get_hints),
    ];
    for source in SOURCES {
        let Source { file, tool, .. } = source;
        tests.push(slow_on(a_source_is_built, file, source).needs(tool));
    }
    tests
}

/// A program that prints `seven`.
struct Source {
    file: &'static str,
    tool: &'static str,
    text: &'static str,
}

const SOURCES: [Source; 6] = [
    Source {
        file: "a.c",
        tool: "gcc",
        text: "#include <stdio.h>\nint main() { puts(\"seven\"); return 0; }",
    },
    // Only an older standard allows a variable of this name.
    Source {
        file: "old.cpp",
        tool: CPP,
        text: "#include <cstdio>\nint concept; int main() { std::puts(\"seven\"); }",
    },
    Source { file: "my solution.rs", tool: "rustc", text: "fn main() { println!(\"seven\"); }" },
    Source { file: "11501.java", tool: "javac", text: JAVA_PUBLIC },
    Source { file: "b.java", tool: "javac", text: JAVA_PACKAGED },
    Source { file: "a.py", tool: PYTHON, text: "print('seven')" },
];
const JAVA_PUBLIC: &str =
    "public class Main { public static void main(String[] a) { System.out.println(\"seven\"); } }";
const JAVA_PACKAGED: &str = "package uva;\nclass Helper {}\n\
     class Creek { public static void main(String[] a) { System.out.println(\"seven\"); } }";

/// Writes `text` to a file, and runs `stress` on that from its folder.
fn stress_file(subject: &Subject, folder: &Path, name: &str, text: &str) -> Ran {
    fs::write(folder.join(name), text).unwrap();
    let args = Vec::from_iter(["stress"].into_iter().chain(ONE_RUN.split(' ')).chain(["--", name]));
    Ran::of(subject.program.command(&args).current_dir(folder), b"")
}

fn a_source_is_built(subject: &Subject, Source { file, text, .. }: Source) {
    let folder = tempfile::tempdir().unwrap();
    stress_file(subject, folder.path(), file, text).expect(1).says("`seven`");
}

fn a_broken_source_gets_the_compilers_message(subject: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let broken = stress_file(subject, folder.path(), "broken.rs", "fn main() { undefined() }");
    broken.expect(2).says("does not compile").says("undefined");
}

fn the_packages_solutions_pass<P: Tested>(subject: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    stress_file(subject, folder.path(), "a.cpp", &P::PROBLEM.solution_with(None)).expect(0);
    stress_file(subject, folder.path(), "a.py", P::PROBLEM.python_solution).expect(0);
}

fn freopen_gets_a_hint(subject: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let text = "#include <stdio.h>\nint main() { return !freopen(\"out.txt\", \"w\", stdout); }";
    stress_file(subject, folder.path(), "a.c", text).expect(1).says("it calls `freopen`");
    assert!(!folder.path().join("out.txt").exists());
}

#[cfg(unix)]
fn bad_commands_get_hints(subject: &Subject) {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    subject.stress("", &["./no-such-program"]).expect(2).says("cannot start");
    subject.stress("", &["python3 a.py"]).expect(2).says("without quotes: -- python3 a.py");
    stress_file(subject, folder, "./a.rb", "puts 7").expect(2).says("-- ruby ./a.rb");

    fs::write(folder.join("my-solution"), "").unwrap();
    fs::set_permissions(folder.join("my-solution"), fs::Permissions::from_mode(0o755)).unwrap();
    let script = |name, text| stress_file(subject, folder, name, text).expect(2);
    script("my-solution", "#!/bin/sh\n").says("try `./my-solution`");
    script("./my-solution", "#!/no/such/python\n")
        .says("`/no/such/python`, which is not installed");
    script("./my-solution", "#!/bin/sh\r\n").says("CRLF");

    fs::write(folder.join("a.py"), "").unwrap();
    let mut command = subject.program.command(&["stress", "--", "a.py"]);
    Ran::of(command.current_dir(folder).env("PATH", folder), b"").expect(2).says("needs `python3`");
}
