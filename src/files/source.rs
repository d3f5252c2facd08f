//! A file argument to read.

use super::identity::{is_same_file, is_stdin};
use crate::text::shown;
use std::ffi::OsString;
use std::fs::{self, File};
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

    /// Itself, or if it is a folder, what `*.in` would name there, in order of name.
    pub fn or_files_within(&self) -> io::Result<Vec<Source>> {
        let folder = match self {
            Source::File(path) if path.is_dir() => path,
            _ => return Ok(vec![self.clone()]),
        };
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_input = name.ends_with(".in") && !name.starts_with('.');
            if is_input && !entry.path().is_dir() {
                paths.push(entry.path());
            }
        }
        if paths.is_empty() {
            return Err(io::Error::other("the folder has no .in files"));
        }
        paths.sort();
        Ok(paths.into_iter().map(Source::File).collect())
    }
}
