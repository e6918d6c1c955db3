//! The files of a package, in the ICPC's legacy format.

use super::{Problem, TestText, statement};
use crate::Rng;

/// The stream of the seed that names the package. No test uses it.
const IDENTITY_STREAM: u64 = u64::MAX;

/// One file of a package.
#[derive(Debug)]
pub struct File {
    /// Its path within the package.
    pub path: String,
    /// Its bytes.
    pub contents: Vec<u8>,
}

impl File {
    fn new(path: impl Into<String>, contents: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), contents: contents.into() }
    }
}

impl Problem {
    /// Every file of its package, whose `secret` tests are the suite of `seed`. The statement shows
    /// the `samples`, and the picture `svg`.
    pub fn files(
        &self,
        seed: u64,
        svg: &str,
        samples: &[TestText],
        secret: &[TestText],
    ) -> Vec<File> {
        let mut files = vec![
            File::new("problem.yaml", settings(self, seed)),
            File::new(".timelimit", format!("{}\n", self.seconds)),
            File::new("problem.html", statement::html(self, svg, samples)),
            File::new("problem_statement/problem.en.tex", statement::latex(self)),
            File::new("problem_statement/picture.png", self.picture),
            File::new("input_validators/validate_input.py", self.input_validator),
            File::new("submissions/accepted/solution.py", self.python_solution),
            File::new("submissions/accepted/solution.cpp", self.solution_with(None)),
        ];
        if let Some(validator) = self.output_validator {
            let path = "output_validators/route/validate_output.cpp";
            files.push(File::new(path, self.plain_source(validator, None)));
        }
        for switch in self.switches() {
            let name = switch.name.to_lowercase();
            let path = format!("submissions/{}/{name}.cpp", switch.verdict);
            files.push(File::new(path, self.solution_with(Some(switch))));
        }
        for (folder, tests) in [("sample", samples), ("secret", secret)] {
            for TestText { name, input, answer } in tests {
                files.push(File::new(format!("data/{folder}/{name}.in"), input.as_str()));
                files.push(File::new(format!("data/{folder}/{name}.ans"), answer.as_str()));
            }
        }
        files
    }
}

fn settings(problem: &Problem, seed: u64) -> String {
    let Problem { title, source, mebibytes, .. } = problem;
    let uuid = uuid(title, seed);
    let validation = match problem.output_validator {
        Some(_) => "validation: custom",
        None => "validation: default\nvalidator_flags: case_sensitive",
    };
    format!(
        "# The tests are the suite of the seed {seed}.
name: {title}
uuid: {uuid}
source: {source}
author: The Stumped developers
license: permission
{validation}
limits:
  memory: {mebibytes}
  time_multiplier: 2
  time_safety_margin: 1.5
"
    )
}

/// A UUID of version 4, which is the same for the same title and seed.
fn uuid(title: &str, seed: u64) -> String {
    let letters: u64 = title.bytes().map(u64::from).sum();
    let mut rng = Rng::new(seed, IDENTITY_STREAM - letters);
    let digit = |letter| match letter {
        'x' => char::from_digit(rng.below(16) as u32, 16),
        'y' => char::from_digit(rng.between(8, 11) as u32, 16),
        _ => Some(letter),
    };
    "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".chars().filter_map(digit).collect()
}
