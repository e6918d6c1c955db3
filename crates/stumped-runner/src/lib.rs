//! Builds and runs someone's program as a judge does: confined, alone, and by CPU time.
//!
//! This crate knows no puzzle, grid or terminal. **Its API is internal**: it may change in any release.
//!
//! ```text
//! files ─ Sources::programs ─▶ Sources ─ Runner::build ─▶ Program ─ Program::run ─▶ Run
//! ```
//!
//! What a program does wrong is a value: [`Built::DoesNotCompile`], or the [`End`] of a run. An
//! [`Error`] is always the machine's fault, and must not cost the program's author a mark.
//!
//! The runner starts its own executable as a helper, so `main` must begin with [`run_if_helper`].
//!
//! | Module | Job |
//! | --- | --- |
//! | `language` | A table of the languages, and their commands |
//! | `sources`, `code` | Which files make up a program |
//! | `toolchain` | Finding a language's compiler |
//! | `runner` | What all programs share: a temporary folder, the toolchains and the sandbox |
//! | `build`, `program`, `sanitize` | Compiling; running; running under the sanitizers |
//! | `process` | One child process: its limits, its output and its descendants |
//! | `sandbox` | Landlock and seccomp |
//! | `hints` | Plain words for common failures |

mod build;
mod code;
mod error;
mod helper;
pub mod hints;
mod language;
mod process;
mod program;
mod runner;
mod sandbox;
mod sanitize;
mod sources;
mod toolchain;

pub use build::Built;
pub use error::Error;
pub use helper::run_if_helper;
pub use language::Language;
pub use process::{End, Run};
pub use program::Program;
pub use runner::{Runner, Settings};
pub use sanitize::{Finding, Reporter};
pub use sources::{SourceFile, Sources};
