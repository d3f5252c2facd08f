//! Every family by name, and the two mixtures of them.

use super::family::{Family, Kind, Maker};
use super::random::Random;
use super::{chimp, dungeon};
use crate::case::{Case, Point, Problem};

const DUNGEONS: &[Family] = &[
    dungeons("dungeon-tiny", dungeon::tiny)
        .exposing("edges, rows that wrap, and state left from the last case")
        .of_kind(Kind::Varied)
        .with_size([4, 5, 6]),
    dungeons("dungeon-open", dungeon::open)
        .exposing("marking cells too late, so that the queue explodes"),
    dungeons("dungeon-rubble", dungeon::rubble)
        .exposing("depth-first search, which finds a route but not the shortest"),
    dungeons("dungeon-caves", dungeon::caves)
        .exposing("greedy searches: the route has to wander, if there is one"),
    dungeons("dungeon-maze", dungeon::maze)
        .exposing("a missing direction, and recursion that runs out of stack"),
    dungeons("dungeon-corridor", dungeon::corridor)
        .exposing("small distance types, and a pass over the grid for each minute"),
    dungeons("dungeon-unreachable", dungeon::unreachable)
        .exposing("the Trapped! line, and the cost of exhausting a region")
        .with_min_side(3),
    dungeons("dungeon-any", dungeon::any)
        .exposing("the edges of every range: any size, any amount of rock, the ends anywhere")
        .of_kind(Kind::Varied),
    dungeons("dungeon-centre", dungeon::centre)
        .exposing("a ring queue too small for the widest front"),
    dungeons("dungeon-longest", dungeon::longest)
        .exposing("an infinity that is too small: at full size, over 10,000 minutes"),
    dungeons("dungeon-shut-in", dungeon::shut_in)
        .exposing("a queue too small to take every cell")
        .with_min_side(3),
    dungeons("dungeon-forks", dungeon::forks)
        .exposing("a cost for each minute, when few cells are reached in it"),
    dungeons("dungeon-near", dungeon::near)
        .exposing("work on the whole dungeon when the exit is near"),
    mixture(Problem::Dungeon, |random, largest| {
        at_any_scale(random, Problem::Dungeon, largest)
    }),
];

const MAPS: &[Family] = &[
    maps("chimp-tiny", chimp::tiny)
        .exposing("bombing the first stones met, and ignoring the bombs left")
        .of_kind(Kind::Varied)
        .with_size([1, 9, 12]),
    maps("chimp-open", chimp::open).exposing("treating free corridor as a step that costs"),
    maps("chimp-rubble", chimp::rubble).exposing("choosing the nearest gate, or the fullest"),
    maps("chimp-maze", chimp::maze).exposing("spending bombs early on a long route"),
    maps("chimp-corridor", chimp::corridor)
        .exposing("sums that overflow 8 bits, or at larger sizes 16"),
    maps("chimp-unreachable", chimp::unreachable)
        .exposing("the IMPOSSIBLE line, and the cost of exhausting every state")
        .with_min_side(5),
    maps("chimp-stone", chimp::stone)
        .exposing("a limit of 9 bombs, and queues too small for a Z gate"),
    maps("chimp-gates", chimp::gates)
        .exposing("walking over gates, and the cost of a search for each"),
    maps("chimp-ties", chimp::ties).exposing("requeueing on equal cost: all stones are alike"),
    maps("chimp-extremes", chimp::extremes)
        .exposing("estimates of what a bomb is worth: only 1s and 9s"),
    maps("chimp-any", chimp::any)
        .exposing("the edges of every range: any size, any stones, any gates, corners too")
        .of_kind(Kind::Varied),
    maps("chimp-longest", chimp::longest)
        .exposing("sums that overflow 16 signed bits, and an infinity that is too small"),
    maps("chimp-border", chimp::border)
        .exposing("too little room for gates: the whole border is gates"),
    maps("chimp-near", chimp::near)
        .exposing("work on the whole map when the treasure is near, and a gate that leads nowhere"),
    mixture(Problem::Chimp, |random, largest| {
        at_any_scale(random, Problem::Chimp, largest)
    }),
];

const fn dungeons(name: &'static str, make: Maker) -> Family {
    Family::new(Problem::Dungeon, name, make)
}

const fn maps(name: &'static str, make: Maker) -> Family {
    Family::new(Problem::Chimp, name, make)
}

const fn mixture(problem: Problem, make: Maker) -> Family {
    Family::new(problem, problem.name(), make)
        .exposing("a mixture of the families above, at all sizes")
        .of_kind(Kind::Mixture)
}

pub fn families() -> impl Iterator<Item = &'static Family> {
    DUNGEONS.iter().chain(MAPS)
}

/// The families that a mixture draws on: those listed before it. A family added after it therefore
/// leaves the mixture's bytes as they are.
fn ingredients(problem: Problem) -> impl Iterator<Item = &'static Family> {
    families()
        .filter(move |family| family.problem == problem)
        .take_while(|family| family.kind != Kind::Mixture)
}

/// Small cases are the likeliest, since they are the easiest to learn from.
fn at_any_scale(random: &mut Random, problem: Problem, largest: Point) -> Case {
    let most_cells = random.pick(&[25, 50, 100, 400, 2000, usize::MAX]);
    mixed_case(random, problem, largest, most_cells)
}

/// A case of any family. `most_cells` must leave room for one.
pub fn mixed_case(
    random: &mut Random,
    problem: Problem,
    largest: Point,
    most_cells: usize,
) -> Case {
    let all: Vec<_> = ingredients(problem).collect();
    let mut varied = all.clone();
    varied.retain(|family| family.kind == Kind::Varied);
    loop {
        let pool = random.pick(&[&all, &varied]);
        let family = random.pick(pool);
        let size = random.size(problem.least_size(), largest, most_cells);
        if family.check(size).is_ok() {
            return (family.make)(random, size);
        }
    }
}
