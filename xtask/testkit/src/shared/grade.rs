//! `grade` marks a folder of submissions.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::solution::{CPP, PYTHON};
use super::subject::Subject;
use super::test::{Test, quick, slow};
use crate::Tested;
use crate::program::Ran;

/// It would be a formula in a spreadsheet, and markup in a page.
#[cfg(unix)]
const TRICKY_NAME: &str = "=SUM(1;2) <img src=x onerror=alert(1)>,\"a\".cpp";
#[cfg(not(unix))]
const TRICKY_NAME: &str = "=SUM(1;2) &amp,.cpp";

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(what_cannot_be_marked_is_refused_at_once),
        slow(a_class_is_marked::<P>).needs(CPP),
        slow(a_name_stays_text).needs(CPP),
        slow(a_submission_sees_no_other).needs(PYTHON),
        slow(bad_flags_cost_nobody_a_mark).needs(CPP),
        slow(a_missing_compiler_gives_no_mark),
    ]
}

fn write(folder: &Path, name: &str, text: &str) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Runs `grade` in `folder`. Unless `args` say otherwise, no machine is too slow for it.
fn grade(subject: &Subject, folder: &Path, args: &[&str]) -> Ran {
    let mut command = subject.program.command(&[&["grade"], args].concat());
    if !args.iter().any(|arg| arg.starts_with("--program-timeout")) {
        command.arg("--program-timeout=900");
    }
    Ran::of(command.current_dir(folder), b"")
}

fn verdicts(mark: &Value) -> Vec<&str> {
    let groups = mark["groups"].as_array().unwrap();
    groups.iter().map(|group| group["verdict"].as_str().unwrap()).collect()
}

fn what_cannot_be_marked_is_refused_at_once(subject: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |args: &[&str]| grade(subject, folder.path(), args).expect(2);
    write(folder.path(), "class.zip", "");
    refusal(&["."]).says("unpack it first").says("found no source file");
    refusal(&["absent"]).says("cannot read absent");
    refusal(&[".", "--output=marks.xlsx"]).says(".csv or .html");
    refusal(&[".", "--output=absent/marks.csv"]).says("no such folder");
    subject.program.run(&["grade", "--help"], "").says("--no-sandbox");
}

fn a_class_is_marked<P: Tested>(subject: &Subject) {
    let name = subject.shrunk_mistakes[0].switch;
    let switch = P::PROBLEM.switches().into_iter().find(|switch| switch.name == name).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write(folder, "class/Student 1_101_file/main.cpp", "int main() { oops }");
    write(folder, "class/Student 2_102_file/src/main.cpp", &P::PROBLEM.solution_with(None));
    write(folder, "class/Student 2_102_file/src/._main.cpp", "");
    write(folder, "class/Student 2_102_file/notes.txt", "");
    write(folder, "class/Student 3_103_file/main.cpp", &P::PROBLEM.solution_with(Some(switch)));
    let ran =
        grade(subject, folder, &["class", "--format=json", "-o", "marks.csv", "-o", "marks.html"]);
    let ran = ran.expect(0).says("notes.txt (not a source file").says("._main.cpp (hidden)");

    let [broken, right, mistaken] = &ran.json()[..] else { panic!("{}", ran.out) };
    assert!(
        Path::new(broken["submission"].as_str().unwrap()).ends_with("Student 1_101_file/main.cpp")
    );
    assert_eq!((&broken["score"], &broken["status"]), (&json!(0), &json!("does-not-compile")));
    assert_eq!((&right["score"], verdicts(right)), (&json!(100), vec!["passed"; 5]));
    assert_eq!(right.get("likely_mistake"), None);
    assert_eq!(mistaken["likely_mistake"]["name"], name);
    let groups = mistaken["groups"].as_array().unwrap();
    let passed = groups.iter().filter(|group| group["verdict"] == "passed");
    let points: u64 = passed.map(|group| group["points"].as_u64().unwrap()).sum();
    assert_eq!((&mistaken["score"], verdicts(mistaken)[1]), (&json!(points), "wrong"));

    let gradebook = fs::read_to_string(folder.join("marks.csv")).unwrap();
    let rows = Vec::from_iter(gradebook.lines());
    assert!(rows.len() == 4 && rows[2].contains("main.cpp\",100,\"passed\""), "{gradebook}");
    let page = fs::read_to_string(folder.join("marks.html")).unwrap();
    for part in ["The smallest failing input", "data:image/svg+xml", "oops", "notes.txt"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(page.contains(&format!("<b>{}</b> 1 submission", switch.description)));
}

fn a_name_stays_text(subject: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write(folder, TRICKY_NAME, "#include <cstdio>\nint main() { puts(\"<script>\\033[2J\"); }");
    let ran =
        grade(subject, folder, &[TRICKY_NAME, "-o", "marks.csv", "-o", "marks.html"]).expect(0);
    assert!(ran.out.contains(TRICKY_NAME) && !ran.out.contains('\x1b'));
    let gradebook = fs::read_to_string(folder.join("marks.csv")).unwrap();
    let cell = format!("\n\"'{}\",0,", TRICKY_NAME.replace('"', "\"\""));
    assert!(gradebook.contains(&cell), "{gradebook}");
    let page = fs::read_to_string(folder.join("marks.html")).unwrap();
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains('\x1b'));
    assert!(!page.contains(TRICKY_NAME));
}

fn a_submission_sees_no_other(subject: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "a.py", "import queue\nprint(queue.Queue.__name__)");
    write(folder.path(), "queue.py", "print 'Python 2'");
    let marks = grade(subject, folder.path(), &[".", "./a.py", "--format=json"]).expect(0).json();
    assert_eq!(marks.len(), 2);
    assert_eq!(verdicts(&marks[0]), ["wrong"; 5]);
    let table = grade(subject, folder.path(), &["queue.py"]).expect(0).out;
    assert!(table.contains("It does not compile. Hint: this looks like Python 2"), "{table}");
}

fn bad_flags_cost_nobody_a_mark(subject: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "a.cpp", "int main() {}");
    let ran = grade(subject, folder.path(), &["a.cpp", "--compile-flags=-bogus"]).expect(2);
    assert_eq!(ran.says("nothing compiles").says("-bogus").out, "");
}

fn a_missing_compiler_gives_no_mark(subject: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "a.kt", "");
    let mut command = subject.program.command(&["grade", "a.kt", "--format=json"]);
    let ran = Ran::of(command.current_dir(&folder).env("PATH", folder.path()), b"");
    let mark = ran.expect(2).says("needs `kotlinc`").first_json();
    assert_eq!((&mark["score"], &mark["status"]), (&Value::Null, &json!("unmarked")));
}
