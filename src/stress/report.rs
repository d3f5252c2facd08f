//! Tells of a failure, on one screen where the input allows.

use super::compare::Difference;
use super::crash::Crash;
use super::finding::{Finding, Needs};
use super::options::Options;
use super::process::End;
use super::referee::{DEFAULT_LIMIT, Referee, Trial, Verdict};
use super::sample::{Tally, Test};
use super::{excerpt, hints, temporary};
use crate::case::{self, Case, Problem};
use crate::explain::{self, Style};
use crate::text::shown;
use std::time::Duration;

const MOST_INPUT_LINES: usize = 50;
const MOST_LISTED_SIZES: usize = 5;
const NO_TERMINATOR: &str = "Note: it passed a trivial file only without the terminator, so that \
    was left out of every file. Check that your judge leaves it out too.\n";

pub struct Reporter<'r> {
    pub options: &'r Options,
    pub referee: &'r Referee<'r>,
    pub style: Style,
}

impl Reporter<'_> {
    pub fn failure(&self, finding: &Finding, test: &Test) -> String {
        let cases = &finding.sample.cases;
        let mut report = format!("{}, on {}.\n", self.verdict(finding), Tally::of(cases));
        report += &origin(finding, test);
        report += self.about_terminator();
        for hint in self.hints(finding) {
            report += &format!("{hint}\n");
        }

        let is_large = hints::is_large(cases);
        let printed = self.printable(cases);
        match &printed {
            Some(text) => report += &format!("\nInput:\n{text}\n"),
            None => report += &format!("\nThe input ({}) is too big to print.\n", sizes(cases)),
        }
        if printed.is_none() || is_large {
            report += &format!("{}\n\n", self.whereabouts(finding));
        }
        report += &outputs(&finding.trial);
        if printed.is_some() && !is_large {
            report += &self.drawing(finding).unwrap_or_default();
        }
        report + &format!("To repeat: {}\n", self.options.to_repeat())
    }

    /// A line to say so, if the inputs had no terminator.
    pub fn about_terminator(&self) -> &'static str {
        match self.referee.gives_terminator {
            true => "",
            false => NO_TERMINATOR,
        }
    }

    /// The time limit, and what it is made of.
    pub fn limit(&self) -> String {
        match self.options.time_limit {
            Some(limit) => format!("{} s", limit.as_secs_f64()),
            None => {
                let start_up = seconds(self.referee.start_up.unwrap_or_default());
                format!("{} s plus {start_up} to start", DEFAULT_LIMIT.as_secs())
            }
        }
    }

    fn verdict(&self, finding: &Finding) -> String {
        let trial = &finding.trial;
        match trial.run.end {
            _ if trial.verdict == Verdict::TooSlow => "Right, but too slow".into(),
            End::OutOfTime => {
                let to_hundredths = (100.0 * trial.limit.as_secs_f64()).round() / 100.0;
                format!("Time-out: still running after {to_hundredths} s")
            }
            End::Exited(status) => match trial.crash() {
                None => "Wrong answer".into(),
                Some(Crash::StackOverflow) => "Crash: stack overflow".into(),
                Some(Crash::AccessViolation) => format!("Crash: access violation ({status})"),
                Some(_) => format!("Crash: {status}"),
            },
            End::TooMuchOutput => "Wrong answer: stopped for printing far too much".into(),
        }
    }

    fn hints(&self, finding: &Finding) -> Vec<String> {
        if finding.trial.verdict != Verdict::TooSlow {
            return hints::for_finding(finding, self.options, self.referee);
        }
        let time = finding.trial.run.time;
        let enough = (2.0 * time.as_secs_f64()).ceil();
        vec![
            format!(
                "It took {}, and the limit is {}.",
                seconds(time),
                self.limit()
            ),
            format!("If your judge allows longer, test the rest with --time-limit {enough}."),
        ]
    }

    /// The cases as text, if that fits a screen.
    fn printable(&self, cases: &[Case]) -> Option<String> {
        let file = case::file(self.options.problem, cases);
        let text = String::from_utf8_lossy(self.referee.as_given(&file)).into_owned();
        let is_short = text.lines().count() <= MOST_INPUT_LINES;
        let is_narrow = text.lines().all(|line| line.len() <= self.style.width);
        (is_short && is_narrow).then_some(text)
    }

    /// Where to find an input that is too large to copy from the screen.
    fn whereabouts(&self, finding: &Finding) -> String {
        let file = match self.options.saved_files() {
            Some([input, _]) => Ok(input),
            None => temporary::kept(self.referee.as_given(&finding.sample.text)),
        };
        match file {
            Ok(file) => format!("It is kept in {}", shown(&file)),
            Err(error) => {
                format!("It could not be kept ({error}). Add --save NAME to write it to NAME.in.")
            }
        }
    }

    /// The right route, where a wrong number calls for one and there is more to it than one step.
    fn drawing(&self, finding: &Finding) -> Option<String> {
        let index = finding.trial.first_wrong_case()?;
        let case = &finding.sample.cases[index];
        let has_wrong_value = finding.trial.comparison().difference() == Difference::Value;
        if !has_wrong_value || case.cells.len() <= 2 || finding.needs == Needs::Crlf {
            return None;
        }
        let drawing = explain::drawing(case.size, || case.clone(), self.style);
        Some(format!("Case {}, solved:\n{drawing}", index + 1))
    }
}

pub fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}

fn origin(finding: &Finding, test: &Test) -> String {
    let mut place = test.name.clone();
    if let Some(index) = finding.blamed {
        place += &format!(", case {}", test.skipped + index + 1);
    }
    let [found, first] = [&finding.sample.cases, &test.sample.cases];
    if Tally::of(found).cells < Tally::of(first).cells {
        format!("It was shrunk from {place}.\n")
    } else if found == first {
        format!("It is from {place}.\n")
    } else {
        format!("It was made from {place}.\n")
    }
}

fn outputs(trial: &Trial) -> String {
    let mut text = String::new();
    if trial.verdict != Verdict::TooSlow {
        text += &excerpt::outputs(&trial.comparison());
    }
    if !trial.run.stderr.is_empty() {
        text += &excerpt::stderr(&trial.run.stderr);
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
