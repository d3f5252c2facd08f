//! What was seen of a program while it passed, with all that a judge might hold against it.

use crate::stress::input_file::{InputFile, Tally};
use crate::stress::referee::compare;
use crate::stress::referee::verdict::{JudgedRun, Verdict};
use crate::stress::report::excerpt;
use crate::stress::session::plan::{PlannedFile, Role};
use crate::text::counted;
use std::time::Duration;

const BLANKS: &str = "it prints blanks at the end of a line or of its output, \
    which strict judges call a presentation error.";
const NO_FINAL_NEWLINE: &str =
    "its output does not end in a newline, and some judges, such as UVa, refuse that.";
/// HDU's limit for Chimp Island, its problem 2416.
const LITTLE_MEMORY_MB: u64 = 32;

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
    most_memory: (u64, String),
    has_trailing_blanks: bool,
    lacks_final_newline: bool,
    stderr: Sightings,
    /// The first line that it wrote there, on the input that is named.
    stderr_line: String,
    /// The inputs that passed only on a second run, after a time-out.
    retried: Sightings,
    /// The inputs on which every run was paused.
    untimed: Sightings,
}

impl Summary {
    /// Takes in a run that passed.
    pub fn add(&mut self, planned: &PlannedFile, judged: &JudgedRun) {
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
        self.has_trailing_blanks |= compare::has_trailing_blanks(&run.stdout);
        self.lacks_final_newline |= compare::lacks_final_newline(&run.stdout);
        if !run.stderr.is_empty() && self.stderr.add(planned) {
            self.stderr_line = excerpt::first_line(&run.stderr);
        }
        if judged.had_stall {
            self.retried.add(planned);
        }
        if run.was_paused {
            self.untimed.add(planned);
        }
    }

    /// The notes on what it printed, and on its time and memory.
    pub fn about_runs(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let (kb, name) = &self.most_memory;
        let mb = kb.div_ceil(1024);
        if mb > LITTLE_MEMORY_MB {
            notes.push(format!(
                "it was seen to use {mb} MB, on {name}. Some judges allow only \
                 {LITTLE_MEMORY_MB} MB; Java and Node take about 40 MB to start."
            ));
        }
        if self.has_trailing_blanks {
            notes.push(BLANKS.into());
        }
        if self.lacks_final_newline {
            notes.push(NO_FINAL_NEWLINE.into());
        }
        if let Some(inputs) = self.stderr.inputs() {
            let line = &self.stderr_line;
            notes.push(format!("it wrote to stderr on {inputs}: \"{line}\""));
        }
        if let Some(inputs) = self.retried.inputs() {
            notes.push(format!(
                "it ran out of time on {inputs}, but passed when it was run again."
            ));
        }
        if let Some(inputs) = self.untimed.inputs() {
            notes.push(format!(
                "its time on {inputs} is not known, since spelunk was paused during every try."
            ));
        }
        notes
    }
}

/// The inputs on which something was seen. A pass does not count a probe among its files, so one is
/// named here only if the thing was seen on none of those.
#[derive(Default)]
struct Sightings {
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

    fn inputs(&self) -> Option<String> {
        let name = self.name.as_ref()?;
        Some(match self.files {
            0 | 1 => name.clone(),
            files => format!("{name} (and {})", counted(files - 1, "other file")),
        })
    }
}
