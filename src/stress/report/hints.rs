//! Where to look for the cause of a failure.
//!
//! A hint is one line: what was observed, and then what to check. Few observations have only one
//! cause, so a hint lists the usual ones and picks none. Every failure gets a hint, and it comes
//! from the most telling observation: a program that needs two cases to go wrong is told of that,
//! and not of which way its answer is off.

use crate::case::{Case, Problem};
use crate::stress::input_file::Tally;
use crate::stress::process::{Crash, End, STACK_MB, has_sanitizer_report};
use crate::stress::referee::{Difference, History, Miss, Verdict};
use crate::stress::session::{Failure, Needs};
use crate::text::{counted, seconds};
use std::time::Duration;

/// An input is large if it has more cells than this, or a side this long.
const SMALL_CELLS: usize = 100;
const LONG_SIDE: usize = 30;

pub struct Evidence<'e> {
    pub failure: &'e Failure,
    pub history: &'e History,
    pub limit: Duration,
    pub has_large_stack: bool,
}

impl Evidence<'_> {
    pub fn hints(&self) -> Vec<String> {
        let about_end = self.about_end();
        let is_explained = matches!(about_end.as_deref(), Some(SANITIZER | ONLY_STATUS));
        let about_cause = self.about_needs().or_else(|| self.about_time());
        let about_cause = about_cause.or_else(|| self.about_form());
        let about_cause = about_cause.or_else(|| self.about_input());
        let mut hints: Vec<_> = about_end.into_iter().chain(about_cause).collect();
        if hints.is_empty() {
            hints.push(self.about_result());
        }
        if self.failure.judged.verdict == Verdict::Crash && !is_explained {
            hints.push(TRACE.into());
        }
        hints
    }

    /// What there is to say of a crash, whatever input it needs.
    fn about_end(&self) -> Option<String> {
        let judged = &self.failure.judged;
        let is_right = judged.comparison().is_same();
        let crash = Crash::of(judged.run.end)?;
        if has_sanitizer_report(&judged.run.stderr) {
            return Some(SANITIZER.into());
        }
        Some(match crash {
            Crash::StackOverflow => format!(
                "Windows fixes a program's stack when it is linked, and judges often give more: \
                 unless the recursion is endless, link with -Wl,--stack,{0} (gcc) \
                 or /STACK:{0} (Visual C++).",
                STACK_MB << 20
            ),
            Crash::Segfault if !self.has_large_stack => format!(
                "On this system it does not get the {STACK_MB} MB stack that it gets elsewhere: \
                 besides a bad index or pointer, check for deep recursion or a large local array."
            ),
            Crash::Status if is_right => ONLY_STATUS.into(),
            _ if is_right => LATE_CRASH.into(),
            _ => return None,
        })
    }

    fn about_needs(&self) -> Option<String> {
        match self.failure.needs {
            Needs::Nothing => None,
            Needs::Crlf => Some(ONLY_CRLF.into()),
            Needs::OwnLayout => Some(OWN_LAYOUT.into()),
            Needs::Luck => Some(LUCK.into()),
        }
    }

    fn about_time(&self) -> Option<String> {
        let seen = match self.has_passed_smaller() {
            true => "It passed a smaller input",
            false => "It was not seen to pass a smaller input",
        };
        let start_up = self.history.start_up.unwrap_or_default();
        match self.failure.judged.verdict {
            Verdict::TooSlow if start_up > self.limit => {
                Some(format!("It takes {}", slow_start(start_up)))
            }
            Verdict::TimeOut if start_up > self.limit => {
                Some(format!("It takes {} {RAISE_LIMIT}", slow_start(start_up)))
            }
            Verdict::TooSlow => Some(format!("{seen}: {TOO_MUCH_WORK}.")),
            Verdict::TimeOut if self.failure.each_passes_alone => {
                Some(format!("{STATE_LEFT} {TIMES_ADD_UP} {RAISE_LIMIT}"))
            }
            Verdict::TimeOut if self.has_passed_smaller() => Some(format!(
                "{seen}: {TOO_MUCH_WORK}, and for a loop that never ends. {RAISE_LIMIT}"
            )),
            Verdict::TimeOut => Some(format!("{ENDLESS} {RAISE_LIMIT}")),
            _ => None,
        }
    }

    /// The faults that lie in reading or printing, and not in the search.
    fn about_form(&self) -> Option<String> {
        let judged = &self.failure.judged;
        if judged.verdict != Verdict::WrongAnswer {
            return None;
        }
        let is_cut_short = matches!(judged.run.end, End::TooMuchOutput);
        Some(match self.failure.difference() {
            _ if is_cut_short => FLOOD.into(),
            _ if self.history.has_one_output() => self.about_one_output(),
            Difference::Order => ORDER.into(),
            Difference::OtherText => {
                format!(
                    "The right answers are there, with other text or line breaks: {ONLY_ANSWERS}"
                )
            }
            _ => return None,
        })
    }

    fn about_one_output(&self) -> String {
        let misreading = self.usual_misreading();
        let causes = format!(
            "a freopen or another file of its own (judges define ONLINE_JUDGE), {WRONG_INPUT}, \
             or reading that goes astray ({misreading})"
        );
        let judged = &self.failure.judged;
        if !judged.comparison().is_all_answers(self.problem()) {
            // A program that has its own word for no route, and never finds one, is constant too.
            format!(
                "{} Its output was also the same on the inputs tried: check for {causes}, or a \
                 search that never finds a route.",
                self.about_wording()
            )
        } else if judged.run.stdout.is_empty() {
            format!(
                "It printed nothing on the inputs tried: check for a main that is never called, \
                 output that is never flushed, {causes}."
            )
        } else if self.failure.difference() == Difference::Value(Miss::RouteMissed) {
            // A program that answers one case, and never finds a route, is as constant as any.
            format!(
                "Its output was the same on the inputs tried, and it finds no route: check for \
                 {causes}; and check {}.",
                self.ways_to_miss_a_route()
            )
        } else {
            format!("Its output was the same on the inputs tried: check for {causes}.")
        }
    }

    fn about_input(&self) -> Option<String> {
        let Failure { input, judged, .. } = self.failure;
        let has_long_side = |case: &Case| case.size.iter().any(|&side| side >= LONG_SIDE);
        let has_many_cells = Tally::of(&input.cases).cells > SMALL_CELLS;
        let overflows_char = judged.comparison().largest_answer() > i8::MAX as u32;
        let is_large = has_many_cells || overflows_char || input.cases.iter().any(has_long_side);
        if self.failure.each_passes_alone {
            // Each may pass alone only because it then has no other case to be mixed up with.
            let has_wrong_count = self.failure.difference() == Difference::Count;
            let is_miscounted = has_wrong_count && judged.verdict == Verdict::WrongAnswer;
            (!is_miscounted).then(|| STATE_LEFT.into())
        } else if !self.history.has_answered_smaller(input) {
            None
        } else if input.cases.len() > 2 {
            Some(MANY_CASES.into())
        } else {
            is_large.then(|| LARGE.into())
        }
    }

    /// When nothing else is special: which way the result is wrong.
    fn about_result(&self) -> String {
        let forbidden_steps = match self.problem() {
            Problem::Dungeon => "through rock, diagonally or over an edge",
            Problem::Chimp => {
                "onto a gate again (the usual one), through a wall, or with a bomb too many"
            }
        };
        let missed = match self.problem() {
            Problem::Dungeon => "a misread cell, a direction left out, a wrong bound",
            Problem::Chimp => "a gate left out, a wrong count or choice of bombs",
        };
        let misread = match self.problem() {
            Problem::Dungeon => "a size is levels, rows, columns",
            Problem::Chimp => "a map need not be square",
        };
        match self.failure.difference() {
            _ if self.failure.judged.verdict == Verdict::Crash => self.about_crash(),
            Difference::Count => self.about_count(),
            Difference::Value(Miss::RouteMissed) => format!(
                "It finds no route: check {}, or the reading ({misread}; {}).",
                self.ways_to_miss_a_route(),
                self.usual_misreading()
            ),
            Difference::Value(Miss::Worse) => format!(
                "Its answer is worse than the best: check whether it miscounts, or misses the best \
                 route, as by {missed}, or keeping the first way to a cell when a later one is better."
            ),
            Difference::Value(Miss::Better) => format!(
                "Its answer is better than is possible: check whether it misreads ({misread}) or \
                 miscounts, or takes a step that the statement forbids, such as {forbidden_steps}."
            ),
            Difference::Value(Miss::NoRoute) => format!(
                "It gives a number where there is no route: check what it prints when it finds none \
                 (is that set before every case?), whether it misreads ({misread}), and for a step \
                 that the statement forbids, such as {forbidden_steps}."
            ),
            _ => self.about_wording(),
        }
    }

    fn about_wording(&self) -> String {
        let hint = format!("Not every line is an answer in the statement's words: {ONLY_ANSWERS}");
        let comparison = self.failure.judged.comparison();
        let fits = |problem| comparison.is_all_answers(problem);
        match Problem::ALL.into_iter().any(fits) {
            true => hint + " Its lines are worded as the other problem's answers are.",
            false => hint,
        }
    }

    fn about_crash(&self) -> String {
        let advice = format!("check for {CRASH}, or an exit with a status other than 0.");
        match self.failure.on_ordinary {
            None => format!("It crashed, and the right answers were not there: {advice}"),
            Some(Verdict::Crash) => format!(
                "It failed on every input tried: check for {CRASH}, {WRONG_INPUT}, a syntax \
                 error, or a missing script, class or input.txt."
            ),
            Some(verdict) => format!(
                "It crashed here, but got a {} on an ordinary case of several rows: {advice}",
                verdict.name()
            ),
        }
    }

    fn about_count(&self) -> String {
        let comparison = self.failure.judged.comparison();
        let answers = comparison.got.len();
        let cases = comparison.expected.len();
        let advice = match answers {
            _ if answers > cases => TOO_MANY,
            1 => &format!(
                "check that it sees where each case ends ({}), and answers each until the \
                 terminator. If your judge gives one case a file, pass --cases 1.",
                self.usual_misreading()
            ),
            _ => TOO_FEW,
        };
        let [answers, cases] = [counted(answers, "answer"), counted(cases, "case")];
        format!("It printed {answers} for {cases}: {advice}")
    }

    fn usual_misreading(&self) -> &'static str {
        match self.problem() {
            Problem::Dungeon => "%c and getchar read line ends",
            Problem::Chimp => "cin >> s and %s skip blank lines",
        }
    }

    fn ways_to_miss_a_route(&self) -> String {
        let own = match self.problem() {
            Problem::Dungeon => "entering E",
            Problem::Chimp => {
                "a gate left out, entering $, 0 taken for none, the value of infinity"
            }
        };
        format!(
            "visited marks (set too early, or shared between rows), bounds, \
             a direction left out, {own}"
        )
    }

    fn has_passed_smaller(&self) -> bool {
        self.history.has_passed_smaller(&self.failure.input)
    }

    fn problem(&self) -> Problem {
        self.failure.input.layout.problem
    }
}

/// What follows "it takes", for a pass as for a failure.
pub fn slow_start(time: Duration) -> String {
    let time = seconds(time);
    format!(
        "{time} even on a trivial file. A judge counts that time, unless it is spent compiling."
    )
}

const SANITIZER: &str = "A sanitizer reported the crash: look under Stderr for the cause, and for \
    your own source line. If a plain build passes, that may be by luck.";
const ONLY_STATUS: &str = "The answers are right, but judges take any exit status but 0 as an \
    error: check that main ends with return 0, and that nothing fails after the last answer, \
    such as reading the terminator.";
const LATE_CRASH: &str = "It printed the right answers, and then crashed: check how it handles \
    the terminator, and for a write outside an array.";
const CRASH: &str = "an index out of range, a misread line, an empty queue, endless recursion";
const TRACE: &str = "A trace on stderr shows where it crashed. In C and C++, end the compiler's \
    command with -O1 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS to get one. \
    MinGW gives none: leave out the -fsanitize flag there.";
const WRONG_INPUT: &str = "a count of cases read first (there is none), code for the other problem";

const ONLY_CRLF: &str = "The file fails only with CRLF line ends, which this input has too: \
    check whether a CR is read as a cell, or hides a blank line.";
const OWN_LAYOUT: &str = "This failure needs the file's own layout: `spelunk --strict FILE` shows \
    how that differs from a clean copy.";
const LUCK: &str = "The failure does not repeat on every run: check for uninitialised memory, an \
    index out of range, anything random, or a time or a depth of recursion near its limit.";

const TOO_MUCH_WORK: &str = "check for cells that are searched many times, or slow work for each \
    cell or case (such as looking through a list of visited cells, or clearing a huge array)";
const ENDLESS: &str = "It was stopped before it ended: check for a loop that never ends, \
    in reading or in the search, or a wait for a key.";
const TIMES_ADD_UP: &str = "Their times may also just add up.";
const RAISE_LIMIT: &str = "If it is only slow, raise --time-limit.";

const FLOOD: &str = "It went on printing: check for a debug line in a loop, or for a loop that \
    misses the terminator and the end of the input, as after a freopen that failed.";
const ORDER: &str = "The right lines are there, in another order: check for two output streams \
    (printf or puts with cout, after sync_with_stdio(false)), or answers kept to be printed later.";
const ONLY_ANSWERS: &str = "check that each is just as under Expected, on a line of its own, \
    with no prompt, case number, debug line or blank line, and all through one stream.";

const STATE_LEFT: &str = "Each case passes alone: look for state left from one case to the next, \
    a line misread between them, or a buffer too small for both.";
const MANY_CASES: &str = "Of the inputs tried, none with fewer cases failed in this way: check \
    for an array with a place for each case, state that is never reset, or a buffer too small for \
    the whole file.";
const LARGE: &str = "Of the inputs tried, nothing smaller failed in this way: check what grows \
    with size, such as arrays, queues (is a cell queued many times?), the depth of recursion, \
    the value of infinity, integer types (char, short) and any pruning.";

const TOO_MANY: &str = "check whether it takes the terminator or a blank line for a case, answers \
    a case twice, or prints something of its own.";
const TOO_FEW: &str = "check that it answers every case, with a route or without, and takes no \
    size or row for the terminator.";
