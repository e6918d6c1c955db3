//! The program in the middle of a long search: its signals and its memory.

mod slow {
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;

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
