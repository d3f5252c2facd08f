//! Dungeon Master (UVa 532, POJ 2251, Kattis dungeon).
//!
//! Breadth-first search. Cells leave the queue in order of their minutes, so the first step onto
//! the exit ends a shortest route. The grid is one array with rock all around it, so a step is an
//! addition and needs no edge test. Time and memory are linear in the cells.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

const ROCK: u8 = b'#';

/// Cells turn to rock as they are queued, so none is queued twice.
fn fewest_minutes(
    grid: &mut [u8],
    queue: &mut Vec<usize>,
    width: usize,
    area: usize,
) -> Option<u32> {
    let (mut head, mut minutes) = (0, 0);
    while head < queue.len() {
        minutes += 1;
        let end_of_minute = queue.len();
        for i in head..end_of_minute {
            let cell = queue[i];
            for next in [
                cell + 1,
                cell - 1,
                cell + width,
                cell - width,
                cell + area,
                cell - area,
            ] {
                match grid[next] {
                    ROCK => continue,
                    b'E' | b'e' => return Some(minutes),
                    _ => grid[next] = ROCK,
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
    let digits = bytes
        .skip_while(|byte| !byte.is_ascii_digit())
        .take_while(u8::is_ascii_digit);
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
        let length = text
            .iter()
            .take(row.len() - filled)
            .take_while(|byte| byte.is_ascii_graphic())
            .count();
        row[filled..filled + length].copy_from_slice(&text[..length]);
        filled += length;
        input.consume(length.max(1));
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut input = BufReader::new(io::stdin());
    let mut output = BufWriter::new(io::stdout());
    let mut queue = Vec::new();
    while let levels @ 1.. = read_number(&mut input) {
        let (rows, cols) = (read_number(&mut input), read_number(&mut input));
        // Rock ends each row and each level, and fills a level above the whole and one below.
        let width = cols + 1;
        let area = (rows + 1) * width;
        let mut grid = vec![ROCK; (levels + 2) * area];
        queue.clear();
        for level in 1..=levels {
            for first in (0..rows).map(|row| level * area + row * width) {
                let row = &mut grid[first..first + cols];
                read_row(&mut input, row)?;
                if let Some(col) = row.iter().position(|&cell| cell == b'S' || cell == b's') {
                    row[col] = ROCK;
                    queue.push(first + col);
                }
            }
        }
        match fewest_minutes(&mut grid, &mut queue, width, area) {
            Some(minutes) => writeln!(output, "Escaped in {minutes} minute(s).")?,
            None => writeln!(output, "Trapped!")?,
        }
    }
    output.flush()
}
