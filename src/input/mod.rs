//! From a stream of bytes to checked cases, one at a time.
//!
//! `dispatch`, or `strict` in its place, decides what comes next, and a parser of `tuned` reads it.
//! `check_map` and `check_swap` refuse what a parser would take, though its answer would be a guess.
//! `likely_cause` adds to a refusal, and `pasted` deals with the text around a sample. To decide,
//! they ask `lookahead`, which consumes nothing.

mod check_map;
mod check_swap;
mod cursor;
mod dispatch;
mod likely_cause;
mod lookahead;
mod pasted;
mod solvers;
mod strict;
pub mod utf16;

use crate::case::{Case, Point, Problem};
use crate::tuned::cases::{Ending, finish};
use crate::tuned::error::{Error, Result};
use crate::tuned::output::Output;
use crate::tuned::reader::Reader;
use dispatch::Dispatcher;
use solvers::Solvers;
use std::io::{self, Read, Write};
use strict::Strict;

#[derive(Clone, Copy, Default)]
pub struct Rules {
    /// Read every case as this problem, and none after its terminator.
    pub only: Option<Problem>,
    /// The whole input is at hand, so check what follows that terminator too.
    pub checks_rest: bool,
    /// Someone is typing, so stop at either terminator rather than wait for more.
    pub typed: bool,
    /// Refuse whatever the statement does not describe.
    pub strict: bool,
}

impl Rules {
    pub fn only(problem: Problem) -> Rules {
        Rules {
            only: Some(problem),
            ..Rules::default()
        }
    }

    /// As `stress` reads a file.
    pub fn all_of(problem: Problem) -> Rules {
        Rules {
            checks_rest: true,
            ..Rules::only(problem)
        }
    }
}

/// Hands the cases of `source` to `work`. Bad input is reported in `messages` under `name`, after
/// the answers before it. Fails only if the answers cannot be written.
pub fn read(
    name: &str,
    source: io::Result<impl Read>,
    rules: Rules,
    answers: &mut dyn Write,
    messages: &mut dyn Write,
    work: impl FnOnce(&mut Cases) -> Result<()>,
) -> io::Result<Ending> {
    let text: io::Result<Box<dyn Read>> = match source {
        Ok(source) if rules.strict => Ok(Box::new(source)),
        source => source.and_then(utf16::decode),
    };
    let mut text = match text {
        Ok(text) => text,
        Err(error) => {
            let mut output = Output::new(answers, messages, name);
            return finish(&mut output, Err(Box::new(Error::Read(error))));
        }
    };
    let mut cases = Cases {
        reader: Reader::new(&mut text, Output::new(answers, messages, name)),
        guide: match rules.strict {
            true => Guide::Strict(Strict::new(rules.only)),
            false => Guide::Lenient(Dispatcher::new(rules)),
        },
        solvers: Solvers::new(),
        count: 0,
    };
    let run = work(&mut cases);
    finish(&mut cases.reader.output, run)
}

/// The cases of one stream. As an `Iterator` it copies each; `next_checked` copies nothing.
pub struct Cases<'a> {
    reader: Reader<'a>,
    guide: Guide,
    solvers: Solvers,
    count: u64,
}

enum Guide {
    Lenient(Dispatcher),
    Strict(Strict),
}

impl<'a> Cases<'a> {
    pub fn next_checked(&mut self) -> Result<Option<Checked<'_, 'a>>> {
        let reader = &mut self.reader;
        let solvers = &mut self.solvers;
        reader.case = self.count + 1;
        let problem = match &mut self.guide {
            Guide::Lenient(dispatcher) => dispatcher.read(reader, solvers)?,
            Guide::Strict(strict) => strict.read(reader, solvers)?,
        };
        let Some(problem) = problem else {
            return Ok(None);
        };
        self.count += 1;
        Ok(Some(Checked {
            problem,
            solvers,
            output: &mut reader.output,
        }))
    }

    pub fn output(&mut self) -> &mut Output<'a> {
        &mut self.reader.output
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Case>;

    fn next(&mut self) -> Option<Result<Case>> {
        let checked = self.next_checked().transpose()?;
        Some(checked.map(|checked| checked.to_case()))
    }
}

/// The case just read, still in its solver's own layout.
pub struct Checked<'c, 'a> {
    problem: Problem,
    solvers: &'c mut Solvers,
    pub output: &'c mut Output<'a>,
}

impl Checked<'_, '_> {
    /// Prints the judge's line.
    pub fn answer(&mut self) -> io::Result<()> {
        self.solvers.answer(self.problem, self.output)
    }

    pub fn size(&self) -> Point {
        self.solvers.size(self.problem)
    }

    pub fn to_case(&self) -> Case {
        let cell = |point| self.solvers.cell(self.problem, point);
        Case::from_fn(self.problem, self.size(), cell)
    }
}

/// Prints the judge's line for every case.
pub fn answer_all(cases: &mut Cases) -> Result<()> {
    while let Some(mut case) = cases.next_checked()? {
        case.answer()?;
    }
    Ok(())
}

/// The judge's lines for a good file of one problem.
pub fn answers(problem: Problem, file: &[u8]) -> Vec<u8> {
    read_good(problem, file, answer_all)
}

/// A good file that has `count` cases, as UTF-8, up to where its terminator starts if it has one.
pub fn before_terminator(problem: Problem, file: &[u8], count: usize) -> Vec<u8> {
    let mut text = Vec::new();
    let decoded = utf16::decode(file).and_then(|mut file| file.read_to_end(&mut text));
    debug_assert!(decoded.is_ok());
    let mut unread = &text[..];
    let mut buffered = 0;
    read_good(problem, &mut unread, |cases| {
        for _ in 0..count {
            cases.next_checked()?;
        }
        // In a good file, only the terminator can come next.
        cases.reader.skip_space()?;
        buffered = cases.reader.buffered().len();
        Ok(())
    });
    text.truncate(text.len() - unread.len() - buffered);
    text
}

/// What `work` prints for a file of one problem that is known to be good.
fn read_good(
    problem: Problem,
    file: impl Read,
    work: impl FnOnce(&mut Cases) -> Result<()>,
) -> Vec<u8> {
    let mut printed = Vec::new();
    let rules = Rules::only(problem);
    let ending = read("", Ok(file), rules, &mut printed, &mut io::sink(), work);
    debug_assert!(matches!(ending, Ok(Ending::Complete)));
    printed
}
