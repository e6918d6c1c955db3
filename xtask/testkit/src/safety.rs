//! What must hold whatever the bytes. The fuzz targets use this file too.

use std::fmt::Debug;

use grid_core::text::{Departures, Text};
use grid_core::{Budget, CaseReader};
use grid_lab::Judge;

/// Reads any bytes both leniently and to the letter, and asserts that the two readings agree, and that
/// messages are placed in the text and safe to print. Each case is then solved, within a bound.
pub fn assert_read_safely<P: Judge + Debug + PartialEq>(bytes: &[u8]) {
    let Ok(text) = Text::decode(bytes) else { return };
    let [lenient, strict] = [Departures::warnings(3), Departures::all(3)].map(|mut departures| {
        let (mut reader, mut cases) = (P::reader(&text), Vec::new());
        let fault = loop {
            match reader.next_case(&mut departures) {
                Ok(Some(case)) => cases.push(case.puzzle),
                end => break end.err(),
            }
        };
        for said in
            departures.take().iter().map(|departure| &departure.diagnostic).chain(fault.as_deref())
        {
            assert!(text.bytes().get(said.span.clone()).is_some(), "{said:?}");
            assert!(
                !said
                    .message
                    .chars()
                    .chain(said.help.iter().flat_map(|help| help.chars()))
                    .any(char::is_control),
                "{said:?}"
            );
        }
        (cases, fault)
    });
    assert_eq!(lenient, strict);
    for case in lenient.0 {
        case.solve(P::Options::default(), &Budget::default().states(10_000));
    }
}
