//! `spelunk stress`: loads the named files, has someone's program tried, and prints the report.

use super::{Status, is_closed_pipe, print};
use crate::case::Problem;
use crate::cli::Stress;
use crate::files::{Destination, Source, is_same_file};
use crate::input::{self, Rules};
use crate::judge::cases::Ending;
use crate::stress::sample::{Sample, Test};
use crate::stress::{self, Error, Options, Outcome};
use crate::terminal::{self, say};
use crate::text::shown;
use std::io::{self, Read, Write};

const MAX_FILE_BYTES: usize = 256 << 20;

pub fn run(request: &Stress) -> io::Result<Status> {
    let options = &request.options;
    if request.has_several_commands {
        let last = &options.command.text;
        say(&format!(
            "warning: -c was given more than once, and only the last is used: {last:?}"
        ));
    }
    if let Some(operator) = options.command.shell_operator {
        say(&format!(
            "warning: no shell is used, so {operator:?} is passed on as plain text; \
             give -c only a program that is ready to run, and stress supplies its input"
        ));
    }
    let mut sources = Vec::new();
    for source in &options.sources {
        match source.or_files_within() {
            Ok(files) => sources.extend(files),
            Err(error) => {
                say(&format!("{}: cannot read: {error}", source.name()));
                return Ok(Status::Failure);
            }
        }
    }
    if let Some(message) = would_be_lost(options, &sources) {
        say(&message);
        return Ok(Status::Misuse);
    }

    let mut tests = Vec::new();
    for source in &sources {
        let mut messages = Vec::new();
        let test = load(options.problem, source, &mut messages)?;
        if test.is_none()
            && let Some(advice) = request.advice_on_quoting(source)
        {
            say(&advice);
            return Ok(Status::Misuse);
        }
        let _ = io::stderr().write_all(&messages);
        match test {
            Some(test) => tests.push(test),
            None => return Ok(Status::Failure),
        }
    }

    match stress::run(options, tests, terminal::style()) {
        Ok(outcome) => finish(options, outcome),
        Err(Error::Start(error)) => {
            let mut message = format!("cannot run {:?}: {error}", options.command.program());
            if let Some(cause) = options.command.why_not_started(&error) {
                message += &format!("; {cause}");
            }
            say(&message);
            Ok(Status::Misuse)
        }
        Err(Error::Own(error)) => {
            say(&format!(
                "cannot go on, through no fault of the program: {error}"
            ));
            Ok(Status::Failure)
        }
    }
}

/// The refusal of a `--save` that would write over something given to read or to run.
fn would_be_lost(options: &Options, sources: &[Source]) -> Option<String> {
    let command_paths = options.command.paths();
    for file in options.saved_files()? {
        let what = if command_paths.iter().any(|path| is_same_file(path, &file)) {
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

/// Reads a file of one problem into memory, or says in `messages` why not.
fn load(problem: Problem, source: &Source, messages: &mut Vec<u8>) -> io::Result<Option<Test>> {
    let mut text = Vec::new();
    let bytes = source.open().bytes;
    let length = bytes.and_then(|bytes| bytes.take(MAX_FILE_BYTES as u64).read_to_end(&mut text));
    let bytes = length.and_then(|length| match length {
        MAX_FILE_BYTES => Err(io::Error::other("stress takes files under 256 MiB")),
        _ => Ok(&text[..]),
    });
    let name = source.name();
    let rules = Rules::only(problem);
    let mut cases = Vec::new();
    let ending = input::read(&name, bytes, rules, &mut io::sink(), messages, |all| {
        cases = all.collect::<Result<_, _>>()?;
        Ok(())
    })?;
    Ok((ending == Ending::Complete).then(|| Test::new(name, Sample { cases, text })))
}

fn finish(options: &Options, outcome: Outcome) -> io::Result<Status> {
    let printed = print(&outcome.report);
    let Some(failure) = outcome.failure else {
        return printed;
    };
    for (file, bytes) in options.saved_files().into_iter().flatten().zip(failure) {
        Destination::File(file).write_all(&bytes)?;
    }
    match printed {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(Status::Failure),
    }
}
