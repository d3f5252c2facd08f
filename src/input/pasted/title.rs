//! The headings and Markdown fences that come along when a statement's sample is pasted.
//!
//! Above the first case they are skipped, as a title. Anywhere else they are refused, and the
//! refusal calls nothing a heading that could be a row of cells.

use super::find_case;
use crate::case::Problem;
use crate::input::likely_cause;
use crate::input::lookahead::{
    self, after_dungeon_cells, is_bare_terminator, is_only_in_maps, line_of, map_row_width,
};
use crate::text::cut_short;
use crate::tuned::cases::DUNGEON_TERMINATOR;
use crate::tuned::chimp::cell::{WALL, is_cell};
use crate::tuned::chimp::parse::is_terminator;
use crate::tuned::error::{Remark, Result};
use crate::tuned::reader::{Reader, Symbol};

const MOST_LINES: usize = 5;
/// A line is looked at before it is consumed, so an endless one needs a limit.
const MOST_BYTES: usize = 4096;
const MOST_QUOTED_CHARS: usize = 40;
/// An endless stream of text has to be refused too.
const MOST_LINES_OF_TEXT: usize = 1_000_000;

const SIZE_APART: &str = "a title or a case, not both; the dungeon's size may be on the title's \
    line, so delete what comes before it";

/// A line that cannot begin a case, or that might only as a map's top row.
struct Title {
    quoted: String,
    bytes: usize,
    /// It is all capitals, as a row of gates is, or it has a `*` or `$`, as a damaged row would.
    may_be_top_row: bool,
}

/// Skips the titles before the first case, with one warning, and returns whether that case is
/// directly below one. Refuses a title that holds a size, and a file of nothing but titles.
#[cold]
pub fn skip(reader: &mut Reader) -> Result<bool> {
    let place = reader.place();
    let titles = above_first_case(reader)?;
    if titles.is_empty() {
        return Ok(false);
    }

    let mut quoted = Vec::new();
    let mut last_line = place.line;
    for title in titles {
        if find_case::line_has_dungeon(reader, 0)? {
            return Err(reader.place().refuse(&title.quoted, SIZE_APART));
        }
        last_line = reader.place().line;
        reader.advance(title.bytes);
        reader.skip_space()?;
        quoted.push(title.quoted);
    }
    let next_place = reader.place();
    let one_too_many = heading(reader)?;
    if one_too_many.is_some() {
        skip_text(reader)?;
    }
    if reader.byte(0)?.is_none() {
        return Err(place.refuse(&quoted[0], "a case; the input has no case, only text"));
    }
    if let Some(line) = one_too_many {
        let expected = format!("a case: only {MOST_LINES} lines of title are skipped");
        return Err(next_place.refuse(&line, &expected));
    }
    let text = format!("warning: skipping the title {}", quoted.join(", "));
    reader.output.report(&Remark { place, text })?;
    Ok(next_place.line == last_line + 1)
}

/// Which of the next lines are titles. One that may be a map's top row is, only above a size.
fn above_first_case(reader: &mut Reader) -> Result<Vec<Title>> {
    let mut titles = Vec::new();
    let mut holds_size = false;
    let mut ahead = 0;
    while titles.len() < MOST_LINES
        && let Some(title) = at(reader, ahead)?
    {
        holds_size |= find_case::line_has_dungeon(reader, ahead)?;
        ahead = lookahead::next_line(reader, ahead)?;
        titles.push(title);
    }
    if let Some(top_row) = titles.iter().position(|title| title.may_be_top_row)
        && !holds_size
        && !lookahead::size_starts(reader, ahead)?
    {
        titles.truncate(top_row);
    } else if reader.byte(ahead)?.is_none() && heading(reader)?.is_none() {
        // Rows and a terminator on one line, with nothing below, have more likely lost their size.
        titles.clear();
    }
    Ok(titles)
}

/// Passes over the rest of a title that is too long, to see whether anything comes after it.
fn skip_text(reader: &mut Reader) -> Result<()> {
    for _ in 0..MOST_LINES_OF_TEXT {
        let Some(title) = at(reader, 0)? else {
            break;
        };
        reader.advance(title.bytes);
        reader.skip_space()?;
    }
    Ok(())
}

/// Refuses a heading where a case should start, rather than have a size or an alphabet blamed.
#[inline]
pub fn refuse(reader: &mut Reader, problem: Problem) -> Result<()> {
    let may_begin_case = match problem {
        Problem::Dungeon => reader.buffered().first().is_some_and(u8::is_ascii_digit),
        Problem::Chimp => is_terminator(reader, 0)? || !is_foreign_to_maps(reader)?,
    };
    if may_begin_case {
        return Ok(());
    }
    refuse_any_heading(reader)
}

/// Refuses `--` with text after it, which above the first case does not end the input.
#[cold]
pub fn refuse_dashes(reader: &mut Reader) -> Result<()> {
    if !is_terminator(reader, 0)? || is_bare_terminator(reader, 0)? {
        return Ok(());
    }
    refuse_any_heading(reader)?;
    let expected = format!("a case or the terminator{}", likely_cause::HEADING_OR_ROW);
    Err(reader.unexpected(&expected))
}

#[cold]
fn refuse_any_heading(reader: &mut Reader) -> Result<()> {
    let Some(quoted) = heading(reader)? else {
        return Ok(());
    };
    let expected = "a case or the terminator; it looks like a heading, \
        and only a title above the first case is skipped";
    Err(reader.place().refuse(&quoted, expected))
}

/// For `--strict`, which skips no title.
pub fn refuse_strictly(reader: &mut Reader) -> Result<()> {
    let is_indented = matches!(reader.symbol(0)?, (Symbol::Blank, _));
    let may_be_terminator = reader.case > 1 && is_terminator(reader, 0)?;
    if !is_indented
        && !may_be_terminator
        && let Some(quoted) = heading(reader)?
    {
        let expected = "a case or the terminator; it looks like a title or a heading";
        return Err(reader.place().refuse(&quoted, expected));
    }
    Ok(())
}

/// Whether the next line is text that cannot be a row of a map.
#[inline]
fn is_foreign_to_maps(reader: &mut Reader) -> Result<bool> {
    if is_plainly_a_row(reader.buffered()) {
        return Ok(false);
    }
    Ok(at(reader, 0)?.is_some_and(|title| !title.may_be_top_row))
}

/// Spares nearly every map the full test.
#[inline]
fn is_plainly_a_row(text: &[u8]) -> bool {
    let after_cells = || text.iter().find(|&&byte| !is_cell(byte));
    text.first() == Some(&WALL) || after_cells() == Some(&b'\n')
}

/// The next line in quotes, if it is a title and could not be a row.
#[cold]
fn heading(reader: &mut Reader) -> Result<Option<String>> {
    let Some(title) = at(reader, 0)? else {
        return Ok(None);
    };
    let could_be_top_row = title.may_be_top_row
        && (!lookahead::size_starts(reader, title.bytes)?
            || terminator_follows(reader, title.bytes)?);
    // With the whole input on one line, a size or a terminator follows a dungeon's rows.
    let after_cells = after_dungeon_cells(reader, 0)?;
    let could_be_dungeon_rows = after_cells == title.bytes
        || lookahead::begins_like_size(reader, after_cells)?
        || is_bare_terminator(reader, after_cells)?;
    Ok((!could_be_top_row && !could_be_dungeon_rows).then_some(title.quoted))
}

/// Whether the dungeons' terminator is the next thing from `ahead` on.
fn terminator_follows(reader: &mut Reader, mut ahead: usize) -> Result<bool> {
    lookahead::pass_space(reader, &mut ahead)?;
    reader.holds(ahead, DUNGEON_TERMINATOR.as_bytes())
}

/// The line that starts `ahead` bytes on, if it could be a title.
#[cold]
fn at(reader: &mut Reader, ahead: usize) -> Result<Option<Title>> {
    if lookahead::begins_like_size(reader, ahead)? || is_bare_terminator(reader, ahead)? {
        return Ok(None);
    }
    let mut bytes = 0;
    loop {
        match reader.byte(ahead + bytes)? {
            None | Some(b'\r' | b'\n') => break,
            Some(_) if bytes == MOST_BYTES => return Ok(None),
            Some(_) => bytes += 1,
        }
    }
    let is_capital = |symbol| matches!(symbol, Symbol::Char(byte) if byte.is_ascii_uppercase());
    let is_capitals = line_of(reader, ahead, is_capital)?.is_some();
    let is_dungeon_row = after_dungeon_cells(reader, ahead)? == ahead + bytes;
    let is_row = if is_capitals {
        let mut letters = reader.buffered()[ahead..][..bytes].to_vec();
        letters.retain(u8::is_ascii_uppercase);
        let is_row_with_start = matches!(&letters[..], b"S" | b"SE" | b"ES");
        // `E` above a case may name the problem, but above the terminator it has lost its size.
        is_row_with_start || (is_dungeon_row && terminator_follows(reader, ahead + bytes)?)
    } else {
        is_dungeon_row || map_row_width(reader, ahead)?.is_some()
    };
    if bytes == 0 || is_row {
        return Ok(None);
    }
    let line = &reader.buffered()[ahead..][..bytes];
    let text = String::from_utf8_lossy(line);
    let (start, ellipsis) = cut_short(text.trim_end(), MOST_QUOTED_CHARS);
    Ok(Some(Title {
        quoted: format!("{start:?}{ellipsis}"),
        bytes,
        may_be_top_row: is_capitals || line.iter().copied().any(is_only_in_maps),
    }))
}
