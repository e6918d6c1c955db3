//! `grade` takes a course site's download, and gives the sheet that the site imports.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::desk::{Desk, column};
use super::solution::{CPP, PYTHON};
use super::subject::Subject;
use super::test::{Test, slow};
use crate::Tested;

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        slow(moodles_download_is_marked::<P>).needs(CPP).needs(PYTHON),
        slow(canvass_download_is_marked::<P>).needs(CPP).needs(PYTHON),
        slow(a_bad_zip_costs_only_its_owner::<P>).needs(CPP),
        slow(a_zip_is_a_class_or_one_of_several_students),
        slow(each_student_has_one_row_and_one_name),
    ]
}

type File = (String, Vec<u8>);

fn file(name: &str, contents: impl AsRef<[u8]>) -> File {
    (name.to_owned(), contents.as_ref().to_vec())
}

/// Each file is a year later than the one before, as far as a zip's dates go.
fn zip_of(files: &[File]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (year, (name, contents)) in (2000..).map(|year: u32| year.min(2100)).zip(files) {
        let changed = zip::DateTime::from_date_and_time(year as u16, 1, 1, 0, 0, 0).unwrap();
        zip.start_file(name, SimpleFileOptions::default().last_modified_time(changed)).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The package's C++ solution, as its author wrote it: in several files.
fn in_several_files<P: Tested>(prefix: &str) -> Vec<File> {
    let files = P::PROBLEM.headers.iter().copied().chain([("main.cpp", P::PROBLEM.solution)]);
    files.map(|(name, text)| file(&format!("{prefix}{name}"), text)).collect()
}

fn moodles_download_is_marked<P: Tested>(subject: &Subject) {
    let right = P::PROBLEM.solution_with(None);
    let of = |number: u32, name: &str| {
        format!("Student {number}_10{number}_assignsubmission_file{name}")
    };
    let mut files = in_several_files::<P>(&of(1, "/src/"));
    files.extend([
        file(&of(1, "/cmake-build-debug/CMakeFiles/CMakeCXXCompilerId.cpp"), "int main() {}"),
        file(&of(2, "/main.py"), "import runpy\nrunpy.run_module('search', run_name='__main__')"),
        file(&of(2, "/search.py"), P::PROBLEM.python_solution),
        file(&of(2, "/test_main.py"), "print('OK')"),
        file(&of(3, "/hw.zip"), zip_of(&[file("hw\\a.cpp", &right), file("__MACOSX/._a.cpp", "")])),
        file(&of(4, "_mine.cpp.txt"), &right),
        file("Student 4_104_assignsubmission_onlinetext_onlinetext.html", "See the file."),
        file(&of(5, "/notes.txt"), ""),
        file(&of(5, "/env/pyvenv.cfg"), ""),
        file(&of(5, "/env/bin/activate_this.py"), ""),
        file(&of(5, "/env/lib/site-packages/six.py"), ""),
        file(&of(6, "/z-first.cpp"), &right),
        file(&of(6, "/second.cpp"), &right),
        file(&of(6, "/third.cpp"), "#include <cstdio>\nint main() { getchar(); }"),
    ]);
    let desk = Desk::new(subject);
    desk.write("download.zip", zip_of(&files));
    desk.write("marks.csv", "edited by the teacher");
    let marks = desk.marks("download.zip --for=moodle -o marks.csv --feedback=pages");

    assert_eq!(column(&marks, "score"), json!([100, 100, 100, 100, null, 100]));
    assert_eq!((&marks[4]["student"], &marks[4]["id"]), (&json!("Student 5"), &json!("105")));
    assert_eq!(marks[4]["status"], "no-program");
    assert!(desk.read("pages/Student-5-105.html").contains("no source file was found, only env"));
    assert!(marks[5]["submission"].as_str().unwrap().ends_with("second.cpp"));
    let mut sheet =
        String::from("\"Identifier\",\"Full name\",\"Grade\",\"Last modified (grade)\"\n");
    for (number, score) in (1..).zip(["100", "100", "100", "100", "\"\"", "100"]) {
        sheet += &format!("\"Participant 10{number}\",\"Student {number}\",{score},\"\"\n");
    }
    assert_eq!(desk.read("marks.csv"), sheet);
    assert_eq!(desk.read("marks-old-1.csv"), "edited by the teacher");
}

fn canvass_download_is_marked<P: Tested>(subject: &Subject) {
    let mut files = in_several_files::<P>("student1_11_900_");
    // The first upload of `main.cpp` is the later file in the zip.
    files.last_mut().unwrap().0 = "student1_11_950_main-1.cpp".to_owned();
    files.extend([
        file("student1_11_940_main.cpp", "int main() { oops }"),
        file(
            "student2_LATE_12_901_a.py",
            "import runpy\nrunpy.run_module('part-1', run_name='__main__')",
        ),
        file("student2_LATE_12_800_part-1.py", P::PROBLEM.python_solution),
        file("student3_13_text.html", "I was ill."),
        file("student3_14_902_a.py", "print(7)"),
    ]);
    let desk = Desk::new(subject);
    desk.write("downloads/submissions.zip", zip_of(&files));
    let marks = desk.marks("downloads --for=canvas --assignment=Lab -o marks.csv");
    let sheet = "\"Student\",\"ID\",\"Section\",\"Lab\"\n\"student1\",11,\"\",100\n\"student2\",12,\"\",100\n\
        \"student3 (13)\",13,\"\",\"\"\n\"student3 (14)\",14,\"\",0\n";
    assert_eq!(desk.read("marks.csv"), sheet);
    assert!(marks[1]["submission"].as_str().unwrap().ends_with("901_a.py"));
}

fn a_bad_zip_costs_only_its_owner<P: Tested>(subject: &Subject) {
    let desk = Desk::new(subject);
    let escape = format!("../../../../../../../..{}", desk.path("escaped.cpp").display());
    let nested = (0..4).fold(Vec::new(), |inner, _| zip_of(&[file("a.zip", inner)]));
    let zips = [
        ("1", zip_of(&[file(&escape, P::PROBLEM.solution_with(None))])),
        ("2", zip_of(&[file("a.cpp", vec![b' '; 9 << 20])])),
        ("3", zip_of(&[file("a.zip", vec![0; 101 << 20])])),
        ("4", b"PK\x01\x02".repeat(50_001)),
        ("5", nested),
        ("6", b"not a zip".to_vec()),
        ("7", zip_of(&Vec::from_iter((0..501).map(|number| file(&format!("{number}.py"), ""))))),
    ];
    for (name, zip) in zips {
        desk.write(format!("class/{name}.zip"), zip);
    }
    let marks = desk.marks("class");
    assert_eq!(column(&marks, "score"), json!([100, null, null, null, null, null, null]));
    let causes = [
        "over 8 MiB",
        "over 100 MiB",
        "over 50000 entries",
        "3 deep",
        "6.zip cannot be read",
        "over 500",
    ];
    for (mark, cause) in marks[1..].iter().zip(causes) {
        assert!(mark["detail"].as_str().unwrap().contains(cause), "{mark}");
    }
    assert!(!desk.path("escaped.cpp").exists());
}

fn each_student_has_one_row_and_one_name(subject: &Subject) {
    let desk = Desk::new(subject);
    for name in ["a.pdf", "a/notes.md", "lab_3_1_b.pdf", "lab_3_2_c.pdf", "marks.csv", ".hidden"] {
        desk.write(format!("class/{name}"), "");
    }
    std::fs::create_dir(desk.path("class/empty")).unwrap();
    #[cfg(unix)]
    {
        desk.write("classmate.py", "");
        std::os::unix::fs::symlink(desk.path("classmate.py"), desk.path("class/a/link.py"))
            .unwrap();
    }
    let path = |name| std::path::Path::new("class").join(name).to_str().unwrap().to_owned();
    // The second time, the pages of the first lie in the class's folder.
    for _ in 0..2 {
        let marks = desk.marks("class --feedback=class/pages");
        assert_eq!(
            column(&marks, "student"),
            json!([path("a"), path("a.pdf"), "empty", "lab_3_1_b", "lab_3_2_c"])
        );
        assert_eq!(column(&marks, "status"), json!(vec!["no-program"; 5]));
    }
    assert_eq!(std::fs::read_dir(desk.path("class/pages")).unwrap().count(), 5);
}

fn a_zip_is_a_class_or_one_of_several_students(subject: &Subject) {
    let desk = Desk::new(subject);
    let write_zip = |name: &str, names: &[&str]| {
        desk.write(name, zip_of(&Vec::from_iter(names.iter().map(|name| file(name, "")))));
    };
    write_zip("lab(1).zip", &["lab/a/x.pdf", "lab/b/x.pdf"]);
    write_zip("by-hand.zip", &["lab_3_1001_a.pdf", "lab_3_1002_b.pdf", "Lab_4_1003_c.pdf"]);
    let students = |paths| column(&desk.marks(paths), "student");
    assert_eq!(students("lab(1).zip"), json!(["a", "b"]));
    assert_eq!(students("by-hand.zip"), json!(["Lab_4_1003_c", "lab_3_1001_a", "lab_3_1002_b"]));
    write_zip("s.zip", &["x.pdf", "y.pdf"]);
    assert_eq!(students("lab(1).zip s.zip"), json!(["lab(1)", "s"]));
}
