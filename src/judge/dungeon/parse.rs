//! Reads a dungeon and checks every byte of it.
//!
//! Rows laid out as judges write them become bits 32 cells at a time (`plain_rows`). A row that is
//! laid out in another way, is wrong, or is not all in the buffer goes to `any_row`, which alone
//! gives errors.

use super::super::error::{Place, Result};
use super::super::reader::{Reader, Symbol, plain_line_end};
use super::super::vector::{BLOCK, Vectors};
use super::grid::{Dungeon, Point};

pub const MAX_SIDE: usize = 10_000;
pub const MAX_CELLS: u64 = 50_000_000;

/// Reads a size within the limits, or the terminator's `0 0 0`.
#[inline(always)]
pub fn size(reader: &mut Reader) -> Result<Point> {
    let place = reader.place();
    let (levels, rows, cols) = (
        side(reader, "levels")?,
        side(reader, "rows")?,
        side(reader, "columns")?,
    );
    if !(1..=MAX_CELLS).contains(&(levels as u64 * rows as u64 * cols as u64))
        && levels + rows + cols > 0
    {
        let expected = format!("1 to {MAX_CELLS} cells, or 0 0 0");
        return Err(place.refuse(&format!("the size {levels} {rows} {cols}"), &expected));
    }
    Ok([levels, rows, cols])
}

/// Reads the cells of the case that began at `place`.
#[inline(never)]
pub fn cells(reader: &mut Reader, size: Point, place: Place, dungeon: &mut Dungeon) -> Result<()> {
    dungeon.reset(size);
    let mut parser = Parser {
        dungeon,
        level: 0,
        row: 0,
        ends: [None; 2],
    };
    while parser.level < size[0] {
        reader.skip_space()?;
        let (text, blocks) = (reader.buffered(), size[2] / BLOCK + 1);
        let line_end = text.get(size[2]..).map_or(&[][..], plain_line_end);
        // Given as constants, the usual width and line end cost the loop nothing.
        let (lines, bytes) = vectorised!(&mut parser, (), |vectors, parser, _| match line_end {
            [] => (0, 0),
            [_] if blocks == 1 => parser.plain_rows(vectors, text, 1, b"\n"),
            [_] => parser.plain_rows(vectors, text, blocks, b"\n"),
            _ => parser.plain_rows(vectors, text, blocks, &line_end[..2]),
        });
        match lines {
            0 => parser.any_row(reader)?,
            _ => reader.advance_lines(lines, bytes),
        }
    }
    let ([start, exit], missing) = (parser.ends, |what| place.refuse(what, "exactly one"));
    dungeon.start = start.ok_or_else(|| missing("a dungeon with no S"))?;
    dungeon.exit = exit.ok_or_else(|| missing("a dungeon with no E"))?;
    Ok(())
}

#[inline(always)]
fn side(reader: &mut Reader, name: &str) -> Result<usize> {
    // Leading zeros are allowed, but not without end.
    const MAX_DIGITS: usize = 20;
    reader.skip_space()?;
    let (mut value, mut digits) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = reader.byte(digits)? {
        (value, digits) = (10 * value + (digit - b'0') as usize, digits + 1);
        if value > MAX_SIDE || digits == MAX_DIGITS {
            break;
        }
    }
    if digits == 0 || value > MAX_SIDE || !reader.word_ends(digits)? {
        return Err(reader.unexpected(&format!("the number of {name}, 1 to {MAX_SIDE}")));
    }
    reader.advance(digits);
    Ok(value)
}

struct Parser<'a> {
    dungeon: &'a mut Dungeon,
    /// The next row to read.
    level: usize,
    row: usize,
    /// The start and the exit.
    ends: [Option<Point>; 2],
}

impl Parser<'_> {
    /// Reads rows for as long as each is all cells and then `end`, and the blank lines between
    /// levels. Returns how many lines and bytes that was.
    #[inline(always)]
    fn plain_rows(
        &mut self,
        vectors: Vectors,
        all: &[u8],
        blocks: usize,
        end: &[u8],
    ) -> (usize, usize) {
        // Worked out in this way, `cols` is plainly below `reach`, which saves the bounds checks.
        let ([levels, rows, _], spare) = (self.dungeon.size, self.dungeon.size[2] % BLOCK);
        let (cols, reach, mut text, mut lines) =
            (BLOCK * (blocks - 1) + spare, blocks * BLOCK + 1, all, 0);
        while self.level < levels {
            let (level, first) = (self.level, self.row);
            let words =
                &mut self.dungeon.open[(level + 1) * self.dungeon.level_words + first * blocks..];
            let mut taken = 0;
            'rows: for words in words.chunks_exact_mut(blocks).take(rows - first) {
                if text.len() < reach || text[cols..][..end.len()] != *end {
                    break;
                }
                for (i, word) in words.iter_mut().enumerate() {
                    let block = &text[i * BLOCK..][..BLOCK];
                    let cells = if i + 1 == blocks {
                        (1 << spare) - 1
                    } else {
                        u32::MAX
                    };
                    let open = cells & !vectors.find(block, b'#', b'#');
                    let others = open & !vectors.find(block, b'.', b'.');
                    let start = || [level, first + taken, i * BLOCK];
                    if others != 0 && !note_ends(&mut self.ends, block, others, start()) {
                        break 'rows;
                    }
                    *word = open;
                }
                (text, taken) = (&text[cols + end.len()..], taken + 1);
            }
            (self.row, lines) = (first + taken, lines + taken);
            if self.row < rows {
                break;
            }
            (self.level, self.row) = (level + 1, 0);
            (text, lines) = text
                .strip_prefix(end)
                .map_or((text, lines), |rest| (rest, lines + 1));
        }
        (lines, all.len() - text.len())
    }

    #[inline(never)]
    fn any_row(&mut self, reader: &mut Reader) -> Result<()> {
        let ([levels, rows, cols], level, row) = (self.dungeon.size, self.level, self.row);
        let this_row = || {
            format!(
                "row {} of {rows} on level {} of {levels}",
                row + 1,
                level + 1
            )
        };
        for col in 0..cols {
            let here = [level, row, col];
            match reader.skip_blanks()? {
                Symbol::Char(b'#') => {}
                Symbol::Char(byte)
                    if byte == b'.' || note_ends(&mut self.ends, &[byte], 1, here) =>
                {
                    self.dungeon.cell(here).add_to(&mut self.dungeon.open)
                }
                Symbol::Char(byte @ (b'S' | b'E' | b's' | b'e')) => {
                    return Err(reader
                        .place()
                        .refuse(&format!("a second {}", byte as char), "exactly one"));
                }
                Symbol::Char(_) => {
                    return Err(reader.unexpected(&format!("one of # . S E in {}", this_row())));
                }
                _ if col == 0 => return Err(reader.unexpected(&this_row())),
                _ => {
                    let found = format!("a row of width {col}");
                    return Err(reader.place().refuse(&found, &format!("width {cols}")));
                }
            }
            reader.advance(1);
        }
        if !reader.word_ends(0)? {
            return Err(reader.unexpected(&format!("the row to end at width {cols}")));
        }
        (self.level, self.row) = (level + (row + 1) / rows, (row + 1) % rows);
        Ok(())
    }
}

/// Notes the `S` and `E` that `which` picks from the cells that start at `first`. False for a second
/// one, and for any other byte.
#[cold]
#[inline(never)]
fn note_ends(ends: &mut [Option<Point>; 2], cells: &[u8], mut which: u32, first: Point) -> bool {
    while which != 0 {
        let col = which.trailing_zeros() as usize;
        let (byte, here) = (
            cells[col].to_ascii_uppercase(),
            [first[0], first[1], first[2] + col],
        );
        // `any_row` sees again what `plain_rows` noted before it gave up on the row.
        match &mut ends[(byte == b'E') as usize] {
            end @ None if byte == b'S' || byte == b'E' => *end = Some(here),
            end if *end != Some(here) => return false,
            _ => {}
        }
        which &= which - 1;
    }
    true
}
