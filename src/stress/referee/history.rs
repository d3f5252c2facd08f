//! What the runs have shown of the program. The referee adds only those that it believes.

use super::verdict::{JudgedRun, Verdict};
use crate::stress::input_file::{InputFile, Tally};
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::Duration;

#[derive(Default)]
pub struct History {
    /// The least time that it has taken on the trivial input.
    pub start_up: Option<Duration>,
    /// Its time on every run, believed or not. Unlike the time of day, this leaves out a pause.
    pub time: Duration,
    /// Each verdict on the trivial input that was no pass. No one asked for that input, so these
    /// would otherwise be lost.
    pub trivial_failures: Vec<(InputFile, JudgedRun)>,
    /// The cells of the smallest input that it has passed.
    least_passed: Option<usize>,
    /// The same for one that it has answered rightly, in time or not.
    least_answered: Option<usize>,
    /// The hash of the text of each input that it has passed.
    passed: HashSet<u64>,
    /// Two are enough to show that they differ.
    outputs: HashSet<Vec<u8>>,
}

impl History {
    pub fn add_start_up(&mut self, time: Duration) {
        self.start_up = Some(time.min(self.start_up.unwrap_or(time)));
    }

    pub fn add(&mut self, input: &InputFile, judged: &JudgedRun) {
        let cells = Tally::of(&input.cases).cells;
        if matches!(judged.verdict, Verdict::Accepted | Verdict::TooSlow) {
            self.least_answered = Some(cells.min(self.least_answered.unwrap_or(cells)));
        }
        if judged.verdict == Verdict::Accepted {
            self.least_passed = Some(cells.min(self.least_passed.unwrap_or(cells)));
            self.passed.insert(self.key(input));
        }
        if self.has_one_output() {
            self.outputs.insert(judged.run.stdout.clone());
        }
    }

    pub fn has_passed(&self, input: &InputFile) -> bool {
        self.passed.contains(&self.key(input))
    }

    pub fn has_answered_any(&self) -> bool {
        self.least_answered.is_some()
    }

    pub fn has_answered_smaller(&self, input: &InputFile) -> bool {
        is_below(self.least_answered, input)
    }

    pub fn has_passed_smaller(&self, input: &InputFile) -> bool {
        is_below(self.least_passed, input)
    }

    pub fn has_one_output(&self) -> bool {
        self.outputs.len() <= 1
    }

    fn key(&self, input: &InputFile) -> u64 {
        self.passed.hasher().hash_one(&input.text)
    }
}

fn is_below(cells: Option<usize>, input: &InputFile) -> bool {
    cells.is_some_and(|cells| cells < Tally::of(&input.cases).cells)
}
