//! What was seen of a program while it passed, with all that a judge might hold against it.

use super::plan::{PlannedFile, Role};
use crate::stress::input_file::{InputFile, Tally};
use crate::stress::referee::{JudgedRun, Verdict, has_trailing_blanks, lacks_final_newline};
use crate::text::counted;
use std::time::Duration;

#[derive(Default)]
pub struct Summary {
    pub files: usize,
    pub passed: Tally,
    /// The time and the name of the slowest file.
    pub slowest: (Duration, String),
    /// The suite's cases that there was no time for.
    pub untried_cases: usize,
    pub is_without_terminator: bool,
    /// An input that fails with CRLF line ends and passes with LF, and its verdict.
    pub with_crlf: Option<(InputFile, Verdict)>,
    /// How it failed on one of spelunk's own inputs, in a run of named files.
    pub on_generated: Option<Verdict>,
    /// The most memory that was seen, in kB, and the name of the input.
    pub most_memory: (u64, String),
    pub has_trailing_blanks: bool,
    pub lacks_final_newline: bool,
    pub stderr: Sightings,
    /// What it wrote there, on the input that is named.
    pub stderr_bytes: Vec<u8>,
    /// The inputs that passed only on a second run, after a time-out.
    pub retried: Sightings,
    /// The inputs on which every run was paused.
    pub untimed: Sightings,
}

impl Summary {
    /// Takes in a run that passed.
    pub(super) fn add(&mut self, planned: &PlannedFile, judged: &JudgedRun) {
        let run = &judged.run;
        if planned.role != Role::Probe {
            self.files += 1;
            self.passed.add(&planned.input.cases);
            if run.time > self.slowest.0 {
                self.slowest = (run.time, planned.name.clone());
            }
        }
        if run.memory_kb > self.most_memory.0 {
            self.most_memory = (run.memory_kb, planned.name.clone());
        }
        self.has_trailing_blanks |= has_trailing_blanks(&run.stdout);
        self.lacks_final_newline |= lacks_final_newline(&run.stdout);
        if !run.stderr.is_empty() && self.stderr.add(planned) {
            self.stderr_bytes = run.stderr.clone();
        }
        if judged.had_stall {
            self.retried.add(planned);
        }
        if run.was_paused {
            self.untimed.add(planned);
        }
    }
}

/// The inputs on which something was seen. A pass does not count a probe among its files, so one is
/// named here only if the thing was seen on none of those.
#[derive(Default)]
pub struct Sightings {
    name: Option<String>,
    files: usize,
}

impl Sightings {
    /// Returns whether this is now the input to name.
    fn add(&mut self, planned: &PlannedFile) -> bool {
        let is_named = self.files == 0;
        if is_named {
            self.name = Some(planned.name.clone());
        }
        self.files += usize::from(planned.role != Role::Probe);
        is_named
    }

    pub fn inputs(&self) -> Option<String> {
        let name = self.name.as_ref()?;
        Some(match self.files {
            0 | 1 => name.clone(),
            files => format!("{name} (and {})", counted(files - 1, "other file")),
        })
    }
}
