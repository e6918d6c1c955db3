//! Emptying a child's pipe, so that it never waits to write.

use std::io::{self, Read};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use grid_core::threads::lock;

/// How long a pipe is given to drain once its writer has ended.
const DRAINING: Duration = Duration::from_secs(1);

/// Empties a pipe on a thread of its own.
pub(super) struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Drain {
    /// After each read, `trim` drops what is not to be kept.
    pub(super) fn new(
        mut pipe: impl Read + Send + 'static,
        trim: fn(&mut Vec<u8>),
    ) -> io::Result<Self> {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let thread = thread::Builder::new().spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(len @ 1..) = pipe.read(&mut chunk) {
                let mut kept = lock(&shared);
                kept.extend_from_slice(&chunk[..len]);
                trim(&mut kept);
            }
        });
        let thread =
            thread.map_err(|error| io::Error::other(format!("cannot start a thread: {error}")))?;
        Ok(Self { kept, thread })
    }

    pub(super) fn len(&self) -> usize {
        lock(&self.kept).len()
    }

    pub(super) fn finish(self) -> Vec<u8> {
        let began = Instant::now();
        while !self.thread.is_finished() && began.elapsed() < DRAINING {
            nap(began);
        }
        std::mem::take(&mut lock(&self.kept))
    }
}

/// Sleeps for a small share of the time since `began`, so that quick programs are seen quickly.
pub(super) fn nap(began: Instant) {
    let share = began.elapsed() / 8;
    thread::sleep(share.clamp(Duration::from_micros(50), Duration::from_millis(10)));
}
