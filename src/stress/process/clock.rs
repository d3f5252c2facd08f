//! Times a program, leaving out what is no fault of its own.
//!
//! One such thing is a wait for a processor on a busy machine. Only Linux tells of that: see
//! `usage`. The other is a pause of spelunk itself, as by Ctrl-Z, which shows as a long gap between
//! two readings.

use std::time::{Duration, Instant};

/// The clock is read this often at first, and less often as the program goes on.
const SHORTEST_INTERVAL: Duration = Duration::from_micros(200);
const LONGEST_INTERVAL: Duration = Duration::from_millis(10);
/// A longer gap between two readings is a pause, and counts as one interval.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// However busy the machine, a run ends once it has been watched for this many times its limit.
const MOST_SLOWDOWN: u32 = 5;

pub struct Clock {
    last_reading: Instant,
    watched: Duration,
    pub was_paused: bool,
}

impl Clock {
    pub fn start() -> Clock {
        Clock {
            last_reading: Instant::now(),
            watched: Duration::ZERO,
            was_paused: false,
        }
    }

    /// The program's time so far, of which it has spent `delay` waiting for a processor.
    pub fn read(&mut self, delay: Duration) -> Duration {
        let now = Instant::now();
        let gap = now - self.last_reading;
        self.last_reading = now;
        if gap > LONGEST_GAP {
            self.was_paused = true;
            self.watched += LONGEST_INTERVAL;
        } else {
            self.watched += gap;
        }
        let own_time = self.watched.saturating_sub(delay);
        own_time.max(self.watched / MOST_SLOWDOWN)
    }

    /// How long to wait before the next reading.
    pub fn interval(&self) -> Duration {
        (self.watched / 8).clamp(SHORTEST_INTERVAL, LONGEST_INTERVAL)
    }
}
