//! A project that is laid out as its language's own tools lay it out is built, and its program is found.

use serde_json::Value;

use super::desk::Desk;
use super::solution::PYTHON;
use super::subject::{ONE_RUN, Subject};
use super::test::{Test, slow, slow_on};

type Files = &'static [(&'static str, &'static str)];

pub(super) fn tests() -> Vec<Test> {
    let test =
        |&(label, tool, files)| slow_on(the_program_is_found_and_run, label, files).needs(tool);
    let mut tests = Vec::from_iter(PROJECTS.iter().map(test));
    tests.push(slow(a_lone_script_finds_what_lies_near_it).needs(PYTHON));
    tests
}

/// A label, a tool, and the files. The program is the first of them, and prints `seven`.
const PROJECTS: [(&str, &str, Files); 8] = [
    (
        "cargo",
        "rustc",
        &[
            ("p/src/main.rs", "fn main() { println!(\"{}\", my_lab::word()); }"),
            (
                "p/src/lib.rs",
                "//! A lab.\nmod inner; pub fn word() -> &'static str { crate::inner::WORD }",
            ),
            ("p/src/inner.rs", "pub const WORD: &str = \"seven\";"),
            ("p/Cargo.toml", "[package]\nname = \"my-lab\""),
        ],
    ),
    (
        "go_module",
        "go",
        &[
            (
                "p/main.go",
                "package main\nimport (\"fmt\"; \"lab/word\")\nfunc main() { fmt.Println(word.It) }",
            ),
            ("p/word/word.go", "package word\nconst It = \"seven\""),
            ("p/go.mod", "module lab\n\ngo 1.18.1\n\ntoolchain go1.99.0"),
        ],
    ),
    (
        "gtest",
        "c++",
        &[
            ("main.cpp", "#include <cstdio>\n#include \"lab.h\"\nint main() { puts(word()); }"),
            ("lab.h", "const char *word();"),
            ("other.cpp", "const char *word() { return \"seven\"; }"),
            ("tests.cpp", "#include <no/such/framework.h>"),
        ],
    ),
    (
        "maven",
        "javac",
        &[
            (
                "src/main/Main.java",
                "public class Main { public static void main(String[] a) { System.out.println(Word.IT); } }",
            ),
            ("src/main/Model.java", "class Word { static String IT = \"seven\"; }"),
            ("src/test/Checks.java", "import org.junit.Test; class Checks {}"),
        ],
    ),
    (
        "python_package",
        PYTHON,
        &[
            ("p/lab/main.py", "from lab.word import IT\nprint(IT)\ninput()"),
            ("p/lab/word.py", "IT = 'seven'"),
        ],
    ),
    (
        "relative_import",
        PYTHON,
        &[
            ("lab/__main__.py", "from .word import IT\nprint(IT)\ninput()"),
            ("lab/word.py", "IT = 'seven'"),
        ],
    ),
    (
        "backup",
        PYTHON,
        &[("a.py", "input(); print('seven')"), ("a_old.py", "input(); print('six')")],
    ),
    (
        "build_folder_and_bad_zip",
        PYTHON,
        &[
            ("build/a.py", "input(); print('seven')"),
            ("test.py", "print('OK')"),
            ("pictures.zip", "damaged"),
        ],
    ),
];

fn the_program_is_found_and_run(subject: &Subject, files: Files) {
    let desk = Desk::new(subject);
    for (name, text) in files {
        desk.write(format!("class/s/{name}"), text);
        let file = std::fs::File::options().write(true).open(desk.path("class/s").join(name));
        file.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    let [mark]: [Value; 1] = desk.marks("class").try_into().unwrap();
    assert!(mark["submission"].as_str().unwrap().ends_with(files[0].0), "{mark}");
    assert!(
        mark["groups"][0]["detail"].as_str().is_some_and(|it| it.contains("`seven`")),
        "{mark}"
    );
    desk.run(&format!("stress {ONE_RUN} -- class/s")).expect(1).says("`seven`");
}

fn a_lone_script_finds_what_lies_near_it(subject: &Subject) {
    let desk = Desk::new(subject);
    desk.write("src/a.py", "import word\nprint(open(__file__[:-4] + '../' + word.FILE).read())");
    desk.write("elsewhere/word.py", "FILE = 'data'");
    desk.write("data", "seven");
    let mut command = desk.command(&["stress", "--duration=0.000001", "--", "src/a.py"]);
    crate::Ran::of(command.env("PYTHONPATH", "elsewhere"), b"").expect(1).says("`seven`");
}
