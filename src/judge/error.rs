//! Why a run stops early, and the messages that say so.

use std::{fmt, io};

/// Boxed, so that a result fits in registers.
pub type Result<T> = ::std::result::Result<T, Box<Error>>;

#[derive(Debug)]
pub enum Error {
    Refused(Remark),
    Read(io::Error),
    Write(io::Error),
}

/// There is one call that reads, and it names its own error. Any other I/O is a write.
impl From<io::Error> for Box<Error> {
    fn from(error: io::Error) -> Self {
        Box::new(Error::Write(error))
    }
}

/// A place in the input. All three count from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub case: u64,
    pub line: u64,
    pub column: u64,
}

/// Something said about a place in the input: a warning or a refusal.
#[derive(Debug)]
pub struct Remark {
    pub place: Place,
    pub text: String,
}

impl Place {
    #[cold]
    pub fn warn(self, text: &str) -> Remark {
        Remark {
            place: self,
            text: format!("warning: {text}"),
        }
    }

    #[cold]
    pub fn refuse(self, found: &str, expected: &str) -> Box<Error> {
        let text = format!("found {found}, expected {expected}");
        Box::new(Error::Refused(Remark { place: self, text }))
    }
}

/// Reads on from a file's name: `maps.in` + `:7:3: case 2: ...`.
impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Place { case, line, column } = self.place;
        write!(f, ":{line}:{column}: case {case}: {}", self.text)
    }
}
