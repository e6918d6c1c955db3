//! What must hold whatever the bytes. The fuzz targets use this file too.

use std::fmt::Debug;

use grid_core::text::{Departure, Departures, Diagnostic, Fault, Text, is_unprintable};
use grid_core::{Budget, CaseReader, Parse, Solve};

const KEPT_OF_A_KIND: usize = 3;
const MOST_STATES: u64 = 10_000;

/// All that a reader makes of a text.
struct Reading<P> {
    cases: Vec<P>,
    departures: Vec<Departure>,
    fault: Option<Fault>,
}

/// Reads any bytes both as `solve` and as `validate` do, and asserts that:
///
/// - the two readings agree;
/// - each message is placed in the text, and is safe to print;
/// - a file with no departures is exactly what its cases print as.
///
/// Each case is then solved, within a bound.
pub fn assert_read_safely<P: Parse + Solve + Debug + PartialEq>(bytes: &[u8]) {
    let Ok(text) = Text::decode(bytes) else { return };
    let lenient = read::<P>(&text, Departures::warnings(KEPT_OF_A_KIND));
    let strict = read::<P>(&text, Departures::all(KEPT_OF_A_KIND));
    assert_eq!(lenient.cases, strict.cases);
    assert_eq!(lenient.fault, strict.fault);

    for departure in lenient.departures.iter().chain(&strict.departures) {
        assert_safe_to_show(&departure.diagnostic, &text);
    }
    match &strict.fault {
        Some(fault) => assert_safe_to_show(fault, &text),
        None if strict.departures.is_empty() => {
            assert_eq!(P::write_file(&strict.cases), String::from_utf8_lossy(bytes));
        }
        None => {}
    }

    for case in lenient.cases {
        let _ = case.solve(P::Options::default(), &Budget::default().states(MOST_STATES));
    }
}

fn read<P: Parse>(text: &Text<'_>, mut departures: Departures) -> Reading<P> {
    let mut reader = P::reader(text);
    let mut cases = Vec::new();
    let fault = loop {
        match reader.next_case(&mut departures) {
            Ok(Some(case)) => cases.push(case.puzzle),
            Ok(None) => break None,
            Err(fault) => break Some(fault),
        }
    };
    Reading { cases, departures: departures.take(), fault }
}

fn assert_safe_to_show(said: &Diagnostic, text: &Text<'_>) {
    assert!(text.bytes().get(said.span.clone()).is_some(), "{said:?}");
    assert!(!said.message.contains(is_unprintable), "{said:?}");
    if let Some(help) = &said.help {
        assert!(!help.contains(is_unprintable), "{said:?}");
    }
    if let Some((span, _)) = &said.related {
        assert!(text.bytes().get(span.clone()).is_some(), "{said:?}");
    }
}
