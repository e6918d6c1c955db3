//! A program of several files, in each language, gets one verdict from `stress` and from `grade`.
//!
//! Each program looks its input up in a table of the tests' answers, which its second file holds.

use grid_lab::contest::collection;
use serde_json::json;

use super::desk::{Desk, column};
use super::subject::{ONE_RUN, Subject};
use super::test::{Test, slow_on};
use crate::Tested;

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    let test = |program: &'static Lookup| {
        slow_on(a_right_program_scores_100::<P>, program.files[0].0, program).needs(program.tool)
    };
    PROGRAMS.iter().map(test).collect()
}

/// A program that hashes its input, and prints what follows `;HASH=` in `TABLE`, up to the next `;`.
struct Lookup {
    tool: &'static str,
    /// It starts in the first.
    files: &'static [(&'static str, &'static str)],
}

fn hash(input: &[u8]) -> u64 {
    input.iter().fold(0, |hash, &byte| (hash * 131 + u64::from(byte)) % 1_000_000_007)
}

const IN_C: &str = r#"#include <stdio.h>
    #include <string.h>
    #include "table.h"
    int main() {
        long long hash = 0; int byte; char key[20];
        while ((byte = getchar()) >= 0) hash = (hash * 131 + byte) % 1000000007;
        const char *answer = strstr(table(), (sprintf(key, ";%lld=", hash), key)) + strlen(key);
        printf("%.*s\n", (int)strcspn(answer, ";"), answer);
    }"#;
const HEADER: (&str, &str) = ("table.h", "const char *table();");
const TABLE_IN_C: &str = "// int main() {}\nconst char *table() { return \"TABLE\"; }";

static PROGRAMS: [Lookup; 8] = [
    Lookup { tool: "gcc", files: &[("main.c", IN_C), HEADER, ("table.c", TABLE_IN_C)] },
    Lookup { tool: "c++", files: &[("main.cpp", IN_C), HEADER, ("table.cpp", TABLE_IN_C)] },
    Lookup {
        tool: "go",
        files: &[
            (
                "main.go",
                r#"package main
                import ("fmt"; "io"; "os"; "strings")
                func main() {
                    input, _ := io.ReadAll(os.Stdin); hash := 0
                    for _, b := range input { hash = (hash*131 + int(b)) % 1000000007 }
                    rest := strings.Split(table, fmt.Sprintf(";%d=", hash))[1]
                    fmt.Println(strings.Split(rest, ";")[0])
                }"#,
            ),
            ("table.go", "package main\nconst table = \"TABLE\""),
        ],
    },
    Lookup {
        tool: "javac",
        files: &[
            (
                "Main.java",
                r#"package hw; public class Main {
                    public static void main(String[] a) throws Exception {
                        long hash = 0;
                        for (byte b : System.in.readAllBytes()) hash = (hash * 131 + b) % 1000000007;
                        System.out.println(Table.ALL.split(";" + hash + "=")[1].split(";")[0]);
                    }
                }"#,
            ),
            ("Table.java", "package hw; public class Table { static String ALL = \"TABLE\"; }"),
            ("MainTest.java", "import org.junit.Test; class MainTest {}"),
        ],
    },
    Lookup {
        tool: "node",
        files: &[
            (
                "main.js",
                "const input = require('fs').readFileSync('/dev/stdin');
                const hash = input.reduce((hash, b) => (hash * 131 + b) % 1000000007, 0);
                console.log(require('./table').split(`;${hash}=`)[1].split(';')[0]);",
            ),
            ("table.js", "module.exports = 'TABLE';"),
        ],
    },
    Lookup {
        tool: "kotlinc",
        files: &[
            (
                "main.kt",
                r#"fun main(args: Array<String>) {
                    val hash = System.`in`.readBytes().fold(0L) { h, b -> (h * 131 + b) % 1000000007 }
                    println(table.substringAfter(";$hash=").substringBefore(";"))
                }"#,
            ),
            ("table.kt", "val table = \"TABLE\""),
        ],
    },
    Lookup {
        tool: "python3",
        files: &[
            (
                "main.py",
                "import sys\nfrom table import ALL\nh = 0\n\
                 for b in sys.stdin.buffer.read(): h = (h * 131 + b) % 1000000007\n\
                 print(ALL.split(f';{h}=')[1].split(';')[0])",
            ),
            ("table.py", "ALL = 'TABLE'"),
        ],
    },
    Lookup {
        tool: "rustc",
        files: &[
            (
                "main.rs",
                r#"mod table;
                fn main() {
                    let input = std::io::read_to_string(std::io::stdin()).unwrap();
                    let hash = input.bytes().fold(0, |h, b| (h * 131 + b as u64) % 1000000007);
                    let rest = table::ALL.split(&format!(";{hash}=")).nth(1).unwrap();
                    println!("{}", rest.split(';').next().unwrap());
                }"#,
            ),
            ("table.rs", "pub const ALL: &str = \"TABLE\";"),
        ],
    },
];

/// The suite and the samples, with their answers.
fn table<P: Tested>(subject: &Subject) -> String {
    let suite =
        subject.program.run_line("generate --suite --seed=1 --duration=900 --format=json", "");
    let suite =
        suite.expect(0).json().into_iter().map(|test| test["input"].as_str().unwrap().to_owned());
    let samples =
        collection::groups::<P>(P::PROBLEM.samples).map(|(_, cases)| P::write_file(&cases));
    let row = |input: String| {
        let answer = subject.program.output(&[], &input);
        format!(";{}={}", hash(input.as_bytes()), answer.trim())
    };
    suite.chain(samples).map(row).collect()
}

fn a_right_program_scores_100<P: Tested>(subject: &Subject, program: &Lookup) {
    let desk = Desk::new(subject);
    let table = table::<P>(subject);
    for (name, text) in program.files {
        desk.write(format!("class/student/{name}"), text.replace("TABLE", &table));
    }
    assert_eq!(column(&desk.marks("class"), "score"), json!([100]));

    let paths =
        Vec::from_iter(program.files.iter().map(|(name, _)| format!("class/student/{name}")));
    // Kotlin takes long to build, and gives nothing else to test.
    let forms = if program.tool == "kotlinc" { 1 } else { 3 };
    for words in ["class/student", &paths.join(" "), &paths[0]].into_iter().take(forms) {
        desk.run(&format!("stress --seed=1 {ONE_RUN} -- {words}")).expect(0);
    }
}
