//! What was seen of a program that has passed, and that a judge might hold against it.

use super::referee::{Trial, Verdict};
use super::{compare, excerpt};
use crate::text::counted;

const BLANKS: &str = "it prints blanks at the end of a line or of its output, \
    which strict judges call a presentation error.";
const NO_FINAL_NEWLINE: &str =
    "its output does not end in a newline, and some judges, such as UVa, refuse that.";

#[derive(Default)]
pub struct Notes {
    has_trailing_blanks: bool,
    lacks_final_newline: bool,
    /// For each run that wrote to stderr: the input's name, and the first line.
    stderr: Vec<(String, String)>,
    /// The inputs that passed only on a second run, after a time-out.
    retried: Vec<String>,
    /// The verdict on cases with CRLF line ends, if they pass with LF.
    pub with_crlf: Option<Verdict>,
    /// Whether it failed on one of spelunk's own inputs, in a run of named files.
    pub fails_generated: bool,
}

impl Notes {
    /// Takes in a run that passed, on the input of the given name.
    pub fn add(&mut self, name: &str, trial: &Trial) {
        self.has_trailing_blanks |= compare::has_trailing_blanks(&trial.run.stdout);
        self.lacks_final_newline |= compare::lacks_final_newline(&trial.run.stdout);
        if !trial.run.stderr.is_empty() {
            let line = excerpt::first_line(&trial.run.stderr);
            self.stderr.push((name.into(), line));
        }
        if trial.follows_time_out {
            self.retried.push(name.into());
        }
    }

    pub fn text(&self, seed: u64) -> String {
        let mut notes = Vec::new();
        if self.has_trailing_blanks {
            notes.push(BLANKS.into());
        }
        if self.lacks_final_newline {
            notes.push(NO_FINAL_NEWLINE.into());
        }
        if let [(name, line), others @ ..] = &self.stderr[..] {
            let inputs = and_others(name, others.len());
            notes.push(format!("it wrote to stderr on {inputs}: \"{line}\""));
        }
        if let [name, others @ ..] = &self.retried[..] {
            let inputs = and_others(name, others.len());
            notes.push(format!(
                "it ran out of time on {inputs}, but passed when it was run again."
            ));
        }
        if let Some(verdict) = self.with_crlf {
            notes.push(format!(
                "with CRLF line ends, which some judges' files have, it gets a {}.\n\
                 The same cases pass with LF. To see more, name a test file saved with CRLF.",
                verdict.name()
            ));
        }
        if self.fails_generated {
            notes.push(format!(
                "it fails on generated cases. To see one, run this with --seed {seed} and no FILE."
            ));
        }
        notes.iter().map(|note| format!("Note: {note}\n")).collect()
    }
}

fn and_others(name: &str, others: usize) -> String {
    match others {
        0 => name.into(),
        _ => format!("{name} (and {})", counted(others, "other input")),
    }
}
