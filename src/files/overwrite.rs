//! What `-o` may overwrite: each kind of file that it writes replaces only its like.
//!
//! It is what may go that is recognised, so a file that nobody thought of is kept.
//!
//! Test: `each_command_replaces_its_own_kind_of_file_and_no_other`.

use crate::answer::Answer;
use crate::case::Problem;
use crate::submit::Program::{PlainC, PlainRust, TunedRust};
use crate::tuned::chimp::cell::is_cell;
use crate::{explain, input::utf16, submit};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// How much of an old file is read. Any of the six programs fits whole.
const MOST_BYTES: u64 = 64 << 10;
/// So many answers fit too, even in UTF-16, so none of them is cut off.
const MOST_LINES: usize = 1000;

#[derive(Clone, Copy)]
pub enum Kind {
    Answers,
    Input,
    Program,
}

impl Kind {
    /// Why this kind must not replace `file`, in words that follow "which".
    pub fn objection(self, file: &Path) -> Option<String> {
        if !file.is_file() {
            return None;
        }
        let start = match start_of(file) {
            Ok(start) => start,
            Err(error) => return Some(format!("cannot be read ({error})")),
        };
        let text = start.trim_matches(is_blank);
        let (is_alike, name) = match self {
            Kind::Answers => (is_answers(text), "answers"),
            Kind::Input => (is_input(text), "an input"),
            Kind::Program => (is_program(&start), "one of submit's programs, unchanged"),
        };
        (!is_alike && !text.is_empty()).then(|| format!("holds something other than {name}"))
    }
}

fn start_of(file: &Path) -> io::Result<String> {
    let mut start = Vec::new();
    utf16::decode(File::open(file)?.take(MOST_BYTES))?.read_to_end(&mut start)?;
    Ok(String::from_utf8_lossy(&start).into())
}

/// A byte order mark and a Ctrl-Z count, as they do in an input.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\x1a')
}

/// One answer is not enough, since a count of cases looks like one.
fn is_answers(text: &str) -> bool {
    let is_answer = |line: &str| {
        let fits = |problem| Answer::of(line.trim().as_bytes(), problem).is_some();
        Problem::ALL.into_iter().any(fits)
    };
    match text.split_once('\n') {
        Some((first, rest)) if explain::begins_drawing(rest) => is_answer(first),
        _ => text.lines().take(MOST_LINES).all(is_answer),
    }
}

/// It has only a map's cells, which take in a dungeon's, and the few other characters of a file.
fn is_input(text: &str) -> bool {
    let is_in_formats = |c: char| u8::try_from(c).is_ok_and(is_cell) || "se-".contains(c);
    text.chars().all(|c| is_in_formats(c) || is_blank(c)) && !is_answers(text)
}

fn is_program(text: &str) -> bool {
    let is_source = |problem, program| text == submit::source(problem, program);
    let is_either = |program| Problem::ALL.iter().any(|&p| is_source(p, program));
    [PlainRust, PlainC, TunedRust].into_iter().any(is_either)
}
