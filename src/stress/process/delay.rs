//! How long a program has waited for a processor, which on a busy machine is no fault of its own.
//!
//! Linux tells this for each thread, in `/proc`. Elsewhere no delay is counted.

use std::fs;
use std::path::Path;
use std::time::Duration;

/// The longest that any living thread of the process, or of its descendants, has waited in all.
pub fn so_far(process: u32) -> Duration {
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
            longest = longest.max(so_far(child as u32));
        }
    }
    longest
}

fn numbers(file: &Path) -> Vec<u64> {
    let text = fs::read_to_string(file).unwrap_or_default();
    text.split_whitespace().flat_map(str::parse).collect()
}
