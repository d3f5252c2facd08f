//! `spelunk FILE...`: prints the judge's line for each case.

use super::{Status, is_closed_pipe, read};
use crate::cli::Solve;
use crate::explain::{self, Style};
use crate::input::{self, Cases};
use crate::judge::{cases::Ending, error};
use crate::terminal;
use std::io;

pub fn run(options: &Solve) -> io::Result<Status> {
    let style = options.explain.then(terminal::style);
    let work = |cases: &mut Cases| match style {
        Some(style) => explain_all(cases, style),
        None => input::answer_all(cases),
    };
    let mut status = Status::Success;
    for source in &options.sources {
        match read(source, options.rules, &mut io::stdout().lock(), work) {
            Ok(Ending::Complete) => {}
            Ok(Ending::Refused) => status = Status::Failure,
            Err(error) if is_closed_pipe(&error) => break,
            Err(error) => return Err(error),
        }
    }
    Ok(status)
}

fn explain_all(cases: &mut Cases, style: Style) -> error::Result<()> {
    while let Some(mut case) = cases.next_checked()? {
        case.answer()?;
        let drawing = explain::drawing(case.size(), || case.to_case(), style);
        case.output.text(drawing.as_bytes())?;
    }
    Ok(())
}
