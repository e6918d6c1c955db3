//! The contract of `generate`. Each function is a test.
#![expect(missing_docs, reason = "a test's name says what it pins")]

use std::fs;

use grid_lab::Cover;
use grid_lab::analysis::{Count, Value};

use crate::{Program, naive};

/// Runs `generate`, with time enough on any machine.
pub fn generate(program: &Program, args: &str) -> String {
    program.output(
        &Vec::from_iter(["generate", "--duration", "900"].into_iter().chain(args.split(' '))),
        "",
    )
}

pub fn a_seed_names_the_same_legal_puzzles<P: Cover>(program: &Program) {
    let file = generate(program, "--seed 7 --count 12 --jobs 1");
    assert_eq!(file, generate(program, "--seed 7 --count 12 --jobs 4"));
    assert_ne!(file, generate(program, "--seed 8 --count 12"));
    for case in P::parse_file(file).unwrap() {
        program.output(&["validate"], P::write_file(&[case]));
    }
    let unseeded = program.run(&["generate"], "").expect(0);
    assert_eq!(
        unseeded.out,
        generate(program, unseeded.err.trim().trim_start_matches("note: using "))
    );
}

pub fn requests_are_met<P: Cover>(program: &Program) {
    let (options, cases) =
        (P::Options::default(), |args| P::parse_file(generate(program, args)).unwrap());
    for case in cases("--seed 1 --count 4 --min-cost 30 --max-cost 34 --unique") {
        assert!((30..=34).contains(&naive::cost(&case, options).unwrap()));
        assert_eq!(
            naive::findings(&case, options)["optimal_routes"],
            Value::Count(Count::Exactly(1))
        );
    }
    for case in cases("--seed 1 --count 4 --unsolvable") {
        assert_eq!(naive::cost(&case, options), None);
        assert!(
            case.starts(options)
                .iter()
                .all(|start| naive::states(&case, options, start).count() >= 8)
        );
    }
    assert!(
        generate(program, "--seed 1 --size 9x61")
            .lines()
            .any(|line| line == "9 61" || line.starts_with("9 61 "))
    );
}

pub fn an_unmet_request_says_how_near_it_came<P: Cover>(program: &Program) {
    let too_hard = if P::unit(P::Options::default()) == "roll" { "1100" } else { "11000" };
    let ran = program.run(&["generate", "--seed=1", "--duration=0.5", "--min-cost", too_hard], "");
    assert_eq!(ran.expect(1).says("not met in time").out, "");
    for args in [
        "--min-cost=9 --max-cost=8",
        "--size=1x1",
        "--size=0x5",
        "--size=99999x9",
        "--unsolvable --unique",
        "--min-cost=99999999999 --size=5x5",
    ] {
        program
            .run(&Vec::from_iter(["generate"].into_iter().chain(args.split(' '))), "")
            .expect(2)
            .says("no puzzle can meet");
    }
}

pub fn the_suite_is_legal_and_right<P: Cover>(program: &Program) {
    let folder = tempfile::tempdir().unwrap();
    generate(program, &format!("--seed 3 --suite --save {}", folder.path().display()));
    for (index, theme) in P::THEMES.iter().enumerate() {
        let read = |kind| {
            fs::read_to_string(folder.path().join(P::SLUG).join(format!(
                "{:03}-{}.{kind}",
                index + 1,
                theme.name
            )))
            .unwrap()
        };
        program.output(&["validate"], read("in"));
        program.check(&[], &read("in"), &read("out")).expect(0);
        for (case, line) in P::parse_file(read("in"))
            .unwrap()
            .iter()
            .zip(program.run(&["--format=json"], read("in")).json())
        {
            assert_eq!(line["cost"].as_u64(), naive::cost(case, P::Options::default()), "{case}");
        }
    }
}

pub fn saving_never_replaces_a_test<P: Cover>(program: &Program) {
    let folder = tempfile::tempdir().unwrap();
    for seed in [1, 2, 1] {
        generate(program, &format!("--seed {seed} --save {}", folder.path().display()));
    }
    let read = |name| fs::read_to_string(folder.path().join(P::SLUG).join(name)).unwrap();
    assert_eq!(
        [read("001.in"), read("001-2.in")],
        ["--seed 1", "--seed 2"].map(|seed| generate(program, seed))
    );
    assert_eq!(fs::read_dir(folder.path().join(P::SLUG)).unwrap().count(), 4);
}

pub fn hardest_prints_its_best<P: Cover>(program: &Program) {
    let ran = program.run(&["generate", "--seed=1", "--hardest", "--duration=2"], "").expect(0);
    let cost = naive::cost(&P::parse_one(&ran.out).unwrap(), P::Options::default()).unwrap();
    program.output(&["validate"], &ran.says(&format!("with {cost} ")).out);
}
