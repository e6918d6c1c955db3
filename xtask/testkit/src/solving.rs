//! The contract of `solve`, and of what all commands share. Each function is a test.
#![expect(missing_docs, reason = "a test's name says what it pins")]

use std::fs::{self, File};

use grid_cli::App;
use serde_json::json;

use crate::fixtures::{self, read};
use crate::{Program, Ran, naive};

pub fn json_routes_pass_check<P: App>(program: &Program) {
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

pub fn threads_do_not_change_the_output<P: App>(program: &Program) {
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

pub fn one_case_can_be_picked<P: App>(program: &Program) {
    let input = read::<P>("random.in");
    let third = &fixtures::answers::<P>("random")[2];
    assert_eq!(&program.output(&["--case", "3"], &input), third);
    for given in [third, &read::<P>("random.out")] {
        assert_eq!(program.check(&["--case", "3"], &input, given).expect(0).out, "case 3: right\n");
    }
    program.run(&["--case", "99999"], &input).expect(2).says("there is no case 99999");
}

/// Raises the memory limit a little at a time, so that the search gives up at many depths.
/// The search of `fixture` must still need more memory once it is over halfway.
pub fn assert_limits_give_true_bounds<P: App>(program: &Program, fixture: &str) {
    let input = read::<P>(fixture);
    let best = naive::cost(&P::parse_one(&input).unwrap(), P::Options::default()).unwrap();
    let mut bounds = Vec::new();
    for limit in std::iter::successors(Some(100usize), |limit| Some(limit + limit / 8)) {
        let limit = format!("--memory-limit={limit}");
        let ran = program.run(&[&limit, "--format=json"], &input);
        let line = ran.json().remove(0);
        if line["status"] == "solved" {
            assert_eq!(line["cost"], best);
            break;
        }
        assert!(line["status"] == "gave-up" && line.get("cost").is_none());
        let bound = line["at_least"].as_u64().unwrap();
        ran.expect(3).says("memory limit").says(&format!("at least {bound} "));
        bounds.push(bound);
    }
    assert!(bounds.iter().all(|&bound| bound <= best), "{bounds:?} against {best}");
    assert!(bounds.iter().any(|&bound| bound > best / 2), "{bounds:?} against {best}");
    assert!(program.run(&["--memory-limit=100"], &input).expect(3).out.ends_with("?\n"));
    program.run(&["analyze", "--memory-limit=100"], &input).expect(3).says("unknown");
}

pub fn unreadable_files_get_plain_messages<P: App>(program: &Program) {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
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

pub fn sound_cases_before_a_fault_are_answered<P: App>(program: &Program) {
    let cases = P::parse_file(read::<P>("random.in")).unwrap();
    let mut broken = P::write_file(&cases[..3]);
    let last_cell = broken.trim_end().trim_end_matches("END").trim_end().len();
    broken.replace_range(last_cell - 1..last_cell, "\x1B");
    let ran = program.run(&[], broken).expect(2).says("\\u{1b}");
    assert_eq!(ran.out, fixtures::answers::<P>("random")[..2].concat());
    assert!(!ran.err.contains('\x1B'));
}

pub fn a_closed_pipe_is_quiet<P: App>(program: &Program) {
    for command in ["solve", "explain", "analyze", "validate", "--help"] {
        assert_eq!(program.run_unheard(&[command], read::<P>("sample.in")).expect(0).err, "");
    }
}

pub fn a_full_disk_is_status_2<P: App>(program: &Program) {
    if !cfg!(target_os = "linux") {
        return;
    }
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
        let mut command = program.command(&Vec::from_iter(line.split(' ')));
        command.stdout(File::options().write(true).open("/dev/full").unwrap());
        Ran::of(&mut command, read::<P>("sample.in").as_bytes()).expect(2).says("cannot write");
    }
}

pub fn bad_usage_is_status_2<P: App>(program: &Program) {
    let input = read::<P>("sample.in");
    for args in [
        &["--jobs", "0"][..],
        &["--time-limit", "-1"],
        &["--memory-limit", "lots"],
        &["--case", "0"],
        &["stress"],
        &["explain", "-o", "a.png"],
    ] {
        assert_eq!(program.run(args, &input).expect(2).out, "");
    }
}
