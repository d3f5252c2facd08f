//! A textbook Dungeon Master solution, with a switch for the slips that students make.
//!
//! A slip that would overrun an array in C loses the entry instead.

use std::collections::VecDeque;

/// A search of more steps than this stands for one that runs out of time.
const MOST_STEPS: usize = 1_000_000;
const ROOM: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    None,
    Infinity(u32),
    /// It stores this for "no route", and tests for it with `==`.
    NoRouteIs(u32),
    MostCases(usize),
    /// An array whose places are not used again within a case.
    Queue(usize),
    /// Nor from one case to the next.
    QueueForTheFile(usize),
    RingQueue(usize),
    /// This side of the grid has 29 places.
    ShortSide(usize),
    MissingDirection(usize),
    DepthFirst,
    /// It goes on from whichever cell looks nearest to the exit.
    Greedy,
    MarksLate,
    /// The cells beyond the far edges are whatever an earlier case left there.
    StaleEdges,
    /// An index of -1 is the last, as in Python.
    WrapsAround,
    Diagonals,
    /// The minutes are reset after each case, so on the first an unreached cell has 0. An exit that
    /// was not reached is then taken to be one minute from an open cell beside it.
    ResetsAfterwards,
}

type Point = [usize; 3];
type Grid = Vec<[[u8; ROOM]; ROOM]>;

/// One line for each case, worked out only when it is asked for.
pub fn answers(input: &str, slip: Slip) -> impl Iterator<Item = String> {
    let mut words = input.split_whitespace();
    let mut grid = vec![[[b'#'; ROOM]; ROOM]; ROOM];
    let mut queued = 0;
    (0..).map_while(move |number| {
        let size: Point = [0; 3].map(|_| words.next().unwrap().parse().unwrap());
        if size[0] == 0 || slip == Slip::MostCases(number) {
            return None;
        }
        let mut ends = [[0; 3]; 2];
        for (level, rows) in grid[..size[0]].iter_mut().enumerate() {
            for (row, cells) in rows[..size[1]].iter_mut().enumerate() {
                let text = words.next().unwrap();
                cells[..size[2]].copy_from_slice(text.as_bytes());
                for (end, letter) in ends.iter_mut().zip(['S', 'E']) {
                    *end = text.find(letter).map_or(*end, |col| [level, row, col]);
                }
            }
        }
        if !matches!(slip, Slip::QueueForTheFile(_)) {
            queued = 0;
        }
        let mut minutes = search(&grid, size, ends, slip, &mut queued);
        if slip == Slip::ResetsAfterwards && number == 0 {
            let beside_exit = |step| moved(ends[1], step, size, slip);
            let mut cells = steps(slip).into_iter().filter_map(beside_exit);
            let has_room = cells.any(|[level, row, col]| grid[level][row][col] != b'#');
            minutes = minutes.or(has_room.then_some(1));
        }
        minutes = minutes.filter(|&minutes| slip != Slip::NoRouteIs(minutes));
        Some(match minutes {
            Some(minutes) => format!("Escaped in {minutes} minute(s)."),
            None => "Trapped!".into(),
        })
    })
}

fn search(
    grid: &Grid,
    size: Point,
    [start, exit]: [Point; 2],
    slip: Slip,
    queued: &mut usize,
) -> Option<u32> {
    let mut seen = vec![[[false; ROOM]; ROOM]; ROOM];
    let mut queue = VecDeque::from([(start, 0)]);
    *queued += 1;
    let steps = steps(slip);
    for _ in 0..MOST_STEPS {
        let (here, minutes) = match slip {
            Slip::DepthFirst => queue.pop_back()?,
            Slip::Greedy => {
                let apart = |i: &usize| {
                    (0..3)
                        .map(|axis| queue[*i].0[axis].abs_diff(exit[axis]))
                        .sum::<usize>()
                };
                queue.remove((0..queue.len()).min_by_key(apart)?)?
            }
            _ => queue.pop_front()?,
        };
        if here == exit {
            return Some(minutes);
        }
        seen[here[0]][here[1]][here[2]] = true;
        for next in steps
            .iter()
            .filter_map(|&step| moved(here, step, size, slip))
        {
            let [level, row, col] = next;
            let is_lost = match slip {
                Slip::Infinity(infinity) => minutes + 1 >= infinity,
                Slip::Queue(room) | Slip::QueueForTheFile(room) => *queued == room,
                _ => false,
            };
            if grid[level][row][col] != b'#' && !seen[level][row][col] {
                seen[level][row][col] = slip != Slip::MarksLate;
                if !is_lost {
                    queue.push_back((next, minutes + 1));
                    *queued += 1;
                }
                // A full ring looks empty.
                if slip == Slip::RingQueue(queue.len()) {
                    queue.clear();
                }
            }
        }
    }
    None
}

fn steps(slip: Slip) -> Vec<[isize; 3]> {
    let mut steps = vec![
        [0, 0, 1],
        [0, 0, -1],
        [0, 1, 0],
        [0, -1, 0],
        [1, 0, 0],
        [-1, 0, 0],
    ];
    match slip {
        Slip::MissingDirection(i) => drop(steps.remove(i)),
        Slip::Diagonals => steps.extend([[0, 1, 1], [0, 1, -1], [0, -1, 1], [0, -1, -1]]),
        _ => {}
    }
    steps
}

fn moved(mut point: Point, step: [isize; 3], size: Point, slip: Slip) -> Option<Point> {
    for axis in 0..3 {
        let last = (slip == Slip::WrapsAround).then_some(size[axis] - 1);
        point[axis] = point[axis].checked_add_signed(step[axis]).or(last)?;
        let side = match slip {
            Slip::StaleEdges => ROOM,
            Slip::ShortSide(short) if short == axis => size[axis].min(29),
            _ => size[axis],
        };
        if point[axis] >= side {
            return None;
        }
    }
    Some(point)
}
