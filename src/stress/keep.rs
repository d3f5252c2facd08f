//! Writes a failing input where the user can get at it.

use super::options::Options;
use super::sample::Sample;
use crate::case::Problem;
use crate::files::{Destination, Source};
use crate::input::{self, Rules};
use crate::judge::cases::Ending;
use crate::terminal::say;
use crate::text::shown;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Follows `--save`'s NAME for a failure that needs CRLF. That comes with a pass, which must not
/// write over the failure that an earlier run saved.
pub const CRLF_SUFFIX: &str = "-crlf";
const OVERWRITE: &str = "write over";

/// The refusal of a `--save` that would spoil anything but what an earlier one left.
pub fn would_be_lost(options: &Options, sources: &[Source], suffix: &str) -> Option<String> {
    let [input, answers] = options.saved_files(suffix)?;
    let other_answers = input.with_extension("ans");
    let is_saved = is_answered(&input, &answers);
    for file in [&input, &answers, &other_answers] {
        let (harm, what) = match file {
            _ if !file.exists() => continue,
            _ if *file == other_answers => ("outdate", "not one of its two files"),
            _ if options.command.uses(file) => (OVERWRITE, "part of the command"),
            _ if sources.iter().any(|source| source.is(file)) => (OVERWRITE, "an input"),
            _ if !is_saved => (OVERWRITE, "not as an earlier --save leaves it"),
            _ => continue,
        };
        let file = shown(file);
        return Some(format!(
            "--save would {harm} {file}, which is {what}; choose another name"
        ));
    }
    None
}

/// Whether `input` has cases of one problem, and `answers` has just their answers.
fn is_answered(input: &Path, answers: &Path) -> bool {
    let is_answered_as = |problem| {
        let (file, rules) = (File::open(input), Rules::all_of(problem));
        let mut right = Vec::new();
        let ending = input::read(
            "",
            file,
            rules,
            &mut right,
            &mut io::sink(),
            input::answer_all,
        );
        let has_cases = matches!(ending, Ok(Ending::Complete)) && !right.is_empty();
        has_cases && fs::read(answers).is_ok_and(|found| found == right)
    };
    input.is_file() && answers.is_file() && Problem::ALL.into_iter().any(is_answered_as)
}

/// Does what `--save` asks, if it was given. Returns the two files, or says why there are none.
pub fn save(
    options: &Options,
    sources: &[Source],
    sample: &Sample,
    suffix: &str,
) -> Option<[PathBuf; 2]> {
    let [input, answers] = options.saved_files(suffix)?;
    if let Some(refusal) = would_be_lost(options, sources, suffix) {
        say(&refusal);
        return None;
    }
    for (file, bytes) in [(&input, &sample.text), (&answers, &sample.answers())] {
        if let Err(error) = Destination::File(file.clone()).write_all(bytes) {
            say(&format!("--save cannot write {error}"));
            return None;
        }
    }
    Some([input, answers])
}
