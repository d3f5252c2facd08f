//! Skips the heading or the Markdown fence that comes along when a statement's sample is pasted.

use super::ahead::{is_map_cell, is_only_in_maps, line_of, map_row_width, pass_space, size_starts};
use crate::judge::error::Result;
use crate::judge::reader::{
    Reader,
    Symbol::{Blank, Char},
};

const MOST_LINES: usize = 5;
/// A line is looked at before it is consumed, so an endless one needs a limit.
const MOST_BYTES: usize = 4096;
const MOST_QUOTED_CHARS: usize = 40;

/// A line that cannot begin a case, or that can only as a row of gates.
struct Title {
    text: String,
    bytes: usize,
    is_capitals: bool,
}

/// Skips the titles before the first case, with one warning. They are titles only if a case follows.
#[cold]
pub fn skip(reader: &mut Reader) -> Result<()> {
    let (place, mut titles, mut ahead) = (reader.place(), Vec::new(), 0);
    while titles.len() < MOST_LINES
        && let Some(title) = at(reader, ahead)?
    {
        ahead += title.bytes;
        pass_space(reader, &mut ahead)?;
        titles.push(title);
    }
    if titles.is_empty() || reader.byte(ahead)?.is_none() {
        return Ok(());
    } else if !size_starts(reader, ahead)? {
        titles.truncate(titles.iter().take_while(|title| !title.is_capitals).count());
    }
    for title in &titles {
        reader.advance(title.bytes);
        reader.skip_space()?;
    }
    if !titles.is_empty() {
        let quoted: Vec<_> = titles.iter().map(Title::quoted).collect();
        reader
            .output
            .report(&place.warn(&format!("skipping the title {}", quoted.join(", "))))?;
    }
    Ok(())
}

/// Refuses text where a map should start, rather than have the map's alphabet blamed for it.
#[inline]
pub fn refuse(reader: &mut Reader) -> Result<()> {
    let is_plain_row =
        || reader.buffered().iter().find(|&&byte| !is_map_cell(byte)) == Some(&b'\n');
    if reader.buffered()[0] != b'*'
        && !is_plain_row()
        && let Some(title) = at(reader, 0)?
        && !title.is_capitals
    {
        let expected = format!(
            "a case: only {MOST_LINES} lines of title are skipped, and only above the first case"
        );
        return Err(reader.place().refuse(&title.quoted(), &expected));
    }
    Ok(())
}

/// The line that starts `ahead` bytes on, if it could be a title.
#[cold]
fn at(reader: &mut Reader, ahead: usize) -> Result<Option<Title>> {
    let unsigned = ahead + usize::from(matches!(reader.byte(ahead)?, Some(b'-' | b'+')));
    let is_like_a_size = reader
        .byte(unsigned)?
        .is_some_and(|byte| byte.is_ascii_digit());
    if is_like_a_size || (reader.holds(ahead, b"--")? && reader.word_ends(ahead + 2)?) {
        return Ok(None);
    }
    let mut bytes = 0;
    while let Some(byte) = reader
        .byte(ahead + bytes)?
        .filter(|&byte| byte != b'\r' && byte != b'\n')
    {
        if is_only_in_maps(byte) || bytes == MOST_BYTES {
            return Ok(None);
        }
        bytes += 1;
    }
    let is_capitals =
        line_of(reader, ahead, |symbol| matches!(symbol, Char(b'A'..=b'Z')))?.is_some();
    let is_in_dungeons = |symbol| {
        matches!(
            symbol,
            Blank | Char(b'#' | b'.' | b'S' | b'E' | b's' | b'e')
        )
    };
    let is_row = map_row_width(reader, ahead)?.is_some()
        || line_of(reader, ahead, is_in_dungeons)?.is_some();
    let text = || {
        String::from_utf8_lossy(&reader.buffered()[ahead..][..bytes])
            .trim_end()
            .into()
    };
    Ok((bytes > 0 && (is_capitals || !is_row)).then(|| Title {
        text: text(),
        bytes,
        is_capitals,
    }))
}

impl Title {
    fn quoted(&self) -> String {
        let start: String = self.text.chars().take(MOST_QUOTED_CHARS).collect();
        format!("{start:?}{}", if start == self.text { "" } else { "..." })
    }
}
