//! `spelunk FILE...`: prints the judge's line for each case.

use super::{Status, is_closed_pipe, read, refuse_output, write};
use crate::cli::Solve;
use crate::explain::{self, Style};
use crate::files::{Destination, Work, is_named_as_input};
use crate::input::{self, Cases};
use crate::terminal;
use crate::tuned::{cases::Ending, error};
use std::fs::File;
use std::io;
use std::path::Path;

pub fn run(options: &Solve) -> io::Result<Status> {
    if let Destination::File(file) = &options.to
        && let Some(sign) = sign_of_test(file)
    {
        return Ok(refuse_output(file, sign));
    }
    let style = options.explain.then(|| match options.to {
        Destination::Stdout => terminal::style(),
        Destination::File(_) => terminal::style_off_terminal(),
    });
    let solve = |cases: &mut Cases| match style {
        Some(style) => explain_all(cases, style),
        None => input::answer_all(cases),
    };
    let mut work = Work::Done;
    let written = write(&options.to, &options.sources, |out| {
        for source in &options.sources {
            if read(source, options.rules, out, solve)? == Ending::Refused {
                work = Work::Failed;
            }
        }
        Ok(work)
    });
    match written {
        Err(error) if is_closed_pipe(&error) && work == Work::Failed => Ok(Status::Failure),
        written => written,
    }
}

/// `-o in*.txt`, with the output's name forgotten, would replace the first test with answers.
fn sign_of_test(file: &Path) -> Option<&'static str> {
    if !file.is_file() {
        None
    } else if input::begins_with_case(File::open(file)) {
        Some("begins with a case")
    } else {
        is_named_as_input(file).then_some("may be a test, since its name ends in .in")
    }
}

fn explain_all(cases: &mut Cases, style: Style) -> error::Result<()> {
    while let Some(mut case) = cases.next_checked()? {
        case.answer()?;
        let drawing = explain::drawing(case.size(), || case.to_case(), style);
        case.output.text(drawing.as_bytes())?;
    }
    Ok(())
}
