//! Why a run stops early, and the messages that say so.

use std::{fmt, io};

/// Boxed, so that a result fits in registers.
pub type Result<T> = ::std::result::Result<T, Box<Error>>;

#[derive(Debug)]
pub enum Error {
    Refused(Remark, Fault),
    Read(io::Error),
    Write(io::Error),
}

/// What a refusal is about, for a caller that goes on to look for the likely cause.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// A dungeon's three numbers, or a map that is too small or not whole.
    Shape,
    Other,
}

impl Error {
    /// The same error, which if it is a refusal is about a case's shape.
    #[cold]
    pub fn about_shape(mut self: Box<Self>) -> Box<Self> {
        if let Error::Refused(_, fault) = &mut *self {
            *fault = Fault::Shape;
        }
        self
    }
}

/// `?` takes an I/O error for a write's. Code that reads must wrap its own in `Error::Read`.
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
    pub fn refuse(self, found: &str, expected: &str) -> Box<Error> {
        let text = format!("found {found}, expected {expected}");
        Box::new(Error::Refused(Remark { place: self, text }, Fault::Other))
    }
}

/// Reads on from a file's name: `maps.in` + `:7:3: case 2: ...`.
impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Place { case, line, column } = self.place;
        write!(f, ":{line}:{column}: case {case}: {}", self.text)
    }
}
