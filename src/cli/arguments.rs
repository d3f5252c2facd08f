//! Sorts the command line into a verb, options and other words, for each command to take its own.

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
];

/// The arguments that no command has taken yet. An error is a message for the user.
#[derive(Default)]
pub struct Arguments {
    pub verb: Option<Verb>,
    pub words: Vec<OsString>,
    options: Vec<(&'static str, OsString)>,
}

impl Arguments {
    pub fn sort(mut all: impl Iterator<Item = OsString>) -> Result<Self, String> {
        let mut sorted = Arguments::default();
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
                return Err(format!("unknown option {text:?}"));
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

pub fn number(what: &str, text: &OsStr) -> Result<u64, String> {
    let number = text.to_str().and_then(|text| text.parse().ok());
    number.ok_or_else(|| format!("{what} must be a whole number below 2^64, not {text:?}"))
}
