//! Treasure of the Chimp Island (POJ 3346, HDU 2416).
//!
//! Dijkstra's search over (row, col, bombs), from every gate at once. States are taken by day, and
//! within a day with the most bombs first. A cell is entered again only with more bombs than ever
//! before: any earlier entry was no later, so with as many bombs it could do all that this one can.

use std::io::{self, BufRead, BufWriter, Read, Write};

const WALL: u8 = b'*';
/// Dial's buckets: the cells that wait, by day and by bombs. No stone takes over 9 days, so a ring
/// of 10 days is enough.
type Buckets = [[Vec<usize>; 27]; 10];

/// `grid` is the map row after row, with wall all around it, so that no step needs an edge test.
fn fewest_days(grid: &[u8], width: usize, buckets: &mut Buckets) -> Option<usize> {
    buckets.iter_mut().flatten().for_each(Vec::clear);
    for (cell, &kind) in grid.iter().enumerate() {
        match kind {
            b'#' => buckets[0][0].push(cell),
            b'A'..=b'Z' => buckets[0][usize::from(kind - b'A') + 1].push(cell),
            _ => {}
        }
    }
    let mut bombs_needed = vec![0; grid.len()];
    let (mut day, mut last_day) = (0, 0);
    while day <= last_day {
        for bombs in (0..27).rev() {
            while let Some(cell) = buckets[day % 10][bombs].pop() {
                for next in [cell + 1, cell - 1, cell + width, cell - width] {
                    let hardness = match grid[next] {
                        _ if bombs < bombs_needed[next] => continue,
                        b'$' => return Some(day),
                        b'.' => 0,
                        stone @ b'0'..=b'9' => usize::from(stone - b'0'),
                        _ => continue, // A wall, a gate, or a character that the statement lacks.
                    };
                    bombs_needed[next] = bombs + 1;
                    buckets[(day + hardness) % 10][bombs].push(next);
                    if hardness > 0 && bombs > 0 {
                        buckets[day % 10][bombs - 1].push(next);
                    }
                    last_day = last_day.max(day + hardness);
                }
            }
        }
        day += 1;
    }
    None
}

fn main() -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout());
    let (mut grid, mut width, mut buckets) = (Vec::new(), 0, Buckets::default());
    // The judge's file may lack its terminator, so one more is added.
    for line in io::stdin().lock().chain(&b"\n--"[..]).split(b'\n') {
        // Up to two CRs belong to the LF after them. Any other CR is a line end of its own.
        let line = line?;
        let line = line
            .strip_suffix(b"\r\r")
            .or(line.strip_suffix(b"\r"))
            .unwrap_or(&line);
        for row in String::from_utf8_lossy(line).split('\r') {
            let row =
                row.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\x1a');
            let is_terminator = row.starts_with("--") || row == "0";
            if !row.is_empty() && !is_terminator {
                if grid.is_empty() {
                    width = row.chars().count() + 1;
                    grid.resize(width, WALL);
                }
                // Every row is cut or padded to the width of the first, and ends in one more wall.
                let end = grid.len() + width;
                grid.extend(
                    row.chars()
                        .take(width - 1)
                        .map(|c| if c.is_ascii() { c as u8 } else { WALL }),
                );
                grid.resize(end, WALL);
            } else if !grid.is_empty() {
                grid.resize(grid.len() + width, WALL);
                match fewest_days(&grid, width, &mut buckets) {
                    Some(days) => writeln!(output, "{days}")?,
                    None => writeln!(output, "IMPOSSIBLE")?,
                }
                grid.clear();
            }
            if is_terminator {
                return output.flush();
            }
        }
    }
    output.flush()
}
