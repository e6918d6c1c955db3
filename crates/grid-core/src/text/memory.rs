//! A case that is too large to hold is a fault, and not an abort.

use super::escape::counted;
use super::{Diagnostic, Fault, Span};

const KIB: usize = 1 << 10;
const MIB: usize = 1 << 20;

/// Why a case cannot be held.
#[derive(Clone, Copy, Debug)]
pub enum Shortage {
    /// It needs more than the room that its text allows.
    OverTheLimit,
    /// The system has too little to give.
    OutOfMemory,
}

impl Shortage {
    /// The fault of the `noun` whose size is given at `span`, and which needs `bytes`.
    #[cold]
    #[must_use]
    pub fn fault(self, noun: &str, bytes: usize, span: Span) -> Fault {
        let need = rounded_up(bytes);
        let diagnostic = match self {
            Shortage::OverTheLimit => {
                let message = format!("this {noun} needs {need}, which is over the memory limit");
                Diagnostic::new(span, message)
                    .help("raise `--memory-limit`; a search will need more on top of that")
            }
            Shortage::OutOfMemory => {
                let message = format!("not enough memory to hold this {noun}, which needs {need}");
                Diagnostic::new(span, message)
                    .help("free some memory, or raise the system's limit on this program")
            }
        };
        Diagnostic { is_lack_of_memory: true, ..diagnostic }.into()
    }
}

fn rounded_up(bytes: usize) -> String {
    match bytes {
        ..KIB => counted(bytes, "byte"),
        KIB..MIB => format!("{} KiB", bytes.div_ceil(KIB)),
        MIB.. => format!("{} MiB", bytes.div_ceil(MIB)),
    }
}
