//! The tuned dungeon search against the reference: as a whole, and each way of moving by itself.

use super::*;
use crate::case::points;
use crate::tuned::dungeon::detour::Attempt::{GaveUp, Settled};
use crate::tuned::dungeon::grid::Dungeon;
use crate::tuned::dungeon::small::Small;
use crate::tuned::dungeon::wave::{self, Wave};
use crate::tuned::dungeon::{corridor, detour, parse, size, turn, wide};
use crate::tuned::vector::BASELINE;
use std::collections::VecDeque;

/// The families' dungeons, and each again with a few walls knocked through and its ends moved.
fn dungeons(seed: u64, rounds: usize, size: impl FnMut(&mut Random) -> Point) -> Vec<Case> {
    let mut random = Random::new(seed);
    let mut disturb = |mut case: Case| {
        for _ in 0..random.below(2 + case.cells.len() / 50) {
            let point = random.point(case.size);
            case[point] = if case[point] == b'#' {
                b'.'
            } else {
                case[point]
            };
        }
        let open: Vec<_> = points(case.size)
            .map(|at| case.offset(at))
            .filter(|&i| case.cells[i] != b'#')
            .collect();
        for end in [b'S', b'E'] {
            let from = case.cells.iter().position(|&cell| cell == end).unwrap();
            case.cells.swap(from, random.pick(&open));
        }
        case
    };
    cases(Problem::Dungeon, seed, rounds, size)
        .into_iter()
        .flat_map(|case| [case.clone(), disturb(case)])
        .collect()
}

/// No rock, and the ends in opposite corners.
fn open_room(size: Point) -> Case {
    let mut case = Case::from_fn(Problem::Dungeon, size, |_| b'.');
    case[[0; 3]] = b'E';
    case[size.map(|side| side - 1)] = b'S';
    case
}

fn grid(case: &Case) -> Dungeon {
    let mut dungeon = Dungeon::default();
    reading(&case.text(), |reader| {
        let size = size::read(reader).unwrap().unwrap();
        parse::cells(reader, size, reader.place(), &mut dungeon).unwrap();
    });
    dungeon
}

#[test]
fn small_dungeons() {
    assert_tuned_matches_reference(&dungeons(1, 2500, up_to([6, 7, 8])));
}

#[test]
fn widths_around_words_and_vectors() {
    let size = |random: &mut Random| {
        [
            random.between(1, 4),
            random.between(1, 9),
            awkward_width(random),
        ]
    };
    assert_tuned_matches_reference(&dungeons(2, 200, size));
}

#[test]
fn dungeons_with_short_rows_are_turned_cell_for_cell() {
    let cases = dungeons(3, 100, |random| {
        let (long, short, cols) = (
            awkward_width(random),
            random.between(1, 4),
            random.between(1, 9),
        );
        random.pick(&[[long, short, cols], [short, long, cols]])
    });
    let (mut spare, mut along) = (Dungeon::default(), [0; 3]);
    for case in &cases {
        let dungeon = grid(case);
        let turned = turn::lengthwise(BASELINE, &dungeon, &mut spare);
        let has_columns_from = |&axis: &usize| {
            let swapped = |mut point: Point| {
                point.swap(axis, 2);
                point
            };
            let is_in_place = |at| turned.character(swapped(at)) == case[at];
            turned.size == swapped(case.size) && points(case.size).all(is_in_place)
        };
        let axis = (0..3).find(has_columns_from);
        let axis = axis.unwrap_or_else(|| panic!("\n{}", shown(case)));
        along[axis] += 1;
    }
    assert_reached("levels along the words", along[0]);
    assert_reached("rows along the words", along[1]);
    assert_reached("columns along the words", along[2]);
    assert_tuned_matches_reference(&cases);
}

#[test]
fn rows_of_up_to_8_cells_are_turned_if_another_side_is_twice_as_long() {
    for (size, searched) in [
        ([1, 16, 8], [1, 8, 16]),
        ([1, 15, 8], [1, 15, 8]),
        ([1, 100, 9], [1, 100, 9]),
        ([30, 2, 2], [2, 2, 30]),
        ([5, 4, 2], [2, 4, 5]),
        ([4, 4, 2], [4, 2, 4]),
        ([3, 3, 2], [3, 3, 2]),
    ] {
        let (dungeon, mut spare) = (grid(&open_room(size)), Dungeon::default());
        let turned = turn::lengthwise(BASELINE, &dungeon, &mut spare);
        assert_eq!(turned.size, searched);
    }
}

#[test]
fn no_shape_is_searched_at_more_than_a_byte_a_cell() {
    for size in [
        [50, 2000, 1],
        [50, 2000, 8],
        [50, 2000, 9],
        [2000, 1, 50],
        [2000, 50, 50],
        [1, 2000, 2000],
    ] {
        let (mut dungeon, mut spare) = (Dungeon::default(), Dungeon::default());
        dungeon.reset(size);
        let searched = turn::lengthwise(BASELINE, &dungeon, &mut spare);
        assert!(
            size_of_val(&searched.open[..]) <= size.iter().product(),
            "{size:?}"
        );
    }
}

/// The front never fans out, so only the search's length brings in `detour`.
#[test]
fn dungeons_one_cell_thick() {
    let cases = dungeons(8, 20, |random| {
        let long = random.between(1000, 4000);
        random.pick(&[[1, 1, long], [1, long, 1], [long, 1, 1]])
    });
    assert_reached(
        "a long route",
        cases
            .iter()
            .filter(|case| reference(case) > Some(1300))
            .count(),
    );
    assert_tuned_matches_reference(&cases);
}

#[test]
fn large_dungeons_before_small_ones() {
    let sizes = [
        [30, 30, 30],
        [2, 3, 3],
        [200, 5, 5],
        [1, 150, 150],
        [5, 5, 5],
        [20, 20, 70],
        [90, 1, 90],
        [300, 1, 1],
    ];
    assert_tuned_matches_reference(&dungeons(4, 20, |random| random.pick(&sizes)));
}

fn in_registers(case: &Case) -> Option<Small> {
    let text = [case.text(), vec![b'#'; 128]].concat();
    let mut small = Small::default();
    let is_read = reading(&text, |reader| {
        let size = size::read(reader).unwrap().unwrap();
        small.read(reader, size)
    });
    is_read.then_some(small)
}

#[test]
fn registers_take_a_text_under_128_bytes_with_levels_under_64() {
    // The bytes of a level with its blank line, and of the text without its last blank line.
    for (size, is_taken) in [
        ([1, 1, 2], true),   // 4, 3
        ([3, 5, 6], true),   // 36, 107
        ([1, 1, 61], true),  // 63, 62
        ([1, 1, 62], false), // 64, 63
        ([1, 8, 8], false),  // 73, 72
        ([4, 1, 30], true),  // 32, 127
        ([42, 1, 1], true),  // 3, 125
        ([43, 1, 1], false), // 3, 128
    ] {
        let small = in_registers(&open_room(size));
        assert_eq!(small.is_some(), is_taken, "{size:?}");
    }
}

#[test]
fn dungeons_in_registers() {
    let mut taken = [0; 2];
    for case in dungeons(5, 1500, |random| {
        random
            .pick(&[[4, 5, 6], [2, 2, 32], [2, 32, 2], [44, 1, 1], [8, 3, 4]])
            .map(|side| random.between(1, side))
    }) {
        if let Some(small) = in_registers(&case) {
            assert_eq!(
                small.fewest_minutes(),
                reference(&case),
                "\n{}",
                shown(&case)
            );
            let text = shown(&case);
            let (_size, rows) = text.split_once('\n').unwrap();
            taken[usize::from(rows.len() >= 64)] += 1;
        }
    }
    assert_reached("room in 64 bits", taken[0]);
    assert_reached("room in 128 bits", taken[1]);
}

#[test]
fn counting_steps_back_gives_the_answer_or_gives_up() {
    let mut memory = Vec::new();
    // Levels, rows and a row's words come in every order of length, and each has its own ring.
    for most in [
        [30, 8, 31],
        [8, 30, 31],
        [12, 6, 70],
        [2, 12, 130],
        [12, 2, 130],
        [2, 2, 300],
    ] {
        let (mut direct, mut winding, mut trapped, mut given_up) = (0, 0, 0, 0);
        for case in dungeons(6, 120, up_to(most)) {
            let dungeon = grid(&case);
            let apart: usize = (0..3)
                .map(|axis| dungeon.start[axis].abs_diff(dungeon.exit[axis]))
                .sum();
            let found = detour::search(&dungeon, &mut memory);
            assert!(
                found == GaveUp || found == Settled(reference(&case)),
                "\n{}",
                shown(&case)
            );
            match found {
                Settled(Some(minutes)) if minutes as usize == apart => direct += 1,
                Settled(Some(_)) => winding += 1,
                Settled(None) => trapped += 1,
                GaveUp => given_up += 1,
            }
        }
        assert_reached("a direct route", direct);
        assert_reached("a route with steps back", winding);
        assert_reached("a lap that changed nothing", trapped);
        assert_reached("too few new cells", given_up);
    }
}

#[test]
fn counting_steps_back_settles_an_open_dungeon_unless_it_is_too_thin_to_pay() {
    let open = |size| detour::search(&grid(&open_room(size)), &mut Vec::new());
    let sides = [1, 2, 5, 7, 30, 33, 100];
    for size in points([sides.len(); 3]).map(|point| point.map(|i| sides[i])) {
        if size[2] >= 30 {
            assert_eq!(
                open(size),
                Settled(Some(size.iter().sum::<usize>() as u32 - 3)),
                "{size:?}"
            );
        }
    }
    // A lap would take longer over each of these slices than a queue does.
    assert_eq!(open([1, 1000, 9]), GaveUp);
}

/// From the middle of an open dungeon the front grows fastest, and new memory has no room to spare.
#[test]
fn the_queue_stops_before_it_overflows() {
    let mut case = Case::from_fn(Problem::Dungeon, [21, 21, 100], |_| b'.');
    case[[10, 10, 32]] = b'S';
    case[[20, 20, 99]] = b'E';
    let dungeon = grid(&case);
    for most in 0..200 {
        let mut memory = wave::Memory::default();
        let mut wave = Wave::new(&dungeon, &mut memory);
        while !wave.has_escaped() {
            wave.step(most, most);
        }
        assert_eq!(wave.minutes, 10 + 10 + 67);
    }
}

/// The fewest steps to each cell from `sources`, through the cells that are `open`.
fn steps_from(sources: Vec<Point>, case: &Case, open: impl Fn(Point) -> bool) -> Vec<Option<u32>> {
    let mut steps = vec![None; case.cells.len()];
    let mut queue = VecDeque::from_iter(sources.into_iter().map(|point| (point, 0)));
    while let Some((point, count)) = queue.pop_front() {
        if steps[case.offset(point)].is_none() {
            steps[case.offset(point)] = Some(count);
            let onward = plain::neighbours(point, case.size).filter(|&next| open(next));
            queue.extend(onward.map(|next| (next, count + 1)));
        }
    }
    steps
}

/// Checks the rules that are stated on `Wave`, of one that has not escaped.
fn assert_invariant(wave: &Wave, dead_ends: &[u32], case: &Case) {
    let dungeon = wave.dungeon;
    let mut front = vec![0; wave.ahead.len()];
    wave.front.iter().for_each(|cells| cells.add_to(&mut front));
    let is_in_front = |point: &Point| dungeon.cell(*point).meet(&front);
    let is_ahead = |point| dungeon.cell(point).meet(wave.ahead);
    let from_front = steps_from(
        points(case.size).filter(is_in_front).collect(),
        case,
        is_ahead,
    );
    let from_start = steps_from(vec![dungeon.start], case, |point| case[point] != b'#');

    let exit = case.offset(dungeon.exit);
    let answer = from_front[exit].map(|steps| wave.minutes + steps);
    assert_eq!(answer, from_start[exit], "\n{}", shown(case));

    let minute = |point| from_start[case.offset(point)].unwrap_or(u32::MAX);
    let was_left = |point| {
        let is_taken = case[point] != b'#' && !is_ahead(point);
        is_taken && !is_in_front(&point) && !dungeon.cell(point).meet(dead_ends)
    };
    for live in points(case.size).filter(|&point| from_front[case.offset(point)] > Some(0)) {
        let is_beside_left_cell = plain::neighbours(live, case.size).any(was_left);
        let is_reached = minute(live) <= wave.minutes;
        assert!(!is_reached && !is_beside_left_cell, "\n{}", shown(case));
    }
}

/// Returns the dead ends that it filled.
fn survey(wave: &mut Wave) -> Vec<u32> {
    let before = wave.ahead.to_vec();
    corridor::survey(wave);
    let pairs = before.iter().zip(&*wave.ahead);
    pairs.map(|(before, after)| before & !after).collect()
}

/// The search picks its moves by their cost. They must be right in any order.
#[test]
fn steps_sweeps_and_corridors_can_take_turns_at_random() {
    let mut random = Random::new(7);
    let mut memory = wave::Memory::default();
    let (mut dense, mut filled, mut walked, mut checked_after_walk) = (0, 0, 0, 0);
    for case in dungeons(7, 250, up_to([9, 12, 70])) {
        let dungeon = grid(&case);
        let mut wave = Wave::new(&dungeon, &mut memory);
        let mut surveyed = false;
        let mut dead_ends = vec![0; wave.ahead.len()];
        let walked_before = walked;
        while !wave.has_escaped() && !wave.front.is_empty() {
            dense += usize::from(wide::dense_span(&wave).is_some());
            match random.below(6) {
                0 => {
                    let words = || wave.front.iter().map(|cells| cells.word as usize);
                    let span = words().min().unwrap()..words().max().unwrap() + 1;
                    wide::advance(&mut wave, span);
                }
                1..=3 if wave.is_one_cell() => {
                    let minutes_before = wave.minutes;
                    if !std::mem::replace(&mut surveyed, true) {
                        dead_ends = survey(&mut wave);
                        filled += usize::from(dead_ends.iter().any(|&word| word != 0));
                    }
                    corridor::follow(&mut wave);
                    walked += usize::from(wave.minutes > minutes_before + 3);
                }
                _ => drop(wave.step(random.below(3), random.below(10))),
            }
            // The check takes in every cell, so a large case gets it less often.
            if !wave.has_escaped() && random.below(case.cells.len()) < 100 {
                assert_invariant(&wave, &dead_ends, &case);
                checked_after_walk += usize::from(walked > walked_before);
            }
        }
        assert_eq!(
            wave.has_escaped().then_some(wave.minutes),
            reference(&case),
            "\n{}",
            shown(&case)
        );
    }
    assert_reached("a dense front", dense);
    assert_reached("dead ends filled", filled);
    assert_reached("a corridor walked", walked);
    assert_reached("the invariant checked after a walk", checked_after_walk);
}
