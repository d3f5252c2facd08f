//! Skips the heading or the Markdown fence that comes along when a statement's sample is pasted.

use super::ahead::{is_map_cell, pass_space, size_starts};
use crate::judge::error::Result;
use crate::judge::reader::Reader;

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
        reader.output.report(&place.warn(&format!("skipping the title {}", quoted.join(", "))))?;
    }
    Ok(())
}

/// Refuses text where a map should start, rather than have the map's alphabet blamed for it.
#[inline]
pub fn refuse(reader: &mut Reader) -> Result<()> {
    if reader.byte(0)? != Some(b'*')
        && let Some(title) = at(reader, 0)?
        && !title.is_capitals
    {
        let expected =
            format!("a case: only {MOST_LINES} lines of title are skipped, and only above the first case");
        return Err(reader.place().refuse(&title.quoted(), &expected));
    }
    Ok(())
}

/// The line that starts `ahead` bytes on, if it could be a title.
#[cold]
fn at(reader: &mut Reader, ahead: usize) -> Result<Option<Title>> {
    if reader.holds(ahead, b"--")? && reader.word_ends(ahead + 2)? {
        return Ok(None);
    }
    let mut line = Vec::new();
    while let Some(byte) = reader.byte(ahead + line.len())?.filter(|byte| !b"\r\n".contains(byte)) {
        line.push(byte);
        if matches!(line[..], [.., b'*' | b'$'] | [b'0'..=b'9'] | [b'-' | b'+', b'0'..=b'9'])
            || line.len() > MOST_BYTES
        {
            return Ok(None);
        }
    }
    let text = String::from_utf8_lossy(&line).trim_end().to_string();
    // A stray Latin-1 blank or Ctrl-Z does not make a row a title.
    let cells = text.trim_end_matches(|c: char| c.is_whitespace() || "\u{fffd}\x1a".contains(c));
    let is_capitals = !cells.is_empty() && cells.bytes().all(|byte| byte.is_ascii_uppercase());
    let is_map_row = cells.bytes().all(is_map_cell);
    let is_dungeon_row = cells.chars().all(|c| c.is_whitespace() || "#.SEse".contains(c));
    let is_title = is_capitals || (cells.is_empty() && !text.is_empty()) || !(is_map_row || is_dungeon_row);
    Ok(is_title.then_some(Title { text, bytes: line.len(), is_capitals }))
}

impl Title {
    fn quoted(&self) -> String {
        let start: String = self.text.chars().take(MOST_QUOTED_CHARS).collect();
        format!("{start:?}{}", if start == self.text { "" } else { "..." })
    }
}
