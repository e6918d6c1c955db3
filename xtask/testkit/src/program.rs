//! Running a puzzle's program as a user would.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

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
        piped(&mut command);
        command
    }

    /// Runs it with `args` on `input`.
    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        Ran::of(&mut self.command(args), input.as_ref())
    }

    /// Runs it with the words of `line` on `input`.
    pub fn run_line(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        self.run(&words(line), input)
    }

    /// Runs it with an output that nobody reads.
    pub fn run_unheard(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        Ran::of(self.command(args).stdout(writer), input.as_ref())
    }

    /// Its output, when it must succeed.
    #[track_caller]
    pub fn output(&self, args: &[&str], input: impl AsRef<[u8]>) -> String {
        self.run(args, input).expect(0).out
    }

    /// What `analyze` finds of the first case of `input`.
    pub fn analysis(&self, input: &str) -> Value {
        self.run_line("analyze --format=json", input).expect(0).first_json()
    }

    /// What `check` makes of `answers` to `input`.
    pub fn check(&self, flags: &[&str], input: &str, answers: &str) -> Ran {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        self.run(&[&["check", file.path().to_str().unwrap(), "-"], flags].concat(), answers)
    }
}

impl Ran {
    /// Runs `command`, whose standard input is piped, on `input`.
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.to_vec();
        std::thread::spawn(move || stdin.write_all(&input));
        child.wait_with_output().unwrap().into()
    }

    /// Asserts the exit status.
    #[track_caller]
    pub fn expect(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}", self.beginnings());
        self
    }

    /// Asserts that one stream or the other holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let is_said = self.out.contains(text) || self.err.contains(text);
        assert!(is_said, "no {text:?} in {}", self.beginnings());
        self
    }

    /// Each line of its output, as JSON.
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The first line of its output, as JSON.
    pub fn first_json(&self) -> Value {
        self.json().remove(0)
    }

    /// Itself, if it `has` what a test waits for; or else what it said.
    pub fn provided(self, has: impl FnOnce(&Self) -> bool) -> Result<Self, String> {
        if has(&self) { Ok(self) } else { Err(self.beginnings()) }
    }

    fn beginnings(&self) -> String {
        format!("the output:\n{:.4000}\nand the errors:\n{:.4000}", self.out, self.err)
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let out = String::from_utf8(output.stdout).unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        let status = output.status.code().unwrap_or_else(|| panic!("it was killed: {err}"));
        Self { status, out, err }
    }
}

/// Pipes the three streams of `command`.
pub(crate) fn piped(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

/// The arguments of a command line that has no quotes.
pub(crate) fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// The path of a file in `folder`, as an argument.
pub(crate) fn path_in(folder: impl AsRef<Path>, name: &str) -> String {
    folder.as_ref().join(name).to_str().unwrap().to_owned()
}
