//! Parsing and solving, timed apart for each puzzle. Answers are checked before they are timed.

mod common;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use dice_maze::Maze;
use dungeon_arcade::Level;
use grid_core::Budget;
use grid_lab::Judge;
use laurel_creek::Board;

use common::Workload;

/// Times one workload. Solving is reported in states a second.
fn time<P: Judge>(criterion: &mut Criterion, name: &str, workload: Workload) {
    let Workload { input, answer } = workload;
    let cases = P::parse_file(&input).unwrap();
    let options = P::Options::default();
    let budget = Budget::default();
    let solve = |case: &P| budget.search(|meter| case.find_answer(options, meter));

    let mut answers = String::new();
    let mut states = 0;
    for case in &cases {
        let report = solve(case);
        answers += &case.answer_text(options, report.outcome.as_ref());
        states += report.stats.states;
    }
    assert_eq!(answers, answer);

    let mut group = criterion.benchmark_group(format!("{}/{name}", P::SLUG));
    group.throughput(Throughput::Bytes(input.len() as u64));
    group.bench_function("parse", |bencher| bencher.iter(|| P::parse_file(black_box(&input))));
    group.throughput(Throughput::Elements(states));
    group.bench_function("solve", |bencher| {
        bencher.iter(|| cases.iter().for_each(|case| drop(black_box(solve(case)))))
    });
}

fn fixtures<P: Judge>(criterion: &mut Criterion, names: &[&str]) {
    for name in names {
        time::<P>(criterion, name, common::fixture(P::SLUG, name));
    }
}

/// A square of ladders with a door in two opposite corners: every step but the first takes 5 s.
fn all_ladders(side: usize) -> Workload {
    let mut rows = vec!["|".repeat(side); side];
    rows[0].replace_range(..1, "*");
    rows[side - 1].replace_range(side - 1.., "*");
    let steps = 2 * (side - 1);
    Workload {
        input: format!("{side} {side}\n{}\n", rows.join("\n")),
        answer: format!("{}\n", 5 * (steps - 1)),
    }
}

/// A square of stars, searched in vain: the only way back to the 6 is from a 1, its opposite.
fn all_stars(side: usize) -> Workload {
    let stars = vec!["-1"; side - 2].join(" ");
    let rest = format!("-1 -1 {stars}\n").repeat(side - 2);
    Workload {
        input: format!("STARS\n{side} {side} 1 1 1 2\n6 1 {stars}\n0 0 {stars}\n{rest}END\n"),
        answer: "STARS\n  No Solution Possible\n".to_owned(),
    }
}

fn puzzles(criterion: &mut Criterion) {
    fixtures::<Board>(criterion, &["random", "deep", "wide", "stuck", "large"]);
    fixtures::<Maze>(criterion, &["random", "deep"]);
    time::<Maze>(criterion, "stars-500", all_stars(500));
    fixtures::<Level>(criterion, &["random", "hardest"]);
    time::<Level>(criterion, "ladders-2000", all_ladders(2000));
}

criterion_group!(name = all; config = common::criterion(); targets = puzzles);
criterion_main!(all);
