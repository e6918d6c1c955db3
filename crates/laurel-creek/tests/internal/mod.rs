//! The tests that need the solver's insides. They are the library's own unit tests, so `lib.rs` names
//! this file.

mod harness;
mod methods;
mod pdr;
mod sat;
mod sat_memory;
mod searches;
mod spread;
#[path = "../suite/strategies.rs"]
mod strategies;
