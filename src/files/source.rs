//! A file argument to read.

use super::folder::inputs_below;
use super::identity::{is_same_file, is_stdin};
use crate::text::shown;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum Source {
    Stdin,
    File(PathBuf),
}

pub struct Opened {
    pub bytes: io::Result<Box<dyn Read>>,
    /// Whether someone is typing them.
    pub typed: bool,
}

impl From<OsString> for Source {
    fn from(argument: OsString) -> Source {
        if argument == "-" {
            Source::Stdin
        } else {
            Source::File(argument.into())
        }
    }
}

impl Source {
    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Source::Stdin => "<stdin>".into(),
            Source::File(path) => shown(path),
        }
    }

    /// How a command line names it.
    pub fn argument(&self) -> String {
        match self {
            Source::Stdin => "-".into(),
            // As it is, this would be taken for an option.
            Source::File(path) if shown(path).starts_with('-') => format!("./{}", shown(path)),
            Source::File(path) => shown(path),
        }
    }

    /// Whether writing to `file` would change it.
    pub fn is(&self, file: &Path) -> bool {
        match self {
            Source::Stdin => is_stdin(file),
            Source::File(path) => is_same_file(path, file),
        }
    }

    pub fn open(&self) -> Opened {
        match self {
            Source::Stdin => Opened {
                typed: io::stdin().is_terminal(),
                bytes: Ok(Box::new(io::stdin().lock())),
            },
            Source::File(path) => {
                let file = File::open(path);
                Opened {
                    typed: file.as_ref().is_ok_and(File::is_terminal),
                    bytes: file.map(|file| Box::new(file) as _),
                }
            }
        }
    }

    /// Itself, or if it is a folder, the `.in` files below it.
    pub fn or_files_within(&self) -> io::Result<Vec<Source>> {
        match self {
            Source::File(path) if path.is_dir() => {
                Ok(inputs_below(path)?.into_iter().map(Source::File).collect())
            }
            _ => Ok(vec![self.clone()]),
        }
    }
}
