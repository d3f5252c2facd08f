//! A textbook Chimp Island solution, with a switch for the slips that students make.
//!
//! A slip that would overrun an array in C loses the entry, or has two entries share a place.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::mem;

/// A search that settles a state this often stands for one that runs out of time.
const MOST_VISITS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    None,
    Infinity(u32),
    /// It stores this for "no route", and tests for it with `==`.
    NoRouteIs(u32),
    MostCases(usize),
    MostGates(usize),
    /// An array whose places are not used again within a case.
    Queue(usize),
    /// It gives up when its heap is full.
    Heap(usize),
    /// The rows or the columns have 99 places.
    ShortSide(usize),
    /// `days[rows][cols][26]`.
    Bombs26,
    OneBombShort,
    /// It takes no more bombs than rows + columns, as if no route were longer.
    BombsForAStraightRoute,
    WalksOverHashes,
    WalksOverLetters,
    PicksUpBombs,
    BombsWalls,
    FirstGateOnly,
    FullestGateOnly,
    /// The gates of the last map are still in the list.
    StaleGates,
    /// A state is taken as settled once it is queued.
    MarksOnPush,
    /// A state is queued again on an equal cost, until it has left the queue.
    MarksLate,
    /// A queue in place of the heap, and the first way to the treasure is taken.
    BreadthFirst,
    /// A queue in an array this long, which a state joins when it improves. That alone is right.
    RelaxingQueue(usize),
    /// As that, but a state waits only once at a time, and the array is a ring.
    RingQueue(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    row: usize,
    col: usize,
    bombs: usize,
}

/// One line for each case, worked out only when it is asked for.
pub fn answers(input: &str, slip: Slip) -> impl Iterator<Item = String> {
    let mut gates = Vec::new();
    let texts = input.split("\n\n").enumerate();
    texts.map_while(move |(number, text)| {
        if text.starts_with("--") || slip == Slip::MostCases(number) {
            return None;
        }
        let map: Vec<_> = text.lines().map(str::as_bytes).collect();
        let is_inside = |gate: &State| gate.row < map.len() && gate.col < map[0].len();
        gates.retain(|gate| slip == Slip::StaleGates && is_inside(gate));
        for (row, cells) in map.iter().enumerate() {
            for (col, &cell) in cells.iter().enumerate() {
                gates.extend(pack(cell, slip).map(|bombs| State { row, col, bombs }));
            }
        }
        match slip {
            Slip::MostGates(most) => gates.truncate(most),
            Slip::BombsForAStraightRoute => {
                for gate in &mut gates {
                    gate.bombs = gate.bombs.min(map.len() + map[0].len());
                }
            }
            Slip::FirstGateOnly => gates.truncate(1),
            Slip::FullestGateOnly => {
                gates = Vec::from_iter(gates.drain(..).max_by_key(|gate| gate.bombs))
            }
            _ => {}
        }
        let days = match slip {
            Slip::RingQueue(places) => search_with_ring(&map, &gates, places),
            _ => search(&map, &gates, slip),
        };
        let days = days.filter(|&days| slip != Slip::NoRouteIs(days));
        Some(match days {
            Some(days) => days.to_string(),
            None => "IMPOSSIBLE".into(),
        })
    })
}

fn pack(cell: u8, slip: Slip) -> Option<usize> {
    match cell {
        b'#' => Some(0),
        b'A'..=b'Z' if slip == Slip::OneBombShort => Some(usize::from(cell - b'A')),
        b'A'..=b'Z' => Some(usize::from(cell - b'A') + 1),
        _ => None,
    }
}

fn search(map: &[&[u8]], gates: &[State], slip: Slip) -> Option<u32> {
    let cols = map[0].len();
    let packs = if slip == Slip::Bombs26 { 26 } else { 27 };
    let index = |state: State| (state.row * cols + state.col) * packs + state.bombs;
    let infinity = if let Slip::Infinity(days) = slip {
        days
    } else {
        u32::MAX
    };
    let mut best = vec![infinity; map.len() * cols * packs + 1];
    let mut visits = vec![0; best.len()];
    let mut answer = None;

    // With the order of arrival as its key, the heap is a queue.
    let is_queue = matches!(slip, Slip::BreadthFirst | Slip::RelaxingQueue(_));
    let mut heap: BinaryHeap<_> = gates.iter().map(|&gate| Reverse((0, 0, gate))).collect();
    let mut queued = heap.len();
    while let Some(Reverse((_, days, here))) = heap.pop() {
        if days > best[index(here)] {
            continue;
        }
        visits[index(here)] += 1;
        let is_full = matches!(slip, Slip::Heap(room) if heap.len() >= room);
        if is_full || visits[index(here)] > MOST_VISITS {
            return None;
        }
        if map[here.row][here.col] == b'$' {
            answer = Some(days.min(answer.unwrap_or(days)));
            if !matches!(slip, Slip::RelaxingQueue(_)) {
                return answer;
            }
        }
        for_each_move(map, here, slip, |next, cost| {
            let old = best[index(next)];
            let is_better = match slip {
                Slip::MarksOnPush => old == infinity,
                Slip::MarksLate => days + cost <= old && visits[index(next)] == 0,
                _ => days + cost < old,
            };
            let is_lost = match slip {
                Slip::Queue(room) | Slip::RelaxingQueue(room) => queued >= room,
                _ => false,
            };
            if is_better {
                best[index(next)] = days + cost;
            }
            if is_better && !is_lost {
                queued += 1;
                let key = if is_queue { queued as u32 } else { days + cost };
                heap.push(Reverse((key, days + cost, next)));
            }
        });
    }
    answer
}

/// A full ring looks empty, and so loses all that it holds.
fn search_with_ring(map: &[&[u8]], gates: &[State], places: usize) -> Option<u32> {
    let cols = map[0].len();
    let index = |state: State| (state.row * cols + state.col) * 27 + state.bombs;
    let mut best = vec![u32::MAX; map.len() * cols * 27];
    let mut is_waiting = vec![false; best.len()];
    let mut ring = VecDeque::from(gates.to_vec());
    gates.iter().for_each(|&gate| best[index(gate)] = 0);
    let mut answer = None;
    while let Some(here) = ring.pop_front() {
        is_waiting[index(here)] = false;
        let days = best[index(here)];
        if map[here.row][here.col] == b'$' {
            answer = Some(days.min(answer.unwrap_or(days)));
        }
        for_each_move(map, here, Slip::None, |next, cost| {
            if days + cost < best[index(next)] {
                best[index(next)] = days + cost;
                if !mem::replace(&mut is_waiting[index(next)], true) {
                    ring.push_back(next);
                }
                if ring.len() == places {
                    ring.clear();
                }
            }
        });
    }
    answer
}

/// Calls `enter` with each state one step on, and the days that the step takes.
fn for_each_move(map: &[&[u8]], here: State, slip: Slip, mut enter: impl FnMut(State, u32)) {
    let mut sides = [map.len(), map[0].len()];
    if let Slip::ShortSide(axis) = slip {
        sides[axis] = sides[axis].min(99);
    }
    if here.row >= sides[0] || here.col >= sides[1] {
        return;
    }
    for (down, right) in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
        let row = here.row.wrapping_add_signed(down);
        let col = here.col.wrapping_add_signed(right);
        if row >= sides[0] || col >= sides[1] {
            continue;
        }
        let with = |bombs| State { row, col, bombs };
        let cell = map[row][col];
        match (cell, slip) {
            (b'.' | b'$', _) | (b'#', Slip::WalksOverHashes) => enter(with(here.bombs), 0),
            (b'A'..=b'Z', Slip::WalksOverLetters) => enter(with(here.bombs), 0),
            (b'A'..=b'Z', Slip::PicksUpBombs) => enter(with((here.bombs + 1).min(26)), 0),
            (b'1'..=b'9', _) => enter(with(here.bombs), u32::from(cell - b'0')),
            _ => {}
        }
        let can_break = cell.is_ascii_digit() || (cell == b'*' && slip == Slip::BombsWalls);
        if can_break && here.bombs > 0 {
            enter(with(here.bombs - 1), 0);
        }
    }
}
