//! A few lines of what a program printed, made safe for a terminal.

use super::compare::{Comparison, lines};
use crate::text::{counted, cut_short};
use std::ops::Range;

const MOST_OUTPUT_LINES: usize = 4;
/// Some languages put a trace's cause first, and others last, so both ends of stderr are shown.
const STDERR_HEAD_LINES: usize = 3;
const STDERR_TAIL_LINES: usize = 5;
const MOST_LINE_CHARS: usize = 160;

/// Both outputs up to their first difference, which is marked if it is hard to see.
pub fn outputs(comparison: &Comparison) -> String {
    let first = (comparison.right_lines + 1).saturating_sub(MOST_OUTPUT_LINES);
    let window = first..first + MOST_OUTPUT_LINES;
    let mut got = shown(&comparison.got, window.clone());
    if let Some(right_bytes) = comparison.near_miss() {
        let right_part = &comparison.got[comparison.right_lines][..right_bytes];
        let indent = " ".repeat(safe(right_part).chars().count());
        let below_wrong_line = comparison.right_lines - first + 1;
        got.insert(below_wrong_line, format!("{indent}^ the first difference"));
    }
    section("Expected", first, &shown(&comparison.expected, window)) + &section("Got", first, &got)
}

pub fn stderr(bytes: &[u8]) -> String {
    let all = lines(bytes);
    let mut kept: Vec<_> = all.iter().map(|line| safe(line)).collect();
    let middle = STDERR_HEAD_LINES..all.len().saturating_sub(STDERR_TAIL_LINES);
    if middle.len() > 1 {
        let gap = format!("({} left out)", counted(middle.len(), "line"));
        kept.splice(middle, [gap]);
    }
    section("Stderr", 0, &kept)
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

fn section(name: &str, first: usize, lines: &[String]) -> String {
    let mut text = match first {
        0 if lines.is_empty() => format!("{name}: nothing\n"),
        0 => format!("{name}:\n"),
        _ => format!("{name}, from line {}:\n", first + 1),
    };
    for line in lines {
        text += &format!("  {line}\n");
    }
    text
}

fn safe(line: &[u8]) -> String {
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
