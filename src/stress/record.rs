//! What all the runs together have shown of the program.

use super::program::Run;
use super::sample::{Sample, Tally};
use super::trial::Verdict;
use std::collections::HashSet;
use std::time::Duration;

#[derive(Default)]
pub struct Record {
    /// The least time that it has taken on the trivial input.
    pub start_up: Option<Duration>,
    /// The cells of the smallest input that it has passed.
    least_passed: Option<usize>,
    /// Two are enough to show that they differ.
    outputs: HashSet<Vec<u8>>,
}

impl Record {
    pub fn add(&mut self, sample: &Sample, run: &Run, verdict: Verdict) {
        if sample.is_trivial() && verdict != Verdict::TimeOut && !run.was_paused {
            self.start_up = Some(run.time.min(self.start_up.unwrap_or(run.time)));
        }
        if verdict == Verdict::Accepted {
            let cells = Tally::of(&sample.cases).cells;
            self.least_passed = Some(cells.min(self.least_passed.unwrap_or(cells)));
        }
        if self.has_one_output() {
            self.outputs.insert(run.stdout.clone());
        }
    }

    pub fn has_passed_smaller(&self, sample: &Sample) -> bool {
        let cells = Tally::of(&sample.cases).cells;
        self.least_passed.is_some_and(|least| least < cells)
    }

    pub fn has_one_output(&self) -> bool {
        self.outputs.len() <= 1
    }
}
