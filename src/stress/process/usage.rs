//! What Linux tells of a running program, in `/proc`. Elsewhere none of it is known.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

/// The most that has been seen so far, in a process or in any of its descendants.
#[derive(Default)]
pub struct Usage {
    /// How long one thread has waited for a processor, in all.
    pub delay: Duration,
    /// How much memory one process has had resident.
    pub memory_kb: u64,
}

impl Usage {
    pub fn look_at(&mut self, process: u64) {
        // Under Wine there is a `/proc`, but its numbers are those of other processes.
        if !cfg!(target_os = "linux") {
            return;
        }
        self.memory_kb = self.memory_kb.max(peak_memory_kb(process).unwrap_or(0));
        let threads = fs::read_dir(format!("/proc/{process}/task"));
        for thread in threads.into_iter().flatten().flatten() {
            // The time on a processor comes first, and then the time in the queue for one.
            if let [_, waited, ..] = numbers(&thread.path().join("schedstat"))[..] {
                self.delay = self.delay.max(Duration::from_nanos(waited));
            }
            for child in numbers(&thread.path().join("children")) {
                self.look_at(child);
            }
        }
    }
}

fn peak_memory_kb(process: u64) -> Option<u64> {
    static OWN_STATUS: LazyLock<String> = LazyLock::new(|| text(Path::new("/proc/self/status")));
    let status = text(Path::new(&format!("/proc/{process}/status")));
    // A child that is still starting has spelunk's name, and shares its memory.
    if field(&status, "Name:") == field(&OWN_STATUS, "Name:") {
        return None;
    }
    field(&status, "VmHWM:")?.strip_suffix(" kB")?.parse().ok()
}

fn field<'a>(status: &'a str, name: &str) -> Option<&'a str> {
    let value = status.lines().find_map(|line| line.strip_prefix(name))?;
    Some(value.trim())
}

fn numbers(file: &Path) -> Vec<u64> {
    text(file).split_whitespace().flat_map(str::parse).collect()
}

/// Empty if the process has gone. A name that was cut short may end within a character.
fn text(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into()
}
