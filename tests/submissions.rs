//! Prints each submission, builds it as a judge would, and compares it with the binary.
//!
//! The ignored tests need compilers that `.ci/run` installs.

mod common;

use assert_cmd::Command;
use common::{build, entries, families, first_difference, root, stdout, with_lf, without_vectors};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

const PROBLEMS: [&str; 2] = ["dungeon", "chimp"];
/// The flags that choose each submission.
const TUNED: &str = "";
const PLAIN: &str = "--plain";
const C: &str = "--lang c";

/// The samples named for a problem. A submission need not read UTF-16, so it gets those as UTF-8.
fn samples(problem: &str) -> Vec<Vec<u8>> {
    let is_ours = |path: &PathBuf| {
        path.file_name()
            .unwrap()
            .to_string_lossy()
            .starts_with(problem)
    };
    let read = |path| {
        let bytes = fs::read(path).unwrap();
        let Some(units) = bytes.strip_prefix(b"\xff\xfe") else {
            return bytes;
        };
        let units: Vec<u16> = units
            .as_chunks()
            .0
            .iter()
            .map(|&unit| u16::from_le_bytes(unit))
            .collect();
        String::from_utf16(&units).unwrap().into()
    };
    entries(&root().join("samples"))
        .into_iter()
        .filter(|path| path.extension() == Some("in".as_ref()))
        .filter(is_ours)
        .map(read)
        .collect()
}

fn inputs(problem: &str) -> Vec<Vec<u8>> {
    let (sizes, odd) = match problem {
        "dungeon" => (
            ["4x5x6", "3x4x65", "2x70x3"],
            "1\n2\n2\ns .\n# e\n\n0 0 0\n",
        ),
        _ => (
            ["9x12", "5x65", "30x30"],
            "*****\n*A9$*\n*****\n\n*#*\n.5.\n*$*\n\n***#***\n*$308$*\n*******\n\n*#*\n*.*\n***\n--\n",
        ),
    };
    let mut inputs = vec![odd.to_string()];
    let mut loose = Vec::new();
    for family in families(problem) {
        inputs.push(stdout(&format!("gen {family} --seed 1 --cases 3"), ""));
        inputs.extend(sizes.map(|size| {
            stdout(
                &format!("gen {family} --seed 2 --cases 100 --size {size}"),
                "",
            )
        }));
    }
    for clean in [odd, &inputs[inputs.len() - 3]] {
        loose.extend(["\r\n", "\r\r\n", "\r", " \t\n"].map(|end| clean.replace('\n', end)));
        loose.push(format!("\u{feff}\n{}", clean.replace("\n\n", "\n\n \n\n")));
        loose.push(
            clean
                .trim_end()
                .rsplit_once('\n')
                .unwrap()
                .0
                .trim_end()
                .into(),
        );
        loose.push(clean.repeat(2));
    }
    inputs
        .into_iter()
        .chain(loose)
        .map(Vec::from)
        .chain(samples(problem))
        .collect()
}

/// What the binary would refuse or warn of, and the answers that a short program gives to it.
fn untidy_inputs(problem: &str) -> Vec<(Vec<u8>, &'static str)> {
    let (case, answer, terminator): (&[u8], _, &[u8]) = match problem {
        "dungeon" => (b"1 2 2\nS.\n#E\n\n", "Escaped in 2 minute(s).\n", b"0 0 0"),
        _ => (b"*A***\n*94$*\n*****\n\n", "4\n", b"--"),
    };
    let endings: [&[&[u8]]; 6] = [
        &[],
        &[b"\x1a"],
        &[b"0"],
        &[b"0\n", case],
        &[terminator, b"\xff\0"],
        &[terminator, b"\n\xfe\n", case],
    ];
    let mut inputs: Vec<_> = endings
        .map(|ending| ([case, &ending.concat()].concat(), answer))
        .into();
    if problem == "chimp" {
        inputs.extend(
            [
                ("*#***\n*.****\n*.2$*\n*****\n\n--\n", "2\n"),
                ("*#***\n*.\n*.2$*\n*****\n\n--\n", "2\n"),
                ("*#*\n*..$\n***\n\n--\n", "IMPOSSIBLE\n"),
                ("*#*\n*$*\n***\n\r*A***\n*94$*\n*****\n\n--\n", "0\n4\n"),
                (
                    "*#*\r*$*\r\r\n***\r\r\r\n*A***\r\n*94$*\n*****\r\r--\r",
                    "0\n4\n",
                ),
                ("**#**\n*\u{e9}3**\n*\u{124}5$*\n*****\n\n--\n", "8\n"),
            ]
            .map(|(input, answers)| (input.into(), answers)),
        );
        let unknown = [b',', b'-', b' ', b'a', b':', 0, 0x80, 0xff];
        inputs.extend(unknown.map(|byte| {
            (
                [&b"*#***\n*"[..], &[byte], b".$*\n*****\n\n--\n"].concat(),
                "IMPOSSIBLE\n",
            )
        }));
    }
    inputs
}

fn assert_answers_as_the_binary_does(program: &Path, problem: &str) {
    for input in inputs(problem) {
        assert_prints(
            program,
            &input,
            &stdout(&format!("--problem {problem}"), input.clone()),
        );
    }
}

fn assert_prints(program: &Path, input: &[u8], expected: &str) {
    let run = Command::new(program)
        .timeout(Duration::from_secs(60))
        .write_stdin(input)
        .assert()
        .success();
    // On Windows a C program ends its lines with CRLF.
    let difference = first_difference(expected.as_bytes(), &with_lf(&run.get_output().stdout));
    assert_eq!(
        difference,
        None,
        "{} on {}",
        program.display(),
        input[..input.len().min(200)].escape_ascii()
    );
}

fn check(compiler: &str, flags: &str) {
    for problem in PROBLEMS {
        let source = stdout(&format!("submit {problem} {flags}"), "");
        let program = build(compiler, &format!("{problem}{flags}"), &source);
        assert_answers_as_the_binary_does(&program, problem);
        if flags != TUNED {
            for (input, expected) in untidy_inputs(problem) {
                assert_prints(&program, &input, expected);
            }
        }
    }
}

fn check_editions(rustc: &str, editions: &[&str]) {
    for problem in PROBLEMS {
        for flags in [TUNED, PLAIN] {
            let source = stdout(&format!("submit {problem} {flags}"), "");
            for edition in editions {
                build(
                    &format!("{rustc} --emit=metadata --edition={edition}"),
                    problem,
                    &source,
                );
            }
        }
    }
}

#[test]
fn each_file_is_short_ascii_for_one_problem() {
    for (problem, title, other) in [
        ("dungeon", "Dungeon Master", "IMPOSSIBLE"),
        ("chimp", "Chimp Island", "Trapped!"),
    ] {
        let source = |flags: &str| stdout(&format!("submit {problem} {flags}"), "");
        let [tuned, plain, c] = [TUNED, PLAIN, C].map(source);
        for source in [&tuned, &plain, &c] {
            assert!(
                source.is_ascii() && source.len() <= 48 * 1024,
                "{} bytes",
                source.len()
            );
            assert!(source.lines().next().unwrap().contains(title));
            assert!(!source.contains(other) && !source.contains("cfg(test)"));
        }
        let (header, code) = tuned.split_once("\n\n").unwrap();
        assert!(header.contains("--plain") && !code.contains("//"));
        assert!(!plain.contains("unsafe") && !plain.contains("macro_rules"));
        assert_eq!(source("--plain --lang c"), c);
    }
}

#[test]
fn plain_rust() {
    check("rustc -O -C overflow-checks", PLAIN);
}

#[test]
fn tuned_rust() {
    check("rustc -O", TUNED);
}

#[test]
fn rust_in_every_edition() {
    check_editions("rustc", &["2015", "2018", "2021", "2024"]);
}

#[test]
fn rust_without_vector_instructions() {
    for problem in PROBLEMS {
        let program = build(
            "rustc -O",
            &format!("{problem}-portable"),
            &without_vectors(problem),
        );
        assert_answers_as_the_binary_does(&program, problem);
    }
}

#[test]
fn c() {
    if Command::new("cc").arg("--version").output().is_ok() {
        return check("cc -O2", C);
    }
    assert!(env::var_os("CI").is_none(), "CI needs a C compiler");
    // Past the test runner's capture, so that it is seen.
    writeln!(io::stderr(), "skipped the C submissions: no `cc` was found").unwrap();
}

#[test]
#[ignore = "needs gcc with its sanitizers and 32-bit libraries, and g++"]
fn c_by_the_old_standards_and_under_sanitizers() {
    check("gcc -O2 -m32 -std=c89 -pedantic -Wall -Wextra -Werror", C);
    check(
        "g++ -O2 -std=c++98 -pedantic -Wall -Wextra -Werror -x c++",
        C,
    );
    check(
        "gcc -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all",
        C,
    );
}

#[test]
#[ignore = "needs OLD_RUSTC to name rustc 1.63, with its i686 library"]
fn rust_1_63_in_64_and_32_bits() {
    let rustc = env::var("OLD_RUSTC").expect("OLD_RUSTC");
    Command::new(&rustc)
        .arg("--version")
        .assert()
        .stdout(predicates::str::starts_with("rustc 1.63."));
    check_editions(&rustc, &["2015", "2018", "2021"]);
    for flags in [TUNED, PLAIN] {
        check(&format!("{rustc} -O"), flags);
        check(
            &format!("{rustc} -O -C overflow-checks -C linker=gcc --target=i686-unknown-linux-gnu"),
            flags,
        );
    }
}
