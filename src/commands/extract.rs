//! `spelunk extract N`: prints one case as an input file of its own.

use super::{Status, read};
use crate::case;
use crate::cli::Extract;
use crate::input::Cases;
use crate::judge::error;
use crate::text::counted;
use std::io;

pub fn run(options: &Extract) -> io::Result<Status> {
    let mut status = Status::Failure;
    read(
        &options.source,
        options.rules,
        &mut io::stdout().lock(),
        |cases| {
            status = extract(cases, options.number)?;
            Ok(())
        },
    )?;
    Ok(status)
}

fn extract(cases: &mut Cases, number: u64) -> error::Result<Status> {
    let mut count = 0;
    while let Some(checked) = cases.next_checked()? {
        count += 1;
        if count as u64 == number {
            let case = checked.to_case();
            checked.output.text(&case::file(case.problem, &[case]))?;
            return Ok(Status::Success);
        }
    }
    let count = counted(count, "case");
    let message = format!(": there is no case {number}: the input has {count}");
    cases.output().report(&message)?;
    Ok(Status::Failure)
}
