//! The files of a package, in the ICPC's legacy format.

use super::{TestText, settings, statement};
use crate::contest::{Group, Problem};
use crate::mistake;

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

/// A problem, with one seed's tests.
#[derive(Debug)]
pub struct Package {
    /// The problem.
    pub problem: &'static Problem,
    /// The seed of its tests.
    pub seed: u64,
    /// The picture for its page.
    pub svg: String,
    /// The samples, and the suite.
    pub tests: Vec<TestText>,
    /// Whether each group of tests has its points.
    pub is_scored: bool,
}

impl Package {
    /// Every file of it.
    pub fn files(&self) -> Vec<File> {
        let problem = self.problem;
        let samples = Vec::from_iter(self.tests.iter().filter(|test| test.group == Group::Samples));
        let mut files = vec![
            File::new("problem.yaml", settings::problem(problem, self.seed, self.is_scored)),
            File::new("domjudge-problem.ini", settings::domjudge(problem)),
            File::new(".timelimit", format!("{}\n", problem.seconds)),
            File::new("problem.html", statement::html(problem, &self.svg, &samples)),
            File::new("problem.md", statement::markdown(problem, &samples)),
            File::new("problem_statement/problem.en.tex", statement::latex(problem)),
            File::new("problem_statement/picture.png", problem.picture),
            File::new("input_validators/validate_input.py", problem.input_validator),
            File::new("submissions/accepted/solution.py", problem.python_solution),
            File::new("submissions/accepted/solution.cpp", problem.solution_with(None)),
        ];
        if let Some(validator) = problem.output_validator {
            let path = "output_validators/route/validate_output.cpp";
            files.push(File::new(path, problem.plain_source(validator, None)));
            files.push(File::new("testdata/config.yaml", settings::HYDRO_CHECKER));
        }
        files.extend(self.submissions());
        files.extend(self.test_files());
        if self.is_scored {
            files.push(File::new("data/testdata.yaml", settings::ALL_DATA));
            files.push(File::new("data/sample/testdata.yaml", settings::group(0)));
            files.push(File::new("data/secret/testdata.yaml", settings::SECRET_DATA));
            for group in Group::ALL {
                let path = format!("{}/testdata.yaml", folder_of(group));
                files.push(File::new(path, settings::group(group.points())));
            }
        }
        files
    }

    /// Each switch, in the folder of its verdict. Where there are points, a mistake's verdict may
    /// hang on the seed; so only those are given that are sure of some, by passing the samples.
    fn submissions(&self) -> impl Iterator<Item = File> {
        let sure_of_points = mistake::passing_the_samples(self.problem);
        self.problem.switches().into_iter().filter_map(move |switch| {
            let folder = match switch.verdict {
                verdict if verdict == "accepted" || !self.is_scored => verdict,
                _ if sure_of_points.contains(&switch.name) => "partially_accepted",
                _ => return None,
            };
            let path = format!("submissions/{folder}/{}.cpp", switch.name.to_lowercase());
            Some(File::new(path, self.problem.solution_with(Some(switch))))
        })
    }

    fn test_files(&self) -> Vec<File> {
        let mut files = Vec::new();
        for TestText { group, name, input, answer } in &self.tests {
            let folders = match (group, self.is_scored) {
                (Group::Samples, false) => vec!["data/sample".to_owned()],
                (Group::Samples, true) => vec!["data/sample".to_owned(), folder_of(*group)],
                (_, false) => vec!["data/secret".to_owned()],
                (_, true) => vec![folder_of(*group)],
            };
            for folder in folders {
                files.push(File::new(format!("{folder}/{name}.in"), input.as_str()));
                files.push(File::new(format!("{folder}/{name}.ans"), answer.as_str()));
            }
        }
        files
    }
}

/// Judges run the groups in the order of their names.
fn folder_of(group: Group) -> String {
    format!("data/secret/{}-{}", group as usize + 1, group.name())
}
