//! Reads UTF-16 that starts with a byte order mark, which is what Windows PowerShell's `>` writes.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};

/// `source` as UTF-8 if it has the mark, and otherwise unchanged.
pub fn decode<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut mark = Vec::new();
    source.by_ref().take(1).read_to_end(&mut mark)?;
    if let [0xfe | 0xff] = mark[..] {
        source.by_ref().take(1).read_to_end(&mut mark)?;
    }
    let unit = match mark[..] {
        // A terminal gives its end of input once, and would be waited for again.
        [] => return Ok(Box::new(io::empty())),
        [0xff, 0xfe] => u16::from_le_bytes,
        [0xfe, 0xff] => u16::from_be_bytes,
        _ => return Ok(Box::new(Cursor::new(mark).chain(source))),
    };
    Ok(Box::new(Decoder {
        source: BufReader::new(source),
        unit,
        half: None,
        decoded: VecDeque::new(),
    }))
}

/// The start of `file`, in its own encoding. `length` says how many bytes of its UTF-8 to keep.
pub fn cut(file: &[u8], length: impl FnOnce(&[u8]) -> usize) -> &[u8] {
    let mut text = Vec::new();
    // Half a character at the end is an error, which leaves all that came before it in `text`.
    let _ = decode(file).and_then(|mut decoded| decoded.read_to_end(&mut text));
    let kept = &text[..length(&text)];
    if text == file {
        return &file[..kept.len()];
    }
    // The mark takes two bytes, and so did each character.
    let characters = String::from_utf8_lossy(kept).chars().count();
    &file[..2 + 2 * characters]
}

struct Decoder<R> {
    source: BufReader<R>,
    unit: fn([u8; 2]) -> u16,
    /// The first byte of a unit whose second has not come yet.
    half: Option<u8>,
    decoded: VecDeque<u8>,
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() {
            let bytes = self.source.fill_buf()?;
            let count = bytes.len();
            if count == 0 && self.half.is_some() {
                let cause = "UTF-16 text ends in the middle of a character";
                return Err(io::Error::other(cause));
            } else if count == 0 {
                break;
            }
            for &byte in bytes {
                let Some(first) = self.half.take() else {
                    self.half = Some(byte);
                    continue;
                };
                // No valid input has a surrogate pair, so its halves need only show in a message.
                let unit = (self.unit)([first, byte]);
                let character = char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
                let mut utf8 = [0; 4];
                self.decoded
                    .extend(character.encode_utf8(&mut utf8).bytes());
            }
            self.source.consume(count);
        }
        self.decoded.read(buffer)
    }
}
