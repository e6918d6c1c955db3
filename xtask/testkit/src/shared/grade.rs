//! `grade` marks a class, and writes its sheets and pages.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::desk::{Desk, column, verdicts};
use super::solution::{CPP, PYTHON};
use super::subject::Subject;
use super::test::{Test, quick, slow};
use crate::Tested;
use crate::fixtures;
use crate::program::Ran;

/// It would be a formula in a spreadsheet, and markup in a page.
#[cfg(unix)]
const TRICKY_NAME: &str = "=SUM(1;2) <img src=x onerror=alert(1)>,\"a\"";
#[cfg(not(unix))]
const TRICKY_NAME: &str = "=SUM(1;2) &amp,";

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(what_cannot_be_marked_is_refused_at_once),
        quick(no_command_writes_over_its_input::<P>),
        slow(a_class_is_marked::<P>).needs(CPP),
        slow(a_name_stays_text).needs(CPP),
        slow(a_submission_sees_no_other).needs(PYTHON),
        slow(bad_flags_cost_nobody_a_mark).needs(CPP),
        slow(a_missing_compiler_gives_no_mark),
    ]
}

fn what_cannot_be_marked_is_refused_at_once(subject: &Subject) {
    let desk = Desk::new(subject);
    let refusal = |args: &str| desk.run(&format!("grade {args}")).expect(2);
    refusal(".").says("found no source file");
    desk.write("class.zip", "");
    desk.write("a.py", "");
    refusal("class.zip").says("cannot read class.zip");
    refusal("absent").says("cannot read absent");
    refusal("a.py --output=marks.xlsx").says(".csv or .html");
    refusal("a.py --output=absent/marks.csv").says("no such folder");
    refusal("a.py --feedback=a.py").says("it is a file");
    refusal("a.py --for=moodle").says("-o marks.csv");
    refusal("a.py --for=canvas -o marks.csv").says("no submission has a name that Canvas gives");
    subject.program.run(&["grade", "--help"], "").says("--no-sandbox");
}

fn no_command_writes_over_its_input<P: Tested>(subject: &Subject) {
    let desk = Desk::new(subject);
    let sample = fixtures::read::<P>("sample.in");
    for name in ["b.svg", "judgemessage.txt", "class/student/notes.html", "class/student/a.py"] {
        desk.write(name, &sample);
    }
    let run = |line| subject.program.command(&crate::program::words(line));
    for line in
        ["explain b.svg -o ./b.svg", "draw b.svg -o b.svg", "check --icpc judgemessage.txt b.svg ."]
    {
        Ran::of(run(line).current_dir(desk.path("")), b"").expect(2).says("it is the input");
    }
    let from_the_file = run("draw -o b.svg")
        .current_dir(desk.path(""))
        .stdin(fs::File::open(desk.path("b.svg")).unwrap())
        .output();
    Ran::from(from_the_file.unwrap()).expect(2).says("it is the input");
    desk.run("grade class -o class/student/notes.html")
        .expect(2)
        .says("part of what is being marked");
    for name in ["b.svg", "judgemessage.txt", "class/student/notes.html"] {
        assert_eq!(desk.read(name), sample);
    }
}

fn a_class_is_marked<P: Tested>(subject: &Subject) {
    let name = subject.shrunk_mistakes[0].switch;
    let switch = P::PROBLEM.switches().into_iter().find(|switch| switch.name == name).unwrap();
    let desk = Desk::new(subject);
    desk.write("class/broken.cpp", "int main() { oops }");
    desk.write("class/mistaken/main.cpp", P::PROBLEM.solution_with(Some(switch)));
    desk.write("class/right/src/main.cpp", P::PROBLEM.solution_with(None));
    desk.write("class/right/src/._main.cpp", "");
    desk.write("class/right/notes.txt", "");
    desk.write("class/README.md", "");
    let ran = desk.run("grade class --format=json -o marks.csv -o marks.html --feedback=pages");
    let ran = ran.expect(0).says("README.md, which is no student's work").says("wrote 3 pages");

    let [broken, mistaken, right] = &ran.json()[..] else { panic!("{}", ran.out) };
    assert_eq!(Path::new(broken["submission"].as_str().unwrap()), Path::new("class/broken.cpp"));
    assert_eq!((&broken["score"], &broken["status"]), (&json!(0), &json!("does-not-compile")));
    assert_eq!((&right["score"], verdicts(right)), (&json!(100), vec!["passed"; 5]));
    assert_eq!((right.get("likely_mistake"), right.get("id")), (None, None));
    assert_eq!(mistaken["likely_mistake"]["name"], name);
    let groups = mistaken["groups"].as_array().unwrap();
    let passed = groups.iter().filter(|group| group["verdict"] == "passed");
    let points: u64 = passed.map(|group| group["points"].as_u64().unwrap()).sum();
    assert_eq!((&mistaken["score"], verdicts(mistaken)[1]), (&json!(points), "wrong"));

    let gradebook = desk.read("marks.csv");
    let rows = Vec::from_iter(gradebook.lines());
    assert!(rows.len() == 4 && rows[3].contains("main.cpp\",100,\"passed\""), "{gradebook}");
    let page = desk.read("marks.html");
    for part in ["The smallest failing input", "data:image/svg+xml", "oops", "README.md"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(page.contains(&format!("<b>{}</b> 1 student", switch.description)));

    let own_parts = [
        ("broken", vec!["broken: 0 of 100", "oops"]),
        (
            "mistaken",
            vec![
                "mistaken: ",
                "0 of 30",
                "The smallest failing input",
                "data:image/svg+xml",
                switch.description,
            ],
        ),
        ("right", vec!["right: 100 of 100"]),
    ];
    for (student, _) in &own_parts {
        let page = desk.read(format!("pages/{student}.html")).replace("30 of 30", "");
        for (owner, parts) in &own_parts {
            assert!(
                parts.iter().all(|part| page.contains(part) == (owner == student)),
                "{student}, {owner}"
            );
        }
    }
}

fn a_name_stays_text(subject: &Subject) {
    let desk = Desk::new(subject);
    let text = "#include <cstdio>\nint f() {}\nint main() { puts(\"<script>\\033[2J\"); }";
    desk.write(format!("{TRICKY_NAME}_7_assignsubmission_file/{TRICKY_NAME}.cpp"), text);
    let ran = desk.run("grade . -o marks.csv -o marks.html --feedback=pages").expect(0);
    assert!(ran.out.contains(TRICKY_NAME) && !ran.out.contains('\x1b'));
    let cell = format!("\"'{}\",", TRICKY_NAME.replace('"', "\"\""));
    assert!(desk.read("marks.csv").contains(&format!("\n{cell}7,")));
    desk.run("grade . -o marks.csv --for=moodle --feedback=pages").expect(0);
    assert!(desk.read("marks.csv").contains(&format!("\n\"Participant 7\",{cell}0,")));

    let feedback = fs::read_dir(desk.path("pages")).unwrap().next().unwrap().unwrap();
    assert!(feedback.file_name().to_str().unwrap().starts_with("SUM-1-2-"));
    for page in [desk.read("marks.html"), desk.read(feedback.path())] {
        assert!(
            page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains('\x1b')
        );
        assert!(!page.contains(TRICKY_NAME));
    }
}

fn a_submission_sees_no_other(subject: &Subject) {
    let desk = Desk::new(subject);
    desk.write("a.py", "import queue\nprint(queue.Queue.__name__)");
    desk.write("queue.py", "print 'Python 2'");
    let marks = desk.marks(". ./a.py");
    assert_eq!(column(&marks, "student"), json!(["a", "queue"]));
    assert_eq!(verdicts(&marks[0]), ["wrong"; 5]);
    let table = desk.run("grade queue.py").expect(0).out;
    assert!(table.contains("It does not compile. Hint: this looks like Python 2"), "{table}");
}

fn bad_flags_cost_nobody_a_mark(subject: &Subject) {
    let desk = Desk::new(subject);
    desk.write("a.cpp", "int main() {}");
    let ran = desk.run("grade a.cpp --compile-flags=-bogus").expect(2);
    assert_eq!(ran.says("nothing compiles").says("-bogus").out, "");
}

fn a_missing_compiler_gives_no_mark(subject: &Subject) {
    let desk = Desk::new(subject);
    desk.write("a.kt", "");
    let ran =
        Ran::of(desk.command(&["grade", "a.kt", "--format=json"]).env("PATH", desk.path("")), b"");
    let mark = ran.expect(2).says("needs `kotlinc`").first_json();
    assert_eq!((&mark["score"], &mark["status"]), (&Value::Null, &json!("unmarked")));
}
