//! Treasure of the Chimp Island (POJ 3346, HDU 2416).
//!
//! Dijkstra's search over (row, col, bombs), from every gate at once. States are taken by day, and
//! within a day with the most bombs first. A cell is entered again only with more bombs than ever
//! before: any earlier entry was no later, so with as many bombs it could do all that this one can.

use std::io::{self, BufRead, BufWriter, Read, Write};

const WALL: u8 = b'*';
/// A pack holds 0 to 26 bombs.
const PACKS: usize = 27;
/// No stone takes over 9 days, so ten days' buckets are enough, used in a ring.
const RING: usize = 10;
/// Dial's buckets: the cells that wait, by day and by bombs.
type Buckets = [[Vec<usize>; PACKS]; RING];

/// `grid` is the map row after row, with wall all around it, so that no step needs an edge test.
fn fewest_days(grid: &[u8], width: usize, buckets: &mut Buckets) -> Option<usize> {
    buckets.iter_mut().flatten().for_each(Vec::clear);
    for (cell, &kind) in grid.iter().enumerate() {
        let bombs = match kind {
            b'#' => 0,
            b'A'..=b'Z' => usize::from(kind - b'A') + 1,
            _ => continue,
        };
        buckets[0][bombs].push(cell);
    }
    // The fewest bombs with which each cell is still worth entering.
    let mut bombs_needed = vec![0; grid.len()];
    let mut day = 0;
    let mut last_day = 0;
    while day <= last_day {
        for bombs in (0..PACKS).rev() {
            while let Some(cell) = buckets[day % RING][bombs].pop() {
                for next in [cell + 1, cell - 1, cell + width, cell - width] {
                    if bombs < bombs_needed[next] {
                        continue;
                    }
                    let hardness = match grid[next] {
                        b'$' => return Some(day),
                        b'.' => 0,
                        stone @ b'0'..=b'9' => usize::from(stone - b'0'),
                        _ => continue, // A wall, a gate, or a character that the statement lacks.
                    };
                    bombs_needed[next] = bombs + 1;
                    // Dig through it, or bomb it.
                    buckets[(day + hardness) % RING][bombs].push(next);
                    if hardness > 0 && bombs > 0 {
                        buckets[day % RING][bombs - 1].push(next);
                    }
                    last_day = last_day.max(day + hardness);
                }
            }
        }
        day += 1;
    }
    None
}

#[derive(Default)]
struct Map {
    grid: Vec<u8>,
    /// How far apart the rows are in `grid`.
    width: usize,
}

impl Map {
    /// Every row is cut or padded to the width of the first, and ends in one more wall.
    fn push_row(&mut self, row: &str) {
        if self.grid.is_empty() {
            self.width = row.chars().count() + 1;
            self.push_wall();
        }
        let end = self.grid.len() + self.width;
        let byte = |cell: char| if cell.is_ascii() { cell as u8 } else { WALL };
        self.grid.extend(row.chars().take(self.width - 1).map(byte));
        self.grid.resize(end, WALL);
    }

    fn push_wall(&mut self) {
        self.grid.resize(self.grid.len() + self.width, WALL);
    }
}

/// Also a byte order mark, and Ctrl-Z.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\x1a'
}

fn main() -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout());
    let mut map = Map::default();
    let mut buckets = Buckets::default();
    // The judge's file may lack its terminator, so one more is added.
    let input = io::stdin().lock().chain(&b"\n--"[..]);
    for line in input.split(b'\n') {
        // Up to two CRs belong to the LF after them. Any other CR is a line end of its own.
        let line = line?;
        let line = line.strip_suffix(b"\r").unwrap_or(&line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        for row in String::from_utf8_lossy(line).split('\r') {
            let row = row.trim_matches(is_blank);
            let is_terminator = row.starts_with("--") || row == "0";
            if !row.is_empty() && !is_terminator {
                map.push_row(row);
            } else if !map.grid.is_empty() {
                map.push_wall();
                match fewest_days(&map.grid, map.width, &mut buckets) {
                    Some(days) => writeln!(output, "{days}")?,
                    None => writeln!(output, "IMPOSSIBLE")?,
                }
                map.grid.clear();
            }
            if is_terminator {
                return output.flush();
            }
        }
    }
    output.flush()
}
