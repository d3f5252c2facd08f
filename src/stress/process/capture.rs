//! Collects what a program writes to a pipe, on a thread, so that spelunk never waits on the pipe.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;
use std::{mem, thread};

const CHUNK_BYTES: usize = 64 << 10;

pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    room: usize,
    /// Nothing is sent. The thread drops the other end when the pipe closes.
    closed: Receiver<()>,
}

impl Capture {
    /// Of a longer stream, at least the first `room` bytes and the last `room` are kept.
    pub fn start(pipe: impl Read + Send + 'static, room: usize) -> io::Result<Capture> {
        let bytes = Arc::default();
        let shared = Arc::downgrade(&bytes);
        let (is_open, closed) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            copy(pipe, shared, room);
            drop(is_open);
        })?;
        Ok(Capture {
            bytes,
            room,
            closed,
        })
    }

    pub fn has_overflowed(&self) -> bool {
        lock(&self.bytes).len() > self.room
    }

    /// Waits until the pipe has closed and all of it is collected, or else for `wait`.
    pub fn closes_within(&self, wait: Duration) -> bool {
        self.closed.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected)
    }

    pub fn into_bytes(self) -> Vec<u8> {
        mem::take(&mut lock(&self.bytes))
    }
}

/// Ends when the pipe closes, or when nobody wants its bytes any more.
fn copy(mut pipe: impl Read, shared: Weak<Mutex<Vec<u8>>>, room: usize) {
    let mut chunk = vec![0; CHUNK_BYTES];
    while let Ok(length @ 1..) = pipe.read(&mut chunk)
        && let Some(shared) = shared.upgrade()
    {
        let mut bytes = lock(&shared);
        bytes.extend(&chunk[..length]);
        if bytes.len() > 3 * room {
            let middle = room..bytes.len() - room;
            bytes.drain(middle);
        }
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}
