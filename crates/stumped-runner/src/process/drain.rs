//! Emptying a child's pipe, so that it never waits to write.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use super::group::lock;

/// How long a pipe is given to drain once its writer has ended.
const DRAINING: Duration = Duration::from_secs(1);

/// Empties a pipe on a thread of its own.
pub(super) struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    closed_at: Arc<OnceLock<Instant>>,
}

impl Drain {
    /// After each read, `trim` drops what is not to be kept.
    pub(super) fn new(
        mut pipe: impl Read + Send + 'static,
        trim: fn(&mut Vec<u8>),
    ) -> io::Result<Self> {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let closed_at = Arc::new(OnceLock::new());
        let drain = Self { kept: Arc::clone(&kept), closed_at: Arc::clone(&closed_at) };
        let watcher = thread::current();
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(len @ 1..) = pipe.read(&mut chunk) {
                let mut kept = lock(&kept);
                kept.extend_from_slice(&chunk[..len]);
                trim(&mut kept);
            }
            closed_at.get_or_init(Instant::now);
            watcher.unpark();
        })?;
        Ok(drain)
    }

    /// When the pipe's last writer closed it.
    pub(super) fn closed_at(&self) -> Option<Instant> {
        self.closed_at.get().copied()
    }

    pub(super) fn len(&self) -> usize {
        lock(&self.kept).len()
    }

    pub(super) fn finish(self) -> Vec<u8> {
        let began = Instant::now();
        while self.closed_at().is_none() && began.elapsed() < DRAINING {
            nap(began);
        }
        std::mem::take(&mut lock(&self.kept))
    }
}

/// Sleeps for a small share of the time since `began`, so that quick programs are seen quickly. A
/// pipe that closes ends the sleep.
pub(super) fn nap(began: Instant) {
    let share = began.elapsed() / 8;
    thread::park_timeout(share.clamp(Duration::from_micros(50), Duration::from_millis(10)));
}
