//! A real terminal, which a test types into and reads.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::program::{Program, Ran};

/// How long the screen is given to show something. It is far more than any machine needs.
const PATIENCE: Duration = Duration::from_secs(60);

/// A tmux server of its own, with one window, in a folder of its own.
pub struct Tmux {
    folder: TempDir,
}

impl Tmux {
    /// A terminal that runs nothing yet.
    #[expect(clippy::new_without_default, reason = "it makes a folder")]
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    /// The working folder, which is also the home folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs a `script` of the shell, with `program` on the path, and keeps the window open after it.
    pub fn start(&self, program: &Program, script: &str) {
        let bin = Path::new(program.0).parent().unwrap().display();
        let home = self.folder().display();
        let script = format!(
            "cd '{home}'; export HOME='{home}' PATH='{bin}':\"$PATH\"; \
             unset NO_COLOR CLICOLOR CLICOLOR_FORCE CI XDG_CONFIG_HOME XDG_DATA_HOME ZDOTDIR; \
             {script}; echo \"ended with $?\"; sleep 600"
        );
        self.tmux(&["new-session", "-d", "-x", "120", "-y", "50", "sh", "-c", &script]);
    }

    /// Presses keys, which are named as tmux names them.
    pub fn press(&self, keys: &[&str]) {
        self.tmux(&[&["send-keys"], keys].concat());
    }

    /// The screen, once it shows `text`.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> String {
        let began = Instant::now();
        loop {
            let screen = self.tmux(&["capture-pane", "-p"]);
            if screen.contains(text) {
                return screen;
            }
            assert!(began.elapsed() < PATIENCE, "no {text:?} on the screen:\n{screen}");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// The screen, with its colours and bold as escape codes.
    pub fn styled_screen(&self) -> String {
        self.tmux(&["capture-pane", "-p", "-e"])
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new("tmux");
        command.args(["-u", "-f", "/dev/null", "-S"]).arg(self.folder().join("socket")).args(args);
        command.env_remove("TMUX").env("LC_ALL", "C.UTF-8");
        command
    }

    fn tmux(&self, args: &[&str]) -> String {
        Ran::from(self.command(args).output().unwrap()).expect(0).out
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        // There is no server if the test failed before it started one.
        let _ = self.command(&["kill-server"]).output();
    }
}
