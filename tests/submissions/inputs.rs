//! What the submissions are tried on, and what they must print.

use crate::common::{entries, families, root, stdout};
use std::fs;
use std::sync::LazyLock;

pub struct Trial {
    pub input: Vec<u8>,
    pub answers: String,
}

/// Inputs that the binary accepts, with its answers. They are made once for all of the tests.
pub fn accepted(problem: &str) -> &'static [Trial] {
    static DUNGEON: LazyLock<Vec<Trial>> = LazyLock::new(|| {
        let odd = "1\n2\n2\ns .\n# e\n\n0 0 0\n";
        answered("dungeon", ["4x5x6", "3x4x65", "2x70x3"], odd)
    });
    static CHIMP: LazyLock<Vec<Trial>> = LazyLock::new(|| {
        let odd = " *A***\n *94$*\n *****\n\n***\n*$*\n***\n--\n";
        answered("chimp", ["9x12", "5x65", "30x30"], odd)
    });
    match problem {
        "dungeon" => &DUNGEON,
        _ => &CHIMP,
    }
}

/// Every family at full size and at `sizes`, a file laid out oddly, and the samples.
fn answered(problem: &str, sizes: [&str; 3], odd: &str) -> Vec<Trial> {
    let generate = |arguments: String| Vec::from(stdout(&format!("gen {arguments}"), ""));
    let mut inputs = samples(problem);
    for family in families(problem) {
        inputs.push(generate(format!("{family} --seed 1 --cases 3")));
        for size in sizes {
            inputs.push(generate(format!(
                "{family} --seed 2 --cases 100 --size {size}"
            )));
        }
    }
    let mixture = stdout(&format!("gen {problem} --seed 2 --size {}", sizes[0]), "");
    inputs.push(odd.into());
    inputs.extend(saved_loosely(odd));
    inputs.extend(saved_loosely(&mixture));

    let answer = |input: Vec<u8>| Trial {
        answers: stdout(&format!("--problem {problem}"), input.clone()),
        input,
    };
    inputs.into_iter().map(answer).collect()
}

/// What the binary refuses and every submission answers: a size with its levels and rows swapped,
/// maps whose cells break the statement, and a NUL after the terminator.
pub fn irregular(problem: &str) -> Vec<Trial> {
    let swapped = "3 2 2\n#.\n##\nS.\n\n#E\n#.\n##\n\n0 0 0\n";
    let maps = "*****\n*A9$*\n*****\n\n*#*\n.5.\n*$*\n\n\
                ***#***\n*$308$*\n*******\n\n*#*\n*.*\n***\n--\n";
    let (file, answers) = match problem {
        "dungeon" => (swapped, "Escaped in 2 minute(s).\n"),
        _ => (maps, "0\n5\n3\nIMPOSSIBLE\n"),
    };
    let mut inputs = saved_loosely(file);
    inputs.push(file.into());
    inputs.push(format!("{}\0", file.trim_end()).into());
    let answered = |input: &Vec<u8>| trial(&[input], answers);
    inputs.iter().map(answered).collect()
}

fn saved_loosely(clean: &str) -> Vec<Vec<u8>> {
    let (unterminated, terminator) = clean.trim_end().rsplit_once('\n').unwrap();
    let mut files = vec![
        format!("\u{feff}\n{}", clean.replace("\n\n", "\n\n \n\n")),
        unterminated.trim_end().into(),
        clean.repeat(2),
    ];
    // Anything may follow a terminator on its line, even straight below the last row.
    let terminated = format!("{}\n{terminator}", unterminated.trim_end());
    files.extend(["*/", "-", "</pre>\n"].map(|rest| terminated.clone() + rest));
    files.extend(["\r\n", "\r\r\n", "\r", " \t\n"].map(|end| clean.replace('\n', end)));
    files.into_iter().map(Vec::from).collect()
}

/// The samples named for a problem. A submission need not read UTF-16, so it gets those as UTF-8.
fn samples(problem: &str) -> Vec<Vec<u8>> {
    let mut inputs = Vec::new();
    for path in entries(&root().join("samples")) {
        let name = path.file_name().unwrap().to_string_lossy();
        if name.starts_with(problem) && name.ends_with(".in") {
            inputs.push(as_utf8(fs::read(&path).unwrap()));
        }
    }
    inputs
}

fn as_utf8(bytes: Vec<u8>) -> Vec<u8> {
    let Some(utf16) = bytes.strip_prefix(b"\xff\xfe") else {
        return bytes;
    };
    let (pairs, _) = utf16.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(u16::from_le_bytes).collect();
    String::from_utf16(&units).unwrap().into()
}

/// What the binary would refuse or warn of, and the answers that a short program gives to it.
pub fn untidy(problem: &str) -> Vec<Trial> {
    if problem == "dungeon" {
        return untidy_endings(b"1 2 2\nS.\n#E\n\n", b"0 0 0", "Escaped in 2 minute(s).\n");
    }
    let mut trials = untidy_endings(b"*A***\n*94$*\n*****\n\n", b"--", "4\n");
    let maps = [
        ("*#***\n*.****\n*.2$*\n*****\n\n--\n", "2\n"),
        ("*#***\n*.\n*.2$*\n*****\n\n--\n", "2\n"),
        ("*#*\n*..$\n***\n\n--\n", "IMPOSSIBLE\n"),
        ("*#*\n*$*\n***\n\r*A***\n*94$*\n*****\n\n--\n", "0\n4\n"),
        (
            "*#*\r*$*\r\r\n***\r\r\r\n*A***\r\n*94$*\n*****\r\r--\r",
            "0\n4\n",
        ),
        ("**#**\n*\u{e9}3**\n*\u{124}5$*\n*****\n\n--\n", "8\n"),
    ];
    for (input, answers) in maps {
        trials.push(trial(&[input.as_bytes()], answers));
    }
    for unknown in [b',', b'-', b' ', b'a', b':', 0, 0x80, 0xff] {
        let parts: [&[u8]; 3] = [b"*#***\n*", &[unknown], b".$*\n*****\n\n--\n"];
        trials.push(trial(&parts, "IMPOSSIBLE\n"));
    }
    trials
}

fn untidy_endings(case: &[u8], terminator: &[u8], answer: &str) -> Vec<Trial> {
    vec![
        trial(&[case], answer),
        trial(&[case, b"\x1a"], answer),
        trial(&[case, b"0"], answer),
        trial(&[case, b"0\n", case], answer),
        trial(&[case, terminator, b"\xff\0"], answer),
        trial(&[case, terminator, b"\n\xfe\n", case], answer),
    ]
}

fn trial(parts: &[&[u8]], answers: &str) -> Trial {
    Trial {
        input: parts.concat(),
        answers: answers.into(),
    }
}
