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
    let (levels, rows, cols) = (side(reader, "levels")?, side(reader, "rows")?, side(reader, "columns")?);
    if !(1..=MAX_CELLS).contains(&(levels as u64 * rows as u64 * cols as u64)) && levels + rows + cols > 0 {
        let expected = format!("1 to {MAX_CELLS} cells, or 0 0 0");
        return Err(place.refuse(&format!("the size {levels} {rows} {cols}"), &expected));
    }
    Ok([levels, rows, cols])
}

/// Reads the cells of the case that began at `place`.
pub fn cells(reader: &mut Reader, size: Point, place: Place, dungeon: &mut Dungeon) -> Result<()> {
    dungeon.reset(size);
    let mut parser = Parser { size, level: 0, row: 0, ends: [None; 2] };
    while parser.level < size[0] {
        reader.skip_space()?;
        let (text, blocks) = (reader.buffered(), size[2] / BLOCK + 1);
        let line_end = text.get(size[2]..).map_or(&[][..], plain_line_end);
        // Given as constants, the usual width and line end cost the loop nothing.
        let (lines, bytes) =
            vectorised!(&mut parser, &mut *dungeon, |vectors, parser, dungeon| match line_end {
                [] => (0, 0),
                [_] if blocks == 1 => parser.plain_rows(vectors, text, dungeon, 1, b"\n"),
                [_] => parser.plain_rows(vectors, text, dungeon, blocks, b"\n"),
                _ => parser.plain_rows(vectors, text, dungeon, blocks, &line_end[..2]),
            });
        match lines {
            0 => parser.any_row(reader, dungeon)?,
            _ => reader.advance_lines(lines, bytes),
        }
    }
    let missing = |what| place.refuse(what, "exactly one");
    dungeon.start = dungeon.orient(parser.ends[0].ok_or_else(|| missing("a dungeon with no S"))?);
    dungeon.exit = dungeon.orient(parser.ends[1].ok_or_else(|| missing("a dungeon with no E"))?);
    Ok(())
}

#[inline(always)]
fn side(reader: &mut Reader, name: &str) -> Result<usize> {
    // Leading zeros are allowed, but not without end.
    const MAX_DIGITS: usize = 20;
    reader.skip_space()?;
    let (mut value, mut digits) = (0, 0);
    while let (Some(digit @ b'0'..=b'9'), true) =
        (reader.byte(digits)?, value <= MAX_SIDE && digits < MAX_DIGITS)
    {
        (value, digits) = (10 * value + (digit - b'0') as usize, digits + 1);
    }
    if digits == 0 || value > MAX_SIDE || !reader.word_ends(digits)? {
        return Err(reader.unexpected(&format!("the number of {name}, 1 to {MAX_SIDE}")));
    }
    reader.advance(digits);
    Ok(value)
}

struct Parser {
    size: Point,
    /// The next row to read.
    level: usize,
    row: usize,
    /// The start and the exit.
    ends: [Option<Point>; 2],
}

impl Parser {
    /// Reads rows for as long as each is all cells and then `line_end`, and the blank lines between
    /// levels. Returns how many lines and bytes that was.
    #[inline(always)]
    fn plain_rows(
        &mut self,
        vectors: Vectors,
        all: &[u8],
        dungeon: &mut Dungeon,
        blocks: usize,
        line_end: &[u8],
    ) -> (usize, usize) {
        // Worked out in this way, `cols` is plainly below `reach`, which saves the bounds checks.
        let ([levels, rows, _], spare) = (self.size, self.size[2] % BLOCK);
        let (cols, reach, mut text, mut lines) = (BLOCK * (blocks - 1) + spare, blocks * BLOCK + 1, all, 0);
        let mut narrow = [0; 32];
        while self.level < levels {
            let (level, first) = (self.level, self.row);
            let words = match dungeon.along {
                2 => &mut dungeon.open[(level + 1) * dungeon.level_words + first * blocks..],
                _ => &mut narrow[..],
            };
            'rows: for (row, words) in (first..rows).zip(words.chunks_exact_mut(blocks)) {
                if text.len() < reach || text[cols..][..line_end.len()] != *line_end {
                    break;
                }
                for (i, word) in words.iter_mut().enumerate() {
                    let block = &text[i * BLOCK..][..BLOCK];
                    let cells = if i + 1 == blocks { (1 << spare) - 1 } else { u32::MAX };
                    let open = cells & !vectors.find(block, b'#', b'#');
                    let mut others = open & !vectors.find(block, b'.', b'.');
                    while others != 0 {
                        let col = others.trailing_zeros() as usize;
                        if !self.note_end(block[col], [level, row, i * BLOCK + col]) {
                            break 'rows;
                        }
                        others &= others - 1;
                    }
                    *word = open;
                }
                (text, self.row) = (&text[cols + line_end.len()..], row + 1);
            }
            lines += self.row - first;
            if dungeon.along != 2 {
                dungeon.turn(level, first, &narrow[..self.row - first]);
            }
            if self.row < rows {
                break;
            }
            (self.level, self.row) = (level + 1, 0);
            (text, lines) = text.strip_prefix(line_end).map_or((text, lines), |rest| (rest, lines + 1));
        }
        (lines, all.len() - text.len())
    }

    #[inline(never)]
    fn any_row(&mut self, reader: &mut Reader, dungeon: &mut Dungeon) -> Result<()> {
        let ([levels, rows, cols], level, row) = (self.size, self.level, self.row);
        let this_row = || format!("row {} of {rows} on level {} of {levels}", row + 1, level + 1);
        for col in 0..cols {
            match reader.skip_blanks()? {
                Symbol::Char(b'#') => {}
                Symbol::Char(byte) if byte == b'.' || self.note_end(byte, [level, row, col]) => {
                    dungeon.cell(dungeon.orient([level, row, col])).add_to(&mut dungeon.open)
                }
                Symbol::Char(byte @ (b'S' | b'E' | b's' | b'e')) => {
                    return Err(reader.place().refuse(&format!("a second {}", byte as char), "exactly one"));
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

    /// Notes an `S` or an `E`. False for a second one, and for any other byte.
    #[inline(always)]
    fn note_end(&mut self, byte: u8, here: Point) -> bool {
        if !matches!(byte, b'S' | b'E' | b's' | b'e') {
            return false;
        }
        // `any_row` sees again what `plain_rows` noted before it gave up on the row.
        match &mut self.ends[matches!(byte, b'E' | b'e') as usize] {
            Some(seen) => *seen == here,
            end => end.replace(here).is_none(),
        }
    }
}
