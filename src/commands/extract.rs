//! `spelunk extract N`: prints one case as an input file of its own.

use super::{Status, read, write};
use crate::case;
use crate::cli::Extract;
use crate::files::{Kind, Work};
use crate::input::Cases;
use crate::text::counted;
use crate::tuned::error;
use std::{io, slice};

pub fn run(options: &Extract) -> io::Result<Status> {
    let sources = slice::from_ref(&options.source);
    write(&options.to, Kind::Input, sources, |out| {
        let mut work = Work::Failed;
        read(&options.source, options.rules, out, |cases| {
            work = extract(cases, options.number)?;
            Ok(())
        })?;
        Ok(work)
    })
}

fn extract(cases: &mut Cases, number: u64) -> error::Result<Work> {
    let mut count = 0;
    while let Some(checked) = cases.next_checked()? {
        count += 1;
        if count as u64 == number {
            let case = checked.to_case();
            checked.output.text(&case::file(case.problem, &[case]))?;
            return Ok(Work::Done);
        }
    }
    let count = counted(count, "case");
    let message = format!(": there is no case {number}: the input has {count}");
    cases.output().report(&message)?;
    Ok(Work::Failed)
}
