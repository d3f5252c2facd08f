//! Mazes and corridors, as the cells to clear in a solid block. Both problems' families use them.

use super::random::Random;
use crate::case::{Point, offset};
use crate::plain::neighbours;

/// Digs a depth-first maze whose rooms are the cells with even coordinates, starting at the room
/// `first`. Returns the cells dug and the room farthest from `first`.
pub fn maze(random: &mut Random, size: Point, first: Point) -> (Vec<Point>, Point) {
    let index = |point| offset(point, size);
    let mut is_dug = vec![false; size.iter().product()];
    is_dug[index(first)] = true;
    let (mut dug, mut stack, mut farthest) = (vec![first], vec![first], (0, first));
    while let Some(&here) = stack.last() {
        let mut rooms = Vec::new();
        for axis in 0..3 {
            for moved in [here[axis].wrapping_sub(2), here[axis] + 2] {
                let mut room = here;
                room[axis] = moved;
                if moved < size[axis] && !is_dug[index(room)] {
                    rooms.push(room);
                }
            }
        }
        if rooms.is_empty() {
            stack.pop();
            continue;
        }
        let room = random.pick(&rooms);
        is_dug[index(room)] = true;
        dug.extend([[0, 1, 2].map(|axis| here[axis].midpoint(room[axis])), room]);
        stack.push(room);
        farthest = farthest.max((stack.len(), room));
    }
    (dug, farthest.1)
}

/// One corridor from the corner that winds through the whole block without touching itself. It runs
/// along `axes[2]`, folds along `axes[1]` to fill a sheet, and stacks the sheets along `axes[0]`.
pub fn corridor(size: Point, axes: [usize; 3]) -> impl Iterator<Item = Point> {
    let mut forward = [true; 3];
    std::iter::successors(Some([0; 3]), move |&here: &Point| {
        // In the wall between two sheets or two runs, the only way is on through it.
        let through = axes[..2].iter().find(|&&axis| here[axis] % 2 == 1);
        let mut axis_with_room = || {
            axes.into_iter().rev().find(|&axis| {
                let needed = if axis == axes[1] { 2 } else { 1 };
                let has_room = if forward[axis] {
                    here[axis] + needed < size[axis]
                } else {
                    here[axis] >= needed
                };
                forward[axis] ^= !has_room;
                has_room
            })
        };
        let axis = through.copied().or_else(&mut axis_with_room)?;
        let mut next = here;
        next[axis] = if forward[axis] {
            here[axis] + 1
        } else {
            here[axis] - 1
        };
        (next[axis] < size[axis]).then_some(next)
    })
}

/// A path from the corner that never touches itself, and is longer than `corridor`'s. It is the
/// deepest branch of a depth-first search that keeps close to what it has dug.
pub fn snake(random: &mut Random, size: Point) -> Vec<Point> {
    let index = |point| offset(point, size);
    // For each cell, how many of it and its neighbours are dug. The start counts itself twice.
    let mut touches = vec![0u8; size.iter().product()];
    touches[0] = 1;
    let (mut path, mut longest, mut shared) = (Vec::new(), Vec::new(), 0);
    let mut next = Some([0; 3]);
    loop {
        if let Some(here) = next {
            neighbours(here, size)
                .chain([here])
                .for_each(|point| touches[index(point)] += 1);
            path.push(here);
        } else {
            path.pop();
            shared = path.len().min(shared);
        }
        if path.len() > longest.len() {
            longest.splice(shared.., path[shared..].iter().copied());
            shared = path.len();
        }
        let Some(&here) = path.last() else {
            return longest;
        };
        let is_dead_end = |point| neighbours(point, size).all(|beside| touches[index(beside)] > 0);
        next = neighbours(here, size)
            .filter(|&point| touches[index(point)] == 1)
            .min_by_key(|&point| {
                (
                    is_dead_end(point),
                    point[0],
                    point[1] + point[2],
                    random.below(100),
                )
            });
    }
}
