//! The arguments of `stress`.

use super::arguments::{Arguments, Unquoted};
use crate::files::{Source, is_named_as_input};
use crate::generate::random::any_seed;
use crate::stress::options::Options;
use crate::stress::process::{Command, is_source_code};
use std::ffi::OsString;
use std::path::{self, Path};
use std::time::Duration;

const NO_COMMAND: &str =
    "stress needs the program to test, as in: spelunk stress dungeon -c ./a.out";

pub struct Stress {
    pub options: Options,
    pub has_several_commands: bool,
    unquoted: Option<Unquoted>,
}

impl Stress {
    pub fn parse(arguments: &mut Arguments) -> Result<Stress, String> {
        let commands = arguments.values("-c");
        let text = commands.last().ok_or(NO_COMMAND)?;
        let Some(text) = text.to_str() else {
            return Err(format!("the command {text:?} is not valid text"));
        };
        let options = Options {
            problem: arguments.problem("stress")?,
            command: Command::parse(text)?,
            sources: arguments.words.drain(..).map(Source::from).collect(),
            seed: arguments.number("--seed")?.unwrap_or_else(any_seed),
            most_cases: most_cases(arguments)?,
            time_limit: time_limit(arguments)?,
            save: arguments.value("--save").map(save_name).transpose()?,
        };
        Ok(Stress {
            options,
            has_several_commands: commands.len() > 1,
            unquoted: arguments.unquoted.clone(),
        })
    }

    /// For a file that cannot be read as an input: the advice, if it is likely an argument of the
    /// command, as in `-c python3 sol.py` or `-c java Main`.
    pub fn advice_on_quoting(&self, source: &Source) -> Option<String> {
        let unquoted = self.unquoted.as_ref()?;
        let word = unquoted.next_word.to_str()?;
        let is_missing_name = !word.contains(['.', '/']) && !Path::new(word).exists();
        let is_argument = is_missing_name && self.options.command.is_bare_name();
        let is_likely = source.argument() == word && (is_argument || is_source_code(word));
        is_likely.then(|| format!("{word} is not a test file; {}", unquoted.advice()))
    }
}

/// With no file name, the pair would be hidden, and so left out when its folder is tested.
fn save_name(given: OsString) -> Result<OsString, String> {
    let text = given.to_string_lossy().to_ascii_lowercase();
    let file = text.rsplit(path::is_separator).next().unwrap_or_default();
    let is_nameless = file.trim_end_matches(".in").trim_matches('.').is_empty();
    if is_nameless {
        Err(format!("--save needs a file name, and {given:?} has none"))
    } else if is_named_as_input(Path::new(&given)) {
        Ok(Path::new(&given).with_extension("").into())
    } else {
        Ok(given)
    }
}

fn most_cases(arguments: &mut Arguments) -> Result<Option<usize>, String> {
    match arguments.number("--cases")? {
        Some(0) => Err("--cases must be at least 1".into()),
        cases => Ok(cases.map(|cases| cases.try_into().unwrap_or(usize::MAX))),
    }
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
