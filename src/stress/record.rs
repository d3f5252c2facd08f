//! What all the runs that the referee believed have shown of the program.

use super::sample::{Sample, Tally};
use super::trial::{Trial, Verdict};
use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;
use std::time::Duration;

#[derive(Default)]
pub struct Record {
    /// The least time that it has taken on the trivial input.
    pub start_up: Option<Duration>,
    /// Its time on all of them. Unlike the time of day, this leaves out a pause.
    pub time: Duration,
    /// The cells of the smallest input that it has answered rightly.
    least_passed: Option<usize>,
    /// The time of each right answer, by the hash of the input's text.
    passed: HashMap<u64, Duration>,
    /// Two are enough to show that they differ.
    outputs: HashSet<Vec<u8>>,
}

impl Record {
    pub fn add(&mut self, sample: &Sample, trial: &Trial) {
        let run = &trial.run;
        self.time += run.time;
        if sample.is_trivial() && trial.verdict != Verdict::TimeOut {
            self.start_up = Some(run.time.min(self.start_up.unwrap_or(run.time)));
        }
        if trial.verdict == Verdict::Accepted {
            let cells = Tally::of(&sample.cases).cells;
            self.least_passed = Some(cells.min(self.least_passed.unwrap_or(cells)));
            self.passed.insert(self.key(sample), run.time);
        }
        if self.has_one_output() {
            self.outputs.insert(run.stdout.clone());
        }
    }

    pub fn has_passed(&self, sample: &Sample, limit: Duration) -> bool {
        let time = self.passed.get(&self.key(sample));
        time.is_some_and(|&time| time <= limit)
    }

    pub fn has_passed_any(&self) -> bool {
        self.least_passed.is_some()
    }

    pub fn has_passed_smaller(&self, sample: &Sample) -> bool {
        let cells = Tally::of(&sample.cases).cells;
        self.least_passed.is_some_and(|least| least < cells)
    }

    pub fn has_one_output(&self) -> bool {
        self.outputs.len() <= 1
    }

    fn key(&self, sample: &Sample) -> u64 {
        self.passed.hasher().hash_one(&sample.text)
    }
}
