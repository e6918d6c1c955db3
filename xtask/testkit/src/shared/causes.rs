//! A report leads with what an experiment shows, and fits on one screen.

use grid_lab::contest::collection;
use serde_json::Value;

use super::desk::Desk;
use super::habits::this_binary;
use super::solution::{CPP, PYTHON};
use super::subject::{ONE_RUN, Subject, UNHURRIED};
use super::test::{Test, quick, slow};
use crate::program::Ran;
use crate::{Tested, fixtures, with_time_enough};

const SCREEN_LINES: usize = 50;

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    let mut tests = vec![
        quick(a_failed_sample_is_never_cleared),
        quick(extra_text_is_quoted),
        quick(extra_text_shifts_no_verdict::<P>),
        slow(a_crash_gives_its_own_line).needs(PYTHON),
        slow(one_slow_case_is_shown_with_its_states::<P>),
        slow(slow_probes_cut_naming_short),
    ];
    if !P::HAS_ONE_CASE_A_FILE {
        tests.push(quick(an_earlier_case_is_blamed_only_after_a_test));
        tests.push(slow(late_marking_is_told_from_a_small_queue::<P>).needs(CPP));
    }
    tests
}

/// The text and the JSON of the report on a program with this `habit`.
fn reports(subject: &Subject, flags: &str, habit: &str) -> (Ran, Value) {
    let stress = |flags: &str| subject.stress(flags, &[&this_binary(), "--act", habit]).expect(1);
    let text = stress(flags);
    assert!(
        text.out.lines().count().min(18) + text.err.lines().count() <= SCREEN_LINES,
        "{}",
        text.err
    );
    (text, stress(&format!("{flags} --format=json")).first_json())
}

fn a_failed_sample_is_never_cleared(subject: &Subject) {
    let (text, json) = reports(subject, ONE_RUN, "fails-the-last-sample");
    assert_eq!(json["verdict"], "wrong");
    text.says("the program failed on a sample of the statement");
}

fn extra_text_is_quoted(subject: &Subject) {
    let (text, json) = reports(subject, UNHURRIED, "prompts");
    assert_eq!((&json["cause"]["kind"], json.get("likely_mistake")), (&"extra-text".into(), None));
    assert!(
        text.err
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("cause: The answers to this input are right without"),
        "{}",
        text.err
    );
    assert!(json["cause"]["description"].as_str().unwrap().contains("`Enter the size:\\nCase 1:`"));
}

fn extra_text_shifts_no_verdict<P: Tested>(subject: &Subject) {
    let sample = P::parse_file(fixtures::read::<P>("sample.in")).unwrap();
    let input = P::write_file(&[&sample[..], &sample].concat());
    let output = format!("Enter the puzzles:\n{}", fixtures::read::<P>("sample.out").repeat(2));
    let verdicts = subject.program.check(&["--format=json"], &input, &output).expect(1).json();
    assert_eq!(
        (&verdicts[0]["verdict"], &verdicts[0]["cause"]["kind"]),
        (&"wrong".into(), &"extra-text".into())
    );
    assert!(verdicts[0]["detail"].as_str().unwrap().contains("`Enter the puzzles:`"));
    assert!(
        verdicts.len() == 2 * sample.len()
            && verdicts[1..].iter().all(|it| it["verdict"] == "right")
    );
}

fn an_earlier_case_is_blamed_only_after_a_test(subject: &Subject) {
    let (text, json) = reports(subject, UNHURRIED, "forgets-to-clear");
    assert_eq!(json["cause"]["kind"], "earlier-case");
    assert!(!text.says("2 is right when it is sent alone").err.contains("Case 1"));
    assert_eq!(reports(subject, UNHURRIED, "never-finds-a-route").1.get("cause"), None);
}

fn a_crash_gives_its_own_line(subject: &Subject) {
    let desk = Desk::new(subject);
    desk.write("class/s/main.py", "import search\nsearch.go(input())");
    desk.write("class/s/search.py", "def go(line):\n\n    return [][len(line)]");
    let expected = "It crashes at line 3 of search.py: IndexError: list index out of range";
    let report = desk
        .run(&format!("stress {ONE_RUN} --format=json -- class/s/main.py"))
        .expect(1)
        .first_json();
    for cause in [&report["cause"], &desk.marks("class")[0]["cause"]] {
        assert_eq!((&cause["kind"], &cause["description"]), (&"crash".into(), &expected.into()));
    }
}

fn one_slow_case_is_shown_with_its_states<P: Tested>(subject: &Subject) {
    let (json, seconds) = with_time_enough(|seconds| {
        let flags = format!(
            "--format=json --fail-slow --program-timeout={seconds} --duration={}",
            8.0 * seconds
        );
        let ran = subject.stress(&flags, &[&this_binary(), "--act", "slow-on-the-largest"]);
        ran.provided(|ran| ran.status == 1).map(|ran| (ran.first_json(), seconds))
    });
    let cases = P::parse_file(json["input"].as_str().unwrap()).unwrap();
    assert!(
        cases.len() == 1 && collection::groups::<P>(P::PROBLEM.samples).all(|it| it.1 != cases)
    );
    let description = json["cause"]["description"].as_str().unwrap();
    let expected =
        format!("after {seconds} s of CPU time, on 1 {} in which a plain search visits ", P::NOUN);
    assert!(json["cause"]["kind"] == "slow" && description.contains(&expected), "{description}");
}

fn slow_probes_cut_naming_short(subject: &Subject) {
    let ran = with_time_enough(|seconds| {
        let flags = format!("--program-timeout={seconds} --format=json");
        let ran = subject.stress(&flags, &[&this_binary(), "--act", "wrong-on-a-sample-and-slow"]);
        ran.provided(|ran| ran.first_json()["verdict"] == "wrong")
    });
    assert_eq!(ran.says("was cut short").first_json()["naming_cut_short"], true);
}

fn late_marking_is_told_from_a_small_queue<P: Tested>(subject: &Subject) {
    let switch = P::PROBLEM.switches().into_iter().find(|it| it.name == "STATES_ARE_MARKED_LATE");
    let desk = Desk::new(subject);
    desk.write("a.cpp", P::PROBLEM.solution_with(switch));
    let report =
        desk.run("stress --seed=1 --duration=900 --format=json -- a.cpp").expect(1).first_json();
    assert_eq!(report["cause"]["kind"], "crash");
    assert!(
        report["likely_mistake"]["description"]
            .as_str()
            .unwrap()
            .contains("when it leaves the queue")
    );
}
