//! Arguments, files, pipes and exit codes.

mod common;

use common::{BINARY, families, scratch, spelunk, stdout};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

const ONE_MINUTE: &str = "samples/dungeon-one-minute.in";
const SIX_DAYS: &str = "samples/chimp-bomb-hardest-not-first.in";

fn spawn(arguments: &[&str]) -> Child {
    Command::new(BINARY)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn help_and_version() {
    for arguments in ["-h", "--help", "gen --help"] {
        spelunk(arguments)
            .assert()
            .success()
            .stdout(contains("Usage:").and(contains("Examples:")));
    }
    for arguments in ["-V", "--version"] {
        assert_eq!(
            stdout(arguments, ""),
            format!("spelunk {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn wrong_arguments_exit_2() {
    for (arguments, cause) in [
        ("--fast", "unknown option"),
        ("--explain=yes", "unknown option"),
        ("--problem", "needs a value"),
        ("--problem maze", "expected dungeon or chimp"),
        ("--seed 1", "does not go with this command"),
        ("submit", "needs a problem"),
        ("submit chimp --lang go", "expected rust, c or cpp"),
        ("submit chimp --tuned --plain", "not both"),
        ("submit chimp --tuned --lang c", "only in Rust"),
        ("submit chimp --tuned --lang cpp", "only in Rust"),
        ("gen chimp-tiny --suite x", "expected dungeon or chimp"),
        (
            "gen chimp --suite x --cases 1",
            "does not go with this command",
        ),
        ("stress chimp -c x --cases 0", "at least 1"),
        ("submit chimp dungeon", "unexpected argument"),
        ("extract", "needs a case number"),
        ("extract 0", "counted from 1"),
        ("extract one", "whole number"),
        ("stress -c x", "needs a problem"),
        ("stress chimp -c=", "the command is empty"),
        ("stress chimp -c 'x", "never closed"),
        ("stress chimp -c x --time-limit 0", "seconds above 0"),
        ("stress chimp -c x --time-limit nan", "seconds above 0"),
        ("extract 1 --strict", "does not go with this command"),
        ("gen", "needs a family"),
        ("gen lava", "unknown family"),
        ("gen chimp-tiny --cases -1", "whole number"),
        ("gen chimp-tiny --size 3x3x3", "a size like 8x15"),
        ("gen dungeon-open --size 3x3", "a size like 3x4x5"),
        ("gen chimp-open --size 2x9", "both sides to be at least 3"),
        ("gen dungeon-open --size 1x1x1", "one side to be at least 2"),
        ("gen dungeon-open --size 0x5x5", "none to be 0"),
        (
            "gen dungeon-open --size 1x1x10001",
            "at most 10000 cells a side",
        ),
        ("gen chimp-open --size 2000x2001", "4000000 in all"),
    ] {
        spelunk(arguments)
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(cause).and(contains("--help")));
    }
}

#[test]
fn each_file_is_a_stream_of_its_own() {
    let answers = stdout(
        &format!("{SIX_DAYS} - {ONE_MINUTE} {SIX_DAYS}"),
        "1 1 3 S#E",
    );
    assert_eq!(answers, "6\nTrapped!\nEscaped in 1 minute(s).\n6\n");
}

#[test]
fn later_files_are_solved_after_a_bad_one() {
    for (bad, message) in [
        ("missing.in", ": cannot read: "),
        ("src", ": cannot read: "),
        ("samples/dungeon-one-minute.out", ":1:1: case 1: "),
    ] {
        let assert = spelunk(&format!("{SIX_DAYS} {bad} {SIX_DAYS}")).assert();
        assert
            .code(1)
            .stdout("6\n6\n")
            .stderr(starts_with(format!("spelunk: {bad}{message}")));
    }
}

#[test]
fn after_two_dashes_everything_is_a_file() {
    let folder = scratch("dashes");
    for name in ["gen", "--help"] {
        fs::write(folder.join(name), "1 1 3 S#E").unwrap();
    }
    spelunk("-- gen --help")
        .current_dir(folder)
        .assert()
        .success()
        .stdout("Trapped!\nTrapped!\n");
}

#[test]
fn problem_turns_dispatch_off() {
    spelunk("--problem dungeon")
        .write_stdin("1 1 3 S#E 0 0 0 junk")
        .assert()
        .success()
        .stdout("Trapped!\n")
        .stderr("");
    assert_eq!(
        stdout("--problem=chimp", "*#*\n*$*\n***\n--\n1 1 3 S#E"),
        "0\n"
    );
}

#[test]
fn each_answer_comes_before_the_next_case_is_sent() {
    let mut child = spawn(&[]);
    let (mut input, output) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()),
    );
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        output
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    for (case, answer) in [
        ("1 1 3\nS#E\n", "Trapped!"),
        ("*#*\r\n*$*\r\n***\r\n\r\n", "0"),
    ] {
        input.write_all(case.as_bytes()).unwrap();
        assert_eq!(
            answers.recv_timeout(Duration::from_secs(30)).as_deref(),
            Ok(answer)
        );
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for arguments in [
        &["gen", "chimp-open", "--seed", "1", "--cases", "1000000"][..],
        &[],
    ] {
        let mut child = spawn(arguments);
        drop(child.stdout.take());
        // This fails once the child has gone, as it should.
        let _ = child
            .stdin
            .take()
            .unwrap()
            .write_all("1 1 3 S#E ".repeat(1_000_000).as_bytes());
        child
            .wait_with_output()
            .map(assert_cmd::assert::Assert::new)
            .unwrap()
            .success()
            .stderr("");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in [
        &[SIX_DAYS][..],
        &["submit", "chimp"],
        &["gen", "chimp-tiny", "--seed=1"],
    ] {
        let output = Command::new(BINARY)
            .args(arguments)
            .stdout(fs::File::create("/dev/full").unwrap())
            .output();
        assert_cmd::assert::Assert::new(output.unwrap())
            .code(1)
            .stderr(starts_with("spelunk: cannot write"));
    }
}

#[test]
fn gen_makes_whole_legal_files_that_depend_on_the_seed() {
    for family in families("") {
        let make = |seed| stdout(&format!("gen {family} --seed {seed} --cases 4"), "");
        let file = make(1);
        assert!(file.ends_with(if family.starts_with("dungeon") {
            "\n\n0 0 0\n"
        } else {
            "\n\n--\n"
        }));
        assert!(file == make(1) && file != make(2), "{family}");
        let four_lines = predicate::function(|answers: &str| answers.lines().count() == 4);
        spelunk("--strict")
            .write_stdin(file)
            .assert()
            .success()
            .stdout(four_lines)
            .stderr("");
    }
}

#[test]
fn gen_keeps_to_a_size_and_tells_the_seed_that_it_picked() {
    let output = spelunk("gen dungeon-rubble --size 2x3x4").output().unwrap();
    let told = String::from_utf8(output.stderr).unwrap();
    let again = stdout(
        &format!(
            "gen dungeon-rubble --size=2x3x4 {}",
            told.strip_prefix("spelunk: using ").unwrap()
        ),
        "",
    );
    assert!(again.starts_with("2 3 4\n") && again.as_bytes() == output.stdout);
}

#[test]
fn extract_prints_one_case_as_a_clean_file() {
    let input = "1 2 2 s. #e\r\n *A* \r\n*$*\r\n***\r\n\r\n1 1 3 S#E oops";
    assert_eq!(stdout("extract 1", input), "1 2 2\nS.\n#E\n\n0 0 0\n");
    assert_eq!(stdout("extract 2 -", input), "*A*\n*$*\n***\n\n--\n");
    spelunk("extract 4")
        .write_stdin(input)
        .assert()
        .code(1)
        .stdout("")
        .stderr(contains("oops"));
    let message = format!("spelunk: {SIX_DAYS}: there is no case 2: the input has 1 case\n");
    spelunk(&format!("extract 2 {SIX_DAYS}"))
        .assert()
        .code(1)
        .stdout("")
        .stderr(message);
}

/// Each number is the FNV-1a hash of what the family gave when it was first released.
#[test]
fn gen_gives_the_same_bytes_in_every_release() {
    let released = [
        ("dungeon-tiny", 0x136c_7e6d),
        ("dungeon-open", 0xffbf_68aa),
        ("dungeon-rubble", 0x3629_a7f6),
        ("dungeon-caves", 0xc67c_e781),
        ("dungeon-maze", 0x20b9_ada3),
        ("dungeon-corridor", 0x04b6_135d),
        ("dungeon-unreachable", 0x3ddb_3104),
        ("dungeon-any", 0x7d06_bf13),
        ("dungeon-centre", 0x4232_7a06),
        ("dungeon-longest", 0x7da5_ea7a),
        ("dungeon-shut-in", 0x981f_b87d),
        ("dungeon-forks", 0x215a_8bd0),
        ("dungeon-near", 0x9a90_b722),
        ("dungeon", 0xfa57_ce3d),
        ("chimp-tiny", 0xaf68_83ac),
        ("chimp-open", 0x7d0d_1010),
        ("chimp-rubble", 0x386c_8989),
        ("chimp-maze", 0x2bc3_f1f5),
        ("chimp-corridor", 0xb1fe_ed7f),
        ("chimp-unreachable", 0xc879_8770),
        ("chimp-stone", 0x86d5_2c55),
        ("chimp-gates", 0x36ef_a9d8),
        ("chimp-ties", 0xb6aa_702f),
        ("chimp-extremes", 0x1474_6cf4),
        ("chimp-any", 0x4634_06c3),
        ("chimp-longest", 0x5859_f9e3),
        ("chimp-border", 0xe4c0_38f9),
        ("chimp-near", 0x3f3c_7f37),
        ("chimp", 0x70c9_0a92),
    ];
    assert_eq!(families(""), released.map(|(family, _)| family));
    for (family, expected) in released {
        let size = if family.starts_with("dungeon") {
            "3x6x7"
        } else {
            "8x11"
        };
        let options = [
            "--seed 1 --cases 3",
            &format!("--seed 2 --cases 20 --size {size}"),
        ];
        let text = options
            .map(|options| stdout(&format!("gen {family} {options}"), ""))
            .concat();
        assert_eq!(fnv_1a(&text), expected, "{family}");
    }
}

/// `-o` replaces an earlier release's program only if it has the same bytes. When the tuned code
/// changes, so do `TUNED_VERSION` and these hashes, and the README gets a line under "Upgrading".
#[test]
fn a_tuned_program_has_the_bytes_of_the_release_that_it_names() {
    for (problem, expected) in [("dungeon", 0xa4cd_83ae), ("chimp", 0x1e4e_81fe)] {
        let program = stdout(&format!("submit {problem} --tuned"), "");
        assert!(program.contains("spelunk 0.4.0:"));
        assert_eq!(fnv_1a(&program), expected, "{problem}");
    }
}

fn fnv_1a(text: &str) -> u32 {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811c_9dc5, mix)
}

#[test]
#[cfg(target_os = "linux")]
fn earlier_answers_are_written_before_a_large_case_takes_its_memory() {
    let script = r#"ulimit -c 0; ulimit -v 150000; exec "$0""#;
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", script, common::BINARY]);
    // There is enough after the size that nothing has to be read, which would flush them too.
    shell.write_stdin(format!("1 1 3\nS#E\n\n10000 5000 1\n{}", ".\n".repeat(100)));
    shell.assert().failure().stdout("Trapped!\n");
}
