//! Sorts the command line into a verb, options and other words, for each command to take its own.

use crate::case::Problem;
use crate::stress::process::quoted;
use std::ffi::{OsStr, OsString};

#[derive(Clone, Copy)]
pub enum Verb {
    Gen,
    Stress,
    Extract,
    Submit,
}

const VERBS: [(&str, Verb); 4] = [
    ("gen", Verb::Gen),
    ("stress", Verb::Stress),
    ("extract", Verb::Extract),
    ("submit", Verb::Submit),
];
const FLAGS: &[&str] = &[
    "--explain",
    "--strict",
    "--plain",
    "--tuned",
    "--list",
    "--help",
    "-h",
    "--version",
    "-V",
];
const WITH_VALUE: &[&str] = &[
    "--problem",
    "--seed",
    "--cases",
    "--size",
    "--lang",
    "-o",
    "-c",
    "--time-limit",
    "--save",
    "--suite",
];

/// The arguments that no command has taken yet. An error is a message for the user.
#[derive(Default)]
pub struct Arguments {
    pub verb: Option<Verb>,
    pub words: Vec<OsString>,
    pub unquoted: Option<Unquoted>,
    options: Vec<(&'static str, OsString)>,
}

impl Arguments {
    pub fn sort(all: Vec<OsString>) -> Result<Self, String> {
        let mut sorted = Arguments {
            unquoted: Unquoted::find(&all),
            ..Arguments::default()
        };
        let mut all = all.into_iter();
        while let Some(argument) = all.next() {
            let text = argument.to_string_lossy();
            let (name, attached_value) = match text.split_once('=') {
                Some((name, value)) => (name, Some(value.into())),
                None => (&*text, None),
            };
            let is_first_word = sorted.verb.is_none() && sorted.words.is_empty();
            let verb = VERBS.iter().find(|(name, _)| *name == text);

            if text == "--" {
                sorted.words.extend(all.by_ref());
            } else if let Some(flag) = FLAGS.iter().find(|&&flag| flag == text) {
                sorted.options.push((flag, OsString::new()));
            } else if let Some(option) = WITH_VALUE.iter().find(|&&option| option == name) {
                let value = attached_value.or_else(|| all.next());
                let value = value.ok_or_else(|| format!("{option} needs a value"))?;
                sorted.options.push((option, value));
            } else if text.starts_with('-') && text != "-" {
                return Err(sorted.with_advice(format!("unknown option {text:?}"), &argument));
            } else if is_first_word && let Some(&(_, verb)) = verb {
                sorted.verb = Some(verb);
            } else {
                sorted.words.push(argument);
            }
        }
        Ok(sorted)
    }

    /// Takes every value that an option was given.
    pub fn values(&mut self, name: &str) -> Vec<OsString> {
        let given = self.options.extract_if(.., |(option, _)| *option == name);
        given.map(|(_, value)| value).collect()
    }

    /// Takes an option's value. Of several, the last counts.
    pub fn value(&mut self, name: &str) -> Option<OsString> {
        self.values(name).pop()
    }

    pub fn number(&mut self, name: &str) -> Result<Option<u64>, String> {
        let value = self.value(name);
        value.map(|value| number(name, &value)).transpose()
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.value(name).is_some()
    }

    pub fn word(&mut self) -> Option<OsString> {
        (!self.words.is_empty()).then(|| self.words.remove(0))
    }

    /// Takes the problem that must follow `verb`.
    pub fn problem(&mut self, verb: &str) -> Result<Problem, String> {
        match self.word() {
            Some(name) => problem(&name).map_err(|message| self.with_advice(message, &name)),
            None => Err(format!("{verb} needs a problem: dungeon or chimp")),
        }
    }

    /// Adds the likely cause to a complaint about `argument`, if it follows the value of `-c`.
    fn with_advice(&self, message: String, argument: &OsStr) -> String {
        match &self.unquoted {
            Some(unquoted) if unquoted.next_word == argument => {
                format!("{message}; {}", unquoted.advice())
            }
            _ => message,
        }
    }

    /// Refuses whatever the command did not take.
    pub fn finish(self) -> Result<(), String> {
        if let Some((option, _)) = self.options.first() {
            Err(format!("{option} does not go with this command"))
        } else if let Some(word) = self.words.first() {
            Err(format!("unexpected argument {word:?}"))
        } else {
            Ok(())
        }
    }
}

/// A one-word `-c` and the words after it, which may have been meant as one command.
#[derive(Clone)]
pub struct Unquoted {
    pub next_word: OsString,
    whole: String,
}

impl Unquoted {
    fn find(all: &[OsString]) -> Option<Unquoted> {
        let start = all.iter().rposition(|word| word == "-c")? + 1;
        let is_ours = |word: &OsString| {
            let is_option = FLAGS.iter().chain(WITH_VALUE).any(|option| word == option);
            is_option || problem(word).is_ok()
        };
        let words = all[start..].split(is_ours).next()?;
        let texts: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
        let next_word = words.get(1)?.clone();
        let whole = texts.join(" ");
        (!texts[0].contains(' ')).then_some(Unquoted { next_word, whole })
    }

    pub fn advice(&self) -> String {
        let whole = quoted(&self.whole);
        format!("if it is part of the command, that needs quotes: -c {whole}")
    }
}

pub fn problem(name: &OsStr) -> Result<Problem, String> {
    let problem = Problem::ALL
        .into_iter()
        .find(|problem| name == problem.name());
    problem.ok_or_else(|| format!("unknown problem {name:?}: expected dungeon or chimp"))
}

pub fn number(what: &str, text: &OsStr) -> Result<u64, String> {
    let number = text.to_str().and_then(|text| text.parse().ok());
    number.ok_or_else(|| format!("{what} must be a whole number below 2^64, not {text:?}"))
}
