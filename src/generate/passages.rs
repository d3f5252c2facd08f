//! Mazes and corridors, as the cells to clear in a solid block. Both problems' families use them.

use super::random::Random;
use crate::case::{Point, offset, points};
use crate::plain::neighbours;
use std::mem;

/// Digs a depth-first maze whose rooms are the cells with even coordinates, starting at the room
/// `first`. Returns the cells dug and the room farthest from `first`.
pub fn maze(random: &mut Random, size: Point, first: Point) -> (Vec<Point>, Point) {
    let index = |point| offset(point, size);
    let mut is_dug = vec![false; size.iter().product()];
    is_dug[index(first)] = true;
    let mut dug = vec![first];
    let mut path = vec![first];
    let mut farthest = first;
    let mut greatest_depth = 0;
    while let Some(&here) = path.last() {
        let mut rooms = rooms_beside(here, size);
        rooms.retain(|&room| !is_dug[index(room)]);
        if rooms.is_empty() {
            path.pop();
            continue;
        }
        let room = random.pick(&rooms);
        let door = [0, 1, 2].map(|axis| here[axis].midpoint(room[axis]));
        is_dug[index(room)] = true;
        dug.extend([door, room]);
        path.push(room);
        if (path.len(), room) > (greatest_depth, farthest) {
            greatest_depth = path.len();
            farthest = room;
        }
    }
    (dug, farthest)
}

fn rooms_beside(here: Point, size: Point) -> Vec<Point> {
    let mut rooms = Vec::new();
    for axis in 0..3 {
        for change in [-2, 2] {
            let mut room = here;
            room[axis] = here[axis].wrapping_add_signed(change);
            if room[axis] < size[axis] {
                rooms.push(room);
            }
        }
    }
    rooms
}

/// One corridor from the corner that winds through the whole block without touching itself. It runs
/// along the last of `axes`, folds along the second to fill a sheet, and stacks along the first.
pub fn corridor(size: Point, axes: [usize; 3]) -> Vec<Point> {
    let [stack, fold, run] = axes;
    let mut here: Point = [0; 3];
    let mut dug = vec![here];
    let mut headings = [1; 3];
    loop {
        let has_room = |axis: usize, steps: isize| {
            let end = here[axis].checked_add_signed(steps * headings[axis]);
            end.is_some_and(|end| end < size[axis])
        };
        // In the wall between two sheets or two runs, the only way is on through it.
        let axis = if here[stack] % 2 == 1 {
            stack
        } else if here[fold] % 2 == 1 {
            fold
        } else if has_room(run, 1) {
            run
        } else if has_room(fold, 2) {
            headings[run] *= -1;
            fold
        } else {
            headings[run] *= -1;
            headings[fold] *= -1;
            stack
        };
        here[axis] = here[axis].wrapping_add_signed(headings[axis]);
        if here[axis] >= size[axis] {
            return dug;
        }
        dug.push(here);
    }
}

/// A path from the corner that never touches itself, and is longer than `corridor`'s. It is the
/// deepest branch of a depth-first search that keeps close to what it has dug.
pub fn snake(random: &mut Random, size: Point) -> Vec<Point> {
    let index = |point| offset(point, size);
    // For each cell, how many of it and its neighbours are dug. The start counts itself twice.
    let mut touches = vec![0u8; size.iter().product()];
    touches[0] = 1;
    let mut path = Vec::new();
    let mut longest = Vec::new();
    // The two paths begin alike for this many cells, which need not be copied again.
    let mut shared = 0;
    let mut next = Some([0; 3]);
    loop {
        if let Some(here) = next {
            for point in neighbours(here, size).chain([here]) {
                touches[index(point)] += 1;
            }
            path.push(here);
        } else {
            path.pop();
            shared = shared.min(path.len());
        }
        if path.len() > longest.len() {
            longest.truncate(shared);
            longest.extend_from_slice(&path[shared..]);
            shared = path.len();
        }
        let Some(&here) = path.last() else {
            return longest;
        };
        let touches_only_here = |&point: &Point| touches[index(point)] == 1;
        let preference = |&point: &Point| {
            let [level, row, col] = point;
            let is_dead_end = neighbours(point, size).all(|beside| touches[index(beside)] > 0);
            (is_dead_end, level, row + col, random.below(100))
        };
        next = neighbours(here, size)
            .filter(touches_only_here)
            .min_by_key(preference);
    }
}

/// A sheet with a wall on every third diagonal, and a door in each wall at one end or the other.
/// The way from the first cell to the last climbs up and down the staircases between the walls.
pub fn staircases(size: Point) -> Vec<Point> {
    let [_, rows, cols] = size;
    let is_open = |&[_, row, col]: &Point| {
        let diagonal = row + col;
        let is_wall = diagonal % 3 == 2;
        let is_door = match diagonal / 3 % 2 {
            0 => row == 0 || col == cols - 1,
            _ => col == 0 || row == rows - 1,
        };
        !is_wall || is_door
    };
    points(size).filter(is_open).collect()
}

/// A room in the corner of a sheet, and then a winding corridor, whose end comes last.
///
/// A search that marks a cell only when it leaves the queue follows each of the 2,704,156 shortest
/// ways across the room down the whole corridor. So it runs out of time, and not out of memory.
pub fn funnel([_, rows, cols]: Point) -> Vec<Point> {
    const ROOM: usize = 13;
    let mut dug: Vec<_> = points([1, ROOM, ROOM]).collect();
    dug.push([0, ROOM, ROOM - 1]);
    for [_, row, col] in corridor([1, rows - ROOM - 1, cols], [0, 1, 2]) {
        dug.push([0, ROOM + 1 + row, col]);
    }
    dug
}

pub struct Tree {
    pub branches: Vec<Point>,
    pub leaves: Vec<Point>,
}

/// An H-tree, all of whose leaves are equally far from `root`. For each of `lengths`, every leaf
/// forks along each axis in turn.
pub fn h_tree(root: Point, lengths: &[usize]) -> Tree {
    let mut branches = Vec::new();
    let mut leaves = vec![root];
    for &length in lengths {
        for axis in 0..3 {
            for fork in mem::take(&mut leaves) {
                for place in fork[axis] - length..=fork[axis] + length {
                    let mut cell = fork;
                    cell[axis] = place;
                    if place.abs_diff(fork[axis]) == length {
                        leaves.push(cell);
                    } else {
                        branches.push(cell);
                    }
                }
            }
        }
    }
    Tree { branches, leaves }
}
