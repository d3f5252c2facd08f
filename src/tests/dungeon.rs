//! The tuned dungeon search against the reference: as a whole, and each way of moving by itself.

use super::*;
use crate::case::points;
use crate::judge::dungeon::grid::Dungeon;
use crate::judge::dungeon::small::Small;
use crate::judge::dungeon::wave::{Memory, Wave};
use crate::judge::dungeon::{corridor, direct, parse, wide};

/// The families' dungeons, and each again with a few walls knocked through and its ends moved.
fn dungeons(seed: u64, rounds: usize, size: impl FnMut(&mut Random) -> Point) -> Vec<Case> {
    let mut random = Random::new(seed);
    let mut disturb = |mut case: Case| {
        for _ in 0..random.below(2 + case.cells.len() / 50) {
            let point = random.point(case.size);
            case[point] = if case[point] == b'#' { b'.' } else { case[point] };
        }
        let open: Vec<_> =
            points(case.size).map(|at| case.offset(at)).filter(|&i| case.cells[i] != b'#').collect();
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

fn grid(case: &Case) -> Dungeon {
    let mut dungeon = Dungeon::default();
    reading(&case.text(), |reader| {
        let size = parse::size(reader).unwrap();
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
    let size = |random: &mut Random| [random.between(1, 4), random.between(1, 9), awkward_width(random)];
    assert_tuned_matches_reference(&dungeons(2, 200, size));
}

#[test]
fn tall_narrow_dungeons_which_are_transposed() {
    let cases =
        dungeons(3, 100, |random| [random.between(1, 4), awkward_width(random), random.between(1, 9)]);
    assert_reached("rows and columns swapped", cases.iter().filter(|case| grid(case).transposed).count());
    assert_tuned_matches_reference(&cases);
}

#[test]
fn no_shape_takes_more_than_a_byte_a_cell() {
    for size in [[50, 2000, 1], [50, 2000, 8], [50, 2000, 9], [2000, 1, 50], [2000, 50, 50], [1, 2000, 2000]]
    {
        let mut dungeon = Dungeon::default();
        dungeon.reset(size);
        assert!(size_of_val(&dungeon.open[..]) <= size.iter().product(), "{size:?}");
    }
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

#[test]
fn dungeons_in_registers() {
    let mut taken = 0;
    for case in dungeons(5, 1500, |random| {
        random
            .pick(&[[4, 5, 6], [2, 2, 32], [2, 32, 2], [44, 1, 1], [8, 3, 4]])
            .map(|side| random.between(1, side))
    }) {
        let [levels, rows, cols] = case.size;
        let level_bytes = rows * (cols + 1) + 1;
        let text = [case.text(), vec![b'#'; 128]].concat();
        let small =
            reading(&text, |reader| parse::size(reader).map(|size| Small::read(reader, size)).unwrap());
        assert_eq!(small.is_some(), level_bytes < 64 && levels * level_bytes <= 128, "\n{}", shown(&case));
        if let Some(small) = small {
            assert_eq!(small.fewest_minutes(), reference(&case), "\n{}", shown(&case));
            taken += 1;
        }
    }
    assert_reached("room in a register", taken);
}

#[test]
fn a_direct_route_is_found_exactly_when_there_is_one() {
    let (mut with, mut without, mut reached) = (0, 0, Vec::new());
    for case in dungeons(6, 200, up_to([5, 8, 100])) {
        let dungeon = grid(&case);
        let apart = (0..3).map(|axis| dungeon.start[axis].abs_diff(dungeon.exit[axis]) as u32).sum();
        let expected = reference(&case).filter(|&minutes| minutes == apart);
        assert_eq!(direct::minutes(&dungeon, &mut reached), expected, "\n{}", shown(&case));
        *if expected.is_some() { &mut with } else { &mut without } += 1;
    }
    assert_reached("a direct route", with);
    assert_reached("no direct route", without);
}

/// The search picks its moves by their cost. They must be right in any order.
#[test]
fn steps_sweeps_and_corridors_can_take_turns_at_random() {
    let (mut random, mut memory) = (Random::new(7), Memory::default());
    let (mut dense, mut filled, mut walked) = (0, 0, 0);
    let unseen = |wave: &Wave| wave.unseen.iter().map(|word| word.count_ones()).sum::<u32>();
    for case in dungeons(7, 250, up_to([9, 12, 70])) {
        let dungeon = grid(&case);
        let (mut wave, mut surveyed) = (Wave::new(&dungeon, &mut memory), false);
        while !wave.escaped() && !wave.front.is_empty() {
            dense += usize::from(wide::dense_span(&wave).is_some());
            match random.below(6) {
                0 => {
                    let words = || wave.front.iter().map(|&cell| cell as usize / 32);
                    let span = words().min().unwrap()..words().max().unwrap() + 1;
                    wide::advance(&mut wave, span);
                }
                1..=3 if wave.front.len() == 1 => {
                    let before = (unseen(&wave), wave.minutes);
                    if !std::mem::replace(&mut surveyed, true) {
                        corridor::survey(&mut wave);
                        filled += usize::from(unseen(&wave) < before.0);
                    }
                    corridor::follow(&mut wave);
                    walked += usize::from(wave.minutes > before.1 + 3);
                }
                _ => wave.step(),
            }
        }
        assert_eq!(wave.escaped().then_some(wave.minutes), reference(&case), "\n{}", shown(&case));
    }
    assert_reached("a dense front", dense);
    assert_reached("dead ends filled", filled);
    assert_reached("a corridor walked", walked);
}
