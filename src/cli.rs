//! Arguments and help.

use crate::case::{Point, Problem};
use crate::generate::{self, Family};
use crate::stress;
use crate::submit::Program;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

pub const HELP: &str = "\
Solves Dungeon Master and Treasure of the Chimp Island, one answer line a case.

Usage:
  spelunk [--problem dungeon|chimp] [--explain] [--strict] [FILE...]
  spelunk submit dungeon|chimp [--plain] [--lang rust|c] [-o FILE]
  spelunk stress dungeon|chimp -c COMMAND [FILE...] [--seed N] [--time-limit SECONDS] [--save NAME]
  spelunk gen dungeon|chimp|FAMILY [--seed N] [--cases N] [--size LxRxC|RxC] [-o FILE]
  spelunk gen --list
  spelunk extract N [FILE]

With no FILE, or when FILE is -, reads standard input.

Commands:
  submit     Print a one-file solution for a judge
  stress     Find a small input on which your program fails, among FILEs or else random inputs.
             This is not a sandbox, and it sets no memory limit
  gen        Print a random input file; --list names the families
  extract    Print case N, counted from 1, as an input file of its own

Options:
  --problem P      Read only this problem and stop at its terminator (also for extract)
  --explain        Draw the route after each answer
  --strict         Refuse a file that is not, byte for byte, what the statement describes
  --plain          Submit the short program instead of the tuned one
  --lang L         The submission's language (default: rust); the C program is always short
  -o FILE          Write to FILE instead of standard output
  -c COMMAND       Your program and its arguments: split at blanks outside quotes, with no shell
  --time-limit S   The seconds that your program may take on one file (default: 2)
  --save NAME      Write the failing input to NAME.in, and the right output to NAME.out
  --seed N         The same seed gives the same inputs (default: picked, and shown)
  --cases N        How many cases to make (default: 1, or 100 for the mixtures dungeon and chimp)
  --size SIZE      LxRxC for dungeons, RxC for maps (default: the statement's largest);
                   for the mixtures and the -tiny and -any families, the largest to make
  --               Take what follows as file names
  -h, --help       Print this help
  -V, --version    Print the version

Examples:
  spelunk dungeon.in chimp.in
  spelunk submit chimp --plain -o main.rs
  spelunk stress chimp -c \"python3 sol.py\"
  spelunk gen dungeon --seed 1 -o test.in
  spelunk extract 17 test.in | spelunk --explain

Exit status: 0 if all went well; 1 for bad input, an I/O error, or a failure found by stress;
2 for wrong arguments, or a COMMAND that cannot be started.
";

pub enum Command {
    Solve {
        only: Option<Problem>,
        explain: bool,
        strict: bool,
        files: Vec<OsString>,
    },
    Extract {
        only: Option<Problem>,
        number: u64,
        file: OsString,
    },
    Generate {
        family: &'static Family,
        seed: Option<u64>,
        cases: u64,
        size: Point,
        to: Option<OsString>,
    },
    ListFamilies,
    Submit {
        problem: Problem,
        program: Program,
        to: Option<OsString>,
    },
    Stress(stress::Options),
    Help,
    Version,
}

/// The error is a message for the user.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Command, String> {
    let mut arguments = Arguments::sort(arguments)?;
    if arguments.flag("--help") || arguments.flag("-h") {
        return Ok(Command::Help);
    } else if arguments.flag("--version") || arguments.flag("-V") {
        return Ok(Command::Version);
    }
    let command = match arguments.command.take() {
        Some("gen") if arguments.flag("--list") => Command::ListFamilies,
        Some("gen") => generate(&mut arguments)?,
        Some("extract") => extract(&mut arguments)?,
        Some("stress") => stress(&mut arguments)?,
        Some(_) => submit(&mut arguments)?,
        None => solve(&mut arguments)?,
    };
    match (arguments.options.first(), arguments.words.first()) {
        (Some((option, _)), _) => Err(format!("{option} does not go with this command")),
        (_, Some(word)) => Err(format!("unexpected argument {word:?}")),
        _ => Ok(command),
    }
}

fn solve(arguments: &mut Arguments) -> Result<Command, String> {
    let mut files = std::mem::take(&mut arguments.words);
    if files.is_empty() {
        files.push("-".into());
    }
    let (explain, strict) = (arguments.flag("--explain"), arguments.flag("--strict"));
    Ok(Command::Solve {
        only: only(arguments)?,
        explain,
        strict,
        files,
    })
}

fn extract(arguments: &mut Arguments) -> Result<Command, String> {
    let number = number(
        "the case number",
        &arguments.word().ok_or("extract needs a case number")?,
    )?;
    if number == 0 {
        return Err("cases are counted from 1".into());
    }
    Ok(Command::Extract {
        only: only(arguments)?,
        number,
        file: arguments.word().unwrap_or("-".into()),
    })
}

fn generate(arguments: &mut Arguments) -> Result<Command, String> {
    let name = arguments
        .word()
        .ok_or("gen needs a family; `spelunk gen --list` names them")?;
    let family = generate::families().find(|family| name == family.name);
    let family = family
        .ok_or_else(|| format!("unknown family {name:?}; `spelunk gen --list` names them"))?;
    let (seed, cases) = (
        arguments.number("--seed")?,
        arguments.number("--cases")?.unwrap_or(family.cases),
    );
    let size = match arguments.value("--size") {
        Some(size) => family.parse_size(&size.to_string_lossy())?,
        None => family.size,
    };
    Ok(Command::Generate {
        family,
        seed,
        cases,
        size,
        to: arguments.value("-o"),
    })
}

fn submit(arguments: &mut Arguments) -> Result<Command, String> {
    let problem = problem(
        &arguments
            .word()
            .ok_or("submit needs a problem: dungeon or chimp")?,
    )?;
    let plain = arguments.flag("--plain");
    let program = match arguments.value("--lang").unwrap_or("rust".into()) {
        name if name == "rust" && plain => Program::PlainRust,
        name if name == "rust" => Program::TunedRust,
        name if name == "c" => Program::PlainC,
        name => return Err(format!("unknown language {name:?}: expected rust or c")),
    };
    Ok(Command::Submit {
        problem,
        program,
        to: arguments.value("-o"),
    })
}

fn stress(arguments: &mut Arguments) -> Result<Command, String> {
    let Some(command) = arguments.value("-c") else {
        if !Path::new("stress").exists() {
            return Err(
                "stress needs the program to test, as in: spelunk stress dungeon -c ./a.out".into(),
            );
        }
        // Without -c, the word can still name a file to solve.
        arguments.words.insert(0, "stress".into());
        return solve(arguments);
    };
    let command = command
        .into_string()
        .map_err(|command| format!("the command {command:?} is not valid text"))?;
    let seconds = |text: OsString| {
        let limit = text
            .to_str()
            .and_then(|text| Duration::try_from_secs_f64(text.parse().ok()?).ok());
        limit.filter(|limit| !limit.is_zero()).ok_or(format!(
            "--time-limit must be seconds above 0, such as 2.5, not {text:?}"
        ))
    };
    Ok(Command::Stress(stress::Options {
        problem: problem(
            &arguments
                .word()
                .ok_or("stress needs a problem: dungeon or chimp")?,
        )?,
        words: stress::program::words(&command)?,
        command,
        files: std::mem::take(&mut arguments.words),
        seed: arguments.number("--seed")?,
        limit: arguments
            .value("--time-limit")
            .map_or(Ok(stress::DEFAULT_LIMIT), seconds)?,
        save: arguments.value("--save"),
    }))
}

fn only(arguments: &mut Arguments) -> Result<Option<Problem>, String> {
    arguments
        .value("--problem")
        .map(|name| problem(&name))
        .transpose()
}

fn problem(name: &OsStr) -> Result<Problem, String> {
    let problem = Problem::ALL
        .into_iter()
        .find(|problem| name == problem.name());
    problem.ok_or_else(|| format!("unknown problem {name:?}: expected dungeon or chimp"))
}

fn number(what: &str, text: &OsStr) -> Result<u64, String> {
    let number = text.to_str().and_then(|text| text.parse().ok());
    number.ok_or_else(|| format!("{what} must be a whole number below 2^64, not {text:?}"))
}

/// The arguments that no command has taken yet.
#[derive(Default)]
struct Arguments {
    command: Option<&'static str>,
    options: Vec<(&'static str, OsString)>,
    words: Vec<OsString>,
}

impl Arguments {
    fn sort(mut all: impl Iterator<Item = OsString>) -> Result<Self, String> {
        const COMMANDS: [&str; 4] = ["gen", "stress", "extract", "submit"];
        const FLAGS: [&str; 8] = [
            "--explain",
            "--strict",
            "--plain",
            "--list",
            "--help",
            "-h",
            "--version",
            "-V",
        ];
        const WITH_VALUE: [&str; 9] = [
            "--problem",
            "--seed",
            "--cases",
            "--size",
            "--lang",
            "-o",
            "-c",
            "--time-limit",
            "--save",
        ];

        let mut sorted = Arguments::default();
        while let Some(argument) = all.next() {
            let text = argument.to_string_lossy();
            let (name, value) = text
                .split_once('=')
                .map_or((&*text, None), |(name, value)| (name, Some(value.into())));
            let is_first_word = sorted.command.is_none() && sorted.words.is_empty();
            if text == "--" {
                sorted.words.extend(all.by_ref());
            } else if let Some(flag) = FLAGS.into_iter().find(|&flag| flag == text) {
                sorted.options.push((flag, OsString::new()));
            } else if let Some(option) = WITH_VALUE.into_iter().find(|&option| option == name) {
                let value = value
                    .or_else(|| all.next())
                    .ok_or_else(|| format!("{option} needs a value"))?;
                sorted.options.push((option, value));
            } else if text.starts_with('-') && text != "-" {
                return Err(format!("unknown option {text:?}"));
            } else if let Some(command) = COMMANDS
                .into_iter()
                .find(|&command| is_first_word && command == text)
            {
                sorted.command = Some(command);
            } else {
                sorted.words.push(argument);
            }
        }
        Ok(sorted)
    }

    /// Takes an option's value. Of several, the last counts.
    fn value(&mut self, name: &str) -> Option<OsString> {
        self.options
            .extract_if(.., |(option, _)| *option == name)
            .last()
            .map(|(_, value)| value)
    }

    fn number(&mut self, name: &str) -> Result<Option<u64>, String> {
        self.value(name)
            .map(|value| number(name, &value))
            .transpose()
    }

    fn flag(&mut self, name: &str) -> bool {
        self.value(name).is_some()
    }

    fn word(&mut self) -> Option<OsString> {
        (!self.words.is_empty()).then(|| self.words.remove(0))
    }
}
