//! The families make what their names say, legal by the statements, at every size that they accept.

use super::*;
use crate::case::{GATES, points};
use crate::generate::suite;
use crate::plain::neighbours;
use std::collections::HashSet;

fn every_family(largest: usize) -> impl Iterator<Item = Case> {
    let dungeons = cases(Problem::Dungeon, 1, 300, up_to([largest / 2; 3]));
    dungeons
        .into_iter()
        .chain(cases(Problem::Chimp, 1, 300, up_to([1, largest, largest])))
}

#[test]
fn every_case_is_legal_and_reads_back_as_it_was() {
    let all: Vec<_> = every_family(12).collect();
    all.iter()
        .for_each(|case| assert!(case.is_legal(), "\n{}", shown(case)));
    let text: Vec<u8> = all.iter().flat_map(Case::text).collect();
    assert_eq!(run(&text[..]).messages, "");
    assert!(
        parse_all(&text)
            .iter()
            .map(Case::text)
            .eq(all.iter().map(Case::text))
    );
}

#[test]
fn unreachable_is_unreachable_and_the_open_and_tunnelled_families_are_not() {
    let mut random = Random::new(2);
    for family in families() {
        let reachable = match family.name {
            "dungeon-unreachable" | "chimp-unreachable" | "dungeon-shut-in" => false,
            "dungeon-open" | "dungeon-maze" | "dungeon-corridor" | "chimp-maze"
            | "chimp-corridor" => true,
            "dungeon-centre" | "dungeon-longest" | "dungeon-forks" | "chimp-longest"
            | "chimp-near" => true,
            _ => continue,
        };
        for _ in 0..100 {
            let levels = if family.problem == Problem::Dungeon {
                random.between(1, 6)
            } else {
                1
            };
            let size = [levels, random.between(5, 9), random.between(5, 9)];
            let case = (family.make)(&mut random, size);
            assert_eq!(reference(&case).is_some(), reachable, "\n{}", shown(&case));
        }
    }
}

#[test]
fn a_corridor_has_no_short_cut() {
    let family = families()
        .find(|family| family.name == "dungeon-corridor")
        .unwrap();
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let size = [0; 3].map(|_| random.between(3, 12));
        let case = (family.make)(&mut random, size);
        let open = case.cells.iter().filter(|&&cell| cell != b'#').count();
        assert_eq!(
            reference(&case),
            Some(open as u32 - 1),
            "\n{}",
            shown(&case)
        );
        assert!(4 * open >= case.cells.len());
    }
}

#[test]
fn the_longest_routes_pass_common_limits() {
    for (name, limit) in [
        ("dungeon-longest", 10_000),
        ("chimp-longest", i16::MAX as u32),
    ] {
        let family = families().find(|family| family.name == name).unwrap();
        for seed in 0..5 {
            assert!(
                reference(&(family.make)(&mut Random::new(seed), family.size)) > Some(limit),
                "{name}"
            );
        }
    }
}

/// The published first outputs of SplitMix64 from seed 0 begin with these 16 bits.
#[test]
fn the_random_numbers_are_splitmix64() {
    let mut random = Random::new(0);
    assert_eq!(
        [0; 3].map(|_| random.below(1 << 16)),
        [0xe220, 0x6e78, 0x06c4]
    );
}

/// Whether the start and the goal each have a cell beside them that can be entered.
fn room_at_ends(case: &Case) -> [bool; 2] {
    let (ends, closed): ([&[u8]; 2], &[u8]) = match case.problem {
        Problem::Dungeon => ([b"S", b"E"], b"#"),
        Problem::Chimp => ([GATES, b"$"], &[b"*", GATES].concat()),
    };
    let has_room = |end| neighbours(end, case.size).any(|next| !closed.contains(&case[next]));
    ends.map(|kind| points(case.size).any(|end| kind.contains(&case[end]) && has_room(end)))
}

#[test]
fn on_any_seed_the_suites_small_files_open_with_each_way_of_having_no_route() {
    for problem in Problem::ALL {
        for seed in 0..5 {
            let openers = suite::files(problem, seed)
                .take(13)
                .map(|mut file| file.cases.remove(0));
            let with_no_route = openers.filter(|case| reference(case).is_none());
            let kinds: HashSet<_> = with_no_route.map(|case| room_at_ends(&case)).collect();
            assert_eq!(kinds.len(), 4, "{problem:?}, seed {seed}: {kinds:?}");
        }
    }
}
