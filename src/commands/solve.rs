//! `spelunk FILE...`: prints the judge's line for each case.

use super::{Status, is_closed_pipe, read, write};
use crate::cli::Solve;
use crate::explain::{self, Style};
use crate::files::{Destination, Kind, Work};
use crate::input::{self, Cases};
use crate::terminal;
use crate::tuned::{cases::Ending, error};
use std::io;

pub fn run(options: &Solve) -> io::Result<Status> {
    let style = options.explain.then(|| match options.to {
        Destination::Stdout => terminal::style(),
        Destination::File(_) => terminal::style_off_terminal(),
    });
    let solve = |cases: &mut Cases| match style {
        Some(style) => explain_all(cases, style),
        None => input::answer_all(cases),
    };
    let mut work = Work::Done;
    let written = write(&options.to, Kind::Answers, &options.sources, |out| {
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

fn explain_all(cases: &mut Cases, style: Style) -> error::Result<()> {
    while let Some(mut case) = cases.next_checked()? {
        case.answer()?;
        let drawing = explain::drawing(case.size(), || case.to_case(), style);
        case.output.text(drawing.as_bytes())?;
    }
    Ok(())
}
