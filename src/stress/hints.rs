//! The likely causes of a failure. Each is one line, and is given only when its evidence is there.

use super::compare::Difference;
use super::finding::{Finding, Needs};
use super::options::Options;
use super::process::{End, STACK_BYTES};
use super::referee::{Referee, Verdict};
use super::sample::Tally;
use crate::case::Case;
use std::process::ExitStatus;

/// An input is large if it has more cells than this, or a side this long.
const SMALL_CELLS: usize = 100;
const LONG_SIDE: usize = 30;
/// More cases than this are too many for the state left by one of them to explain.
const FEW_CASES: usize = 8;
/// The exit code of a Windows program whose stack has overflowed.
const STATUS_STACK_OVERFLOW: u32 = 0xc000_00fd;

const STACK_ON_WINDOWS: &str = "Judges likely give a larger stack: link with \
    -Wl,--stack,268435456 (gcc) or /STACK:268435456 (Visual C++).";
const ONLY_CRLF: &str = "It fails only with CRLF line ends, which this input has: likely a CR is \
    read as a cell, or hides a blank line.";
const OWN_LAYOUT: &str = "The same cases pass when written cleanly, as here. \
    `spelunk --strict FILE` shows how the file differs.";
const LUCK: &str = "The failure does not repeat on every run: \
    look for uninitialised memory, or a time near the limit.";
const NO_OUTPUT: &str = "It prints nothing at all: likely a leftover freopen, \
    or it writes to a file instead of standard output.";
const ONLY_FIRST: &str = "Only the first case is answered: likely it should read until the \
    terminator. If your judge gives one case a file, pass --cases 1.";
const ONE_TOO_MANY: &str =
    "It prints one line too many: likely it takes the terminator for a case.";
const STATE_LEFT: &str = "Neither case fails alone: look for state left from one case to the next.";
const MANY_CASES: &str =
    "Fewer cases pass: likely an array with a place for each case, or a count that is never reset.";
const LARGE: &str =
    "Smaller inputs pass: likely a queue or an array is too small, or the value of infinity is.";
const SLOW: &str = "Smaller inputs pass: likely a cell is searched many times, as when it is \
    marked too late. If it is only slow, raise --time-limit.";
const ENDLESS: &str = "It likely loops without end, or waits for more input. If it is only slow, \
    raise --time-limit.";
const ONLY_STATUS: &str = "The answers are right, but judges take any exit status but 0 as an error: \
    likely main should return 0.";
const ILLEGAL: &str = "This input breaks the statement, as the file that it came from does.";

pub fn is_stack_overflow(code: Option<i32>) -> bool {
    code == Some(STATUS_STACK_OVERFLOW as i32)
}

pub fn is_large(cases: &[Case]) -> bool {
    let has_long_side = |case: &Case| case.size.iter().any(|&side| side >= LONG_SIDE);
    Tally::of(cases).cells > SMALL_CELLS || cases.iter().any(has_long_side)
}

pub fn for_finding(finding: &Finding, options: &Options, referee: &Referee) -> Vec<String> {
    let mut hints = Vec::new();
    let cause = match finding.needs {
        Needs::Nothing => from_output(finding, referee).or(from_input(finding)),
        Needs::Crlf => Some(ONLY_CRLF),
        Needs::OwnLayout => Some(OWN_LAYOUT),
        Needs::Luck => Some(LUCK),
    };
    if let End::Exited(status) = finding.trial.run.end {
        hints.extend(about_stack(status, referee));
    }
    hints.extend(cause.map(String::from));
    if options.command.is_bare_name()
        && let Some(path) = options.command.program_here()
    {
        let name = options.command.program();
        hints.push(format!(
            "The {name} on your PATH was run: for the one in this folder, write {path}."
        ));
    }
    if !finding.sample.cases.iter().all(Case::is_legal) {
        hints.push(ILLEGAL.into());
    }
    hints
}

fn about_stack(status: ExitStatus, referee: &Referee) -> Option<String> {
    if is_stack_overflow(status.code()) {
        return Some(STACK_ON_WINDOWS.into());
    }
    let is_by_signal = status.code().is_none();
    let megabytes = STACK_BYTES >> 20;
    (is_by_signal && !referee.runner.has_large_stack).then(|| {
        format!(
            "This system would not give it a {megabytes} MB stack, as judges do, \
             so it may have overflowed."
        )
    })
}

fn from_output(finding: &Finding, referee: &Referee) -> Option<&'static str> {
    let comparison = finding.trial.comparison();
    let surplus = comparison
        .got
        .len()
        .saturating_sub(comparison.expected.len());
    let has_status =
        matches!(finding.trial.run.end, End::Exited(status) if status.code().is_some());
    let is_quiet = finding.trial.run.stderr.is_empty();
    match (finding.trial.verdict, comparison.difference()) {
        (Verdict::WrongAnswer, Difference::NoOutput) if !referee.has_printed => Some(NO_OUTPUT),
        (Verdict::WrongAnswer, Difference::MissingLines) if comparison.got.len() == 1 => {
            Some(ONLY_FIRST)
        }
        (Verdict::WrongAnswer, Difference::SurplusLines) if surplus == 1 => Some(ONE_TOO_MANY),
        (Verdict::Crash, Difference::Same) if has_status && is_quiet => Some(ONLY_STATUS),
        _ => None,
    }
}

fn from_input(finding: &Finding) -> Option<&'static str> {
    let cases = &finding.sample.cases;
    let needs_large = finding.smaller_passes && is_large(cases);
    if finding.trial.verdict == Verdict::TimeOut {
        Some(if needs_large { SLOW } else { ENDLESS })
    } else if finding.none_fails_alone {
        Some(STATE_LEFT)
    } else if finding.smaller_passes && cases.len() > FEW_CASES {
        Some(MANY_CASES)
    } else {
        needs_large.then_some(LARGE)
    }
}
