//! Walks ahead of a `Reader` a byte at a time, and forgives nothing. It is how `strict` reads.

use crate::tuned::error::{Error, Place, Result};
use crate::tuned::reader::Reader;

pub struct Cursor<'r, 'a> {
    reader: &'r mut Reader<'a>,
    ahead: usize,
    pub place: Place,
}

impl<'r, 'a> Cursor<'r, 'a> {
    pub fn new(reader: &'r mut Reader<'a>) -> Self {
        Cursor {
            place: reader.place(),
            reader,
            ahead: 0,
        }
    }

    pub fn peek(&mut self) -> Result<Option<u8>> {
        self.reader.byte(self.ahead)
    }

    /// Passes the next byte if it is `wanted`.
    pub fn take(&mut self, wanted: impl Fn(&u8) -> bool) -> Result<Option<u8>> {
        let Some(byte) = self.peek()?.filter(wanted) else {
            return Ok(None);
        };
        self.ahead += 1;
        self.place.column += 1;
        if byte == b'\n' {
            self.place.line += 1;
            self.place.column = 1;
        }
        Ok(Some(byte))
    }

    pub fn expect(&mut self, wanted: u8, rule: &str) -> Result<()> {
        match self.take(|&byte| byte == wanted)? {
            Some(_) => Ok(()),
            None => Err(self.unexpected(rule)),
        }
    }

    /// Refuses the next byte, which breaks `rule`.
    pub fn unexpected(&mut self, rule: &str) -> Box<Error> {
        let starts_line = self.place.column == 1;
        let starts_file = starts_line && self.place.line == 1;
        let found = match self.peek() {
            Err(error) => return error,
            Ok(None) => "the end of the input",
            Ok(Some(b'\n')) if starts_line => "a blank line",
            Ok(Some(b'\n')) => "the end of the line",
            Ok(Some(b'\r')) => "a CR (lines must end in LF alone)",
            Ok(Some(b' ' | b'\t')) => "a blank",
            Ok(Some(0xef | 0xfe | 0xff)) if starts_file => "a byte order mark",
            Ok(Some(byte)) => &format!("\"{}\"", byte.escape_ascii()),
        };
        self.place.refuse(found, rule)
    }
}
