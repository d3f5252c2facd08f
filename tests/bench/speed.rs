//! `cargo bench [FILTER]`: times the binary on each generated family and on awkward shapes, beside
//! the short program of `submit --plain`, and checks that their answers agree.
//!
//! Every figure is a whole process reading a file. This program is itself the one that only reads.

#[path = "../common/mod.rs"]
mod common;

use common::{BINARY, build, families, first_difference, scratch, stdout, without_vectors};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, hint};

/// Enough rounds for each program to meet a quiet moment, within a time that the baseline can fill.
const MOST_ROUNDS: usize = 15;
const SECONDS_A_FAMILY: u64 = 4;
/// This many cases of a mixture make a file about as large as a judge's.
const JUDGE_CASES: usize = 100;

/// The sizes at which the tuned searches gain least, and how many cases of each to time.
const AWKWARD: [(&str, usize); 11] = [
    ("dungeon-shut-in --size 30x2x2", 30_000),
    ("dungeon-shut-in --size 1x10x30", 20_000),
    ("dungeon-shut-in --size 1x4x10000", 100),
    ("dungeon-shut-in --size 10000x63x1", 5),
    ("dungeon-maze --size 5x5x5", 30_000),
    ("dungeon-longest --size 1x4x30", 30_000),
    ("dungeon-longest --size 3x8x8", 20_000),
    ("dungeon-forks --size 1x30x4", 30_000),
    ("dungeon-rubble --size 30x30x1", 6000),
    ("dungeon-near --size 100x100x100", 10),
    ("chimp-border --size 3x100", 3000),
];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if arguments == ["--read"] {
        // On a cache line, as spelunk's own buffer is, or this would be the slower of the two.
        let mut memory = vec![0u8; (1 << 18) + 64];
        let first = memory.as_ptr().align_offset(64);
        while io::stdin()
            .read(hint::black_box(&mut memory[first..][..1 << 18]))
            .unwrap()
            > 0
        {}
    } else if arguments.iter().any(|argument| argument == "--bench") {
        // `cargo test --all-targets` runs this program too, unoptimised and without the flag.
        table(
            arguments
                .iter()
                .find(|argument| !argument.starts_with('-'))
                .map_or("", |filter| filter),
        );
    }
}

fn table(filter: &str) {
    println!(
        "| Input | Cases | spelunk, ms | No AVX2, ms | Short program, ms | Bare read, ms | Speed-up |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let (this, empty) = (
        env::current_exe().unwrap(),
        build("rustc -O", "empty", "fn main() {}"),
    );
    let mut judge_sized = String::new();
    for (problem, full_size_cases) in [("dungeon", 600), ("chimp", 100)] {
        let short = build(
            "rustc -O",
            problem,
            &stdout(&format!("submit {problem} --plain"), ""),
        );
        let portable = build(
            "rustc -O",
            &format!("{problem}-bench-portable"),
            &without_vectors(problem),
        );
        let programs = [
            (Path::new(BINARY), "-"),
            (&portable, "-"),
            (&short, "-"),
            (&this, "--read"),
        ];
        let row = |input: &str, cases: usize| {
            let times @ [ours, portable, short, read] =
                least_times(programs, input, cases, MOST_ROUNDS);
            println!(
                "| {input} | {cases} | {ours:.1} | {portable:.1} | {short:.1} | {read:.1} | {:.1}x |",
                short / ours
            );
            times
        };

        let cases = |family: &str| {
            if family.ends_with("tiny") {
                100_000
            } else {
                full_size_cases
            }
        };
        let chosen = families(&format!("{problem}-"))
            .into_iter()
            .filter(|family| family.contains(filter));
        let rows: Vec<_> = chosen.map(|family| row(&family, cases(&family))).collect();
        if rows.len() > 1 {
            let mean = |i: usize| {
                (rows.iter().map(|times| times[i].ln()).sum::<f64>() / rows.len() as f64).exp()
            };
            let [ours, portable, short, read] = [0, 1, 2, 3].map(mean);
            println!(
                "| **{problem}, geometric mean** | | {ours:.1} | {portable:.1} | {short:.1} | {read:.1} | **{:.1}x** |",
                short / ours
            );
        }
        for (input, cases) in AWKWARD
            .into_iter()
            .filter(|(input, _)| input.starts_with(problem) && input.contains(filter))
        {
            row(input, cases);
        }
        if problem.contains(filter) {
            let programs = [(Path::new(BINARY), "-"), (&short, "-"), (&empty, "-")];
            let [ours, short, empty] = least_times(programs, problem, JUDGE_CASES, 300);
            judge_sized +=
                &format!("| {problem} | {JUDGE_CASES} | {ours:.2} | {short:.2} | {empty:.2} |\n");
        }
    }
    println!(
        "\n| Input | Cases | spelunk, ms | Short program, ms | Empty program, ms |\n|---|--:|--:|--:|--:|\n{judge_sized}"
    );
}

/// Each program's least milliseconds by the clock. All but the last must give the same answers.
fn least_times<const N: usize>(
    programs: [(&Path, &str); N],
    input: &str,
    cases: usize,
    rounds: usize,
) -> [f64; N] {
    let file = scratch("bench").join("input");
    fs::write(
        &file,
        stdout(&format!("gen {input} --seed 1 --cases {cases}"), ""),
    )
    .unwrap();
    let (started, mut least) = (Instant::now(), [f64::INFINITY; N]);
    for _ in
        (0..rounds).take_while(|&round| round < 3 || started.elapsed().as_secs() < SECONDS_A_FAMILY)
    {
        let runs = programs.map(|(program, argument)| time(program, argument, &file));
        for (_, answers) in &runs[..N - 1] {
            assert_eq!(first_difference(&runs[0].1, answers), None, "{input}");
        }
        least = std::array::from_fn(|i| least[i].min(runs[i].0));
    }
    least
}

/// A run's milliseconds by the clock, and its output.
fn time(program: &Path, argument: &str, input: &Path) -> (f64, Vec<u8>) {
    let started = Instant::now();
    let output = Command::new(program)
        .arg(argument)
        .stdin(File::open(input).unwrap())
        .output()
        .unwrap();
    assert!(output.status.success(), "{} failed", program.display());
    (started.elapsed().as_secs_f64() * 1e3, output.stdout)
}
