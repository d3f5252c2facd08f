//! Reads a dungeon's rows and checks every byte of them.
//!
//! `any_row` reads a row a character at a time, however it is laid out, and alone gives errors.
//! `plain_rows` is its fast path, for rows laid out as judges write them: one vector comparison
//! turns a block of 32 characters into a word. It takes a row only if every byte is as it should
//! be, and leaves any other to `any_row`, so the two cannot disagree.
//!
//! Gain: 8x on `dungeon-open`.
//! Test: `damaged_input_gives_the_same_answers_and_messages_however_it_arrives`.

use super::super::error::{Place, Result};
use super::super::reader::{Reader, Symbol, plain_line_end};
use super::super::vector::{BLOCK, Vectors, set_bits};
use super::grid::{COL, Dungeon, LEVEL, Point, ROW};
use super::word::bit;

/// Reads the cells of the case that began at `place`.
#[inline(never)]
pub fn cells(reader: &mut Reader, size: Point, place: Place, dungeon: &mut Dungeon) -> Result<()> {
    dungeon.reset(size);
    let blocks = size[COL] / BLOCK + 1;
    let mut parser = Parser {
        dungeon,
        level: 0,
        row: 0,
        ends: Ends::default(),
    };
    while parser.level < size[LEVEL] {
        reader.skip_space()?;
        let text = reader.buffered();
        let line_end = plain_line_end(text.get(size[COL]..).unwrap_or_default());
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
    let Ends { start, exit } = parser.ends;
    let expected = "exactly one; the size may be too small";
    let missing = |end| place.refuse(&format!("a dungeon with no {end}"), expected);
    dungeon.start = start.ok_or_else(|| missing('S'))?;
    dungeon.exit = exit.ok_or_else(|| missing('E'))?;
    Ok(())
}

struct Parser<'a> {
    dungeon: &'a mut Dungeon,
    /// The next row to read.
    level: usize,
    row: usize,
    ends: Ends,
}

impl Parser<'_> {
    #[inline(never)]
    fn any_row(&mut self, reader: &mut Reader) -> Result<()> {
        let [levels, rows, cols] = self.dungeon.size;
        let Parser { level, row, .. } = *self;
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
                Symbol::Char(byte) if byte == b'.' || self.ends.note(byte, here) => {
                    self.dungeon.cell(here).add_to(&mut self.dungeon.open)
                }
                Symbol::Char(byte @ (b'S' | b'E' | b's' | b'e')) => {
                    let found = format!("a second {}", byte as char);
                    return Err(reader.place().refuse(&found, "exactly one"));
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
        self.pass_rows(1);
        Ok(())
    }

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
        // Worked out from `blocks`, `cols` is plainly below `reach`, which saves the bounds checks.
        let cols = BLOCK * (blocks - 1) + self.dungeon.size[COL] % BLOCK;
        let reach = BLOCK * blocks + 1;
        let in_last_block = bit(cols) - 1;
        let mut text = all;
        let mut lines = 0;
        while self.level < self.dungeon.size[LEVEL] {
            let Parser { level, row, .. } = *self;
            let rows_left = self.dungeon.size[ROW] - row;
            let first_word = self.dungeon.cell([level, row, 0]).word as usize;
            let rows = self.dungeon.open[first_word..].chunks_exact_mut(blocks);
            let mut taken = 0;
            'rows: for words in rows.take(rows_left) {
                if text.len() < reach || !text[cols..].starts_with(end) {
                    break;
                }
                for (i, word) in words.iter_mut().enumerate() {
                    let block = &text[i * BLOCK..][..BLOCK];
                    let in_row = if i + 1 < blocks { !0 } else { in_last_block };
                    let open = in_row & !vectors.find(block, b'#');
                    let others = open & !vectors.find(block, b'.');
                    let first = || [level, row + taken, i * BLOCK];
                    if others != 0 && !self.ends.note_all(block, others, first()) {
                        break 'rows;
                    }
                    *word = open;
                }
                text = &text[cols + end.len()..];
                taken += 1;
            }
            lines += taken;
            self.pass_rows(taken);
            if taken < rows_left {
                break;
            }
            if let Some(after_blank_line) = text.strip_prefix(end) {
                text = after_blank_line;
                lines += 1;
            }
        }
        (lines, all.len() - text.len())
    }

    /// Moves on by some rows of this level.
    #[inline(always)]
    fn pass_rows(&mut self, count: usize) {
        self.row += count;
        if self.row == self.dungeon.size[ROW] {
            self.level += 1;
            self.row = 0;
        }
    }
}

#[derive(Default)]
struct Ends {
    start: Option<Point>,
    exit: Option<Point>,
}

impl Ends {
    /// Notes an `S` or an `E`. False for a second one, and for any other byte.
    fn note(&mut self, byte: u8, here: Point) -> bool {
        let end = match byte {
            b'S' | b's' => &mut self.start,
            b'E' | b'e' => &mut self.exit,
            _ => return false,
        };
        // `any_row` sees again what `plain_rows` noted before it gave up on the row.
        *end.get_or_insert(here) == here
    }

    /// Notes each byte that `which` picks from a block, given the block's first cell.
    #[cold]
    #[inline(never)]
    fn note_all(&mut self, block: &[u8], which: u32, [level, row, col]: Point) -> bool {
        set_bits(which).all(|i| self.note(block[i], [level, row, col + i]))
    }
}
