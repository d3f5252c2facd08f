//! Checks the `NAME.ans` or `NAME.out` beside a named `NAME.in`.
//!
//! A program is compared with spelunk's answers, and never with these. But a pass is easily taken
//! to mean that they are right too, so one that is not draws a warning.

use super::input_file::InputFile;
use super::process::Command;
use super::referee::{Comparison, most_output_bytes};
use super::report::excerpt;
use crate::files::{Source, has_extension, is_named_as_input};
use crate::input::utf16;
use crate::text::{counted, shown};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const MOST_NAMED_FILES: usize = 10;

/// A line for each of the first answer files that differ, and then one that counts the others.
pub fn warnings<'a>(
    inputs: impl Iterator<Item = (&'a Source, &'a InputFile)>,
    command: &Command,
) -> Vec<String> {
    let mut faults = Vec::new();
    for (source, input) in inputs {
        for file in beside(source).iter().filter(|file| !command.uses(file)) {
            faults.extend(fault(file, input).map(|fault| format!("{} {fault}", shown(file))));
        }
    }
    if let others @ 1.. = faults.len().saturating_sub(MOST_NAMED_FILES) {
        let others = counted(others, "other answer file");
        faults.truncate(MOST_NAMED_FILES);
        faults.push(format!("this check also failed for {others}"));
    }
    faults
}

fn beside(source: &Source) -> Vec<PathBuf> {
    let input = match source {
        Source::File(path) if is_named_as_input(path) => path,
        _ => return Vec::new(),
    };
    let existing = |spellings: [&str; 2]| {
        let files = spellings.map(|extension| input.with_extension(extension));
        files.into_iter().find(|file| file.is_file())
    };
    let kinds = [["ans", "ANS"], ["out", "OUT"]];
    kinds.into_iter().filter_map(existing).collect()
}

/// What is wrong with `file` as the answers to `input`, in words that follow its name.
fn fault(file: &Path, input: &InputFile) -> Option<String> {
    let expected = input.answers();
    let most_bytes = most_output_bytes(&expected);
    let text = match read(file, most_bytes + 1) {
        Ok(text) => text,
        Err(error) => return Some(format!("cannot be read: {error}")),
    };
    // The `a.out` beside an `a.in` is often a compiler's.
    if has_extension(file, "out") && text.contains(&0) {
        return None;
    }
    if text.len() > most_bytes {
        return Some("is far longer than the right answers, so it was not compared".into());
    }
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
    first_difference(&Comparison::new(&expected, text))
}

fn first_difference(comparison: &Comparison) -> Option<String> {
    let Comparison { expected, got, .. } = comparison;
    let quoted = |line: &&[u8]| format!("\"{}\"", excerpt::safe(line));
    let mut wrong_cases = (0..expected.len()).filter(|&i| got.get(i) != Some(&expected[i]));
    let Some(index) = wrong_cases.next() else {
        let surplus = quoted(got.get(expected.len())?);
        return Some(format!("has {surplus} after the last case"));
    };
    let found = got.get(index).map_or("nothing".into(), quoted);
    let right = quoted(&expected[index]);
    let case = index + 1;
    let mut text = format!("has {found} for case {case}, where the right answer is {right}");
    if let others @ 1.. = wrong_cases.count() {
        text += &format!(", and differs on {}", counted(others, "other case"));
    }
    Some(text)
}

fn read(file: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    let decoded = utf16::decode(File::open(file)?)?;
    decoded.take(most_bytes as u64).read_to_end(&mut text)?;
    Ok(text)
}
