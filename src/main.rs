//! Runs a command. Owns the files and the exit status.

mod case;
mod cli;
mod explain;
mod generate;
mod input;
#[clippy::msrv = "1.63"]
mod judge;
mod plain;
mod stress;
mod submit;
mod terminal;
#[cfg(test)]
mod tests;

use cli::Command;
use input::{Rules, Task};
use judge::cases::Ending;
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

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

/// Fails only if the output cannot be written.
fn run(command: Command, status: &mut ExitCode) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match command {
        Command::Solve {
            only,
            explain,
            strict,
            files,
        } => {
            let style = explain.then(terminal::style);
            let task = || style.map_or(Task::Answer, Task::Explain);
            files.iter().try_for_each(|file| {
                read(
                    task(),
                    Rules {
                        only,
                        strict,
                        typed: false,
                    },
                    file,
                    status,
                )
            })?;
        }
        Command::Extract { only, number, file } => read(
            Task::Extract(number),
            Rules {
                only,
                ..Rules::default()
            },
            &file,
            status,
        )?,
        Command::Generate {
            family,
            seed,
            cases,
            size,
            to,
        } => {
            let seed = seed.unwrap_or_else(|| {
                let seed = any_seed();
                say(&format!("using --seed {seed}"));
                seed
            });
            write(to, |out| family.write(out, seed, cases, size))?;
        }
        Command::ListFamilies => {
            for family in generate::families() {
                writeln!(out, "{:20} {}", family.name, family.exposes)?;
            }
        }
        Command::Submit {
            problem,
            program,
            to,
        } => write(to, |out| {
            out.write_all(submit::source(problem, program).as_bytes())
        })?,
        Command::Stress(options) => run_stress(&options, status)?,
        Command::Help => out.write_all(cli::HELP.as_bytes())?,
        Command::Version => writeln!(out, "spelunk {}", env!("CARGO_PKG_VERSION"))?,
    }
    out.flush()
}

fn read(task: Task, rules: Rules, file: &OsStr, status: &mut ExitCode) -> io::Result<()> {
    let (name, source, typed) = open(file);
    let rules = Rules { typed, ..rules };
    if input::run(
        task,
        rules,
        &name,
        source,
        &mut io::stdout().lock(),
        &mut io::stderr(),
    )? == Ending::Refused
    {
        *status = ExitCode::FAILURE;
    }
    Ok(())
}

/// A file argument's name for messages, its bytes, and whether someone is typing them.
fn open(file: &OsStr) -> (String, io::Result<Box<dyn Read>>, bool) {
    if file == "-" {
        return (
            "<stdin>".into(),
            Ok(Box::new(io::stdin().lock())),
            io::stdin().is_terminal(),
        );
    }
    let source = File::open(file);
    let typed = source.as_ref().is_ok_and(File::is_terminal);
    (
        file.to_string_lossy().replace(char::is_control, "?"),
        source.map(|file| Box::new(file) as _),
        typed,
    )
}

/// Writes to the named file, or else to standard output.
fn write(
    file: Option<OsString>,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |out: &mut dyn Write| {
        let mut out = BufWriter::new(out);
        contents(&mut out).and_then(|()| out.flush())
    };
    match file.filter(|file| file != "-") {
        None => fill(&mut io::stdout().lock()),
        Some(file) => File::create(&file)
            .and_then(|mut out| fill(&mut out))
            .map_err(|error| io::Error::other(format!("{file:?}: {error}"))),
    }
}

fn run_stress(options: &stress::Options, status: &mut ExitCode) -> io::Result<()> {
    let mut inputs = Vec::new();
    for (name, source, _) in options.files.iter().map(|file| open(file)) {
        match input::load(options.problem, &name, source, &mut io::stderr())? {
            Some(input) => inputs.push(input),
            None => {
                *status = ExitCode::FAILURE;
                return Ok(());
            }
        }
    }
    let outcome = match stress::run(
        options,
        inputs,
        options.seed.unwrap_or_else(any_seed),
        terminal::style(),
    ) {
        Ok(outcome) => outcome,
        Err(error) => {
            let name = &options.words[0];
            let is_here = error.kind() == io::ErrorKind::NotFound
                && Path::new(name).is_file()
                && !name.contains('/');
            let hint = if is_here {
                format!("; for a program in this folder, write ./{name}")
            } else {
                String::new()
            };
            say(&format!("cannot run {name:?}: {error}{hint}"));
            *status = ExitCode::from(2);
            return Ok(());
        }
    };
    let printed = io::stdout().write_all(outcome.report.as_bytes());
    if let Some(sample) = outcome.sample {
        *status = ExitCode::FAILURE;
        for (extension, bytes) in [".in", ".out"].into_iter().zip(sample) {
            let Some(mut file) = options.save.clone() else {
                break;
            };
            file.push(extension);
            write(Some(file), |out| out.write_all(&bytes))?;
        }
    }
    printed
}

fn any_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Unlike `eprintln!`, does not panic when stderr is closed.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "spelunk: {message}");
}
