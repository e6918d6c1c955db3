//! Driving a page in headless Chromium.

use std::fs;
use std::io::Write;
use std::process::Command;

use grid_lab::Judge;

use crate::Program;
use crate::fixtures::read;

/// The browser that `CHROMIUM` names, or one on the path.
fn browser() -> Option<String> {
    let usual = ["chromium", "chromium-browser", "google-chrome"].map(str::to_owned);
    let runs = |name: &String| {
        Command::new(name).arg("--version").output().is_ok_and(|output| output.status.success())
    };
    std::env::var("CHROMIUM").into_iter().chain(usual).find(runs)
}

/// Runs the checks of `browser.js` on the page for `input`, in light and dark, wide and narrow.
///
/// Without a browser it says so and passes, unless `REQUIRE_BROWSER` is set.
pub fn assert_page_works(program: &Program, input: &str) {
    let Some(browser) = browser() else {
        assert!(std::env::var_os("REQUIRE_BROWSER").is_none(), "no Chromium was found");
        // Straight to the stream, which the test harness does not capture.
        let notice = b"skipped: this test needs Chromium on the path, or in CHROMIUM\n";
        return std::io::stderr().write_all(notice).unwrap();
    };
    let folder = tempfile::tempdir().unwrap();
    let [page, frame] = ["page.html", "frame.html"].map(|name| folder.path().join(name));
    program.output(&["explain", "--output", page.to_str().unwrap()], input);
    // A frame can be as narrow as a phone, which a window cannot.
    let page = fs::read_to_string(page).unwrap().replace('&', "&amp;").replace('"', "&quot;");
    for (width, scheme, code) in [(1100, "light", 1), (340, "dark", 0)] {
        let script = include_str!("browser.js");
        fs::write(&frame, format!("<meta charset=utf-8><script>{script}</script><iframe width={width} height=640 onload=\"check(this, '{scheme}')\" srcdoc=\"{page}\"></iframe>")).unwrap();
        let mut command = Command::new(&browser);
        command.args([
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
        ]);
        command.args([
            "--disable-component-update",
            "--disable-sync",
            "--virtual-time-budget=20000",
            "--dump-dom",
        ]);
        command.arg(format!("--user-data-dir={}", folder.path().join(scheme).display()));
        command.arg(format!("--blink-settings=preferredColorScheme={code}"));
        // Chromium's sandbox refuses to run as root.
        #[cfg(unix)]
        command.args(
            (std::os::unix::fs::MetadataExt::uid(&fs::metadata(&frame).unwrap()) == 0)
                .then_some("--no-sandbox"),
        );
        let dom = String::from_utf8(command.arg(&frame).output().unwrap().stdout).unwrap();
        assert!(
            dom.contains("<body>all checks passed</body>"),
            "{scheme}: {}",
            dom.rsplit("<body>").next().unwrap()
        );
    }
}

/// The controls work on a page of several cases.
pub fn the_page_works_in_a_browser<P: Judge>(program: &Program) {
    let cases = ["pictured.in", "hardest.in"].map(|name| P::parse_one(read::<P>(name)).unwrap());
    assert_page_works(program, &P::write_file(&cases));
}
