//! `cargo bench [FILTER]`: times the binary on each generated family and on awkward shapes, beside
//! the short program of `submit`, and checks that their answers agree.
//!
//! Every figure is a whole process reading a file. This program is itself the one that only reads.

#[path = "../common/mod.rs"]
mod common;

use common::{BINARY, PROBLEMS, build, families, first_difference, scratch, stdout};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{array, env, hint};

const FEWEST_ROUNDS: usize = 3;
/// Enough rounds for each program to meet a quiet moment, within a time that the baseline can fill.
const MOST_ROUNDS: usize = 15;
const SECONDS_A_FAMILY: u64 = 4;
const TINY_CASES: usize = 100_000;
/// This many cases of a mixture make a file about as large as a judge's.
const JUDGE_CASES: usize = 100;
const JUDGE_ROUNDS: usize = 300;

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

/// A program and its one argument.
type Contender<'a> = (&'a Path, &'a str);

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if arguments == ["--read"] {
        return only_read();
    }
    // `cargo test --all-targets` runs this program too, unoptimised and without the flag.
    if arguments.iter().any(|argument| argument == "--bench") {
        let filter = arguments.iter().find(|argument| !argument.starts_with('-'));
        let filter = filter.map_or("", String::as_str);
        println!("| Input | Cases | spelunk | No AVX2 | Short program | Bare read | Speed-up |");
        println!("|---|--:|--:|--:|--:|--:|--:|");
        let short_programs = PROBLEMS.map(short_program);
        large_files("dungeon", &short_programs[0], 600, filter);
        large_files("chimp", &short_programs[1], 100, filter);
        println!("\n| Input | Cases | spelunk | Short program | Empty program |");
        println!("|---|--:|--:|--:|--:|");
        let empty = build("rustc -O", "empty", "fn main() {}");
        for (problem, short) in PROBLEMS.iter().zip(&short_programs) {
            if problem.contains(filter) {
                judge_sized_file(problem, short, &empty);
            }
        }
    }
}

fn only_read() {
    const BUFFER: usize = 1 << 18;
    const CACHE_LINE: usize = 64;
    // On a cache line, as spelunk's own buffer is, or this would be the slower of the two.
    let mut memory = vec![0u8; BUFFER + CACHE_LINE];
    let first = memory.as_ptr().align_offset(CACHE_LINE);
    let buffer = &mut memory[first..][..BUFFER];
    while io::stdin().read(hint::black_box(buffer)).unwrap() > 0 {}
}

fn short_program(problem: &str) -> PathBuf {
    let source = stdout(&format!("submit {problem}"), "");
    build("rustc -O", &format!("{problem}-bench-short"), &source)
}

/// The tuned submission, made to believe that the processor lacks AVX2.
fn without_avx2(problem: &str) -> PathBuf {
    const QUESTION: &str = r#"is_x86_feature_detected!("avx2")"#;
    let source = stdout(&format!("submit {problem} --tuned"), "");
    assert!(source.contains(QUESTION));
    let source = source.replace(QUESTION, "false");
    build("rustc -O", &format!("{problem}-bench-tuned"), &source)
}

fn large_files(problem: &str, short: &Path, full_size_cases: usize, filter: &str) {
    let contenders = [
        (Path::new(BINARY), "-"),
        (&without_avx2(problem), "-"),
        (short, "-"),
        (&env::current_exe().unwrap(), "--read"),
    ];
    let measure = |input: &str, cases: usize| {
        let times = least_times(contenders, input, cases, MOST_ROUNDS);
        print_row(input, &cases.to_string(), times);
        times
    };

    let mut rows = Vec::new();
    for family in families(&format!("{problem}-")) {
        let is_tiny = family.ends_with("tiny");
        let cases = if is_tiny { TINY_CASES } else { full_size_cases };
        if family.contains(filter) {
            rows.push(measure(&family, cases));
        }
    }
    if rows.len() > 1 {
        let means = array::from_fn(|column| {
            let logarithms: f64 = rows.iter().map(|times| times[column].ln()).sum();
            (logarithms / rows.len() as f64).exp()
        });
        print_row(&format!("**{problem}, geometric mean**"), "", means);
    }
    for (input, cases) in AWKWARD {
        if input.starts_with(problem) && input.contains(filter) {
            measure(input, cases);
        }
    }
}

fn print_row(input: &str, cases: &str, times: [f64; 4]) {
    let [ours, _, short, _] = times;
    let times = times.map(|time| format!("{time:.1}")).join(" | ");
    println!("| {input} | {cases} | {times} | {:.1}x |", short / ours);
}

fn judge_sized_file(problem: &str, short: &Path, empty: &Path) {
    let contenders = [(Path::new(BINARY), "-"), (short, "-"), (empty, "-")];
    let [ours, short, empty] = least_times(contenders, problem, JUDGE_CASES, JUDGE_ROUNDS);
    println!("| {problem} | {JUDGE_CASES} | {ours:.2} | {short:.2} | {empty:.2} |");
}

/// Each program's least milliseconds by the clock. All but the last must give the same answers.
fn least_times<const N: usize>(
    contenders: [Contender; N],
    input: &str,
    cases: usize,
    most_rounds: usize,
) -> [f64; N] {
    let file = scratch("bench").join("input");
    let text = stdout(&format!("gen {input} --seed 1 --cases {cases}"), "");
    fs::write(&file, text).unwrap();
    let started = Instant::now();
    let mut least = [f64::INFINITY; N];
    for round in 1..=most_rounds {
        let runs = contenders.map(|contender| time(contender, &file));
        for (_, answers) in &runs[..N - 1] {
            assert_eq!(first_difference(&runs[0].1, answers), None, "{input}");
        }
        least = array::from_fn(|i| least[i].min(runs[i].0));
        if round >= FEWEST_ROUNDS && started.elapsed().as_secs() >= SECONDS_A_FAMILY {
            break;
        }
    }
    least
}

/// A run's milliseconds by the clock, and its output.
fn time((program, argument): Contender, input: &Path) -> (f64, Vec<u8>) {
    let started = Instant::now();
    let output = Command::new(program)
        .arg(argument)
        .stdin(File::open(input).unwrap())
        .output()
        .unwrap();
    assert!(output.status.success(), "{} failed", program.display());
    (started.elapsed().as_secs_f64() * 1e3, output.stdout)
}
