//! Tells of a pass: how much was tried, and what else was seen.

use super::hints::slow_start;
use super::{LEAST_TIME, NO_TERMINATOR, Reporter, excerpt, keep};
use crate::files::Source;
use crate::stress::input_file::InputFile;
use crate::stress::referee::{DEFAULT_LIMIT, Verdict};
use crate::stress::session::Summary;
use crate::text::{counted, seconds, shown};

const BLANKS: &str = "it prints blanks at the end of a line or of its output, \
    which strict judges call a presentation error.";
const NO_FINAL_NEWLINE: &str =
    "its output does not end in a newline, and some judges, such as UVa, refuse that.";
/// HDU's limit for Chimp Island, its problem 2416.
const LITTLE_MEMORY_MB: u64 = 32;

impl Reporter<'_, '_> {
    pub(super) fn pass(&self, summary: &Summary) -> String {
        let mut report = self.first_line(summary);
        let (time, name) = &summary.slowest;
        if *time >= LEAST_TIME {
            let [time, limit] = [seconds(*time), self.limit()];
            report += &format!("The slowest was {name}: {time}, and the limit is {limit}.\n");
        }
        report += &self.about_start_up().unwrap_or_default();
        if summary.is_without_terminator {
            report += NO_TERMINATOR;
        }
        for note in about_runs(summary) {
            report += &format!("Note: {note}\n");
        }
        if let Some((input, verdict)) = &summary.with_crlf {
            report += &self.about_crlf(input, *verdict);
        }
        if let Some(verdict) = summary.on_generated {
            let verdict = verdict.name();
            let seed = self.options.seed;
            report += &format!(
                "Note: it fails on generated cases, with a {verdict}. \
                 To see one, run this with --seed {seed} and no FILE.\n"
            );
        }
        report
    }

    fn first_line(&self, summary: &Summary) -> String {
        let files = counted(summary.files, "file");
        let mut line = format!("Passed {} in {files}", summary.passed);
        if self.options.uses_suite() {
            line += &format!(", from --seed {}", self.options.seed);
        }
        let elapsed = self.referee.elapsed();
        line += &format!(", in {:.1} s.", elapsed.as_secs_f64());
        if summary.untried_cases > 0 {
            let tried = summary.passed.cases;
            let all = tried + summary.untried_cases;
            line += &format!(" There was time for only {tried} of the suite's {all} cases.");
        }
        line + "\n"
    }

    /// The default limit leaves the start-up out, and a judge's does not.
    fn about_start_up(&self) -> Option<String> {
        let start_up = self.referee.history.start_up?;
        let is_left_out = self.options.time_limit.is_none();
        let note = || format!("Note: it takes {}\n", slow_start(start_up));
        (is_left_out && start_up > DEFAULT_LIMIT).then(note)
    }

    fn about_crlf(&self, input: &InputFile, verdict: Verdict) -> String {
        let way_to_see = match keep::save(self.options, "-crlf", input) {
            Some(([input, answers], note)) => format!(
                " (its answers are in {}): {}{note}",
                shown(&answers),
                self.options.to_repeat(&[Source::File(input)])
            ),
            None => ", add --save bug, which keeps them in a file.".into(),
        };
        format!(
            "Note: with CRLF line ends, which some judges' files have, it gets a {}.\n\
             The same cases pass with LF. To see the failure{way_to_see}\n",
            verdict.name()
        )
    }
}

/// The notes on what it printed, and on its time and memory.
fn about_runs(summary: &Summary) -> Vec<String> {
    let mut notes = Vec::new();
    let (kb, name) = &summary.most_memory;
    let mb = kb.div_ceil(1024);
    if mb > LITTLE_MEMORY_MB {
        notes.push(format!(
            "it was seen to use {mb} MB, on {name}. Some judges allow only \
             {LITTLE_MEMORY_MB} MB; Java and Node take about 40 MB to start."
        ));
    }
    if summary.has_trailing_blanks {
        notes.push(BLANKS.into());
    }
    if summary.lacks_final_newline {
        notes.push(NO_FINAL_NEWLINE.into());
    }
    if let Some(inputs) = summary.stderr.inputs() {
        let line = excerpt::first_line(&summary.stderr_bytes);
        notes.push(format!("it wrote to stderr on {inputs}: \"{line}\""));
    }
    if let Some(inputs) = summary.retried.inputs() {
        notes.push(format!(
            "it ran out of time on {inputs}, but passed when it was run again."
        ));
    }
    if let Some(inputs) = summary.untimed.inputs() {
        notes.push(format!(
            "its time on {inputs} is not known, since spelunk was paused during every try."
        ));
    }
    notes
}
