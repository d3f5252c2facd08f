//! Times a program, leaving out what is no fault of its own.
//!
//! One such thing is a wait for a processor on a busy machine. Linux tells of that for each thread,
//! in `/proc`, and elsewhere it is not known. The other is a pause of spelunk itself, as by Ctrl-Z,
//! which shows as a long gap between two readings.

use std::fs;
use std::path::Path;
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
    delay: Duration,
    pub was_paused: bool,
}

impl Clock {
    pub fn start() -> Clock {
        Clock {
            last_reading: Instant::now(),
            watched: Duration::ZERO,
            delay: Duration::ZERO,
            was_paused: false,
        }
    }

    pub fn discount_delay(&mut self, process: u32) {
        self.delay = self.delay.max(delay_so_far(process));
    }

    /// The program's time so far.
    pub fn read(&mut self) -> Duration {
        let now = Instant::now();
        let gap = now - self.last_reading;
        self.last_reading = now;
        if gap > LONGEST_GAP {
            self.was_paused = true;
            self.watched += LONGEST_INTERVAL;
        } else {
            self.watched += gap;
        }
        let own_time = self.watched.saturating_sub(self.delay);
        own_time.max(self.watched / MOST_SLOWDOWN)
    }

    /// How long to wait before the next reading.
    pub fn interval(&self) -> Duration {
        (self.watched / 8).clamp(SHORTEST_INTERVAL, LONGEST_INTERVAL)
    }
}

/// The longest that any living thread of the process, or of its descendants, has waited in all.
fn delay_so_far(process: u32) -> Duration {
    // Under Wine there is a `/proc`, but its numbers are those of other processes.
    if !cfg!(target_os = "linux") {
        return Duration::ZERO;
    }
    let mut longest = Duration::ZERO;
    let threads = fs::read_dir(format!("/proc/{process}/task"));
    for thread in threads.into_iter().flatten().flatten() {
        // The time on a processor comes first, and then the time in the queue for one.
        if let [_, waited, ..] = numbers(&thread.path().join("schedstat"))[..] {
            longest = longest.max(Duration::from_nanos(waited));
        }
        for child in numbers(&thread.path().join("children")) {
            longest = longest.max(delay_so_far(child as u32));
        }
    }
    longest
}

fn numbers(file: &Path) -> Vec<u64> {
    let text = fs::read_to_string(file).unwrap_or_default();
    text.split_whitespace().flat_map(str::parse).collect()
}
