//! Keeps `web/protocol.d.ts`, which the scripts are checked against, true to the Rust types.

use std::collections::BTreeSet;
use std::fs;

use ts_rs::{Config, TS, TypeVisitor};

use crate::protocol::{Answer, Request};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/protocol.d.ts");
const HEADER: &str =
    "// Made from the Rust types by `cargo test --package stumped-web`. Do not edit.";

/// The declarations of the types that it has visited, and of all that they hold.
#[derive(Default)]
struct Declarations(BTreeSet<String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type that has a name of its own could be given a file.
        if T::output_path().is_some() {
            self.0.insert(T::decl(&Config::new().with_large_int("number")));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_typescript_declarations_are_up_to_date() {
    let mut declarations = Declarations::default();
    declarations.visit::<Request>();
    declarations.visit::<Answer>();
    let mut text = format!("{HEADER}\n");
    for declaration in declarations.0 {
        text += &format!("\nexport {}\n", declaration.replace(" \n", "\n"));
    }
    if !fs::read_to_string(PATH).unwrap().lines().eq(text.lines()) {
        fs::write(PATH, text).unwrap();
        panic!("{PATH} was out of date, and has been written again");
    }
}
