//! What can be done with one input: answer its cases, explain them, or pick one out.

mod dispatch;
mod utf16;

pub use dispatch::{Dispatcher, Rules};

use crate::explain::{self, Style};
use crate::judge::cases::{self, Ending, Turn};
use crate::judge::error::Error;
use crate::judge::output::Output;
use crate::judge::reader::Reader;
use std::io::{self, Read, Write};

#[derive(Clone, Copy)]
pub enum Task {
    Answer,
    Explain(Style),
    /// Print the case with this number, counted from 1.
    Extract(u64),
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
    let mut source = match source.and_then(utf16::decode) {
        Ok(source) => source,
        Err(error) => return cases::fail(&mut Output::new(answers, messages, name), Error::Read(error)),
    };
    let mut reader = Reader::new(&mut source, Output::new(answers, messages, name));
    let mut dispatcher = Dispatcher::new(rules);
    let mut extracted = false;

    let ending = cases::run(&mut reader, |reader| {
        let Some(problem) = dispatcher.read(reader)? else { return Ok(Turn::Stop) };
        match task {
            Task::Answer => dispatcher.answer(problem, &mut reader.output)?,
            Task::Explain(style) => {
                dispatcher.answer(problem, &mut reader.output)?;
                let drawing = explain::drawing(dispatcher.size(problem), || dispatcher.case(problem), style);
                reader.output.text(drawing.as_bytes())?;
            }
            Task::Extract(number) if number == reader.case => {
                reader.output.text(&dispatcher.case(problem).text())?;
                reader.output.text(problem.terminator())?;
                extracted = true;
                return Ok(Turn::Stop);
            }
            Task::Extract(_) => {}
        }
        Ok(Turn::Case)
    })?;

    if let (Task::Extract(number), Ending::Complete, false) = (task, ending, extracted) {
        let count = explain::counted(reader.case - 1, "case");
        reader.output.report(&format!(": there is no case {number}: the input has {count}"))?;
        return Ok(Ending::Refused);
    }
    Ok(ending)
}
