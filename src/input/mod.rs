//! What can be done with one input: answer its cases, explain them, or pick one out.

mod ahead;
mod cause;
mod dispatch;
mod strict;
mod title;
mod utf16;

pub use dispatch::Rules;

use dispatch::Dispatcher;
use strict::Strict;

use crate::case::{Case, Problem};
use crate::explain::{self, Style};
use crate::judge::cases::{self, Ending, Turn};
use crate::judge::error::Error;
use crate::judge::output::Output;
use crate::judge::reader::Reader;
use std::io::{self, Read, Write};

pub enum Task<'a> {
    Answer,
    Explain(Style),
    /// Print the case with this number, counted from 1.
    Extract(u64),
    /// Answer nothing, and keep a copy of every case.
    Collect(&'a mut Vec<Case>),
}

/// Reports bad input in `messages`, and fails only if the answers cannot be written.
pub fn run(
    task: Task,
    rules: Rules,
    name: &str,
    source: io::Result<impl Read>,
    answers: &mut dyn Write,
    messages: &mut dyn Write,
) -> io::Result<Ending> {
    let error = match source {
        Ok(source) if rules.strict => {
            let mut strict = Strict::new(source, rules.only);
            let ending = each_case(
                task,
                rules,
                Reader::new(&mut strict, Output::new(answers, messages, name)),
            )?;
            let Some(deviation) = strict.deviation else {
                return Ok(ending);
            };
            *deviation
        }
        source => match source.and_then(utf16::decode) {
            Ok(mut text) => {
                return each_case(
                    task,
                    rules,
                    Reader::new(&mut text, Output::new(answers, messages, name)),
                );
            }
            Err(error) => Error::Read(error),
        },
    };
    cases::fail(&mut Output::new(answers, messages, name), error)
}

fn each_case(mut task: Task, rules: Rules, mut reader: Reader) -> io::Result<Ending> {
    let mut dispatcher = Dispatcher::new(rules);
    let mut extracted = false;

    let ending = cases::run(&mut reader, |reader| {
        let Some(problem) = dispatcher.read(reader)? else {
            return Ok(Turn::Stop);
        };
        match task {
            Task::Answer => dispatcher.answer(problem, &mut reader.output)?,
            Task::Explain(style) => {
                dispatcher.answer(problem, &mut reader.output)?;
                let drawing =
                    explain::drawing(dispatcher.size(problem), || dispatcher.case(problem), style);
                reader.output.text(drawing.as_bytes())?;
            }
            Task::Extract(number) if number == reader.case => {
                reader.output.text(&dispatcher.case(problem).text())?;
                reader.output.text(problem.terminator())?;
                extracted = true;
                return Ok(Turn::Stop);
            }
            Task::Extract(_) => {}
            Task::Collect(ref mut cases) => cases.push(dispatcher.case(problem)),
        }
        Ok(Turn::Case)
    })?;

    if let (Task::Extract(number), Ending::Complete, false) = (task, ending, extracted) {
        let count = explain::counted(reader.case - 1, "case");
        reader.output.report(&format!(
            ": there is no case {number}: the input has {count}"
        ))?;
        return Ok(Ending::Refused);
    }
    Ok(ending)
}

/// The judge's lines for a file of one problem, unless the file is refused.
pub fn answers(problem: Problem, text: &[u8]) -> Option<Vec<u8>> {
    let mut answers = Vec::new();
    let ending = run(
        Task::Answer,
        Rules::only(problem),
        "",
        Ok(text),
        &mut answers,
        &mut io::sink(),
    );
    matches!(ending, Ok(Ending::Complete)).then_some(answers)
}

/// A whole file's bytes, and the cases in them.
pub struct Input {
    pub text: Vec<u8>,
    pub cases: Vec<Case>,
}

/// Reads a file of one problem into memory, or says in `messages` why not.
pub fn load(
    problem: Problem,
    name: &str,
    source: io::Result<impl Read>,
    messages: &mut dyn Write,
) -> io::Result<Option<Input>> {
    const MAX_BYTES: usize = 1 << 28;
    let (mut text, mut cases) = (Vec::new(), Vec::new());
    let source =
        source.and_then(
            |source| match source.take(MAX_BYTES as u64).read_to_end(&mut text)? {
                MAX_BYTES => Err(io::Error::other("stress takes files under 256 MiB")),
                _ => Ok(&text[..]),
            },
        );
    let ending = run(
        Task::Collect(&mut cases),
        Rules::only(problem),
        name,
        source,
        &mut io::sink(),
        messages,
    )?;
    Ok((ending == Ending::Complete).then_some(Input { text, cases }))
}
