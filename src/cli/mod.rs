//! The command line, as typed values. An error here is a message for the user.

mod arguments;

use crate::case::{Point, Problem};
use crate::files::{Destination, Source};
use crate::generate::{self, Family};
use crate::input::Rules;
use crate::stress;
use crate::submit::Program;
use arguments::{Arguments, Verb};
use std::ffi::{OsStr, OsString};
use std::mem;
use std::path::Path;
use std::time::Duration;

pub const HELP: &str = include_str!("help.txt");
pub const VERSION: &str = concat!("spelunk ", env!("CARGO_PKG_VERSION"), "\n");

pub enum Command {
    Solve(Solve),
    Extract(Extract),
    Generate(Generate),
    ListFamilies,
    Submit(Submit),
    Stress(stress::Options),
    Help,
    Version,
}

pub struct Solve {
    pub rules: Rules,
    pub explain: bool,
    pub sources: Vec<Source>,
}

pub struct Extract {
    pub rules: Rules,
    /// Counted from 1.
    pub number: u64,
    pub source: Source,
}

pub struct Generate {
    pub family: &'static Family,
    pub seed: Option<u64>,
    pub cases: u64,
    pub size: Point,
    pub to: Destination,
}

pub struct Submit {
    pub problem: Problem,
    pub program: Program,
    pub to: Destination,
}

pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Command, String> {
    let mut arguments = Arguments::sort(arguments)?;
    if arguments.flag("--help") || arguments.flag("-h") {
        return Ok(Command::Help);
    }
    if arguments.flag("--version") || arguments.flag("-V") {
        return Ok(Command::Version);
    }
    let command = match arguments.verb {
        Some(Verb::Gen) => generate(&mut arguments)?,
        Some(Verb::Extract) => extract(&mut arguments)?,
        Some(Verb::Stress) => stress(&mut arguments)?,
        Some(Verb::Submit) => submit(&mut arguments)?,
        None => solve(&mut arguments)?,
    };
    arguments.finish()?;
    Ok(command)
}

fn solve(arguments: &mut Arguments) -> Result<Command, String> {
    let mut sources: Vec<_> = arguments.words.drain(..).map(Source::from).collect();
    if sources.is_empty() {
        sources.push(Source::Stdin);
    }
    let mut rules = rules(arguments)?;
    rules.strict = arguments.flag("--strict");
    Ok(Command::Solve(Solve {
        rules,
        explain: arguments.flag("--explain"),
        sources,
    }))
}

fn extract(arguments: &mut Arguments) -> Result<Command, String> {
    let number = arguments.word().ok_or("extract needs a case number")?;
    let number = arguments::number("the case number", &number)?;
    if number == 0 {
        return Err("cases are counted from 1".into());
    }
    Ok(Command::Extract(Extract {
        rules: rules(arguments)?,
        number,
        source: arguments.word().map_or(Source::Stdin, Source::from),
    }))
}

fn generate(arguments: &mut Arguments) -> Result<Command, String> {
    const HINT: &str = "`spelunk gen --list` names them";
    if arguments.flag("--list") {
        return Ok(Command::ListFamilies);
    }
    let Some(name) = arguments.word() else {
        return Err(format!("gen needs a family; {HINT}"));
    };
    let Some(family) = generate::families().find(|family| name == family.name) else {
        return Err(format!("unknown family {name:?}; {HINT}"));
    };
    Ok(Command::Generate(Generate {
        family,
        seed: arguments.number("--seed")?,
        cases: arguments
            .number("--cases")?
            .unwrap_or(family.default_cases()),
        size: match arguments.value("--size") {
            Some(size) => family.parse_size(&size.to_string_lossy())?,
            None => family.size,
        },
        to: arguments.value("-o").into(),
    }))
}

fn submit(arguments: &mut Arguments) -> Result<Command, String> {
    let problem = problem_of("submit", arguments)?;
    let is_plain = arguments.flag("--plain");
    let language = arguments.value("--lang").unwrap_or("rust".into());
    let program = match language.to_str() {
        Some("rust") if is_plain => Program::PlainRust,
        Some("rust") => Program::TunedRust,
        Some("c") => Program::PlainC,
        _ => return Err(format!("unknown language {language:?}: expected rust or c")),
    };
    Ok(Command::Submit(Submit {
        problem,
        program,
        to: arguments.value("-o").into(),
    }))
}

fn stress(arguments: &mut Arguments) -> Result<Command, String> {
    let Some(command) = arguments.value("-c") else {
        if !Path::new("stress").exists() {
            let example = "spelunk stress dungeon -c ./a.out";
            return Err(format!(
                "stress needs the program to test, as in: {example}"
            ));
        }
        // Without -c, the word can still name a file to solve.
        arguments.words.insert(0, "stress".into());
        return solve(arguments);
    };
    let Some(command) = command.to_str() else {
        return Err(format!("the command {command:?} is not valid text"));
    };
    Ok(Command::Stress(stress::Options {
        problem: problem_of("stress", arguments)?,
        words: stress::program::words(command)?,
        command: command.into(),
        files: mem::take(&mut arguments.words),
        seed: arguments.number("--seed")?,
        limit: time_limit(arguments)?.unwrap_or(stress::DEFAULT_LIMIT),
        save: arguments.value("--save"),
    }))
}

fn time_limit(arguments: &mut Arguments) -> Result<Option<Duration>, String> {
    let Some(text) = arguments.value("--time-limit") else {
        return Ok(None);
    };
    let seconds = text.to_str().and_then(|text| text.parse().ok());
    match seconds.map(Duration::try_from_secs_f64) {
        Some(Ok(limit)) if !limit.is_zero() => Ok(Some(limit)),
        _ => Err(format!(
            "--time-limit must be seconds above 0, such as 2.5, not {text:?}"
        )),
    }
}

fn rules(arguments: &mut Arguments) -> Result<Rules, String> {
    match arguments.value("--problem") {
        Some(name) => problem(&name).map(Rules::only),
        None => Ok(Rules::default()),
    }
}

/// The problem that must follow `verb`.
fn problem_of(verb: &str, arguments: &mut Arguments) -> Result<Problem, String> {
    match arguments.word() {
        Some(name) => problem(&name),
        None => Err(format!("{verb} needs a problem: dungeon or chimp")),
    }
}

fn problem(name: &OsStr) -> Result<Problem, String> {
    let problem = Problem::ALL
        .into_iter()
        .find(|problem| name == problem.name());
    problem.ok_or_else(|| format!("unknown problem {name:?}: expected dungeon or chimp"))
}
