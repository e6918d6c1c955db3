//! The outside programs that some tests need.

use std::io::Write;
use std::process::Command;

/// The first of `names` that runs with `version_flag`.
///
/// If none does it says that the test is skipped, unless `REQUIRE_TOOLS` is set: then it fails.
pub(crate) fn find(names: &[&str], version_flag: &str) -> Option<String> {
    let runs = |name: &&&str| {
        Command::new(name).arg(version_flag).output().is_ok_and(|output| output.status.success())
    };
    let found = names.iter().find(runs).map(|&name| name.to_owned());
    if found.is_none() {
        let wanted = names.join(" or ");
        assert!(std::env::var_os("REQUIRE_TOOLS").is_none(), "this test needs {wanted}");
        #[expect(clippy::explicit_write, reason = "the test harness would capture `eprintln!`")]
        writeln!(std::io::stderr(), "skipped: a test that needs {wanted}").unwrap();
    }
    found
}
