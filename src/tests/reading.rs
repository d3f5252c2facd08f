//! Reading gives the same results however the input is cut up, and survives any damage to it.
//!
//! Input that comes a byte at a time never reaches the parsers' vector paths, and input that comes
//! whole mostly does, so these also test the one against the other.

use super::*;

/// Gives its bytes in pieces, each after an interruption.
struct Pieces<'a, F> {
    bytes: &'a [u8],
    next_length: F,
    interrupted: bool,
}

impl<F: FnMut() -> usize> Read for Pieces<'_, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupted ^= true;
        if self.interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let length = (self.next_length)().min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

pub fn bytewise(bytes: &[u8]) -> Run {
    run(Pieces {
        bytes,
        next_length: || 1,
        interrupted: false,
    })
}

pub struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("it broke"))
    }
}

/// Both problems and both terminators, with rows under, at and over a vector's width.
fn mixed_stream() -> (String, String) {
    let make = |name, size| {
        (families().find(|family| family.name == name).unwrap().make)(&mut Random::new(1), size)
    };
    let cases = [
        make("dungeon-rubble", [2, 2, 3]),
        make("chimp-rubble", [1, 4, 5]),
        make("dungeon-rubble", [2, 2, 31]),
        make("dungeon-open", [1, 2, 34]),
        make("dungeon-open", [2, 1, 2]),
        make("chimp-gates", [1, 3, 36]),
        make("chimp-stone", [1, 3, 33]),
    ];
    let text = |cases: &[Case]| cases.iter().map(shown).collect::<String>();
    let answers = cases
        .iter()
        .map(|case| answer_line(case.problem, reference(case)) + "\n")
        .collect();
    (
        format!("{}0 0 0\n{}--\n", text(&cases[..5]), text(&cases[5..])),
        answers,
    )
}

pub fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let line_ends = [
        "\n",
        "\r\n",
        "\r\r\n",
        "\r",
        " \n",
        " \t\r\n",
        "\n  ",
        "\u{a0}\n\u{a0}",
    ];
    let mut forms: Vec<Vec<u8>> = line_ends
        .iter()
        .map(|end| text.replace('\n', end).into())
        .collect();
    forms.extend(
        [
            format!("\u{feff}{text}\x1a"),
            format!("{}\x1a\r\n", text.trim_end()),
        ]
        .map(Vec::from),
    );
    forms.extend(
        [
            text.trim_end(),
            text.trim_end_matches(['\n', '-']),
            &text.replace("\n\n", "\n\n \n\n"),
        ]
        .map(Vec::from),
    );
    forms.push(
        text.replace("\n\n0 0 0", "\n0 0 0")
            .replace("\n\n--", "\n--")
            .replace("\n0 0 0\n", "\n0 0 0\n\u{feff}")
            .into(),
    );
    forms.push(
        text.bytes()
            .flat_map(|byte| {
                if byte == b'\n' {
                    vec![0xa0, byte]
                } else {
                    vec![byte]
                }
            })
            .collect(),
    );
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        forms.push(utf16(&text.replace('\n', "\u{a0}\r\n"), unit));
    }
    forms
}

#[test]
fn every_saved_form_gives_the_same_answers_split_anywhere() {
    let (text, answers) = mixed_stream();
    let expected = Run {
        answers,
        messages: String::new(),
        ending: Ending::Complete,
    };
    for form in saved_forms(&text) {
        assert_eq!(bytewise(&form), expected, "{}", form.escape_ascii());
        for (head, tail) in (0..=form.len()).map(|at| form.split_at(at)) {
            assert_eq!(
                run(head.chain(tail)),
                expected,
                "{} | {}",
                head.escape_ascii(),
                tail.escape_ascii()
            );
        }
    }
}

#[test]
fn every_prefix_keeps_the_earlier_answers() {
    let (text, answers) = mixed_stream();
    for form in saved_forms(&text) {
        let mut answered = 0;
        for prefix in (0..=form.len()).map(|end| &form[..end]) {
            let run = run(prefix);
            assert!(
                run.answers.lines().count() >= answered,
                "{}",
                prefix.escape_ascii()
            );
            assert!(answers.starts_with(&run.answers), "{run:?}");
            assert!(run.ending == Ending::Complete || !run.messages.is_empty());
            if run.ending == Ending::Complete {
                answered = run.answers.lines().count().saturating_sub(1);
            }
        }
    }
}

#[test]
fn damaged_input_gives_the_same_answers_and_messages_however_it_arrives() {
    let (mut random, forms) = (Random::new(1), saved_forms(&mixed_stream().0));
    let (mut refused, mut warned) = (0, 0);
    for round in 0..12_000 {
        let mut text = forms[if round % 2 == 0 {
            0
        } else {
            random.below(forms.len())
        }]
        .clone();
        for _ in 0..random.between(1, 2) {
            let (at, any) = (random.below(text.len()), random.below(256) as u8);
            let likely = random.pick(b"\n\n\r \t#.SEse*$AZ0019-+\x1a\x1b\xc2");
            match random.below(4) {
                0 => text.insert(at, likely),
                1 => text[at] = likely,
                2 => text[at] = any,
                _ => drop(text.remove(at)),
            }
        }
        if round % 10 == 0 {
            text.extend(b"Output\n4\n");
        }
        let whole = run(&text[..]);
        assert_eq!(whole, bytewise(&text), "{}", text.escape_ascii());
        assert!(
            !whole
                .messages
                .contains(|c: char| c.is_control() && c != '\n'),
            "{whole:?}"
        );
        let errors = whole
            .messages
            .lines()
            .filter(|line| !line.contains(": warning: "))
            .count();
        assert_eq!(
            errors,
            usize::from(whole.ending == Ending::Refused),
            "{whole:?}"
        );
        refused += errors;
        warned += usize::from(whole.messages.contains(": warning: "));
    }
    assert_reached("a refusal", refused);
    assert_reached("a warning", warned);
}

#[test]
fn lines_and_columns_stay_right_over_many_buffers() {
    let rows = "1 2 2\nS.\n#E\n\n*#*\n*$*\n***\n\n".repeat(20_000);
    let flat = "1 2 2 S. #E ".repeat(30_000);
    let messages = run(format!("{rows}{flat}1 1 3 S?E").as_bytes()).messages;
    assert!(
        messages.starts_with("spelunk: in:160001:360008: case 70001: "),
        "{messages}"
    );
}

/// Notes the room that it was offered, and fails if it is read again after its end.
#[derive(Default)]
struct Watched<'a> {
    bytes: Option<&'a [u8]>,
    given: usize,
    most_room: usize,
    /// For each read, where in a cache line it would put the input's first byte.
    places: Vec<usize>,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.most_room = self.most_room.max(buffer.len());
        self.places
            .push(buffer.as_ptr().addr().wrapping_sub(self.given) % 64);
        let length = self
            .bytes
            .as_mut()
            .expect("no read after the end")
            .read(buffer)?;
        self.bytes = self.bytes.filter(|_| length > 0);
        self.given += length;
        Ok(length)
    }
}

#[test]
fn the_buffer_does_not_grow_with_the_cases_and_the_end_is_read_once() {
    let text = "1 2 2\nS.\n#E\n\n*#*\n*$*\n***\n\n".repeat(100_000);
    for (text, answers) in [(&*text, 200_000), ("", 0)] {
        let mut source = Watched {
            bytes: Some(text.as_bytes()),
            ..Watched::default()
        };
        assert_eq!(run(&mut source).answers.lines().count(), answers);
        assert!(source.most_room <= 1 << 18);
    }
}

#[test]
fn utf16_is_answered_as_it_arrives() {
    let text = utf16(&"1 1 3 S#E\n".repeat(100_000), u16::to_le_bytes);
    let mut unread = &text[..];
    let first = |cases: &mut input::Cases| cases.next_checked().map(drop);
    let (rules, sink) = (Rules::default(), &mut io::sink());
    let ending = input::read("in", Ok(&mut unread), rules, sink, &mut io::sink(), first);
    assert_eq!(ending.unwrap(), Ending::Complete);
    assert!(text.len() - unread.len() < 1 << 16);

    let with_half_a_unit = run(text.chain(&b"1"[..]));
    assert_eq!(with_half_a_unit.answers, "Trapped!\n".repeat(100_000));
    assert_eq!(with_half_a_unit.ending, Ending::Refused);
    let broken = run(b"\xff\xfe1".chain(Broken));
    assert_eq!(broken.messages, "spelunk: in: cannot read: it broke\n");
}

#[test]
fn each_byte_keeps_its_place_in_a_cache_line() {
    let text = "1 2 2\nS.\n#E\n\n*#*\n*$*\n***\n\n".repeat(100_000);
    let mut source = Watched {
        bytes: Some(text.as_bytes()),
        ..Watched::default()
    };
    assert_eq!(run(&mut source).answers.lines().count(), 200_000);
    // The first read looks for UTF-16, in a buffer of its own.
    assert!(source.places.len() > 10 && source.places[1..].iter().all(|&place| place == 0));
}

#[test]
fn a_terminator_ends_the_run_with_no_further_read() {
    let (room, map) = ("1 1 2\nSE\n0 0 0", "*#*\n*$*\n***\n--");
    let typed = Rules {
        typed: true,
        ..Rules::default()
    };
    for (rules, text) in [
        (Rules::only(Problem::Dungeon), room),
        (Rules::only(Problem::Chimp), map),
        (typed, room),
        (typed, map),
    ] {
        // Only the end of their line shows that dashes are no heading.
        let blank = if text == map { " \n" } else { " " };
        for end in ["\n", "\r", blank] {
            let run = run_with(rules, text.as_bytes().chain(end.as_bytes()).chain(Broken));
            assert_eq!((run.answers.lines().count(), &*run.messages), (1, ""));
        }
    }
}

#[test]
fn at_a_terminal_dashes_with_text_end_the_run_at_once_with_one_message() {
    let room = ("1 1 2\nSE\n\n", "Escaped in 1 minute(s).\n");
    let map = ("*#*\n*$*\n***\n", "0\n");
    let ignored = ("4:4: case 2: warning: ignoring the rest", Ending::Complete);
    let refused = ("it looks like a heading", Ending::Refused);
    for (only, (case, answer), (message, ending)) in [
        (None, map, ignored),
        (None, room, ignored),
        (Some(Problem::Chimp), map, ignored),
        (Some(Problem::Dungeon), room, refused),
    ] {
        let typed = Rules {
            only,
            typed: true,
            ..Rules::default()
        };
        let text = format!("{case}-- Sample 2 --\n");
        let run = run_with(typed, text.as_bytes().chain(Broken));
        assert_eq!((&*run.answers, run.ending), (answer, ending));
        assert_eq!(run.messages.lines().count(), 1, "{run:?}");
        assert!(run.messages.contains(message), "{run:?}");
    }
}

#[test]
fn a_read_error_keeps_earlier_answers_and_answers_no_half_read_map() {
    let run = run(b"1 1 2\nSE\n*#*\n*$*\n***\n".chain(Broken));
    assert_eq!(run.answers, "Escaped in 1 minute(s).\n");
    assert_eq!(
        (&*run.messages, run.ending),
        ("spelunk: in: cannot read: it broke\n", Ending::Refused)
    );
}

#[test]
fn endless_input_with_no_case_is_refused() {
    for (start, repeated, cause) in [
        ("", "\n", "blanks in a row"),
        ("1 1 2\nS", " ", "blanks in a row"),
        ("3 2 2\nSE\n", " ", "blanks in a row"),
        ("3 2 2\nSE\n", ".", "the row to end"),
        ("--", " ", "blanks in a row"),
        ("*#*\n*$*\n***\n-- x\n", "y\n", "too much text"),
        ("*#*\n*$*\n***\n-- x\n", "ABC\n", "too much text"),
        ("*#*\n*$*\n***\n-- x\n", "1 ", "too much text"),
        ("0 0 0\n", "y\n", "too much text"),
        ("", "0", "the number of levels"),
        ("", "*", "a row wider than 10000"),
        ("", "A", "a row wider than 10000"),
        ("", "***\n", "row 10001 of a map"),
        ("", "\0", "one of * ."),
        ("", "y\n", "only 5 lines of title"),
        ("1 1 2\n", ".", "the row to end"),
        ("1 1 2 SE\n", "###\n", "rows left over"),
        ("1 1 2 SE\n", "#", "rows left over"),
    ] {
        // More than any limit. Reading to the end of it is an error of another kind.
        let endless = repeated.repeat(12_000_000 / repeated.len());
        let run = run(start.as_bytes().chain(endless.as_bytes()).chain(Broken));
        assert!(
            run.ending == Ending::Refused && run.messages.contains(cause),
            "{repeated:?}: {run:?}"
        );
    }
}
