use cases::{Ending, Found};
use reader::{Reader, Symbol};
use std::{io, process};

fn main() {
    let mut input = io::stdin().lock();
    let mut answers = io::stdout().lock();
    let mut messages = io::stderr();
    let output = output::Output::new(&mut answers, &mut messages, "<stdin>");
    let mut reader = Reader::new(&mut input, output);
    let run = answer_all(&mut reader);
    match cases::finish(&mut reader.output, run) {
        Ok(Ending::Complete) => process::exit(0),
        _ => process::exit(1),
    }
}

fn answer_all(reader: &mut Reader) -> error::Result<()> {
    let mut solver = PROBLEM::Solver::default();
    while reader.skip_space()? != Symbol::End && solver.read(reader)? == Found::Case {
        solver.answer(&mut reader.output)?;
        reader.case += 1;
    }
    Ok(())
}

#[macro_use]
mod vector;

pub mod PROBLEM;
mod cases;
mod error;
mod output;
mod reader;
