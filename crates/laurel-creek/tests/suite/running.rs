//! The program in the middle of a long search: its signals and its memory.

mod slow {
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    use laurel_creek::{Board, Parse};
    use tempfile::NamedTempFile;
    use testkit::Ran;
    use testkit::running::{Running, Signal};

    use crate::PROGRAM;

    const FRONTIER: &str =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../benches/workloads/frontier.txt");
    const SUMMIT: &str =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../benches/workloads/summit-moves.txt");
    const OPEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../benches/workloads/open.txt");

    /// A file of two boards that take two moves each, and then one that is out of the solver's reach.
    fn easy_then_hard() -> NamedTempFile {
        let easy = Board::parse_one("1 5\nB-S-E\n").unwrap();
        let hard = Board::parse_one(include_str!("out-of-reach.txt")).unwrap();
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(Board::write_file(&[easy.clone(), easy, hard]).as_bytes()).unwrap();
        file
    }

    /// The program must still be searching when it is killed.
    #[test]
    fn answers_do_not_wait_for_a_hard_board() {
        let file = easy_then_hard();
        let path = file.path().to_str().unwrap();
        for (args, first) in [
            (&[path][..], "2"),
            (&[path, "--jobs=1"], "2"),
            (&["explain", path], "Case 1"),
            (&["analyze", path], "Case 1"),
            (&["check", path, "-"], "case 1: right"),
        ] {
            let mut running = Running::start(&PROGRAM, args);
            let mut stdin = running.0.stdin.take().unwrap();
            stdin.write_all(b"2\n2\n9999\n").unwrap();
            drop(stdin);
            let lines = running.first_lines(1);
            let status = running.end_by(Signal::KILL).status;
            assert!(lines[0].starts_with(first), "{args:?}: {lines:?}");
            assert_eq!(status.signal(), Some(Signal::KILL.as_raw()), "{args:?}");
        }
    }

    #[test]
    fn answers_outlive_a_hard_board_that_exhausts_the_memory() {
        let file = easy_then_hard();
        let script = "ulimit -v 60000; exec \"$0\" --jobs=1 \"$1\"";
        let output = Command::new("sh").args(["-c", script, PROGRAM.0]).arg(file.path()).output();
        let ran = Ran::from(output.unwrap()).says("memory");
        assert!(ran.out.starts_with("2\n2\n") && matches!(ran.status, 2 | 3), "{ran:?}");
    }

    #[test]
    fn progress_names_the_case() {
        let terminal = testkit::tmux::Tmux::new();
        let file = easy_then_hard();
        terminal.start(&PROGRAM, &format!("laurel-creek '{}'", file.path().display()));
        terminal.wait_for("case 3, ");
    }

    /// The program is waiting for its second file.
    #[test]
    fn an_abort_is_not_taken_for_a_lack_of_memory() {
        let file = easy_then_hard();
        let script = "ulimit -c 0; exec \"$0\" --case=1 \"$1\" -";
        let mut command = Command::new("sh");
        command.args(["-c", script, PROGRAM.0]).arg(file.path());
        let mut running =
            Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let _kept_open = running.0.stdin.take();
        assert_eq!(running.first_lines(1), ["2"]);
        assert_eq!(running.end_by(Signal::ABORT).status.signal(), Some(Signal::ABORT.as_raw()));
    }

    #[test]
    fn ctrl_c_ends_a_long_search_as_a_limit_does() {
        let mut running = Running::start(&PROGRAM, &[SUMMIT, "--case=6"]);
        running.wait_until_it_catches(Signal::INT);
        let ran = Ran::from(running.end_by(Signal::INT));
        assert_eq!(ran.expect(3).says("gave up at Ctrl-C").out, "?\n");
    }

    /// Board 7 takes long enough to count as a long search, and is then solved. The program then
    /// waits for its second file, which is its standard input.
    #[test]
    fn ctrl_c_ends_the_program_once_the_long_search_is_over() {
        let mut running = Running::start(&PROGRAM, &[OPEN, "-", "--case=7"]);
        let _kept_open = running.0.stdin.take();
        assert_eq!(running.first_lines(1), ["40"]);
        assert_eq!(running.end_by(Signal::INT).status.signal(), Some(Signal::INT.as_raw()));
    }

    /// The allocator would keep a heap for each thread, with memory that no search counts. The peak
    /// is read while the program waits for its second file.
    #[test]
    fn many_threads_on_hard_boards_keep_to_the_limit() {
        const THREADS: usize = 16;
        const ALLOWED_KIB: u64 = (16 + 32) << 10;
        let boards = Board::parse_file(std::fs::read(FRONTIER).unwrap()).unwrap();
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(Board::write_file(&boards[..THREADS]).as_bytes()).unwrap();
        let jobs = format!("--jobs={THREADS}");
        let args = [file.path().to_str().unwrap(), "-", &jobs, "--memory-limit=16M"];
        let mut running = Running::start(&PROGRAM, &args);
        assert_eq!(running.first_lines(THREADS).len(), THREADS);
        let peak_kib = running.peak_kib();
        running.0.stdin.as_mut().unwrap().write_all(b"1\n1 3\nB-E\n").unwrap();
        Ran::from(running.0.wait_with_output().unwrap()).expect(3).says("memory limit");
        assert!((1..=ALLOWED_KIB).contains(&peak_kib), "{peak_kib} KiB");
    }
}
