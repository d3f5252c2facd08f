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
        decoded: VecDeque::new(),
    }))
}

/// Decodes what has arrived and waits for no more, so a stream may be slow, or endless.
struct Decoder<R> {
    source: BufReader<R>,
    unit: fn([u8; 2]) -> u16,
    decoded: VecDeque<u8>,
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.is_empty() {
            // A byte that is left over waits for its other half, once all before it is used.
            let count = match self.source.fill_buf()?.len() {
                1 => 1,
                arrived => arrived / 2,
            };
            let mut pairs = vec![[0; 2]; count];
            let filled = self.source.read_exact(pairs.as_flattened_mut());
            let cause = "UTF-16 text ends in the middle of a character";
            filled.map_err(|error| match error.kind() {
                io::ErrorKind::UnexpectedEof => io::Error::other(cause),
                _ => error,
            })?;
            // No case has a surrogate pair, so one that is split here can only mar a message.
            let units: Vec<u16> = pairs.into_iter().map(self.unit).collect();
            self.decoded = String::from_utf16_lossy(&units).into_bytes().into();
        }
        self.decoded.read(buffer)
    }
}
