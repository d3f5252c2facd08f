//! Dungeon Master (UVa 532, POJ 2251, Kattis dungeon).
//!
//! Breadth-first search. Cells leave the queue in order of their minutes, so the first step onto
//! the exit ends a shortest route. The grid is one array with rock all around it, so a step is an
//! addition and needs no edge test. Time and memory are linear in the cells.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

const ROCK: u8 = b'#';

struct Grid {
    cells: Vec<u8>,
    /// How far apart the rows are in `cells`, and the levels.
    width: usize,
    area: usize,
    start: usize,
}

/// Cells turn to rock as they are queued, so none is queued twice.
fn fewest_minutes(grid: &mut Grid, queue: &mut Vec<usize>) -> Option<u32> {
    let Grid { width, area, .. } = *grid;
    let cells = &mut grid.cells[..];
    queue.clear();
    queue.push(grid.start);
    cells[grid.start] = ROCK;

    let mut head = 0;
    let mut minutes = 0;
    while head < queue.len() {
        minutes += 1;
        let end_of_minute = queue.len();
        for i in head..end_of_minute {
            let cell = queue[i];
            let neighbours = [
                cell + 1,
                cell - 1,
                cell + width,
                cell - width,
                cell + area,
                cell - area,
            ];
            for next in neighbours {
                match cells[next] {
                    ROCK => continue,
                    b'E' | b'e' => return Some(minutes),
                    _ => cells[next] = ROCK,
                }
                queue.push(next);
            }
        }
        head = end_of_minute;
    }
    None
}

/// The next number, or 0 at the end of the input.
fn read_number(input: &mut BufReader<impl Read>) -> usize {
    let bytes = input.bytes().map_while(Result::ok);
    let from_first_digit = bytes.skip_while(|byte| !byte.is_ascii_digit());
    let digits = from_first_digit.take_while(u8::is_ascii_digit);
    digits.fold(0, |number, digit| 10 * number + usize::from(digit - b'0'))
}

/// Fills `row` with cells, whatever blanks and line ends come before or among them.
fn read_row(input: &mut impl BufRead, row: &mut [u8]) -> io::Result<()> {
    let mut filled = 0;
    while filled < row.len() {
        let text = input.fill_buf()?;
        if text.is_empty() {
            break;
        }
        let wanted = text.iter().take(row.len() - filled);
        let length = wanted.take_while(|byte| byte.is_ascii_graphic()).count();
        row[filled..filled + length].copy_from_slice(&text[..length]);
        filled += length;
        // If there was no cell, there is a blank to skip.
        input.consume(length.max(1));
    }
    Ok(())
}

fn read_grid(input: &mut impl BufRead, [levels, rows, cols]: [usize; 3]) -> io::Result<Grid> {
    // Rock ends each row and each level, and fills a level above the whole and one below.
    let width = cols + 1;
    let area = (rows + 1) * width;
    let mut grid = Grid {
        cells: vec![ROCK; (levels + 2) * area],
        width,
        area,
        start: area,
    };
    for level in 1..=levels {
        for row in 0..rows {
            let first = level * area + row * width;
            let cells = &mut grid.cells[first..first + cols];
            read_row(input, cells)?;
            if let Some(col) = cells.iter().position(|cell| matches!(cell, b'S' | b's')) {
                grid.start = first + col;
            }
        }
    }
    Ok(grid)
}

fn main() -> io::Result<()> {
    let mut input = BufReader::new(io::stdin());
    let mut output = BufWriter::new(io::stdout());
    let mut queue = Vec::new();
    while let levels @ 1.. = read_number(&mut input) {
        let rows = read_number(&mut input);
        let cols = read_number(&mut input);
        let mut grid = read_grid(&mut input, [levels, rows, cols])?;
        match fewest_minutes(&mut grid, &mut queue) {
            Some(minutes) => writeln!(output, "Escaped in {minutes} minute(s).")?,
            None => writeln!(output, "Trapped!")?,
        }
    }
    output.flush()
}
