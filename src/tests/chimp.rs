//! The tuned Chimp Island search against the reference, and the reference against brute force.

use super::*;
use crate::case::points;
use crate::tuned::chimp::bound::{Bounds, NEVER, measure};
use crate::tuned::chimp::dijkstra::{Dijkstra, Progress};
use crate::tuned::chimp::{Solver, map::Map, parse, pass::Memory};
use crate::tuned::reader::Symbol;

/// The tuned submission's answers. Unlike the binary, it takes maps that break the statement.
pub fn as_submitted(mut text: &[u8]) -> Vec<u8> {
    let (mut answers, mut messages) = (Vec::new(), io::sink());
    let mut reader = Reader::new(&mut text, Output::new(&mut answers, &mut messages, "in"));
    let mut solver = Solver::default();
    while reader.skip_space().unwrap() != Symbol::End {
        solver.read(&mut reader).unwrap();
        solver.answer(&mut reader.output).unwrap();
    }
    drop(reader);
    answers
}

/// The families' maps, and each again with fewer bombs and with cells that break the statement.
fn maps(seed: u64, rounds: usize, size: impl FnMut(&mut Random) -> Point) -> Vec<Case> {
    let mut random = Random::new(seed);
    let mut bend = |mut case: Case| {
        for cell in case
            .cells
            .iter_mut()
            .filter(|cell| cell.is_ascii_uppercase())
        {
            *cell = random.pick(b"#ABCDEF");
        }
        for _ in 0..random.below(4) {
            let point = random.point(case.size);
            case[point] = random.pick(b"0.59$#AC*");
        }
        case
    };
    cases(Problem::Chimp, seed, rounds, size)
        .into_iter()
        .flat_map(|case| [case.clone(), bend(case)])
        .collect()
}

#[test]
fn small_maps() {
    assert_tuned_matches_reference(&maps(1, 1600, up_to([1, 10, 12])));
}

#[test]
fn widths_around_words_and_vectors() {
    assert_tuned_matches_reference(&maps(2, 20, |random| {
        [1, random.between(3, 6), awkward_width(random)]
    }));
}

#[test]
fn large_maps_before_small_ones() {
    let sizes = [
        [1, 100, 100],
        [1, 3, 3],
        [1, 40, 40],
        [1, 5, 6],
        [1, 200, 4],
        [1, 25, 30],
    ];
    assert_tuned_matches_reference(&maps(3, 6, |random| random.pick(&sizes)));
}

fn parsed(case: &Case) -> Map {
    let mut map = Map::default();
    reading(&case.text(), |reader| {
        parse::read(reader, &mut map, None).map(drop).unwrap()
    });
    map
}

#[test]
fn every_cap_gives_true_bounds_and_the_exact_answer() {
    let (mut pass, mut dijkstra) = (Memory::default(), Dijkstra::default());
    let (mut met, mut beaten, mut cut_short) = (0, 0, 0);
    for case in maps(4, 70, up_to([1, 22, 22])) {
        let (map, days) = (parsed(&case), reference(&case).unwrap_or(NEVER));
        for cap in 1..=9 {
            let context = || format!("cap {cap}\n{}", shown(&case));
            let Bounds {
                lower,
                upper,
                hardest_dug,
            } = measure(&mut pass, &map, cap, NEVER);
            assert!(
                lower <= days && days <= upper && (upper == NEVER) == (days == NEVER),
                "{}",
                context()
            );
            assert!(hardest_dug != cap || lower == upper, "{}", context());
            dijkstra.start(&map);
            let progress = dijkstra.advance(&map, &mut pass, upper, usize::MAX);
            assert!(
                matches!(progress, Progress::Finished(found) if found == days),
                "{}",
                context()
            );
            met += usize::from(lower == upper);
            beaten += usize::from(days < upper);
            let slot = |[_, row, col]: Point| &pass.slots[map.index(row, col)];
            let is_far = |point| case[point].is_ascii_digit() && slot(point).days() > 1 << 20;
            cut_short += usize::from(days < upper && points(case.size).any(is_far));
        }
    }
    assert_reached("bounds that met", met);
    assert_reached("a better route than the bound's", beaten);
    assert_reached(
        "a better route, and cells that the bound stopped short of",
        cut_short,
    );
}

/// The search starts with the last map's marks, and gets new ones whenever it pauses.
#[test]
fn the_search_can_pause_for_any_cap_at_any_time() {
    let (mut random, mut pass, mut dijkstra) =
        (Random::new(7), Memory::default(), Dijkstra::default());
    let (mut without_a_pass, mut after_several, mut beaten) = (0, 0, 0);
    for case in maps(7, 200, |random| {
        [1, random.between(8, 26), random.between(8, 26)]
    }) {
        let (map, mut upper, mut passes) = (parsed(&case), NEVER, 0);
        let mut first_upper = None;
        dijkstra.start(&map);
        let days = loop {
            match dijkstra.advance(&map, &mut pass, upper, random.between(1, 12)) {
                Progress::Finished(days) => break days,
                Progress::Paused => passes += 1,
            }
            upper = measure(&mut pass, &map, random.between(1, 9) as u32, upper).upper;
            first_upper.get_or_insert(upper);
        };
        assert_eq!(
            days,
            reference(&case).unwrap_or(NEVER),
            "\n{}",
            shown(&case)
        );
        without_a_pass += usize::from(passes == 0);
        after_several += usize::from(passes > 1);
        beaten += usize::from(first_upper.is_some_and(|first| days < first));
    }
    assert_reached("an answer without a pass", without_a_pass);
    assert_reached("an answer after several passes", after_several);
    assert_reached("a better route than the first pass found", beaten);
}

/// The map that `bound.rs` works through.
#[test]
fn the_worked_example_gives_its_bounds() {
    let map = parsed(&parse_all(b"********\nB19293$*\n********\n")[0]);
    let bounds = [2, 3].map(|cap| measure(&mut Memory::default(), &map, cap, NEVER));
    assert_eq!(
        bounds.map(|bounds| (bounds.lower, bounds.upper, bounds.hardest_dug)),
        [(5, 6, 3), (6, 6, 3)]
    );
}

/// The fewest days over every way of going on from `path` that repeats no cell.
fn by_every_path(case: &Case, path: &mut Vec<Point>, bombs: usize) -> Option<u32> {
    let here = path[path.len() - 1];
    if case[here] == b'$' {
        let mut stones: Vec<u32> = path
            .iter()
            .filter_map(|&point| char::from(case[point]).to_digit(10))
            .collect();
        stones.sort();
        return Some(stones.iter().rev().skip(bombs).sum());
    }
    let beside =
        points(case.size).filter(|next| next[1].abs_diff(here[1]) + next[2].abs_diff(here[2]) == 1);
    let open: Vec<_> = beside
        .filter(|next| b".$0123456789".contains(&case[*next]) && !path.contains(next))
        .collect();
    let onward = open.into_iter().filter_map(|next| {
        path.push(next);
        let days = by_every_path(case, path, bombs);
        path.pop();
        days
    });
    onward.min()
}

#[test]
fn the_reference_agrees_with_trying_every_simple_path() {
    let mut dug = 0;
    for case in maps(5, 600, up_to([1, 5, 6])) {
        let from_gates = points(case.size).filter_map(|gate| match case[gate] {
            b'#' => by_every_path(&case, &mut vec![gate], 0),
            letter @ b'A'..=b'Z' => {
                by_every_path(&case, &mut vec![gate], usize::from(letter - b'A') + 1)
            }
            _ => None,
        });
        let expected = from_gates.min();
        assert_eq!(reference(&case), expected, "\n{}", shown(&case));
        dug += usize::from(expected > Some(0));
    }
    assert_reached("stones to dig", dug);
}

/// Many bombs want a low cap and none a high one, so every cap leaves the bounds far apart.
#[test]
fn two_gates_that_no_one_cap_suits() {
    let mut random = Random::new(6);
    let mut map = || {
        let mut stones = |count, kinds: &[u8]| {
            (0..count)
                .map(|_| char::from(random.pick(kinds)))
                .collect::<String>()
        };
        let row = format!("Z{}${}#", stones(50, b"19"), stones(4, b"789"));
        format!("{0}\n{row}\n{0}\n\n", "*".repeat(row.len()))
    };
    assert_tuned_matches_reference(&parse_all(
        (0..300).map(|_| map()).collect::<String>().as_bytes(),
    ));
}

/// As above, but with more states than the search may expand while a cap is left to try.
#[test]
fn the_last_search_runs_however_far_apart_the_bounds_are() {
    let row = format!(
        "Z{}${}#",
        "19".repeat(20) + &"1".repeat(600),
        "9".repeat(69)
    );
    let map = format!("{0}\n{row}\n{0}\n", "*".repeat(row.len()));
    // The bombs take the twenty 9s and six of the 620 1s. The other gate's way costs 621.
    assert_eq!(run(map.as_bytes()).answers, "614\n");
}

#[test]
fn sums_pass_16_bits() {
    let wall = "*".repeat(9003);
    let map = format!("{wall}\nZ{}$*\n{wall}\n", "9".repeat(9000));
    assert_eq!(
        run(map.as_bytes()).answers,
        format!("{}\n", 9 * (9000 - 26))
    );
}
