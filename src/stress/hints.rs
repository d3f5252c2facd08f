//! Where to look for the cause of a failure.
//!
//! A hint is one line: what was observed, and then what to check. Few observations have only one
//! cause, so a hint lists the usual ones and picks none. If a program has explained its own crash
//! on stderr, it gets the observation alone.

use super::compare::Difference;
use super::crash::Crash;
use super::finding::{Finding, Needs};
use super::options::Options;
use super::referee::{Referee, Verdict};
use super::sample::Tally;
use crate::case::{Case, Problem};

/// An input is large if it has more cells than this, or a side this long.
const SMALL_CELLS: usize = 100;
const LONG_SIDE: usize = 30;

struct Hint {
    seen: &'static str,
    advice: &'static str,
}

const ONLY_CRLF: Hint = Hint {
    seen: "The file fails only with CRLF line ends, which this input has too",
    advice: "check whether a CR is read as a cell, or hides a blank line",
};
const OWN_LAYOUT: Hint = Hint {
    seen: "The same cases pass when written cleanly, as here",
    advice: "`spelunk --strict FILE` shows how the file differs",
};
const LUCK: Hint = Hint {
    seen: "The failure does not repeat on every run",
    advice: "check for uninitialised memory, an index out of range, anything random, \
        or a time or a depth of recursion near its limit",
};
const NO_OUTPUT: Hint = Hint {
    seen: "It printed nothing on any input",
    advice: "check for a leftover freopen, output that is never flushed, \
        or a loop that stops reading too soon",
};
const NO_OUTPUT_ON_MAPS: Hint = Hint {
    advice: "check for a leftover freopen, output that is never flushed, \
        or a loop that never sees the blank line after a map (cin >> s and scanf skip it)",
    ..NO_OUTPUT
};
const LINE_BREAKS: Hint = Hint {
    seen: "Every answer is right, but the line breaks or blanks around them are not",
    advice: "print each at the start of a line of its own, with no blank lines",
};
const ONLY_FIRST: Hint = Hint {
    seen: "It prints only one of the answers",
    advice: "check that it sees where each case ends, and answers each until the terminator. \
        If your judge gives one case a file, pass --cases 1",
};
const ONE_TOO_MANY: Hint = Hint {
    seen: "It prints one line too many",
    advice: "check whether it takes the terminator for a case, answers a case twice, \
        or prints something of its own",
};
const ONLY_STATUS: Hint = Hint {
    seen: "The answers are right, but judges take any exit status but 0 as an error",
    advice: "check that main ends with return 0, and that nothing fails after the last answer",
};
const LATE_CRASH: Hint = Hint {
    seen: "It printed the right answers, and then crashed",
    advice: "check how it handles the terminator, and for a write outside an array",
};
const SMALL_STACK: Hint = Hint {
    seen: "This system would not give it the 256 MB stack that it gets elsewhere",
    advice: "besides a bad index or pointer, check for deep recursion or a large local array",
};
const STACK_ON_WINDOWS: Hint = Hint {
    seen: "Windows fixes a program's stack when it is linked, and judges often give more",
    advice: "unless the recursion is endless, link with -Wl,--stack,268435456 (gcc) \
        or /STACK:268435456 (Visual C++)",
};
const STATE_LEFT: Hint = Hint {
    seen: "Each case passes alone",
    advice: "look for state left from one case to the next, a line misread between them, \
        or a buffer too small for both",
};
const MANY_CASES: Hint = Hint {
    seen: "Of the inputs tried, none with fewer cases failed in this way",
    advice: "check for an array with a place for each case, state that is never reset, \
        or a buffer too small for the whole file",
};
const LARGE: Hint = Hint {
    seen: "Of the inputs tried, nothing smaller failed in this way",
    advice: "check what grows with size, such as arrays, queues, the value of infinity, \
        integer types (char, short) and any pruning",
};
const SLOW: Hint = Hint {
    seen: "It passed a smaller input",
    advice: "check for a cell that is searched many times, or a loop that never ends. \
        If it is only slow, raise --time-limit",
};
const ENDLESS: Hint = Hint {
    seen: "It was stopped before it ended",
    advice: "check for a loop that never ends, in reading or in the search, or a wait for a key. \
        If it is only slow, raise --time-limit",
};
const ILLEGAL: &str = "This input breaks the statement, as the file that it came from does.";

pub fn is_large(cases: &[Case]) -> bool {
    let has_long_side = |case: &Case| case.size.iter().any(|&side| side >= LONG_SIDE);
    Tally::of(cases).cells > SMALL_CELLS || cases.iter().any(has_long_side)
}

pub fn for_finding(finding: &Finding, options: &Options, referee: &Referee) -> Vec<String> {
    let has_written = !finding.trial.run.stderr.trim_ascii().is_empty();
    let is_explained = finding.trial.verdict == Verdict::Crash && has_written;
    let about_cause = match finding.needs {
        Needs::Nothing => from_output(finding, referee).or(from_input(finding, referee)),
        Needs::Crlf => Some(ONLY_CRLF),
        Needs::OwnLayout => Some(OWN_LAYOUT),
        Needs::Luck => Some(LUCK),
    };
    let about_crash = from_crash(finding, referee).filter(|_| !is_explained);

    let mut lines = Vec::new();
    for Hint { seen, advice } in about_crash.into_iter().chain(about_cause) {
        lines.push(match is_explained {
            true => format!("{seen}."),
            false => format!("{seen}: {advice}."),
        });
    }
    if options.command.is_bare_name()
        && let Some(path) = options.command.program_here()
    {
        let name = options.command.program();
        lines.push(format!(
            "The name {name} is looked for on your PATH: for the one in this folder, write {path}."
        ));
    }
    if !finding.sample.cases.iter().all(Case::is_legal) {
        lines.push(ILLEGAL.into());
    }
    lines
}

fn from_crash(finding: &Finding, referee: &Referee) -> Option<Hint> {
    let is_right = finding.trial.comparison().difference() == Difference::Same;
    match finding.trial.crash()? {
        Crash::StackOverflow => Some(STACK_ON_WINDOWS),
        Crash::Segfault if !referee.runner.has_large_stack => Some(SMALL_STACK),
        Crash::Status => is_right.then_some(ONLY_STATUS),
        _ => is_right.then_some(LATE_CRASH),
    }
}

fn from_output(finding: &Finding, referee: &Referee) -> Option<Hint> {
    if !finding.trial.has_ended_well() {
        return None;
    }
    let comparison = finding.trial.comparison();
    let lines = comparison.got.len();
    match comparison.difference() {
        Difference::NoOutput if !referee.has_printed => Some(match referee.problem {
            Problem::Dungeon => NO_OUTPUT,
            Problem::Chimp => NO_OUTPUT_ON_MAPS,
        }),
        Difference::LineBreaks => Some(LINE_BREAKS),
        Difference::MissingLines if lines == 1 => Some(ONLY_FIRST),
        Difference::SurplusLines if lines == comparison.expected.len() + 1 => Some(ONE_TOO_MANY),
        _ => None,
    }
}

fn from_input(finding: &Finding, referee: &Referee) -> Option<Hint> {
    let cases = &finding.sample.cases;
    let smaller_passes = referee.has_passed_smaller(cases);
    let overflows_char = finding.trial.comparison().largest_answer() > i8::MAX as u32;
    let needs_size = smaller_passes && (is_large(cases) || overflows_char);
    if finding.trial.verdict == Verdict::TimeOut {
        Some(if needs_size { SLOW } else { ENDLESS })
    } else if finding.each_passes_alone {
        Some(STATE_LEFT)
    } else if smaller_passes && cases.len() > 2 {
        Some(MANY_CASES)
    } else {
        needs_size.then_some(LARGE)
    }
}
