//! The known mistakes, each a small edit to a short program, built and run as a contestant's is.
//!
//! Each must fail its sample and the suite, and `spelunk stress` must find it and shrink it.

use crate::common::{build, printed, root, scratch, spelunk, stdout, with_lf};
use crate::written::{SEEDS, suite};
use assert_cmd::Command;
use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

struct Mistake {
    /// The sample that is named for it, if a small input can show it.
    name: &'static str,
    /// The words in its report that point to it.
    hint: &'static str,
    /// What `stress` must shrink it to.
    most_cells: usize,
    /// The text to find, which must be in the program exactly once, and what takes its place.
    edits: &'static [(&'static str, &'static str)],
}

const DIG: &str = "buckets[(day + hardness) % RING][bombs].push(next);";
const ARRIVE: &str = "b'E' | b'e' => return Some(minutes),";
const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "dungeon-one-minute",
        hint: "the statement's words",
        most_cells: 2,
        edits: &[(
            "Some(minutes) => writeln!",
            "Some(1) => writeln!(output, \"Escaped in 1 minute.\")?, Some(minutes) => writeln!",
        )],
    },
    Mistake {
        name: "dungeon-row-wraps-into-next",
        hint: "over an edge",
        most_cells: 4,
        edits: &[("let width = cols + 1;", "let width = cols;")],
    },
    Mistake {
        name: "dungeon-state-left-from-last-case",
        hint: "state left",
        most_cells: 8,
        // What a program with a `pop_front` queue has left when it returns early.
        edits: &[
            ("queue.clear();", ""),
            (
                ARRIVE,
                "b'E' | b'e' => return Some((minutes, queue.drain(..=i)).0),",
            ),
            ("    None\n", "queue.clear(); None"),
        ],
    },
    Mistake {
        name: "dungeon-overflows-8-bits",
        hint: "integer types",
        most_cells: 600,
        edits: &[("Some(minutes),", "Some(minutes as u8 as u32),")],
    },
    Mistake {
        name: "dungeon ring queue",
        hint: "queues",
        // A third of the largest case, which is where the suite catches it.
        most_cells: 9000,
        edits: &[(
            "queue.push(next);",
            "if queue.len() - i == 1000 { return None; } queue.push(next);",
        )],
    },
    Mistake {
        name: "dungeon infinity",
        hint: "the value of infinity",
        most_cells: 2700,
        edits: &[(
            "minutes += 1;",
            "minutes += 1; if minutes == 1000 { return None; }",
        )],
    },
    Mistake {
        name: "dungeon room for cases",
        hint: "a place for each case",
        most_cells: 2 * 101,
        edits: &[
            (
                "let mut queue = Vec::new();",
                "let mut queue = Vec::new(); let mut room = 0..100;",
            ),
            (
                "let rows = read_number",
                "if room.next().is_none() { break; } let rows = read_number",
            ),
        ],
    },
    Mistake {
        name: "chimp-more-than-9-bombs",
        hint: "a wrong count or choice of bombs",
        most_cells: 39,
        edits: &[(
            "usize::from(kind - b'A')",
            "usize::from(kind - b'A').min(8)",
        )],
    },
    Mistake {
        name: "chimp-bomb-hardest-not-first",
        hint: "a wrong count or choice of bombs",
        most_cells: 15,
        edits: &[(
            DIG,
            "if hardness == 0 || bombs == 0 { buckets[(day + hardness) % RING][bombs].push(next); }",
        )],
    },
    Mistake {
        name: "chimp-no-walking-over-gates",
        hint: "onto a gate again",
        most_cells: 12,
        edits: &[("b'.' => 0,", "b'.' | b'#' | b'A'..=b'Z' => 0,")],
    },
    Mistake {
        name: "chimp-visited-depends-on-bombs",
        hint: "keeping the first way to a cell",
        most_cells: 15,
        edits: &[(
            "bombs_needed[next] = bombs + 1;",
            "bombs_needed[next] = 27;",
        )],
    },
    Mistake {
        name: "chimp-state-left-from-last-case",
        hint: "state left",
        most_cells: 30,
        edits: &[("buckets.iter_mut().flatten().for_each(Vec::clear);", "")],
    },
    Mistake {
        name: "chimp-overflows-8-bits",
        hint: "integer types",
        most_cells: 100,
        edits: &[("return Some(day),", "return Some(day as u8 as usize),")],
    },
    Mistake {
        name: "chimp-overflows-16-bits",
        hint: "integer types",
        most_cells: 7500,
        edits: &[(
            "writeln!(output, \"{days}\")",
            "writeln!(output, \"{}\", days as i16)",
        )],
    },
];

/// Every edited program in one, since each build takes time. Its argument names the mistake.
static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut modules = String::new();
    let mut arms = String::new();
    for (i, mistake) in MISTAKES.iter().enumerate() {
        let source = mistake.source().replace("fn main", "pub fn main");
        modules += &format!("mod m{i} {{\n{source}}}\n");
        arms += &format!("{:?} => m{i}::main(),\n", mistake.name);
    }
    let choice = format!("match &*std::env::args().nth(1).unwrap() {{ {arms} _ => panic!() }}");
    let source = format!("{modules} fn main() -> std::io::Result<()> {{ {choice} }}");
    build(
        "rustc -C overflow-checks=no -A warnings",
        "mistakes",
        &source,
    )
});

impl Mistake {
    fn problem(&self) -> &'static str {
        self.name.split(['-', ' ']).next().unwrap()
    }

    fn source(&self) -> String {
        let mut source = stdout(&format!("submit {}", self.problem()), "");
        for (right, wrong) in self.edits {
            assert_eq!(
                source.matches(right).count(),
                1,
                "the edit no longer applies: {right}"
            );
            source = source.replace(right, wrong);
        }
        source
    }

    fn is_wrong_on(&self, input: impl Into<Vec<u8>>, expected: &[u8]) -> bool {
        let output = Command::new(&*PROGRAM)
            .arg(self.name)
            .write_stdin(input)
            .output();
        output.unwrap().stdout != expected
    }

    /// The report of `stress`, once what it saved has been found legal, small and fatal.
    fn shrunk(&self, seed: u64) -> String {
        let folder = scratch(&format!("shrunk-{}-{seed}", self.name));
        let command = format!("'{}' '{}'", PROGRAM.display(), self.name);
        let arguments = format!(
            "stress {} --seed {seed} --time-limit 60 --save found -c",
            self.problem()
        );
        let report = printed(spelunk(&arguments).arg(command).current_dir(&folder), 1);
        assert!(
            report.starts_with("Wrong answer, ") || report.starts_with("Crash: "),
            "{report}"
        );
        assert!(report.contains(self.hint), "{}\n{report}", self.name);

        let read = |name| fs::read_to_string(folder.join(name)).unwrap();
        let (input, expected) = (read("found.in"), read("found.out"));
        assert_eq!(stdout("--strict", input.clone()), expected);
        let rows = input.lines().filter(|line| !line.contains([' ', '-']));
        assert!(
            rows.map(str::len).sum::<usize>() <= self.most_cells,
            "{}\n{report}",
            self.name
        );
        assert!(self.is_wrong_on(input, expected.as_bytes()));
        report
    }
}

fn named(name: &str) -> &'static Mistake {
    let is_named = |mistake: &&Mistake| mistake.name == name;
    MISTAKES.iter().find(is_named).unwrap()
}

#[test]
fn each_fails_the_sample_named_for_it() {
    for mistake in MISTAKES
        .iter()
        .filter(|mistake| !mistake.name.contains(' '))
    {
        let path = root().join("samples").join(mistake.name);
        let input = fs::read(path.with_extension("in")).unwrap();
        let expected = with_lf(&fs::read(path.with_extension("out")).unwrap());
        assert!(mistake.is_wrong_on(input, &expected), "{}", mistake.name);
    }
}

#[test]
fn each_fails_the_suite_on_every_seed() {
    for mistake in MISTAKES {
        for seed in SEEDS {
            let mut files = suite(mistake.problem(), seed).iter();
            let is_caught =
                files.any(|file| mistake.is_wrong_on(&*file.input, file.output.as_bytes()));
            assert!(is_caught, "{} on seed {seed}", mistake.name);
        }
    }
}

#[test]
fn a_ring_queue_fails_the_family_made_for_it() {
    let ring = named("dungeon ring queue");
    let is_caught = |family| {
        let input = stdout(&format!("gen {family} --seed 1 --cases 3"), "");
        ring.is_wrong_on(&*input, stdout("", &*input).as_bytes())
    };
    assert!(is_caught("dungeon-centre") && !is_caught("dungeon-open"));
}

/// Shrinks each chosen mistake, and gives the reports by name.
fn reports(is_chosen: impl Fn(&str) -> bool) -> HashMap<&'static str, String> {
    let chosen = MISTAKES.iter().filter(|mistake| is_chosen(mistake.name));
    chosen
        .map(|mistake| (mistake.name, mistake.shrunk(1)))
        .collect()
}

#[test]
fn stress_shrinks_each_dungeon_mistake_and_names_its_kind() {
    let reports = reports(|name| name.starts_with("dungeon"));
    for (name, text) in [
        ("dungeon-state-left-from-last-case", "on 2 cases"),
        ("dungeon infinity", "Escaped in 1000 minute(s)."),
        ("dungeon room for cases", "on 101 cases (202 cells)"),
    ] {
        assert!(reports[name].contains(text), "{}", reports[name]);
    }
}

/// These take longest, so they have a test to themselves, which runs beside the others.
#[test]
fn an_overflow_on_a_map_is_shrunk() {
    let reports = reports(|name| name.starts_with("chimp-overflows"));
    assert_eq!(reports.len(), 2);
}

/// With this seed it first fails on the longest corridor, which is too long for a fresh layout.
#[test]
fn the_longest_corridor_is_shrunk_too() {
    let report = named("dungeon infinity").shrunk(4);
    assert!(report.contains("the suite's file 21,"), "{report}");
}

#[test]
fn stress_shrinks_each_other_map_mistake_and_the_readme_shows_one() {
    let reports = reports(|name| name.starts_with("chimp") && !name.contains("overflows"));
    let report = &reports["chimp-bomb-hardest-not-first"];
    let (report, _) = report.split_once("To repeat:").unwrap();
    let kept = "It is kept in found.in, and its answers in found.out\n\n";
    let report = report.replace(kept, "");
    let readme = String::from_utf8(with_lf(&fs::read(root().join("README.md")).unwrap())).unwrap();
    assert!(
        readme.contains(&format!("```text\n{report}To repeat:")),
        "it should show:\n{report}"
    );
}
