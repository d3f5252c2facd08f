//! Writes a failing input where the user can get at it.

use super::options::Options;
use super::sample::Sample;
use crate::files::{Destination, Source};
use crate::terminal::say;
use crate::text::shown;
use std::path::PathBuf;

/// Follows `--save`'s NAME for a failure that needs CRLF. That comes with a pass, which must not
/// write over the failure that an earlier run saved.
pub const CRLF_SUFFIX: &str = "-crlf";

/// The refusal of a `--save` that would write over something given to read or to run.
pub fn would_be_lost(options: &Options, sources: &[Source], suffix: &str) -> Option<String> {
    for file in options.saved_files(suffix)? {
        let what = if options.command.uses(&file) {
            "part of the command"
        } else if sources.iter().any(|source| source.is(&file)) {
            "an input"
        } else {
            continue;
        };
        let file = shown(&file);
        return Some(format!(
            "--save would write over {file}, which is {what}; choose another name"
        ));
    }
    None
}

/// Does what `--save` asks, if it was given. Returns the input's file, or says why there is none.
pub fn save(
    options: &Options,
    sources: &[Source],
    sample: &Sample,
    suffix: &str,
) -> Option<PathBuf> {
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
    Some(input)
}
