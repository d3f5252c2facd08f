//! Reads a dungeon and checks every byte of it.
//!
//! Rows laid out as judges write them become bits 32 cells at a time (`plain_rows`). A row that is
//! laid out in another way, is wrong, or is not all in the buffer goes to `any_row`, which alone
//! gives errors.

use super::super::error::{Error, Place, Result};
use super::super::reader::{Reader, Symbol, plain_line_end};
use super::super::vector::{BLOCK, Vectors};
use super::grid::{Dungeon, Point};

pub const MAX_SIDE: usize = 10_000;
pub const MAX_CELLS: u64 = 50_000_000;

/// Reads a size within the limits, or the terminator's `0 0 0`.
#[inline(always)]
pub fn size(reader: &mut Reader) -> Result<Point> {
    let place = reader.place();
    let size = [side(reader, "levels")?, side(reader, "rows")?, side(reader, "columns")?];
    let [levels, rows, cols] = size;
    if !(1..=MAX_CELLS).contains(&(levels as u64 * rows as u64 * cols as u64)) && size != [0; 3] {
        let expected = format!("1 to {MAX_CELLS} cells, or 0 0 0");
        return Err(place.refuse(&format!("the size {levels} {rows} {cols}"), &expected));
    }
    Ok(size)
}

/// Reads the cells of the case that began at `place`.
pub fn cells(reader: &mut Reader, size: Point, place: Place, dungeon: &mut Dungeon) -> Result<()> {
    let [levels, rows, cols] = size;
    dungeon.reset(size);
    let mut parser = Parser { size, level: 0, ends: [None; 2] };
    for level in 0..levels {
        parser.level = level;
        if dungeon.transposed {
            let mut narrow = vec![0; rows];
            parser.level(reader, &mut narrow)?;
            for (row, &bits) in narrow.iter().enumerate() {
                for col in 0..cols {
                    let cell = dungeon.cell([level, col, row]);
                    dungeon.open[cell / 32] |= ((bits >> col) & 1) << (cell % 32);
                }
            }
        } else {
            let first = dungeon.cell([level, 0, 0]) / 32;
            parser.level(reader, &mut dungeon.open[first..])?;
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
    // One digit, the usual case where the size is a large share of the work.
    if let [digit @ b'0'..=b'9', b' ' | b'\n', ..] = *reader.buffered() {
        reader.advance(1);
        return Ok((digit - b'0') as usize);
    }
    let (mut value, mut digits) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = reader.byte(digits)? {
        value = 10 * value + (digit - b'0') as usize;
        digits += 1;
        if value > MAX_SIDE || digits > MAX_DIGITS {
            return Err(bad_side(reader, name));
        }
    }
    if digits == 0 || !reader.word_ends(digits)? {
        return Err(bad_side(reader, name));
    }
    reader.advance(digits);
    Ok(value)
}

#[cold]
fn bad_side(reader: &mut Reader, name: &str) -> Box<Error> {
    let like_a_number = matches!(reader.buffered().first(), Some(b'0'..=b'9' | b'-' | b'+'));
    if !like_a_number && name == "levels" {
        return reader.unexpected(match reader.case {
            1 => "a size: a dungeon begins with its levels, rows and columns",
            _ => "a new case: is its size missing, or are rows left over because the last dungeon's size is too small?",
        });
    }
    reader.unexpected(&format!("the number of {name}, 1 to {MAX_SIDE}"))
}

struct Parser {
    size: Point,
    level: usize,
    /// The start and the exit.
    ends: [Option<Point>; 2],
}

impl Parser {
    /// Reads one level into `words`, which start as rock.
    #[inline(always)]
    fn level(&mut self, reader: &mut Reader, words: &mut [u32]) -> Result<()> {
        let [_, rows, cols] = self.size;
        let row_words = cols / 32 + 1;
        let mut row = 0;
        while row < rows {
            reader.skip_space()?;
            let rest = &mut words[row * row_words..rows * row_words];
            let text = reader.buffered();
            let line_end = text.get(cols..).map_or(&[][..], plain_line_end);
            // Given as constants, the usual width and line end cost the loop nothing.
            let taken = vectorised!(|vectors| match (row_words, line_end) {
                (_, []) => 0,
                (1, [_]) => self.plain_rows(vectors, text, row, rest, 1, b"\n"),
                (_, [_]) => self.plain_rows(vectors, text, row, rest, row_words, b"\n"),
                _ => self.plain_rows(vectors, text, row, rest, row_words, &line_end[..2]),
            });
            if taken > 0 {
                reader.advance_lines(taken, taken * (cols + line_end.len()));
                row += taken;
            } else {
                self.any_row(reader, row, rest)?;
                row += 1;
            }
        }
        Ok(())
    }

    /// Reads rows for as long as each is all cells and then `line_end`, and returns how many.
    #[inline(always)]
    fn plain_rows(
        &mut self,
        vectors: Vectors,
        mut text: &[u8],
        first_row: usize,
        words: &mut [u32],
        row_words: usize,
        line_end: &[u8],
    ) -> usize {
        // Worked out in this way, `cols` is plainly below `reach`, which saves the bounds checks.
        let spare = self.size[2] % 32;
        let (cols, reach) = (32 * (row_words - 1) + spare, row_words * BLOCK + 1);
        let mut taken = 0;
        for row in words.chunks_exact_mut(row_words) {
            if text.len() < reach || text[cols..][..line_end.len()] != *line_end {
                break;
            }
            for (i, word) in row.iter_mut().enumerate() {
                let block = &text[i * BLOCK..][..BLOCK];
                let cells = if i + 1 == row_words { (1 << spare) - 1 } else { u32::MAX };
                let open = cells & !vectors.find(block, b'#', b'#');
                let mut others = open & !vectors.find(block, b'.', b'.');
                while others != 0 {
                    let col = others.trailing_zeros() as usize;
                    if !self.note_end(block[col], first_row + taken, i * BLOCK + col) {
                        return taken;
                    }
                    others &= others - 1;
                }
                *word = open;
            }
            text = &text[cols + line_end.len()..];
            taken += 1;
        }
        taken
    }

    #[inline(never)]
    fn any_row(&mut self, reader: &mut Reader, row: usize, words: &mut [u32]) -> Result<()> {
        let ([levels, rows, cols], level) = (self.size, self.level);
        let this_row = || format!("row {} of {rows} on level {} of {levels}", row + 1, level + 1);
        for col in 0..cols {
            match reader.skip_blanks()? {
                Symbol::Char(b'#') => {}
                Symbol::Char(byte) if byte == b'.' || self.note_end(byte, row, col) => {
                    words[col / 32] |= 1 << (col % 32)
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
        Ok(())
    }

    /// Notes an `S` or an `E`. False for a second one, and for any other byte.
    #[inline(always)]
    fn note_end(&mut self, byte: u8, row: usize, col: usize) -> bool {
        if !matches!(byte, b'S' | b'E' | b's' | b'e') {
            return false;
        }
        // `any_row` sees again what `plain_rows` noted before it gave up on the row.
        let here = [self.level, row, col];
        let is_exit = matches!(byte, b'E' | b'e');
        *self.ends[is_exit as usize].get_or_insert(here) == here
    }
}
