//! An `Outcome` goes in, and words come out. Whatever they say is kept has been written first.

pub mod excerpt;
mod failure;
mod hints;
mod keep;
mod pass;

use super::options::Options;
use super::referee::{DEFAULT_LIMIT, Referee};
use super::session::Outcome;
use crate::explain::Style;
use crate::text::seconds;
use std::time::Duration;

/// A shorter time is 0.00 s, which is not worth saying.
const LEAST_TIME: Duration = Duration::from_millis(5);
const NO_TERMINATOR: &str = "Note: it passed a trivial file only without the terminator, so that \
    was left out of every file. Check that your judge leaves it out too.\n";

pub struct Reporter<'r, 'a> {
    pub options: &'r Options,
    pub referee: &'r Referee<'a>,
    pub has_large_stack: bool,
    pub style: Style,
}

impl Reporter<'_, '_> {
    pub fn report(&self, outcome: &Outcome) -> String {
        match outcome {
            Outcome::Passed(summary) => self.pass(summary),
            Outcome::Failed(failure) => self.failure(failure),
        }
    }

    /// The time limit, and what it is made of.
    fn limit(&self) -> String {
        let default = DEFAULT_LIMIT.as_secs();
        match (self.options.time_limit, self.referee.history.start_up) {
            (Some(limit), _) => format!("{} s", limit.as_secs_f64()),
            (None, Some(start_up)) if start_up >= LEAST_TIME => {
                format!("{default} s plus {} to start", seconds(start_up))
            }
            (None, _) => format!("{default} s"),
        }
    }
}
