//! A case that is too large to hold is a fault, and not an abort.

use super::escape::counted;
use super::{Diagnostic, Fault, Span};

const KIB: usize = 1 << 10;
const MIB: usize = 1 << 20;

/// The fault of the `noun` whose size is given at `span`, if its `bytes` are more than is allowed.
#[cold]
pub(super) fn over_the_limit(noun: &str, bytes: usize, span: Span) -> Fault {
    let message =
        format!("this {noun} needs {}, which is over the memory limit", rounded_up(bytes));
    let fault = Diagnostic { is_lack_of_memory: true, ..Diagnostic::new(span, message) };
    fault.help("raise `--memory-limit`; a search will need more on top of that").into()
}

/// The fault of the `noun` whose size is given at `span`, if the system cannot give it `bytes`.
#[cold]
#[must_use]
pub fn out_of_memory(noun: &str, bytes: usize, span: Span) -> Fault {
    let message =
        format!("not enough memory to hold this {noun}, which needs {}", rounded_up(bytes));
    let fault = Diagnostic { is_lack_of_memory: true, ..Diagnostic::new(span, message) };
    fault.help("free some memory, or raise the system's limit on this program").into()
}

fn rounded_up(bytes: usize) -> String {
    match bytes {
        ..KIB => counted(bytes, "byte"),
        KIB..MIB => format!("{} KiB", bytes.div_ceil(KIB)),
        MIB.. => format!("{} MiB", bytes.div_ceil(MIB)),
    }
}
