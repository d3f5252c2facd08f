//! Reads a map and checks every byte of it.
//!
//! Runs of wall, corridor and stone are checked and copied 32 cells at a time. Whatever ends a run
//! (a gate, the treasure, the line's end, a mistake) is looked at by itself.

use super::super::cases::Turn;
use super::super::error::{Error, Place, Result};
use super::super::reader::{Reader, Symbol};
use super::super::vector::{BLOCK, Vectors};
use super::map::{Map, TREASURE, WALL, is_gate};
use super::oddity;

pub const MIN_SIDE: usize = 3;
pub const MAX_SIDE: usize = 10_000;
pub const MAX_CELLS: usize = 4_000_000;

#[derive(Default)]
pub struct Parser {
    /// Where each row starts.
    rows: Vec<Place>,
    has_zero: bool,
}

impl Parser {
    /// Reads a case into `map`, or reads the terminator.
    pub fn read(&mut self, reader: &mut Reader, map: &mut Map) -> Result<Turn> {
        if at_terminator(reader)? {
            reader.advance(2);
            return Ok(Turn::Stop);
        }
        map.clear();
        self.rows.clear();
        self.has_zero = false;
        vectorised!(|vectors| self.rows(vectors, reader, map))?;
        if map.rows < MIN_SIDE || map.cols < MIN_SIDE {
            return Err(self.too_small(reader, map)?);
        }
        map.close();

        if self.has_zero || !oddity::is_regular(map) {
            let (row, col, what) = oddity::first(map);
            let place = Place { column: self.rows[row].column + col as u64, ..self.rows[row] };
            reader.output.report(&place.warn(what))?;
        }
        Ok(Turn::Case)
    }

    #[inline(always)]
    fn rows(&mut self, vectors: Vectors, reader: &mut Reader, map: &mut Map) -> Result<()> {
        loop {
            let place = reader.place();
            if map.rows == MAX_SIDE || (map.rows + 1) * map.cols > MAX_CELLS {
                let found = format!("row {} of a map {} wide", map.rows + 1, map.cols);
                return Err(place.refuse(&found, &format!("at most {MAX_SIDE} rows and {MAX_CELLS} cells")));
            }
            let most = if map.rows == 0 { MAX_SIDE } else { map.cols };
            let width = self.cells(vectors, reader, map, most)?;
            if width > most {
                return Err(place.refuse(&format!("a row wider than {most}"), &expected_width(map)));
            }
            if let Symbol::Char(_) = reader.skip_blanks()? {
                return Err(reader.unexpected("the line to end: a map's row has no blanks in it"));
            }
            if width < map.cols {
                return Err(place.refuse(&format!("a row of width {width}"), &expected_width(map)));
            }
            self.rows.push(place);
            map.end_row();

            if let (Symbol::LineEnd, bytes) = reader.symbol(0)? {
                reader.advance_lines(1, bytes);
            }
            // Either problem's terminator may come with no blank line before it.
            match reader.skip_blanks()? {
                Symbol::Char(b'-') if at_terminator(reader)? => return Ok(()),
                Symbol::Char(b'0') if reader.holds(0, b"0 0 0")? => return Ok(()),
                Symbol::Char(_) => {}
                _ => return Ok(()),
            }
        }
    }

    /// Reads cells up to a blank, or until there are more than `most`, and returns how many.
    #[inline(always)]
    fn cells(&mut self, vectors: Vectors, reader: &mut Reader, map: &mut Map, most: usize) -> Result<usize> {
        let first = map.cells.len();
        while map.cells.len() - first <= most {
            if let Some(block) = reader.buffered().get(..BLOCK) {
                let plain = vectors.find(block, WALL, WALL)
                    | vectors.find(block, b'.', b'.')
                    | vectors.find(block, b'1', b'9');
                let run = plain.trailing_ones() as usize;
                // A copy of fixed length is one instruction.
                map.cells.extend_from_slice(block);
                map.cells.truncate(map.cells.len() - BLOCK + run);
                reader.advance(run);
                if run == BLOCK || map.cells.len() - first > most {
                    continue;
                }
            }
            let cell = match reader.peek()? {
                Symbol::Char(cell) => cell,
                _ => break,
            };
            match cell {
                _ if is_gate(cell) => map.gates.push(map.cells.len() as u32),
                TREASURE => map.treasures.push(map.cells.len() as u32),
                b'0' => self.has_zero = true,
                WALL | b'.' | b'1'..=b'9' => {}
                _ => return Err(reader.unexpected("one of * . 1-9 $ # A-Z")),
            }
            map.cells.push(cell);
            reader.advance(1);
        }
        Ok(map.cells.len() - first)
    }

    #[cold]
    fn too_small(&self, reader: &mut Reader, map: &Map) -> Result<Box<Error>> {
        let mut expected = format!("at least {MIN_SIDE}x{MIN_SIDE}");
        if map.rows == 1 && map.cols >= MIN_SIDE {
            reader.skip_space()?;
            let mut width = 0;
            while width <= map.cols && !reader.word_ends(width)? {
                width += 1;
            }
            if width == map.cols {
                expected += "; it looks double-spaced, and a blank line ends a map";
            }
        }
        Ok(self.rows[0].refuse(&format!("a map of {}x{} cells", map.rows, map.cols), &expected))
    }
}

#[inline(always)]
pub fn at_terminator(reader: &mut Reader) -> Result<bool> {
    Ok(reader.holds(0, b"--")? && reader.word_ends(2)?)
}

fn expected_width(map: &Map) -> String {
    match map.rows {
        0 => format!("at most {MAX_SIDE} columns"),
        _ => format!("width {}, as the map's first row has", map.cols),
    }
}
