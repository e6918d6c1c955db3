//! The contract of `solve`, and of what all commands share.

use std::fs::{self, File};

use grid_core::{Budget, dijkstra};
use serde_json::json;

use super::subject::Subject;
use super::test::{Test, quick, slow};
use crate::Ran;
use crate::Tested;
use crate::fixtures::{self, read};
use crate::naive;
use crate::program::path_in;

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        slow(every_stored_answer_is_the_naive_one::<P>),
        quick(the_default_solver_finds_the_naive_cost::<P>),
        quick(json_routes_pass_check::<P>),
        quick(a_unit_parted_from_its_number_is_named),
        quick(threads_do_not_change_the_output::<P>),
        quick(one_case_can_be_picked::<P>),
        quick(a_limit_gives_up_with_a_bound::<P>),
        quick(unreadable_files_get_plain_messages::<P>),
        quick(sound_cases_before_a_fault_are_answered::<P>),
        quick(a_closed_pipe_is_quiet::<P>),
        #[cfg(target_os = "linux")]
        quick(a_full_disk_is_status_2::<P>),
        quick(bad_usage_is_status_2::<P>),
        quick(analyze_may_be_spelt_with_an_s::<P>),
    ]
}

/// Every fixture is examined that has no flags and succeeds.
fn every_stored_answer_is_the_naive_one<P: Tested>(subject: &Subject) {
    let has = |name: &str, kind| fixtures::folder::<P>().join(format!("{name}-{kind}")).exists();
    let mut names = fixtures::names::<P>();
    names.retain(|name| !has(name, "flags") && !has(name, "status"));
    for left_out in subject.beyond_the_naive_search {
        names.remove(names.iter().position(|name| name == left_out).expect("it is a fixture"));
    }
    let mut confirmed = 0;
    for name in &names {
        for (case, answer) in fixtures::cases::<P>(name).iter().zip(fixtures::answers::<P>(name)) {
            let best = naive::cost(case, P::Options::default());
            assert_eq!((subject.cost_in_answer)(&answer), best, "{name}: {case}");
            confirmed += 1;
        }
    }
    assert!(confirmed > 50, "only {confirmed} cases were found");
}

fn the_default_solver_finds_the_naive_cost<P: Tested>(_: &Subject) {
    let options = P::Options::default();
    let cases = P::parse_file(fixtures::read::<P>("random.in")).unwrap();
    assert!(cases.len() >= 40);
    for case in &cases[..40] {
        let moves = |state: &P::State| dijkstra::moves_by_rules(case, options, state);
        let is_goal = |state: &P::State| case.is_goal(state);
        let report = Budget::default()
            .search(|meter| dijkstra::search(case.starts(options), moves, is_goal, meter));
        let path = report.outcome.into_result().unwrap();
        assert_eq!(path.as_ref().map(|path| path.cost), naive::cost(case, options), "{case}");
        if let Some(path) = path {
            let replayed = case.check_route(options, P::position(&path.start), path.moves);
            assert_eq!(replayed.ok(), Some(path.cost), "{case}");
        }
    }
}

fn a_unit_parted_from_its_number_is_named(Subject { program, tiny_case, .. }: &Subject) {
    for (line, mend) in [
        ("--memory-limit 4 G", "a size and its unit are one word: write `--memory-limit 4G`"),
        ("generate --memory-limit=512 MiB", "`--memory-limit 512MiB`"),
        ("stress --program-memory 64 M -- true", "`--program-memory 64M`"),
        ("explain --time-limit 2 s", "a time and its unit are one word"),
    ] {
        program.run_line(line, "").expect(2).says(mend);
    }

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("G"), tiny_case).unwrap();
    let mut on_a_file = program.command(&["--memory-limit", "4000000", "G"]);
    Ran::of(on_a_file.current_dir(&folder), b"").expect(0);
}

fn json_routes_pass_check<P: Tested>(Subject { program, .. }: &Subject) {
    let input = read::<P>("random.in");
    let cases = P::parse_file(&input).unwrap();
    let ran = program.run(&["solve", "--format", "json"], &input).expect(0);
    assert_eq!(ran.json().len(), cases.len());
    for (index, (line, case)) in ran.json().iter().zip(cases).enumerate() {
        let best = naive::cost(&case, P::Options::default());
        assert_eq!(line["case"], index + 1);
        assert_eq!(line["status"], if best.is_some() { "solved" } else { "unsolvable" });
        assert_eq!(line["cost"], json!(best));
        assert_eq!(line.get("moves").is_some(), best.is_some());
        assert_eq!(line.get("start").is_some(), best.is_some());
        assert!(line["states"].is_u64() && line.get("file").is_none());
    }
    program.check(&[], &input, &ran.out).expect(0);
}

fn threads_do_not_change_the_output<P: Tested>(Subject { program, .. }: &Subject) {
    const COPIES: usize = 10;
    let input = fixtures::repeated::<P>("random.in", COPIES);
    for jobs in ["1", "2", "5"] {
        assert!(
            program.output(&["--jobs", jobs], &input) == read::<P>("random.out").repeat(COPIES)
        );
    }
    let json = |jobs| program.output(&["--format=json", jobs], &input);
    assert!(json("-j1") == json("-j3"));
}

fn one_case_can_be_picked<P: Tested>(Subject { program, .. }: &Subject) {
    let input = read::<P>("random.in");
    let third = &fixtures::answers::<P>("random")[2];
    assert_eq!(&program.output(&["--case", "3"], &input), third);
    for given in [third, &read::<P>("random.out")] {
        assert_eq!(program.check(&["--case", "3"], &input, given).expect(0).out, "case 3: right\n");
    }
    program.run(&["--case", "99999"], &input).expect(2).says("there is no case 99999");
}

/// Raises the memory limit a little at a time, so that the search gives up at many depths.
fn a_limit_gives_up_with_a_bound<P: Tested>(subject: &Subject) {
    let program = &subject.program;
    let input = read::<P>(subject.gives_up_midway);
    let best = naive::cost(&P::parse_one(&input).unwrap(), P::Options::default()).unwrap();
    let mut bounds = Vec::new();
    for limit in std::iter::successors(Some(100usize), |limit| Some(limit + limit / 8)) {
        let limit = format!("--memory-limit={limit}");
        let ran = program.run(&[&limit, "--format=json"], &input);
        let line = ran.first_json();
        if line["status"] == "solved" {
            assert_eq!(line["cost"], best);
            break;
        }
        assert!(line["status"] == "gave-up" && line.get("cost").is_none());
        let bound = line["at_least"].as_u64().unwrap();
        let words = if line["best"].is_null() { "at least" } else { "between" };
        ran.expect(3).says("memory limit").says(&format!("{words} {bound} "));
        bounds.push(bound);
    }
    assert!(bounds.iter().all(|&bound| bound <= best), "{bounds:?} against {best}");
    assert!(bounds.iter().any(|&bound| bound > best / 2), "{bounds:?} against {best}");
    assert!(program.run(&["--memory-limit=100"], &input).expect(3).out.ends_with("?\n"));
    program.run(&["analyze", "--memory-limit=100"], &input).expect(3).says("unknown");
}

fn unreadable_files_get_plain_messages<P: Tested>(Subject { program, .. }: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| path_in(&folder, name);
    program.run(&[folder.path().to_str().unwrap()], "").expect(2).says("it is a folder");
    program.run(&[], " \n").expect(2).says("empty");
    program.run(&[], b"\x7FELF\x02\x01\x01\0\0").expect(2).says("binary");
    File::create(path("huge")).unwrap().set_len((512 << 20) + 1).unwrap();
    program.run(&[&path("huge")], "").expect(2).says("512 MiB");
    fs::write(path("sound"), read::<P>("sample.in")).unwrap();
    let ran =
        program.run(&[&path("missing\x1B"), &path("sound")], "").expect(2).says("cannot read");
    assert!(ran.out == read::<P>("sample.out") && !ran.err.contains('\x1B'));
    assert_eq!(
        program.run(&["--format=json", &path("sound")], "").json()[0]["file"],
        path("sound")
    );
    for command in ["solve", "explain", "analyze"] {
        let ran = program.run(&[command], P::write_file(&[]));
        assert!(ran.out.is_empty() && !ran.err.is_empty(), "a file of no cases: {ran:?}");
    }
}

fn sound_cases_before_a_fault_are_answered<P: Tested>(Subject { program, .. }: &Subject) {
    let cases = fixtures::cases::<P>("random");
    let mut broken = P::write_file(&cases[..3]);
    let last_cell = broken.strip_suffix(P::FILE_ENDING).unwrap().trim_end().len();
    broken.replace_range(last_cell - 1..last_cell, "\x1B");
    let ran = program.run(&[], broken).expect(2).says("\\u{1b}");
    assert_eq!(ran.out, fixtures::answers::<P>("random")[..2].concat());
    assert!(!ran.err.contains('\x1B'));
}

fn a_closed_pipe_is_quiet<P: Tested>(Subject { program, .. }: &Subject) {
    for command in ["solve", "explain", "analyze", "validate", "--help"] {
        assert_eq!(program.run_unheard(&[command], read::<P>("sample.in")).expect(0).err, "");
    }
}

#[cfg(target_os = "linux")]
fn a_full_disk_is_status_2<P: Tested>(Subject { program, .. }: &Subject) {
    use crate::program::{Ran, words};

    for line in [
        "solve",
        "explain",
        "analyze",
        "validate",
        "generate --seed=1",
        "completions bash",
        "--help",
        "help check",
        "--version",
    ] {
        let mut command = program.command(&words(line));
        command.stdout(File::options().write(true).open("/dev/full").unwrap());
        Ran::of(&mut command, read::<P>("sample.in").as_bytes()).expect(2).says("cannot write");
    }
}

fn bad_usage_is_status_2<P: Tested>(Subject { program, .. }: &Subject) {
    let input = read::<P>("sample.in");
    for line in [
        "--jobs 0",
        "--time-limit -1",
        "--memory-limit lots",
        "--case 0",
        "stress",
        "explain -o a.png",
    ] {
        assert_eq!(program.run_line(line, &input).expect(2).out, "");
    }
}

fn analyze_may_be_spelt_with_an_s<P: Tested>(Subject { program, .. }: &Subject) {
    assert!(program.output(&["analyse"], read::<P>("sample.in")).contains("optimal routes"));
}
