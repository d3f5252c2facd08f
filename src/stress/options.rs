//! What `stress` was asked to do, and the command line that asks for it again.

use super::process::{Command, quoted};
use crate::case::Problem;
use crate::files::Source;
use std::ffi::OsString;
use std::time::Duration;

pub struct Options {
    pub problem: Problem,
    pub command: Command,
    /// Files and folders to try, in place of the suite.
    pub sources: Vec<Source>,
    pub seed: u64,
    /// The most cases to put in one file.
    pub most_cases: Option<usize>,
    pub time_limit: Option<Duration>,
    pub save: Option<OsString>,
}

impl Options {
    pub fn uses_suite(&self) -> bool {
        self.sources.is_empty()
    }

    /// The command line for the same run on `sources`.
    pub fn to_repeat(&self, sources: &[Source]) -> String {
        let problem = self.problem.name();
        let command = quoted(&self.command.text);
        let mut line = format!("spelunk stress {problem} -c {command}");
        for source in sources {
            line += &format!(" {}", quoted(&source.argument()));
        }
        line += &format!(" --seed {}", self.seed);
        if let Some(cases) = self.most_cases {
            line += &format!(" --cases {cases}");
        }
        if let Some(limit) = self.time_limit {
            line += &format!(" --time-limit {}", limit.as_secs_f64());
        }
        line
    }
}
