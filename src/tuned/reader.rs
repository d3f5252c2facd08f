//! A window onto the input that knows its line and column.
//!
//! It offers two views. `symbol` and `advance` give one `Symbol` at a time, understand every kind
//! of blank and line end, and read more when they must. `buffered` gives the bytes already read,
//! for the parsers' vector loops, which leave anything unusual to the first view.
//!
//! Nothing is read until it is needed, and the answers are flushed first, so the program on the
//! other end of a pipe can wait for each answer before it sends the next case.
//!
//! Each byte keeps the place in a cache line that it has in the file, since a misaligned copy from
//! the system is slow on some processors. An AMD Zen 5 is not one of them.
//!
//! Test: `each_byte_keeps_its_place_in_a_cache_line`.

use super::error::{Error, Place, Result};
use super::output::Output;
use std::io::{ErrorKind, Read};
use std::str;

const BUFFER_BYTES: usize = 256 * 1024;
const CACHE_LINE: usize = 64;
/// Without a limit, an endless stream of blanks would never be refused.
const MAX_BLANKS: usize = 10_000_000;
const MAX_QUOTED_BYTES: usize = 20;
const CTRL_Z: u8 = 0x1a;
const LATIN_1_NO_BREAK_SPACE: u8 = 0xa0;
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
        Reader {
            output,
            case: 1,
            source,
            exhausted: false,
            buffer,
            at,
            end: at,
            line: 1,
            line_start: at as i64,
        }
    }

    #[inline(always)]
    pub fn place(&self) -> Place {
        Place {
            case: self.case,
            line: self.line,
            column: (self.at as i64 - self.line_start + 1) as u64,
        }
    }

    #[inline(always)]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    /// Consumes bytes that have been looked at and hold no line end.
    #[inline(always)]
    pub fn advance(&mut self, bytes: usize) {
        debug_assert!(!self.buffered()[..bytes].contains(&b'\n'));
        self.at += bytes;
    }

    /// Consumes bytes that have been looked at and make `lines` whole lines.
    #[inline(always)]
    pub fn advance_lines(&mut self, lines: usize, bytes: usize) {
        debug_assert!(matches!(self.buffered()[bytes - 1], b'\n' | b'\r'));
        self.at += bytes;
        self.line += lines as u64;
        self.line_start = self.at as i64;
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
            LATIN_1_NO_BREAK_SPACE => (Symbol::Blank, 1),
            CTRL_Z => match self.byte(ahead + 1)? {
                None | Some(b'\r' | b'\n' | CTRL_Z) => (Symbol::Blank, 1),
                _ => (Symbol::Char(byte), 1),
            },
            _ => self.unicode_symbol(byte, ahead)?,
        })
    }

    fn unicode_symbol(&mut self, first: u8, ahead: usize) -> Result<(Symbol, usize)> {
        // In UTF-8 the leading ones count a character's bytes, and no blank has over three.
        let length = (first.leading_ones() as usize).clamp(1, 3);
        if self.byte(ahead + length - 1)?.is_some() {
            let text = str::from_utf8(&self.buffered()[ahead..][..length]);
            if matches!(text.map(str::trim), Ok("" | BYTE_ORDER_MARK)) {
                return Ok((Symbol::Blank, length));
            }
        }
        Ok((Symbol::Char(first), 1))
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

    /// Whether a word ends `ahead` bytes on.
    #[inline(always)]
    pub fn word_ends(&mut self, ahead: usize) -> Result<bool> {
        // `symbol` would wait to see what follows a CR.
        if let Some(b' ' | b'\n' | b'\r') = self.byte(ahead)? {
            return Ok(true);
        }
        Ok(!matches!(self.symbol(ahead)?, (Symbol::Char(_), _)))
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
    fn skip(&mut self, across_lines: bool) -> Result<Symbol> {
        // Nearly every call meets one of these, and a small case is mostly such calls.
        match *self.buffered() {
            [b'!'..=b'~', ..] => {}
            [b' ', b'!'..=b'~', ..] => self.advance(1),
            [b'\n', b'!'..=b'~', ..] if across_lines => self.advance_lines(1, 1),
            [b'\n', ..] if !across_lines => return Ok(Symbol::LineEnd),
            _ => return self.skip_any(across_lines),
        }
        Ok(Symbol::Char(self.buffer[self.at]))
    }

    fn skip_any(&mut self, across_lines: bool) -> Result<Symbol> {
        for _ in 0..=MAX_BLANKS {
            match self.symbol(0)? {
                (Symbol::Blank, bytes) => {
                    // A blank is one column wide, however many bytes it has.
                    let is_mark = self.buffered().starts_with(BYTE_ORDER_MARK.as_bytes());
                    let columns = if is_mark { 0 } else { 1 };
                    self.line_start += bytes as i64 - columns;
                    self.advance(bytes);
                }
                (Symbol::LineEnd, bytes) if across_lines => self.advance_lines(1, bytes),
                (symbol, _) => return Ok(symbol),
            }
        }
        let found = format!("over {MAX_BLANKS} blanks in a row");
        Err(self.place().refuse(&found, "something to read"))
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
        if self.byte(0)?.is_none() {
            return Ok("the end of the input".to_string());
        }
        let mut length = 1;
        let mut ellipsis = "";
        while matches!(self.byte(length)?, Some(byte) if !byte.is_ascii_whitespace()) {
            if length == MAX_QUOTED_BYTES {
                ellipsis = "...";
                break;
            }
            length += 1;
        }
        let word = String::from_utf8_lossy(&self.buffered()[..length]);
        Ok(format!("{word:?}{ellipsis}"))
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
            self.make_room();
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.exhausted = true,
                Ok(bytes) => self.end += bytes,
                Err(ref error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Box::new(Error::Read(error))),
            }
        }
        Ok(!self.exhausted)
    }

    /// Drops the whole cache lines that are consumed.
    fn make_room(&mut self) {
        let dropped = self.at - self.at % CACHE_LINE;
        if dropped > 0 {
            self.buffer.copy_within(dropped..self.end, 0);
            self.at -= dropped;
            self.end -= dropped;
            self.line_start -= dropped as i64;
        } else if self.end == self.buffer.len() {
            // Only a long look ahead gets here, and its caller sets the limit.
            self.buffer.resize(2 * self.end, 0);
        }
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
