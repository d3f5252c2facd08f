//! The plain solver that speed is measured against: what a good contestant would submit.
//!
//! It reads all of its input at once, trusts it, and searches a flat, padded grid up to the goal:
//! with an array for a queue in a dungeon, and a binary heap over (cell, bombs) on a map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, BufWriter, Write};

pub fn run() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        dungeons(&text, &mut out)
    } else {
        maps(&text, &mut out)
    }
    .unwrap();
}

fn dungeons(mut text: &str, out: &mut impl Write) -> io::Result<()> {
    let (mut grid, mut queue) = (Vec::new(), Vec::new());
    loop {
        let (header, rest) = text.split_once('\n').unwrap();
        let mut sides = header.split(' ').map(|side| side.parse::<usize>().unwrap());
        let [levels, rows, cols] = [0; 3].map(|_| sides.next().unwrap());
        if levels == 0 {
            return Ok(());
        }
        let (width, area) = (cols + 1, (rows + 1) * (cols + 1));
        grid.clear();
        grid.resize((levels + 2) * area, b'#');
        queue.clear();
        text = rest;
        for level in 1..=levels {
            for first in (0..rows).map(|row| level * area + row * width) {
                grid[first..first + cols].copy_from_slice(&text.as_bytes()[..cols]);
                queue.extend(text[..cols].find('S').map(|col| first + col));
                text = &text[width..];
            }
            text = &text[1..];
        }
        match fewest_minutes(&mut grid, &mut queue, width, area) {
            Some(minutes) => writeln!(out, "Escaped in {minutes} minute(s).")?,
            None => writeln!(out, "Trapped!")?,
        }
    }
}

fn fewest_minutes(grid: &mut [u8], queue: &mut Vec<usize>, width: usize, area: usize) -> Option<u32> {
    let (mut head, mut minutes) = (0, 0);
    grid[queue[0]] = b'#';
    while head < queue.len() {
        minutes += 1;
        for i in std::mem::replace(&mut head, queue.len())..queue.len() {
            let cell = queue[i];
            for next in [cell + 1, cell - 1, cell + width, cell - width, cell + area, cell - area] {
                match grid[next] {
                    b'#' => continue,
                    b'E' => return Some(minutes),
                    _ => grid[next] = b'#',
                }
                queue.push(next);
            }
        }
    }
    None
}

fn maps(text: &str, out: &mut impl Write) -> io::Result<()> {
    let mut best = Vec::new();
    for map in text.split("\n\n").take_while(|map| !map.starts_with('-')) {
        let width = map.find('\n').unwrap() + 1;
        let wall = "*".repeat(width);
        match fewest_days([&wall, map, &wall].concat().as_bytes(), width, &mut best) {
            Some(days) => writeln!(out, "{days}")?,
            None => writeln!(out, "IMPOSSIBLE")?,
        }
    }
    Ok(())
}

/// A state is `32 * cell + bombs`, and a heap entry is its days above its state.
fn fewest_days(grid: &[u8], width: usize, best: &mut Vec<u32>) -> Option<u32> {
    best.clear();
    best.resize(32 * grid.len(), u32::MAX);
    let mut heap = BinaryHeap::new();
    for (cell, &gate) in grid.iter().enumerate().filter(|(_, gate)| matches!(gate, b'#' | b'A'..=b'Z')) {
        heap.push(Reverse(32 * cell as u64 + u64::from(gate.saturating_sub(b'A' - 1))));
    }
    while let Some(Reverse(entry)) = heap.pop() {
        let (days, state) = ((entry >> 32) as u32, entry as u32 as usize);
        if days > best[state] {
            continue;
        }
        let (cell, bombs) = (state / 32, state % 32);
        for next in [cell + 1, cell - 1, cell + width, cell - width] {
            let mut reach = |days: u32, bombs: usize| {
                if days < best[32 * next + bombs] {
                    best[32 * next + bombs] = days;
                    heap.push(Reverse((u64::from(days) << 32) + (32 * next + bombs) as u64));
                }
            };
            match grid[next] {
                b'$' => return Some(days),
                b'.' => reach(days, bombs),
                stone @ b'1'..=b'9' => {
                    reach(days + u32::from(stone - b'0'), bombs);
                    if bombs > 0 {
                        reach(days, bombs - 1);
                    }
                }
                _ => {}
            }
        }
    }
    None
}
