//! The files that a command is given to read and to write.

use crate::text::shown;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::PathBuf;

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
}

pub enum Destination {
    Stdout,
    File(PathBuf),
}

impl From<Option<OsString>> for Destination {
    fn from(argument: Option<OsString>) -> Destination {
        match argument {
            Some(path) if path != "-" => Destination::File(path.into()),
            _ => Destination::Stdout,
        }
    }
}

impl Destination {
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let buffered = |out: &mut dyn Write| {
            let mut out = BufWriter::new(out);
            fill(&mut out)?;
            out.flush()
        };
        match self {
            Destination::Stdout => buffered(&mut io::stdout().lock()),
            Destination::File(path) => File::create(path)
                .and_then(|mut file| buffered(&mut file))
                .map_err(|error| io::Error::other(format!("{path:?}: {error}"))),
        }
    }
}
