//! The command line, as typed values. An error here is a message for the user.

mod arguments;
mod stress;

pub use stress::Stress;

use crate::case::{Point, Problem};
use crate::files::{Destination, Source};
use crate::generate::{self, Family};
use crate::input::Rules;
use crate::submit::Program;
use arguments::{Arguments, Verb};
use std::ffi::OsString;
use std::path::PathBuf;

pub const HELP: &str = include_str!("help.txt");
pub const VERSION: &str = concat!("spelunk ", env!("CARGO_PKG_VERSION"), "\n");

pub enum Command {
    Solve(Solve),
    Extract(Extract),
    Generate(Generate),
    Suite(Suite),
    ListFamilies,
    Submit(Submit),
    Stress(Stress),
    Help,
    Version,
}

pub struct Solve {
    pub rules: Rules,
    pub explain: bool,
    pub sources: Vec<Source>,
    pub to: Destination,
}

pub struct Extract {
    pub rules: Rules,
    /// Counted from 1.
    pub number: u64,
    pub source: Source,
    pub to: Destination,
}

pub struct Generate {
    pub family: &'static Family,
    pub seed: Option<u64>,
    pub cases: u64,
    pub size: Point,
    pub to: Destination,
}

pub struct Suite {
    pub problem: Problem,
    pub seed: Option<u64>,
    pub folder: PathBuf,
}

pub struct Submit {
    pub problem: Problem,
    pub program: Program,
    pub to: Destination,
}

pub fn parse(arguments: Vec<OsString>) -> Result<Command, String> {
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
        Some(Verb::Stress) => Command::Stress(Stress::parse(&mut arguments)?),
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
        to: arguments.value("-o").into(),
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
        to: arguments.value("-o").into(),
    }))
}

fn generate(arguments: &mut Arguments) -> Result<Command, String> {
    const HINT: &str = "`spelunk gen --list` names them";
    if arguments.flag("--list") {
        return Ok(Command::ListFamilies);
    }
    if let Some(folder) = arguments.value("--suite") {
        if folder.is_empty() {
            return Err("--suite needs a folder".into());
        }
        return Ok(Command::Suite(Suite {
            problem: arguments.problem("gen --suite")?,
            seed: arguments.number("--seed")?,
            folder: folder.into(),
        }));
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
    let problem = arguments.problem("submit")?;
    let is_plain = arguments.flag("--plain");
    let is_tuned = arguments.flag("--tuned");
    let language = arguments.value("--lang").unwrap_or("rust".into());
    let program = match language.to_str() {
        _ if is_tuned && is_plain => return Err("pass --plain or --tuned, not both".into()),
        Some("rust") if is_tuned => Program::TunedRust,
        Some("rust") => Program::PlainRust,
        Some("c" | "cpp" | "c++") if is_tuned => return Err("--tuned is only in Rust".into()),
        Some("c" | "cpp" | "c++") => Program::PlainC,
        _ => {
            return Err(format!(
                "unknown language {language:?}: expected rust, c or cpp"
            ));
        }
    };
    Ok(Command::Submit(Submit {
        problem,
        program,
        to: arguments.value("-o").into(),
    }))
}

fn rules(arguments: &mut Arguments) -> Result<Rules, String> {
    match arguments.value("--problem") {
        Some(name) => arguments::problem(&name).map(Rules::only),
        None => Ok(Rules::default()),
    }
}
