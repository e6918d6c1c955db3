//! The contract of `generate`.

use std::collections::BTreeSet;
use std::fs;

use grid_lab::contest::{Plan, Slot};

use super::subject::Subject;
use super::test::{Test, quick, slow};
use crate::Tested;
use crate::designing::{generate, hardest, with_maker};
use crate::naive;
use crate::patience::with_time_enough;

pub(super) fn tests<P: Tested>() -> Vec<Test> {
    vec![
        quick(a_seed_names_the_same_legal_puzzles::<P>),
        quick(requests_are_met::<P>),
        quick(an_unmet_request_says_how_near_it_came::<P>),
        quick(the_suite_is_legal_and_right::<P>),
        slow(kept_tests_are_fair_and_keep_their_costs::<P>),
        quick(saving_never_replaces_a_test::<P>),
        quick(all_is_saved_though_nobody_reads_of_it::<P>),
        quick(hardest_prints_its_best::<P>),
        quick(puzzles_stream_unless_their_count_comes_first::<P>),
    ]
}

fn a_seed_names_the_same_legal_puzzles<P: Tested>(Subject { program, .. }: &Subject) {
    let file = generate(program, "--seed 7 --count 12 --jobs 1");
    assert_eq!(file, generate(program, "--seed 7 --count 12 --jobs 4"));
    assert_ne!(file, generate(program, "--seed 8 --count 12"));
    let cases = P::parse_file(&file).unwrap();
    assert_eq!(cases.len(), 12);
    assert_eq!(P::write_file(&cases), file);
    for case in cases {
        program.output(&["validate"], P::write_file(&[case]));
    }
    let unseeded = program.run(&["generate", "--duration=900"], "").expect(0);
    let seed_flag = unseeded.err.trim().trim_start_matches("note: using ");
    assert_eq!(unseeded.out, generate(program, seed_flag));
}

fn requests_are_met<P: Tested>(Subject { program, .. }: &Subject) {
    let options = P::Options::default();
    let four = |args: &str| {
        let cases =
            P::parse_file(generate(program, &format!("--seed 1 --count 4 {args}"))).unwrap();
        assert_eq!(cases.len(), 4);
        cases
    };
    for case in four("--min-cost 30 --max-cost 34 --unique") {
        assert!((30..=34).contains(&naive::cost(&case, options).unwrap()));
        assert_eq!(naive::optimal_routes(&case, options), 1, "{case}");
    }
    for case in four("--unsolvable") {
        assert_eq!(naive::cost(&case, options), None);
        for start in case.starts(options) {
            assert!(naive::states(&case, options, &start).count() >= 8, "{case}");
        }
    }
    let sized = P::parse_one(generate(program, "--seed 1 --size 9x61")).unwrap();
    assert_eq!(sized.size().to_string(), "9 × 61");
}

fn an_unmet_request_says_how_near_it_came<P: Tested>(subject: &Subject) {
    let program = &subject.program;
    let ran = with_time_enough(|seconds| {
        let cost = subject.cost_out_of_reach;
        let line = format!("generate --seed=1 --duration={seconds} --min-cost={cost}");
        let ran = program.run_line(&line, "").expect(1).says("not met in time");
        ran.provided(|ran| ran.err.contains(&format!("the nearest {} takes ", P::NOUN)))
    });
    assert_eq!(ran.out, "");
    for line in [
        "generate --min-cost=9 --max-cost=8",
        "generate --size=1x1",
        "generate --size=0x5",
        "generate --size=99999x9",
        "generate --unsolvable --unique",
        "generate --min-cost=99999999999 --size=5x5",
        "generate --size=255x255 --hardest --memory-limit=1M",
    ] {
        program.run_line(line, "").expect(2).says("no puzzle can meet");
    }
}

fn the_suite_is_legal_and_right<P: Tested>(Subject { program, .. }: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    generate(program, &format!("--seed 3 --suite --save {}", folder.path().display()));
    let mut inputs = BTreeSet::new();
    for (number, Slot { kind, .. }) in (1..).zip(Plan::<P>::new(None).suite(1)) {
        let stem = folder.path().join(P::SLUG).join(format!("{number:03}-{}", kind.name));
        let input = fs::read_to_string(stem.with_extension("in")).unwrap();
        assert!(inputs.insert(input.clone()), "{} is a repeat", stem.display());
        let answers = fs::read_to_string(stem.with_extension("out")).unwrap();
        program.output(&["validate"], &input);
        program.check(&[], &input, &answers).expect(0);
        if kind.is_hard() {
            continue;
        }
        let lines = program.run(&["--format=json"], &input).json();
        for (case, line) in P::parse_file(&input).unwrap().iter().zip(lines) {
            assert_eq!(line["cost"].as_u64(), naive::cost(case, P::Options::default()), "{case}");
        }
    }
}

/// Kept puzzles, their images and their variations are trusted when they are sent, so they are
/// examined here.
fn kept_tests_are_fair_and_keep_their_costs<P: Tested>(_: &Subject) {
    let plan = Plan::<P>::new(None);
    let is_wanted =
        |slot: &Slot<'_, P>| !slot.kind.is_random() && (slot.round == 0 || slot.file == 0);
    with_maker(4, |mut maker| {
        for slot in plan.suite(2).filter(is_wanted) {
            let cases = slot.make(&mut maker).unwrap();
            assert!(maker.is_usable(&cases), "{}", slot.kind.name);
            let case = &cases[0];
            let others = case.images().into_iter().chain(case.varied(&mut maker));
            for other in others {
                assert_eq!(maker.cost(&other), maker.cost(case), "{case}\n{other}");
            }
        }
    });
}

fn saving_never_replaces_a_test<P: Tested>(Subject { program, .. }: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    for seed in [1, 2, 1] {
        generate(program, &format!("--seed {seed} --save {}", folder.path().display()));
    }
    let saved = folder.path().join(P::SLUG);
    assert_eq!(fs::read_to_string(saved.join("001.in")).unwrap(), generate(program, "--seed 1"));
    assert_eq!(fs::read_to_string(saved.join("001-2.in")).unwrap(), generate(program, "--seed 2"));
    assert_eq!(fs::read_dir(saved).unwrap().count(), 4);
}

fn all_is_saved_though_nobody_reads_of_it<P: Tested>(Subject { program, .. }: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let save = format!("--save={}", folder.path().display());
    let args = ["generate", "--seed=1", "--count=20", "--duration=900", "--format=json", &save];
    program.run_unheard(&args, "").expect(0).says("wrote 20 pairs");
    assert_eq!(fs::read_dir(folder.path().join(P::SLUG)).unwrap().count(), 40);
}

fn hardest_prints_its_best<P: Tested>(Subject { program, .. }: &Subject) {
    let ran = hardest(program, "");
    let cost = naive::cost(&P::parse_one(&ran.out).unwrap(), P::Options::default()).unwrap();
    program.output(&["validate"], &ran.says(&format!("with {cost} ")).out);
}

/// One that streams notices that nobody reads it, long before it has made them all.
fn puzzles_stream_unless_their_count_comes_first<P: Tested>(Subject { program, .. }: &Subject) {
    let count = if P::file_opening(0).is_some() { "--count=3" } else { "--count=100000000" };
    let ran = program.run_unheard(&["generate", "--seed=1", "--duration=900", count], "");
    assert_eq!(ran.expect(0).err, "");
}
