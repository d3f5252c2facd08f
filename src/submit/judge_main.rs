use cases::{Ending, Turn};
use std::{io, process};

fn main() {
    let (mut input, mut answers, mut messages) = (io::stdin().lock(), io::stdout().lock(), io::stderr());
    let output = output::Output::new(&mut answers, &mut messages, "<stdin>");
    let mut solver = PROBLEM::Solver::default();
    let ending = cases::run(&mut reader::Reader::new(&mut input, output), |reader| {
        let turn = solver.read(reader)?;
        if turn == Turn::Case {
            solver.answer(&mut reader.output)?;
        }
        Ok(turn)
    });
    process::exit(if let Ok(Ending::Complete) = ending { 0 } else { 1 });
}

#[macro_use]
mod vector;

pub mod PROBLEM;
mod cases;
mod error;
mod output;
mod reader;
