//! The contract of `generate --tight`, `--graded` and `--improve`. Each function is a test.
#![expect(missing_docs, reason = "a test's name says what it pins")]

use grid_cli::App;

use crate::designing::generate;
use crate::{Program, fixtures, naive};

/// The fields of `analyze` that list needless pieces. Its own tests hold it to the naive search.
const NEEDLESS: [&str; 4] =
    ["removable_stumps", "removable_logs", "unvisited_squares", "unreachable_places"];

pub(crate) fn is_tight(program: &Program, case: &str) -> bool {
    let analysis = program.run(&["analyze", "--format=json"], case).expect(0).json().remove(0);
    let mut found = Vec::from_iter(NEEDLESS.iter().filter_map(|&field| analysis.get(field)));
    assert!(!found.is_empty());
    found.retain(|pieces| {
        pieces["count"] != 0 && pieces.as_array().is_none_or(|list| !list.is_empty())
    });
    found.is_empty()
}

pub fn graded_puzzles_are_tight_and_in_order<P: App>(program: &Program) {
    let options = P::Options::default();
    let flags = "--seed 2 --graded --count 5 --min-cost 12 --max-cost 44 --tight --unique";
    let file = generate(program, &format!("{flags} --jobs 1"));
    assert_eq!(file, generate(program, &format!("{flags} --jobs 3")));
    let cases = P::parse_file(file).unwrap();
    let costs = Vec::from_iter(cases.iter().map(|case| naive::cost(case, options).unwrap()));
    assert!(costs.is_sorted_by(|easier, harder| easier < harder), "{costs:?}");
    assert!(matches!(costs[..], [12..=14, _, _, _, 42..=44]), "{costs:?}");
    for case in cases {
        assert_eq!(naive::optimal_routes(&case, options), 1);
        assert!(is_tight(program, &P::write_file(&[case])));
    }

    program.run(&["generate", "--graded"], "").expect(2).says("--max-cost");
}

pub fn the_hardest_puzzle_can_be_tight<P: App>(program: &Program) {
    let file =
        program.output(&["generate", "--seed=1", "--hardest", "--tight", "--duration=2"], "");
    assert!(is_tight(program, &file) && P::parse_one(file).is_ok());
}

pub fn a_designers_puzzle_is_improved<P: App>(program: &Program) {
    let options = P::Options::default();
    let text = fixtures::read::<P>("pictured.in");
    let original = P::parse_one(&text).unwrap();
    let cost = naive::cost(&original, options).unwrap();
    let improve = |flags: &[&str], text: &str| {
        let usual = ["generate", "--seed=1", "--duration=900", "--format=json", "--improve=-"];
        let ran = program.run(&[&usual[..], flags].concat(), text).expect(0);
        let result = ran.json().remove(0);
        let changes = result["changes"].as_array().unwrap().clone();
        assert!(changes.iter().take(3).all(|change| ran.err.contains(change.as_str().unwrap())));
        (result["input"].as_str().unwrap().to_owned(), changes.len())
    };

    let (harder, changes) = improve(&[&format!("--min-cost={}", cost + 2)], &text);
    let harder = P::parse_one(harder).unwrap();
    assert!(naive::cost(&harder, options).unwrap() >= cost + 2);
    assert!((1..=4).contains(&changes) && harder.size() == original.size(), "{changes}");

    let (better, _) = improve(&[], &text);
    assert!(is_tight(program, &better));
    let case = P::parse_one(&better).unwrap();
    assert!(
        naive::cost(&case, options) >= Some(cost) && naive::optimal_routes(&case, options) == 1
    );
    assert_eq!(improve(&[], &better), (better, 0));

    let hopeless = ["generate", "--improve=-", "--min-cost=99999", "--duration=0.3"];
    let both = P::write_file(&[original.clone(), original]);
    let ran = program.run(&hopeless, &both).expect(1).says("Case 1").says("Case 2");
    assert_eq!(ran.says("left as it is").out, both);
    program.run(&["generate", "--improve=no-such-file"], "").expect(2).says("no-such-file");
}
