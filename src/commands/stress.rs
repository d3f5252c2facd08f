//! `spelunk stress`: tries someone's program, and prints the report.

use super::{Status, any_seed, is_closed_pipe, print};
use crate::case::Problem;
use crate::files::{Destination, Source};
use crate::input::{self, Rules};
use crate::judge::cases::Ending;
use crate::stress::{self, Input, Options};
use crate::terminal::{self, say};
use std::io::{self, Read};
use std::path::Path;

pub fn run(options: &Options) -> io::Result<Status> {
    let mut inputs = Vec::new();
    for file in &options.files {
        match load(options.problem, &file.clone().into())? {
            Some(input) => inputs.push(input),
            None => return Ok(Status::Failure),
        }
    }
    let seed = options.seed.unwrap_or_else(any_seed);
    let outcome = match stress::run(options, inputs, seed, terminal::style()) {
        Ok(outcome) => outcome,
        Err(error) => {
            say(&cannot_run(&options.words[0], &error));
            return Ok(Status::Misuse);
        }
    };
    let printed = print(&outcome.report);
    let Some(sample) = outcome.sample else {
        return printed;
    };
    if let Some(name) = &options.save {
        for (extension, bytes) in [".in", ".out"].into_iter().zip(sample) {
            let mut file = name.clone();
            file.push(extension);
            Destination::File(file.into()).write(|out| out.write_all(&bytes))?;
        }
    }
    match printed {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(Status::Failure),
    }
}

fn cannot_run(name: &str, error: &io::Error) -> String {
    let mut message = format!("cannot run {name:?}: {error}");
    let is_here = Path::new(name).is_file() && !name.contains('/');
    if is_here && error.kind() == io::ErrorKind::NotFound {
        message += &format!("; for a program in this folder, write ./{name}");
    }
    message
}

/// Reads a file of one problem into memory, or says why not.
fn load(problem: Problem, source: &Source) -> io::Result<Option<Input>> {
    const MAX_BYTES: usize = 1 << 28;
    let mut text = Vec::new();
    let bytes = source.open().bytes;
    let length = bytes.and_then(|bytes| bytes.take(MAX_BYTES as u64).read_to_end(&mut text));
    let bytes = length.and_then(|length| match length {
        MAX_BYTES => Err(io::Error::other("stress takes files under 256 MiB")),
        _ => Ok(&text[..]),
    });
    let name = source.name();
    let rules = Rules::only(problem);
    let mut cases = Vec::new();
    let ending = input::read(
        &name,
        bytes,
        rules,
        &mut io::sink(),
        &mut io::stderr(),
        |all| {
            cases = all.collect::<Result<_, _>>()?;
            Ok(())
        },
    )?;
    Ok((ending == Ending::Complete).then_some(Input { text, cases }))
}
