//! Runs a command. Owns the files, the terminal and the exit status.

mod case;
mod cli;
mod explain;
mod generate;
mod input;
#[clippy::msrv = "1.63"]
mod judge;
mod plain;
mod submit;
#[cfg(test)]
mod tests;

use case::Problem;
use cli::Command;
use explain::Style;
use input::{Rules, Task};
use judge::cases::Ending;
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::{self, ExitCode};

fn main() -> ExitCode {
    let command = match cli::parse(env::args_os().skip(1)) {
        Ok(command) => command,
        Err(message) => {
            say(&format!("{message}\nTry `spelunk --help`."));
            return ExitCode::from(2);
        }
    };
    let mut status = ExitCode::SUCCESS;
    match run(command, &mut status) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            say(&format!("cannot write the output: {error}"));
            ExitCode::FAILURE
        }
        // A closed pipe means that the reader has had enough, as with `| head`.
        _ => status,
    }
}

/// Fails only if standard output cannot be written.
fn run(command: Command, status: &mut ExitCode) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match command {
        Command::Solve { only, explain, files } => {
            let task = if explain { Task::Explain(style()) } else { Task::Answer };
            files.iter().try_for_each(|file| read(task, only, file, status))?;
        }
        Command::Extract { only, number, file } => read(Task::Extract(number), only, &file, status)?,
        Command::Generate { family, seed, cases, size } => {
            let seed = seed.unwrap_or_else(|| {
                let seed = RandomState::new().hash_one(()) % 1_000_000_000;
                say(&format!("using --seed {seed}"));
                seed
            });
            let mut out = BufWriter::new(&mut out);
            family.write(&mut out, seed, cases, size)?;
            out.flush()?;
        }
        Command::ListFamilies => {
            for family in generate::families() {
                writeln!(out, "{:20} {}", family.name, family.exposes)?;
            }
        }
        Command::Submit { problem, program } => out.write_all(submit::source(problem, program).as_bytes())?,
        Command::Help => out.write_all(cli::HELP.as_bytes())?,
        Command::Version => writeln!(out, "spelunk {}", env!("CARGO_PKG_VERSION"))?,
    }
    out.flush()
}

fn read(task: Task, only: Option<Problem>, file: &OsString, status: &mut ExitCode) -> io::Result<()> {
    let (mut answers, mut messages) = (io::stdout().lock(), io::stderr());
    let ending = if file == "-" {
        let rules = Rules { only, typed: io::stdin().is_terminal() };
        input::run(task, rules, "<stdin>", Ok(io::stdin().lock()), &mut answers, &mut messages)?
    } else {
        let source = File::open(file);
        let rules = Rules { only, typed: source.as_ref().is_ok_and(File::is_terminal) };
        let name = file.to_string_lossy().replace(char::is_control, "?");
        input::run(task, rules, &name, source, &mut answers, &mut messages)?
    };
    if ending == Ending::Refused {
        *status = ExitCode::FAILURE;
    }
    Ok(())
}

fn style() -> Style {
    let on_terminal = io::stdout().is_terminal();
    let plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM") == Some("dumb".into());
    let width = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let width = width.or_else(|| if on_terminal { terminal_width() } else { None });
    Style {
        colour: on_terminal && !plain,
        width: width.filter(|&width| width > 0).unwrap_or(Style::PLAIN.width),
    }
}

/// Shells seldom export `COLUMNS`, and std has no safe way to ask, so this asks `stty`.
fn terminal_width() -> Option<usize> {
    let size = process::Command::new("stty").arg("size").stdin(File::open("/dev/tty").ok()?).output().ok()?;
    String::from_utf8(size.stdout).ok()?.split_whitespace().nth(1)?.parse().ok()
}

/// Unlike `eprintln!`, does not panic when stderr is closed.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "spelunk: {message}");
}
