//! One C++ solution with a switch for each mistake, and the plain solutions that come of it.
//!
//! A switch is a macro. The source tests it with `#if A`, `#if !A`, `#if A || B`, `#elif` and
//! `#else`, so it compiles as it stands. A package gets one file for each switch, in which the
//! headers have been put in and all other switches taken out.

use std::collections::BTreeSet;

use super::Problem;

/// One way in which the solution can be changed.
#[derive(Clone, Copy, Debug)]
pub struct Switch {
    /// The macro.
    pub name: &'static str,
    /// What it does, as a sentence. This has no number that another program with the mistake may not.
    pub description: &'static str,
    /// The rule that it breaks, as a sentence or two.
    pub rule: &'static str,
    /// The verdict that it earns, as a package names its folder: `wrong_answer`.
    pub verdict: &'static str,
    /// Whether it shows only in a file of several cases.
    pub needs_several_cases: bool,
}

/// Where a line stands within one `#if`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    BeforeTheChosen,
    Chosen,
    AfterTheChosen,
}

impl Problem {
    /// Its switches. In their list, `[verdict]` opens a group, `> rule` is for the lines below it,
    /// and each switch is `NAME: description`. A rule about files of several cases begins with `>>`.
    pub fn switches(&self) -> Vec<Switch> {
        let mut switches = Vec::new();
        for group in self.switches.split("\n[").skip(1) {
            let (verdict, lines) = group.split_once("]\n").expect("a group has a name");
            let (mut rule, mut needs_several_cases) = ("", false);
            for line in lines.lines() {
                if line.starts_with('>') {
                    (rule, needs_several_cases) =
                        (line.trim_start_matches(['>', ' ']), line.starts_with(">>"));
                } else if let Some((name, description)) = line.split_once(": ") {
                    switches.push(Switch { name, description, rule, verdict, needs_several_cases });
                }
            }
        }
        switches
    }

    /// The C++ solution as one plain file, with `switch` on and all others off.
    pub fn solution_with(&self, switch: Option<Switch>) -> String {
        let source = self.plain_source(self.solution, switch.map(|switch| switch.name));
        let Some(Switch { name, description, .. }) = switch else { return source };
        format!("// {description}\n// The places that make it so are marked {name}.\n//\n{source}")
    }

    /// `source` with no header of ours, and no switch but the effects of the one that is `on`.
    pub(crate) fn plain_source(&self, source: &'static str, on: Option<&str>) -> String {
        let (opening, code) = source.split_once("\n\n").expect("a source opens with a comment");
        let lines = resolve(self.with_headers(code), on);
        let is_include = |line: &String| line.starts_with("#include");
        let (includes, mut rest): (Vec<_>, Vec<_>) = lines.into_iter().partition(is_include);
        rest.dedup_by(|line, previous| line.is_empty() && previous.is_empty());
        let includes = Vec::from_iter(BTreeSet::from_iter(includes)).join("\n");
        format!("{opening}\n\n{includes}\n\n{}\n", rest.join("\n").trim())
    }

    fn with_headers(&self, code: &'static str) -> Vec<&'static str> {
        let expand = |line: &'static str| {
            let Some(path) = line.strip_prefix("#include \"") else { return vec![line] };
            let header = self.headers.iter().find(|(name, _)| path.ends_with(&format!("{name}\"")));
            self.with_headers(header.expect("every header is listed").1)
        };
        code.lines().flat_map(expand).collect()
    }
}

/// The lines that the preprocessor would keep, and a mark wherever the switch that is `on` decided.
fn resolve(lines: Vec<&str>, on: Option<&str>) -> Vec<String> {
    let mut kept = Vec::new();
    let mut branches = Vec::new();
    let are_chosen = |branches: &[Branch]| branches.iter().all(|&branch| branch == Branch::Chosen);
    for (index, line) in lines.iter().enumerate() {
        let (directive, condition) = line.split_once(' ').unwrap_or((line, ""));
        let previous = match directive {
            "#if" => Branch::BeforeTheChosen,
            "#elif" | "#else" | "#endif" => branches.pop().expect("an `#if` is open"),
            _ => {
                kept.extend(are_chosen(&branches).then(|| (*line).to_owned()));
                continue;
            }
        };
        let named = condition.trim_start_matches('!').split(" || ").find(|&name| Some(name) == on);
        if let Some(name) = named.filter(|_| are_chosen(&branches)) {
            let next = lines[index + 1];
            let indent = &next[..next.len() - next.trim_start().len()];
            kept.push(format!("{indent}// {name}"));
        }
        let holds = directive == "#else" || named.is_some() != condition.starts_with('!');
        match previous {
            _ if directive == "#endif" => {}
            Branch::BeforeTheChosen if holds => branches.push(Branch::Chosen),
            Branch::BeforeTheChosen => branches.push(Branch::BeforeTheChosen),
            Branch::Chosen | Branch::AfterTheChosen => branches.push(Branch::AfterTheChosen),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_branch_of_each_condition_is_kept() {
        let source =
            "#if A || B\n a\n#if B\n b\n#endif\n#elif C\n c\n#else\n d\n#endif\n#if !C\ne\n#endif";
        let kept = |on| resolve(source.lines().collect(), on).join(",");
        assert_eq!(kept(None), " d,e");
        assert_eq!(kept(Some("A")), " // A, a,e");
        assert_eq!(kept(Some("B")), " // B, a, // B, b,e");
        assert_eq!(kept(Some("C")), " // C, c,// C");
    }
}
