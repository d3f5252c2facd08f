//! A few lines of what a program printed, made safe for a terminal.

use crate::stress::process::has_sanitizer_report;
use crate::stress::referee::{JudgedRun, lines};
use crate::text::{counted, cut_short};
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

const MOST_OUTPUT_LINES: usize = 4;
/// Stderr is shown whole if it has no more lines than this.
const SHORT_STDERR_LINES: usize = 20;
/// Of a longer one: the lines shown from its start, and the source files that get a line each.
/// A sanitizer's and a container's own files come before the program's, and may be many.
const HEAD_LINES: usize = 3;
const MOST_FILES: usize = 12;
const MOST_LINE_CHARS: usize = 160;
/// A line of a trace ends in its place, so this much of a long one's end is shown too.
const LINE_END_CHARS: usize = 60;
const GAP: &str = "...";

/// Both outputs up to their first difference, which is marked if it is hard to see.
pub fn outputs(judged: &JudgedRun) -> String {
    let comparison = judged.comparison();
    let first = (comparison.right_lines + 1).saturating_sub(MOST_OUTPUT_LINES);
    let window = first..first + MOST_OUTPUT_LINES;
    let mut got = shown(&comparison.got, window.clone());
    if let Some(right_bytes) = comparison.near_miss() {
        let right_part = &comparison.got[comparison.right_lines][..right_bytes];
        let indent = " ".repeat(safe(right_part).chars().count());
        let below_wrong_line = comparison.right_lines - first + 1;
        got.insert(below_wrong_line, format!("{indent}^ the first difference"));
    }
    let expected = shown(&comparison.expected, window);
    section("Expected", &judged.expected, first, &expected)
        + &section("Got", &judged.run.stdout, first, &got)
}

pub fn first_line(bytes: &[u8]) -> String {
    let line = lines(bytes).into_iter().find(|line| has_words(line));
    safe(line.unwrap_or(bytes).trim_ascii())
}

pub fn stderr(bytes: &[u8]) -> String {
    let all = lines(bytes);
    let mut shown = Vec::new();
    let mut next = 0;
    for index in telling_lines(&all) {
        if all[next..index].iter().any(|line| has_words(line)) {
            shown.push(GAP.into());
        }
        shown.push(both_ends(all[index]));
        next = index + 1;
    }
    section("Stderr", bytes, 0, &shown)
}

/// Which lines to show. Java puts a crash's cause first and Python last, a sanitizer buries the
/// source line in the middle, and so does the C++ library its `Error:`.
fn telling_lines(all: &[&[u8]]) -> BTreeSet<usize> {
    let worded: Vec<_> = (0..all.len()).filter(|&i| has_words(all[i])).collect();
    if all.len() <= SHORT_STDERR_LINES || worded.is_empty() {
        return (0..all.len().min(SHORT_STDERR_LINES)).collect();
    }
    let mut chosen = BTreeSet::new();
    chosen.extend(worded.iter().find(|&&i| all[i].starts_with(b"Error: ")));
    // A log would crowd out a sanitizer's report, but its last two lines may tell of an exception.
    let report = worded.iter().position(|&i| has_sanitizer_report(all[i]));
    let (log, worded) = worded.split_at(report.unwrap_or(0));
    chosen.extend(log.iter().rev().take(2));
    chosen.extend(worded.iter().take(HEAD_LINES));
    chosen.extend(worded.last());

    // If the program wrote something of its own first, the cause is just above a trace. Node
    // quotes the source before that, so it may be the second.
    let is_place = |index: usize| file_named(all[index]).is_some();
    let starts_trace = |pair: &&[usize]| !is_place(pair[0]) && is_place(pair[1]);
    let traces = worded.windows(2).filter(starts_trace);
    chosen.extend(traces.take(2).map(|pair| pair[0]));

    // One line for each file, so that a library's many lines cannot crowd out the program's own.
    let mut files = HashSet::new();
    let is_new_file = |index: &&usize| file_named(all[**index]).is_some_and(|f| files.insert(f));
    chosen.extend(worded.iter().filter(is_new_file).take(MOST_FILES));
    // Python's trace ends where the others' begin.
    chosen.extend(worded.iter().rfind(|&&index| is_place(index)));
    chosen
}

/// False for a blank line, a rule, or a row of carets.
fn has_words(line: &[u8]) -> bool {
    line.iter()
        .any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
}

/// The file, if the line names one with a line number: `sol.cpp:12`, or `File "sol.py", line 12`.
fn file_named(line: &[u8]) -> Option<String> {
    let line = String::from_utf8_lossy(line).replace("\", line ", ":");
    let has_extension = |name: &str| {
        let stem = name.trim_end_matches(char::is_alphabetic);
        stem.len() < name.len() && stem.ends_with('.')
    };
    let parts: Vec<_> = line.split(':').collect();
    let is_place = |pair: &&[&str]| has_extension(pair[0]) && pair[1].starts_with(char::is_numeric);
    let before_number = parts.windows(2).find(is_place)?[0];
    before_number.rsplit([' ', '(']).next().map(String::from)
}

fn both_ends(line: &[u8]) -> String {
    let mut chars: Vec<_> = String::from_utf8_lossy(line).chars().collect();
    if chars.len() > MOST_LINE_CHARS {
        let middle = MOST_LINE_CHARS - LINE_END_CHARS - GAP.len()..chars.len() - LINE_END_CHARS;
        chars.splice(middle, GAP.chars());
    }
    safe(String::from_iter(chars).as_bytes())
}

fn shown(lines: &[&[u8]], window: Range<usize>) -> Vec<String> {
    let in_window = lines.iter().take(window.end).skip(window.start);
    let mut shown: Vec<_> = in_window.map(|line| safe(line)).collect();
    if lines.len() > window.end {
        shown.push(format!(
            "and {}",
            counted(lines.len() - window.end, "more line")
        ));
    }
    shown
}

/// Some `lines` of `all`, of which the first has the index `first`.
fn section(name: &str, all: &[u8], first: usize, lines: &[String]) -> String {
    let mut text = match first {
        _ if all.is_empty() => format!("{name}: nothing\n"),
        0 if lines.is_empty() => {
            let count = all.split_inclusive(|&byte| byte == b'\n').count();
            format!("{name}: only {}\n", counted(count, "blank line"))
        }
        0 => format!("{name}:\n"),
        _ => format!("{name}, from line {}:\n", first + 1),
    };
    for line in lines {
        text += &format!("  {line}\n");
    }
    text
}

pub fn safe(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line);
    let (start, ellipsis) = cut_short(&line, MOST_LINE_CHARS);
    let mut text = String::new();
    for c in start.chars() {
        match c {
            '\t' => text += "    ",
            '"' | '\'' | '\\' => text.push(c),
            _ => text.extend(c.escape_debug()),
        }
    }
    text + ellipsis
}
