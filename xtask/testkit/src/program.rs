//! Running a puzzle's program as a user would.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// The path of a program.
pub struct Program(pub &'static str);

/// What a program did.
#[derive(Debug)]
pub struct Ran {
    /// Its exit status.
    pub status: i32,
    /// Its standard output.
    pub out: String,
    /// Its standard error.
    pub err: String,
}

impl Program {
    /// The program with `args`, and its three streams piped.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(self.0);
        command.args(args).env_remove("COLUMNS").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs it with `args` on `input`.
    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran {
            status: output.status.code().unwrap_or_else(|| panic!("it was killed: {err}")),
            out,
            err,
        }
    }

    /// Its output, when it must succeed.
    #[track_caller]
    pub fn output(&self, args: &[&str], input: impl AsRef<[u8]>) -> String {
        self.run(args, input).expect(0).out
    }

    /// What `check` makes of `answers` to `input`.
    pub fn check(&self, flags: &[&str], input: &str, answers: &str) -> Ran {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        self.run(&[&["check", file.path().to_str().unwrap(), "-"], flags].concat(), answers)
    }
}

impl Ran {
    /// Asserts the exit status.
    #[track_caller]
    pub fn expect(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{self:#?}");
        self
    }

    /// Asserts that one stream or the other holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.out.contains(text) || self.err.contains(text), "no {text:?} in {self:#?}");
        self
    }

    /// Each line of its output, as JSON.
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
