//! A row in a table of tests, and the one function that runs such rows.

use std::any::type_name_of_val;
use std::env;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

use super::subject::Subject;

/// A test, which is named after its module and its function.
pub(super) struct Test {
    name: String,
    /// The programs that it runs, besides the puzzle's.
    tools: Vec<String>,
    run: Box<dyn FnOnce(&Subject) + Send>,
}

/// A test that takes a moment, and needs nothing but Rust.
pub(super) fn quick(run: impl FnOnce(&Subject) + Send + 'static) -> Test {
    Test { name: name_of(&run), tools: Vec::new(), run: Box::new(run) }
}

/// A test that `cargo xtask test` leaves out.
pub(super) fn slow(run: impl FnOnce(&Subject) + Send + 'static) -> Test {
    Test { name: format!("slow::{}", name_of(&run)), ..quick(run) }
}

/// A slow test of one piece of `data`, which has a `label` to tell it from the others.
pub(super) fn slow_on<T: Send + 'static>(
    run: impl FnOnce(&Subject, T) + Send + 'static,
    label: &str,
    data: T,
) -> Test {
    let name = format!("slow::{}::{label}", name_of(&run));
    Test { name, ..quick(move |subject| run(subject, data)) }
}

impl Test {
    /// Notes that it runs `tool`. Where that is missing the test is ignored, unless the tests are
    /// run with `--include-ignored`, as `cargo xtask test --all` runs them.
    pub(super) fn needs(mut self, tool: &str) -> Self {
        assert!(self.name.starts_with("slow::"), "{} needs more than Rust", self.name);
        self.tools.push(tool.to_owned());
        self
    }
}

/// Runs those of `tests` that the command line asks for.
pub(super) fn check(tests: impl Iterator<Item = Test>, subject: &'static Subject) -> ExitCode {
    let trials = tests.map(|test| {
        let missing = test.tools.into_iter().find(|tool| !is_installed(tool));
        let is_ignored = missing.is_some();
        let trial = Trial::test(test.name, move || match missing {
            Some(tool) => Err(format!("it needs `{tool}`, which is not installed").into()),
            None => {
                (test.run)(subject);
                Ok(())
            }
        });
        trial.with_ignored_flag(is_ignored)
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

/// `solve::a_closed_pipe_is_quiet`, for `testkit::shared::solve::a_closed_pipe_is_quiet<Maze>`.
fn name_of<F>(function: &F) -> String {
    let path = type_name_of_val(function).trim_start_matches("testkit::shared::");
    path.split_once('<').map_or(path, |(name, _)| name).to_owned()
}

fn is_installed(tool: &str) -> bool {
    let file = format!("{}{}", tool.trim_end_matches(".exe"), env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap()).any(|folder| folder.join(&file).is_file())
}
