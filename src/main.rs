//! Picks the command, and turns how it went into the exit code.

mod answer;
mod case;
mod cli;
mod commands;
mod explain;
mod files;
mod generate;
mod input;
mod plain;
mod spawn;
mod stress;
mod submit;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
#[clippy::msrv = "1.63"]
mod tuned;

use cli::Command;
use commands::{Status, is_closed_pipe};
use std::process::ExitCode;
use std::{env, io};
use terminal::say;

fn main() -> ExitCode {
    let status = match cli::parse(env::args_os().skip(1).collect()).map(run) {
        Ok(Ok(status)) => status,
        Ok(Err(error)) if is_closed_pipe(&error) => Status::Success,
        Ok(Err(error)) => {
            say(&format!("cannot write the output: {error}"));
            Status::Failure
        }
        Err(message) => {
            say(&format!("{message}\nTry `spelunk --help`."));
            Status::Misuse
        }
    };
    ExitCode::from(status as u8)
}

/// Fails only if the output cannot be written.
fn run(command: Command) -> io::Result<Status> {
    match command {
        Command::Solve(options) => commands::solve::run(&options),
        Command::Extract(options) => commands::extract::run(&options),
        Command::Generate(options) => commands::generate::run(&options),
        Command::Suite(options) => commands::generate::suite(&options),
        Command::ListFamilies => commands::generate::list(),
        Command::Submit(options) => commands::submit::run(&options),
        Command::Stress(options) => commands::stress::run(&options),
        Command::Help => commands::print(cli::HELP),
        Command::Version => commands::print(cli::VERSION),
    }
}
