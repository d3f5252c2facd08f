//! Tells of a failure, on one screen where the input allows.

use super::hints::Evidence;
use super::{NO_TERMINATOR, Reporter, excerpt, keep};
use crate::case::{Case, Problem};
use crate::explain;
use crate::stress::input_file::{InputFile, LineEnds, Tally};
use crate::stress::process::{Crash, End, temporary};
use crate::stress::referee::{Difference, JudgedRun, Verdict};
use crate::stress::session::{Failure, Needs};
use crate::text::{seconds, shown};

/// An input is shown, with its route, if it has no more cells and lines than these. That takes in
/// the least input for each limit of 30, of which 30x1x1 is the longest, at 62 lines.
const MOST_SHOWN_CELLS: usize = 400;
const MOST_SHOWN_LINES: usize = 70;
const MOST_LISTED_SIZES: usize = 5;
const CLEAN_COPY: &str = "Input (this is the clean copy, which gets the right answers)";
const TOO_LARGE: &str =
    "This input is over the statement's sizes, as the file that it came from is.";

impl Reporter<'_, '_> {
    pub(super) fn failure(&self, failure: &Failure) -> String {
        let Failure { input, judged, .. } = failure;
        let mut report = format!("{}, on {}.\n", verdict(judged), Tally::of(&input.cases));
        report += &origin(failure);
        if !input.layout.has_terminator {
            report += NO_TERMINATOR;
        }
        for line in self.advice(failure) {
            report += &format!("{line}\n");
        }
        if let Some(slow) = &failure.outweighed {
            let [verdict, place] = [slow.judged.verdict.name(), &place(slow)];
            let limit = self.limit();
            report += &format!("Note: it also had a {verdict} on {place}; the limit is {limit}.\n");
        }

        let (heading, subject) = match failure.needs {
            Needs::OwnLayout => (CLEAN_COPY, "The file that fails"),
            _ => ("Input", "It"),
        };
        let text = self.to_show(input);
        let is_shown = text.is_some();
        report += &match text {
            Some(text) => format!("\n{heading}:\n{text}\n"),
            None => format!(
                "\nThe input ({}) is too big to print.\n",
                sizes(&input.cases)
            ),
        };
        if let Some(whereabouts) = self.keep(input, is_shown) {
            report += &format!("{subject} {whereabouts}\n\n");
        }
        report += &outputs(judged);
        if is_shown {
            report += &self.drawing(failure).unwrap_or_default();
        }
        report
            + &format!(
                "To repeat: {}\n",
                self.options.to_repeat(&self.options.sources)
            )
    }

    fn advice(&self, failure: &Failure) -> Vec<String> {
        let evidence = Evidence {
            failure,
            history: &self.referee.history,
            limit: self.referee.limit(),
            has_large_stack: self.has_large_stack,
        };
        let mut lines = evidence.hints();
        if failure.judged.verdict == Verdict::TooSlow {
            let time = failure.judged.run.time;
            let enough = (2.0 * time.as_secs_f64()).ceil();
            let [time, limit] = [seconds(time), self.limit()];
            lines.insert(0, format!("It took {time}, and the limit is {limit}."));
            lines.push(format!(
                "It is right only so far, since the testing stopped here. \
                 If your judge allows longer, test the rest with --time-limit {enough}."
            ));
        }
        let command = &self.options.command;
        if command.is_bare_name()
            && let Some(path) = command.program_here()
        {
            let name = command.program();
            lines.push(format!(
                "The name {name} is looked for on your PATH: for the one in this folder, write {path}."
            ));
        }
        if !failure.input.cases.iter().all(Case::is_legal) {
            lines.push(TOO_LARGE.into());
        }
        lines
    }

    /// The cases as text, unless there is too much of it to read.
    fn to_show(&self, input: &InputFile) -> Option<String> {
        if Tally::of(&input.cases).cells > MOST_SHOWN_CELLS {
            return None;
        }
        let text = String::from_utf8(input.rewritten(LineEnds::Lf).text).ok()?;
        let is_short = text.lines().count() <= MOST_SHOWN_LINES;
        let is_narrow = text.lines().all(|line| line.len() <= self.style.width);
        (is_short && is_narrow).then_some(text)
    }

    /// Where the input has been put, in words that follow its name. One that is neither shown nor
    /// saved would be lost, so that goes to the temporary folder.
    fn keep(&self, input: &InputFile, is_shown: bool) -> Option<String> {
        if let Some((files, note)) = keep::save(self.options, "", input) {
            let [input, answers] = files.map(|file| shown(&file));
            return Some(format!(
                "is kept in {input}, and its answers in {answers}{note}"
            ));
        }
        (!is_shown).then(|| match temporary::kept(&input.text) {
            Ok(file) => format!("is kept in {}", shown(&file)),
            Err(error) => {
                format!("could not be kept ({error}). Add --save NAME to write it to NAME.in.")
            }
        })
    }

    /// The right route, if the fault may be in the search.
    fn drawing(&self, failure: &Failure) -> Option<String> {
        let index = failure.judged.first_wrong_case()?;
        let case = &failure.input.cases[index];
        let has_wrong_value = matches!(failure.difference(), Difference::Value(_));
        let misreads = failure.needs == Needs::Crlf || self.referee.history.has_one_output();
        if !has_wrong_value || misreads {
            return None;
        }
        let drawing = explain::drawing(case.size, || case.clone(), self.style);
        Some(format!("Case {}, solved:\n{drawing}", index + 1))
    }
}

fn verdict(judged: &JudgedRun) -> String {
    match judged.run.end {
        _ if judged.verdict == Verdict::TooSlow => "Right, but too slow".into(),
        End::OutOfTime => {
            let to_hundredths = (100.0 * judged.limit.as_secs_f64()).round() / 100.0;
            format!("Time-out: still running after {to_hundredths} s")
        }
        End::Exited(status) => match Crash::of(judged.run.end) {
            None => "Wrong answer".into(),
            Some(Crash::StackOverflow) => "Crash: stack overflow".into(),
            Some(Crash::AccessViolation) => format!("Crash: access violation ({status})"),
            Some(_) => format!("Crash: {status}"),
        },
        End::TooMuchOutput => "Wrong answer: stopped for printing far too much".into(),
    }
}

/// The file, and the case if that is known.
fn place(Failure { origin, blamed, .. }: &Failure) -> String {
    let mut place = origin.name.clone();
    if let Some(index) = blamed {
        place += &format!(", case {}", origin.skipped + index + 1);
    }
    place
}

fn origin(failure: &Failure) -> String {
    let place = place(failure);
    let [found, first] = [&failure.input.cases, &failure.origin.input.cases];
    if Tally::of(found).cells < Tally::of(first).cells {
        format!("It was shrunk from {place}.\n")
    } else if found == first {
        format!("It is from {place}.\n")
    } else {
        format!("It was made from {place}.\n")
    }
}

fn outputs(judged: &JudgedRun) -> String {
    let mut text = String::new();
    if judged.verdict != Verdict::TooSlow {
        text += &excerpt::outputs(judged);
    }
    if !judged.run.stderr.is_empty() {
        text += &excerpt::stderr(&judged.run.stderr);
    }
    if !text.is_empty() {
        text += "\n";
    }
    text
}

fn sizes(cases: &[Case]) -> String {
    let size = |case: &Case| match (case.problem, case.size) {
        (Problem::Dungeon, [levels, rows, cols]) => format!("{levels}x{rows}x{cols}"),
        (Problem::Chimp, [_, rows, cols]) => format!("{rows}x{cols}"),
    };
    let mut sizes: Vec<_> = cases.iter().take(MOST_LISTED_SIZES).map(size).collect();
    if cases.len() > MOST_LISTED_SIZES {
        sizes.push("...".into());
    }
    sizes.join(", ")
}
