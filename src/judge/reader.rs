//! A window onto the input that knows its line and column.
//!
//! It offers two views. `peek` and `advance` give one `Symbol` at a time, understand every kind of
//! blank and line end, and read more when they must. `buffered` gives the bytes already read, for
//! the parsers' vector loops, which leave anything unusual to the first view.
//!
//! Nothing is read until it is needed, and the answers are flushed first, so the program on the
//! other end of a pipe can wait for each answer before it sends the next case.

use super::error::{Error, Place, Result};
use super::output::Output;
use std::io::{ErrorKind, Read};
use std::str;

const BUFFER_BYTES: usize = 1 << 18;
/// Each byte keeps the place in a cache line that it has in the file. Otherwise the system's copy can be
/// three times as slow, as it is on AMD's Zen 3.
const CACHE_LINE: usize = 64;
/// Without a limit, an endless stream of blanks would never be refused.
const MAX_BLANKS: usize = 10_000_000;
const CTRL_Z: u8 = 0x1a;
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Char(u8),
    Blank,
    LineEnd,
    End,
}

pub struct Reader<'a> {
    pub output: Output<'a>,
    /// The number of the case being read.
    pub case: u64,
    source: &'a mut dyn Read,
    exhausted: bool,
    buffer: Vec<u8>,
    /// `buffer[at..end]` is read but not yet consumed.
    at: usize,
    end: usize,
    line: u64,
    /// Where column 1 would be in `buffer`; negative once that has been dropped.
    line_start: i64,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Read, output: Output<'a>) -> Self {
        let buffer = vec![0; BUFFER_BYTES];
        let at = buffer.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE);
        let (end, line_start) = (at, at as i64);
        Reader {
            output,
            case: 1,
            source,
            exhausted: false,
            buffer,
            at,
            end,
            line: 1,
            line_start,
        }
    }

    #[inline(always)]
    pub fn place(&self) -> Place {
        let column = (self.at as i64 - self.line_start + 1) as u64;
        Place {
            case: self.case,
            line: self.line,
            column,
        }
    }

    #[inline(always)]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    /// Consumes bytes that have been looked at and hold no line end.
    #[inline(always)]
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Consumes bytes that have been looked at and make `lines` whole lines.
    #[inline(always)]
    pub fn advance_lines(&mut self, lines: usize, bytes: usize) {
        self.at += bytes;
        self.line += lines as u64;
        self.line_start = self.at as i64;
    }

    #[inline(always)]
    pub fn peek(&mut self) -> Result<Symbol> {
        Ok(self.symbol(0)?.0)
    }

    /// The symbol that starts `ahead` bytes on, and its length in bytes.
    #[inline(always)]
    pub fn symbol(&mut self, ahead: usize) -> Result<(Symbol, usize)> {
        match self.byte(ahead)? {
            None => Ok((Symbol::End, 0)),
            Some(byte @ b'!'..=b'~') => Ok((Symbol::Char(byte), 1)),
            Some(b'\n') => Ok((Symbol::LineEnd, 1)),
            Some(b' ' | b'\t') => Ok((Symbol::Blank, 1)),
            Some(byte) => self.rare_symbol(byte, ahead),
        }
    }

    #[cold]
    fn rare_symbol(&mut self, byte: u8, ahead: usize) -> Result<(Symbol, usize)> {
        Ok(match byte {
            b'\r' if self.holds(ahead, b"\r\n")? => (Symbol::LineEnd, 2),
            b'\r' if self.holds(ahead, b"\r\r\n")? => (Symbol::LineEnd, 3),
            b'\r' => (Symbol::LineEnd, 1),
            // Latin-1's no-break space, which is not UTF-8.
            0xa0 => (Symbol::Blank, 1),
            CTRL_Z if matches!(self.byte(ahead + 1)?, None | Some(b'\r' | b'\n' | CTRL_Z)) => {
                (Symbol::Blank, 1)
            }
            _ => {
                let length = (byte.leading_ones() as usize).clamp(1, 3);
                self.byte(ahead + length - 1)?;
                match self
                    .buffered()
                    .get(ahead..ahead + length)
                    .map(str::from_utf8)
                {
                    Some(Ok(text)) if text.trim().is_empty() || text == BYTE_ORDER_MARK => {
                        (Symbol::Blank, length)
                    }
                    _ => (Symbol::Char(byte), 1),
                }
            }
        })
    }

    /// Whether `text` starts `ahead` bytes on. Reads no further than the first difference.
    #[inline(always)]
    pub fn holds(&mut self, ahead: usize, text: &[u8]) -> Result<bool> {
        for (i, &byte) in text.iter().enumerate() {
            if self.byte(ahead + i)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a word ends `ahead` bytes on. Unlike `symbol`, does not wait to see what follows a CR.
    #[inline(always)]
    pub fn word_ends(&mut self, ahead: usize) -> Result<bool> {
        Ok(matches!(self.byte(ahead)?, Some(b' ' | b'\n' | b'\r'))
            || !matches!(self.symbol(ahead)?.0, Symbol::Char(_)))
    }

    /// Skips blanks within the line, and returns the symbol after them.
    #[inline(always)]
    pub fn skip_blanks(&mut self) -> Result<Symbol> {
        self.skip(false)
    }

    /// Skips blanks and line ends, and returns the symbol after them.
    #[inline(always)]
    pub fn skip_space(&mut self) -> Result<Symbol> {
        self.skip(true)
    }

    #[inline(always)]
    fn skip(&mut self, line_ends: bool) -> Result<Symbol> {
        // Nearly every call meets one of these, and a small case is mostly such calls.
        match *self.buffered() {
            [b'!'..=b'~', ..] => {}
            [b' ', b'!'..=b'~', ..] => self.advance(1),
            [b'\n', b'!'..=b'~', ..] if line_ends => self.advance_lines(1, 1),
            [b'\n', ..] if !line_ends => return Ok(Symbol::LineEnd),
            _ => return self.skip_any(line_ends),
        }
        Ok(Symbol::Char(self.buffer[self.at]))
    }

    fn skip_any(&mut self, line_ends: bool) -> Result<Symbol> {
        for _ in 0..=MAX_BLANKS {
            match self.symbol(0)? {
                (Symbol::Blank, bytes) => {
                    // A blank is one column wide, however many bytes it has, and a byte order mark none.
                    self.line_start += bytes as i64
                        - !self.buffered().starts_with(BYTE_ORDER_MARK.as_bytes()) as i64;
                    self.advance(bytes);
                }
                (Symbol::LineEnd, bytes) if line_ends => self.advance_lines(1, bytes),
                (symbol, _) => return Ok(symbol),
            }
        }
        Err(self.place().refuse(
            &format!("over {MAX_BLANKS} blanks in a row"),
            "something to read",
        ))
    }

    /// Refuses the input here, quoting the rest of the word.
    #[cold]
    pub fn unexpected(&mut self, expected: &str) -> Box<Error> {
        match self.quote() {
            Ok(found) => self.place().refuse(&found, expected),
            Err(error) => error,
        }
    }

    fn quote(&mut self) -> Result<String> {
        const MAX_BYTES: usize = 20;
        if self.peek()? == Symbol::End {
            return Ok("the end of the input".to_string());
        }
        let mut length = 1;
        while length <= MAX_BYTES
            && matches!(self.byte(length)?, Some(byte) if !byte.is_ascii_whitespace())
        {
            length += 1;
        }
        let word = String::from_utf8_lossy(&self.buffered()[..length.min(MAX_BYTES)]);
        Ok(format!(
            "{word:?}{}",
            if length > MAX_BYTES { "..." } else { "" }
        ))
    }

    /// The byte `ahead` bytes on, if the input has one.
    #[inline(always)]
    pub fn byte(&mut self, ahead: usize) -> Result<Option<u8>> {
        if self.at + ahead < self.end || self.read_up_to(ahead)? {
            return Ok(Some(self.buffer[self.at + ahead]));
        }
        Ok(None)
    }

    /// False if the input ends first.
    #[cold]
    fn read_up_to(&mut self, ahead: usize) -> Result<bool> {
        while self.at + ahead >= self.end && !self.exhausted {
            self.output.flush()?;
            let dropped = self.at / CACHE_LINE * CACHE_LINE;
            if dropped > 0 {
                self.buffer.copy_within(dropped..self.end, 0);
                (self.at, self.end) = (self.at - dropped, self.end - dropped);
                self.line_start -= dropped as i64;
            } else if self.end == self.buffer.len() {
                // Only a long look ahead gets here, and its caller sets the limit.
                self.buffer.resize(2 * self.end, 0);
            }
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.exhausted = true,
                Ok(bytes) => self.end += bytes,
                Err(ref error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Box::new(Error::Read(error))),
            }
        }
        Ok(!self.exhausted)
    }
}

/// The line end that `text` starts with, if it is one that judges' files have; otherwise nothing.
#[inline(always)]
pub fn plain_line_end(text: &[u8]) -> &[u8] {
    match text {
        [b'\n', ..] => &text[..1],
        [b'\r' | b' ', b'\n', ..] => &text[..2],
        _ => &[],
    }
}
