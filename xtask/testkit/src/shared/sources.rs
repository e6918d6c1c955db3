//! `stress` builds a source file, and says why a command does not start.

use std::fs;
use std::path::Path;

use super::solution::{CPP, PYTHON};
use super::subject::{ONE_RUN, Subject};
use super::test::{Test, quick, slow, slow_on};
use crate::Tested;
use crate::program::{self, Ran};

pub(super) fn tests<P: Tested>(subject: &Subject) -> Vec<Test> {
    let mut tests = vec![
        slow(the_packages_solutions_pass::<P>).needs(CPP).needs(PYTHON),
        quick(a_broken_source_gets_the_compilers_message),
        slow(freopen_gets_a_hint).needs("gcc"),
        slow(words_after_a_source_get_a_warning).needs(CPP),
        slow(flags_can_go_to_the_compiler).needs(CPP),
        #[cfg(unix)]
        quick(bad_commands_get_hints),
    ];
    for source in SOURCES.iter().filter(|_| subject.tests_the_runner) {
        tests.push(slow_on(a_source_gets_its_report, source.file, source).needs(source.tool));
    }
    tests
}

/// A source file, and what `stress` makes of it.
struct Source {
    file: &'static str,
    tool: &'static str,
    text: &'static str,
    status: i32,
    says: &'static [&'static str],
}

/// One that is built and run, and prints `seven`.
const fn seven(file: &'static str, tool: &'static str, text: &'static str) -> Source {
    Source { file, tool, text, status: 1, says: &["`seven`"] }
}

const SOURCES: &[Source] = &[
    seven("a.c", "gcc", "#include <stdio.h>\nint main() { puts(\"seven\"); return 0; }"),
    seven("my solution.rs", "rustc", "fn main() { println!(\"seven\"); }"),
    seven("a.py", PYTHON, "print('seven')"),
    seven("a.js", "node", "console.log('seven')"),
    seven(
        "1 a_test.go",
        "go",
        "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"seven\") }",
    ),
    seven("1 a.kt", "kotlinc", "fun main(args: Array<String>) { println(\"seven\") }"),
    seven(
        "11501.java",
        "javac",
        "import java.util.*; public abstract class Creek {
             public static void main(String[] a) { System.out.println(\"seven\"); } }",
    ),
    seven(
        "second-class.java",
        "javac",
        "package uva; public class Helper { /* void main( */ }
         class Creek { public static void main(String[] a) { System.out.println(\"seven\"); } }",
    ),
    Source {
        says: &["`seven`", "built as C++17"],
        ..seven("17.cpp", CPP, "#include <cstdio>\nint concept; int main() { puts(\"seven\"); }")
    },
    Source {
        says: &["`seven`", "built as C++14"],
        ..seven(
            "14.cpp",
            CPP,
            "#include <iostream>\nusing namespace std;
             auto data = [](auto) { return \"seven\"; }; int main() { cout << data(7); }",
        )
    },
    Source {
        says: &["`seven`", "not on DOMjudge or Kattis"],
        ..seven(
            "judge.c",
            "gcc",
            "#include <stdio.h>\nint main() {\n#ifdef ONLINE_JUDGE\nputs(\"seven\");\n#endif\n}",
        )
    },
    Source {
        file: "typo.py",
        tool: PYTHON,
        text: "for x in []\n    pass",
        status: 2,
        says: &["does not compile", "SyntaxError"],
    },
    Source {
        file: "old.py",
        tool: PYTHON,
        text: "print 7",
        status: 2,
        says: &["does not compile", "Python 2"],
    },
    Source {
        file: "no-return.cpp",
        tool: CPP,
        text: "#include <cstdio>\nint show() {\n puts(\"7\");\n}\nint main() { getchar(); show(); }",
        status: 1,
        says: &["The compiler warns of line 4", "-Wreturn-type"],
    },
    Source {
        file: "overflow.c",
        tool: "gcc",
        text: "#include <stdio.h>\nint seen[4];\nint main() {\n int at = getchar();
               printf(\"%d\", seen[at] - 7);\n}",
        status: 1,
        says: &["cause: A checked build stops at line 5", "out of bounds"],
    },
];

/// Writes `text` to a file, and runs `stress` on that from its folder.
fn stress_file(subject: &Subject, folder: &Path, name: &str, text: &str) -> Ran {
    fs::write(folder.join(name), text).unwrap();
    stress_in(subject, folder, &["--", name])
}

fn stress_in(subject: &Subject, folder: &Path, words: &[&str]) -> Ran {
    let args = [&["stress"], &program::words(ONE_RUN)[..], words].concat();
    Ran::of(subject.program.command(&args).current_dir(folder), b"")
}

fn a_source_gets_its_report(subject: &Subject, source: &Source) {
    let folder = tempfile::tempdir().unwrap();
    let ran = stress_file(subject, folder.path(), source.file, source.text).expect(source.status);
    source.says.iter().fold(ran, |ran, words| ran.says(words));
}

fn words_after_a_source_get_a_warning(subject: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.cpp"), "int main() {}").unwrap();
    stress_in(subject, folder.path(), &["--", "a.cpp", "-std=c++14"]).says("use --compile-flags");
}

fn flags_can_go_to_the_compiler(subject: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let text = "#include <cstdio>\nint main() { printf(\"%s%ld\", WORD, __cplusplus); }";
    fs::write(folder.path().join("a.cpp"), text).unwrap();
    let flags = ["--compile-flags", "-std=c++14 '-DWORD=\"in \"'", "--"];
    stress_in(subject, folder.path(), &[&flags[..], &["a.cpp"]].concat()).says("in 201402");
    let of_a_command = stress_in(subject, folder.path(), &[&flags[..], &["./a.out"]].concat());
    of_a_command.expect(2).says("has no bearing");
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
    subject.stress("", &["absent.cpp"]).expect(2).says("no such source file");
    subject.stress("", &["python3 a.py"]).expect(2).says("without quotes: -- python3 a.py");
    stress_file(subject, folder, "./a.rb", "puts 7").expect(2).says("-- ruby ./a.rb");
    stress_file(subject, folder, "a.pas", "").expect(2).says("it is Pascal").says("`fpc`");
    stress_in(subject, folder, &["--", "."]).expect(2).says("no source file was found");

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
