//! Says whether an input still fails in the same way. It owns the cache and the budget.
//!
//! The budget is counted in runs, so a slow language or a busy machine takes longer but ends with
//! the same input. The program's time is only a backstop.

use super::Spent;
use crate::case::Case;
use crate::stress::input_file::{InputFile, Layout, Tally};
use crate::stress::process::Error;
use crate::stress::referee::{JudgedRun, Referee, Verdict};
use crate::terminal::Progress;
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::time::Duration;

/// What to look for, and how hard.
#[derive(Clone, Copy)]
pub struct Goal {
    pub verdict: Verdict,
    pub layout: Layout,
    /// The time for each run.
    pub limit: Duration,
    pub runs: usize,
    /// How many runs a time-out counts as.
    pub time_out_cost: usize,
    /// Once the program has taken this long in all, no further input is tried.
    pub backstop: Duration,
}

pub struct Oracle<'o, 'a> {
    referee: &'o mut Referee<'a>,
    progress: &'o mut Progress,
    goal: Goal,
    runs_left: usize,
    deadline: Duration,
    /// By the hash of each input that has been run: that run, if it failed in the same way.
    cache: HashMap<u64, Option<JudgedRun>>,
    error: Option<Error>,
}

impl<'o, 'a> Oracle<'o, 'a> {
    pub fn new(referee: &'o mut Referee<'a>, progress: &'o mut Progress, goal: Goal) -> Self {
        Oracle {
            deadline: referee.history.time + goal.backstop,
            referee,
            progress,
            goal,
            runs_left: goal.runs,
            cache: HashMap::new(),
            error: None,
        }
    }

    pub fn fails(&mut self, cases: &[Case]) -> Result<bool, Spent> {
        let key = self.key(cases);
        if !self.cache.contains_key(&key) {
            let judged = self.run(cases)?;
            let is_same = judged.verdict == self.goal.verdict;
            self.cache.insert(key, is_same.then_some(judged));
        }
        Ok(self.cache[&key].is_some())
    }

    /// How `cases` failed, if this oracle saw it fail; or the error that ended the search.
    pub fn into_judged(mut self, cases: &[Case]) -> Result<Option<JudgedRun>, Error> {
        if let Some(error) = self.error {
            return Err(error);
        }
        Ok(self.cache.remove(&self.key(cases)).flatten())
    }

    fn key(&self, cases: &[Case]) -> u64 {
        self.cache.hasher().hash_one(cases)
    }

    fn run(&mut self, cases: &[Case]) -> Result<JudgedRun, Spent> {
        if self.runs_left == 0 || self.referee.history.time > self.deadline {
            return Err(Spent);
        }
        let tally = Tally::of(cases);
        let verdict = self.goal.verdict.name();
        self.progress
            .show(&format!("Shrinking a {verdict}: trying {tally}"));

        let input = InputFile::clean(cases, self.goal.layout);
        let judged = self.referee.try_within(&input, self.goal.limit);
        let judged = judged.map_err(|error| {
            self.error = Some(error);
            Spent
        })?;
        let cost = match judged.verdict {
            Verdict::TimeOut => self.goal.time_out_cost,
            _ => 1,
        };
        self.runs_left = self.runs_left.saturating_sub(cost);
        Ok(judged)
    }
}
