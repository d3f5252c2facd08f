//! `spelunk stress`: loads the named files, has someone's program tried, and prints the report.

use super::{Status, is_closed_pipe, print};
use crate::case::Problem;
use crate::cli::Stress;
use crate::files::Source;
use crate::input::{self, Rules};
use crate::stress::answer_files;
use crate::stress::input_file::InputFile;
use crate::stress::options::Options;
use crate::stress::process::{Error, Runner};
use crate::stress::referee::Referee;
use crate::stress::report::Reporter;
use crate::stress::session::{self, Outcome, PlannedFile, Role};
use crate::terminal::{self, Progress, say};
use crate::tuned::{cases::Ending, error};
use std::io::{self, IsTerminal, Read, Write};

/// A named file is held in memory, where tiny cases take many times their size.
const MAX_FILE_BYTES: usize = 64 << 20;
const MAX_CASES: usize = 1_000_000;
const NO_CASE: &str = ": warning: the file has no case, so it is not run";

pub fn run(request: &Stress) -> io::Result<Status> {
    let options = &request.options;
    warn_about_command(request);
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

    let mut named = Vec::new();
    for source in &sources {
        let mut messages = Vec::new();
        let file = load(options.problem, source, &mut messages)?;
        if file.is_none()
            && let Some(advice) = request.advice_on_quoting(source)
        {
            say(&advice);
            return Ok(Status::Misuse);
        }
        let _ = io::stderr().write_all(&messages);
        match file {
            Some(planned) => named.push(planned),
            None => return Ok(Status::Failure),
        }
    }

    let inputs = named.iter().map(|planned| &planned.input);
    for warning in answer_files::warnings(sources.iter().zip(inputs), &options.command) {
        say(&format!("warning: {warning}"));
    }

    // No judge gives a file with no case, so neither a pass nor a failure on it would mean anything.
    named.retain(|planned| !planned.input.cases.is_empty());
    if named.is_empty() && !options.uses_suite() {
        say("nothing was tested, since no file has a case");
        return Ok(Status::Failure);
    }

    match try_program(options, named) {
        Ok((report, status)) => match print(&report) {
            Err(error) if !is_closed_pipe(&error) => Err(error),
            _ => Ok(status),
        },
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

fn warn_about_command(request: &Stress) {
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
    if let Some(sign) = options.command.unexpanded {
        say(&format!(
            "warning: no shell is used, so the {sign} in the command is not expanded; \
             write out what it stands for"
        ));
    }
}

/// The report, and the exit code that goes with it.
fn try_program(options: &Options, named: Vec<PlannedFile>) -> Result<(String, Status), Error> {
    let mut runner = Runner::new(&options.command)?;
    let has_large_stack = runner.has_large_stack;
    let mut referee = Referee::new(&mut runner, options.time_limit);
    let progress = Progress::new(io::stderr().is_terminal());
    let outcome = session::run(options, named, &mut referee, progress)?;
    let reporter = Reporter {
        options,
        referee: &referee,
        has_large_stack,
        style: terminal::style(),
    };
    let status = match outcome {
        Outcome::Passed(_) => Status::Success,
        Outcome::Failed(_) => Status::Failure,
    };
    Ok((reporter.report(&outcome), status))
}

/// Reads a file of one problem into memory, or says in `messages` why not. They also tell of any
/// part of it that is not tested.
fn load(
    problem: Problem,
    source: &Source,
    messages: &mut Vec<u8>,
) -> io::Result<Option<PlannedFile>> {
    let mut text = Vec::new();
    let bytes = source.open().bytes;
    let length = bytes.and_then(|bytes| bytes.take(MAX_FILE_BYTES as u64).read_to_end(&mut text));
    let bytes = length.and_then(|length| match length {
        MAX_FILE_BYTES => Err(io::Error::other("stress takes files under 64 MiB")),
        _ => Ok(&text[..]),
    });
    let name = source.name();
    let rules = Rules::all_of(problem);
    let mut cases = Vec::new();
    let ending = input::read(&name, bytes, rules, &mut io::sink(), messages, |all| {
        cases = all.take(MAX_CASES + 1).collect::<Result<_, _>>()?;
        if cases.len() > MAX_CASES {
            let limit = io::Error::other("stress takes files of at most 1,000,000 cases");
            return Err(Box::new(error::Error::Read(limit)));
        }
        if cases.is_empty() {
            all.output().report(&NO_CASE)?;
        }
        Ok(())
    })?;
    let input = InputFile::given(problem, cases, text);
    let planned = PlannedFile::new(&name, Role::Essential, input);
    Ok((ending == Ending::Complete).then_some(planned))
}
