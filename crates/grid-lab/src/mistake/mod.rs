//! Naming a program's mistake.
//!
//! A program that goes wrong on the same cases as a [`Switch`](crate::contest::Switch), and in the
//! same ways, very likely has the same mistake. So each puzzle keeps some [`Probe`]s, which are
//! inputs that tell its switches apart, and the [`Fingerprint`] that each switch leaves on them. No
//! compiler is needed to compare a program's fingerprint with those.
//!
//! `cargo xtask fingerprints` writes them anew, after a change to a switch or a probe.

mod fingerprint;
mod interview;
mod likeness;
mod probe;
mod trace;

pub use fingerprint::{Fingerprint, passing_the_samples};
pub use likeness::Mistake;
pub use probe::{Probe, probes};
pub use trace::Trace;
