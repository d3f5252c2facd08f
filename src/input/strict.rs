//! `--strict`: reads a file only as far as it is, byte for byte, what its statement describes.
//!
//! Each case is checked where it lies in the reader's buffer, and only then given to its parser.
//! The layout is checked here. The rules for sizes and cells are in `case`.

use super::check_map::place_of;
use super::cursor::Cursor;
use super::likely_cause;
use super::pasted::title;
use super::solvers::Solvers;
use crate::case::{Case, Point, Problem};
use crate::tuned::dungeon::size::MAX_DIGITS;
use crate::tuned::error::{Place, Result};
use crate::tuned::reader::Reader;
use std::ops::RangeInclusive;

pub struct Strict {
    /// The file's problem, once that is known.
    problem: Option<Problem>,
    /// The line on which the next case begins.
    next_line: u64,
}

impl Strict {
    pub fn new(problem: Option<Problem>) -> Self {
        Strict {
            problem,
            next_line: 1,
        }
    }

    /// Reads the next case into its solver, or reads the terminator.
    #[inline(never)]
    pub fn read(&mut self, reader: &mut Reader, solvers: &mut Solvers) -> Result<Option<Problem>> {
        // A parser may stop short of the line ends that close its case.
        while reader.place().line < self.next_line {
            reader.advance_lines(1, 1);
        }
        title::refuse_strictly(reader)?;
        let has_leading_zero =
            reader.holds(0, b"0")? && matches!(reader.byte(1)?, Some(b'0'..=b'9'));
        let mut cursor = Cursor::new(reader);
        let first = cursor.peek()?;
        let looks_like = match first {
            Some(byte) if byte.is_ascii_digit() => Problem::Dungeon,
            Some(byte) if byte.is_ascii_graphic() => Problem::Chimp,
            _ => return Err(cursor.unexpected("a case or the terminator")),
        };
        let problem = *self.problem.get_or_insert(looks_like);
        if first == problem.terminator().bytes().next() && !has_leading_zero {
            terminator(&mut cursor, problem)?;
            return Ok(None);
        }
        if looks_like != problem {
            likely_cause::refuse_other_problem(reader, problem)?;
            let start = likely_cause::start_of(problem);
            let rule = format!("{start} or the terminator: a file holds one problem");
            return Err(Cursor::new(reader).unexpected(&rule));
        }
        case(&mut cursor, problem)?;
        self.next_line = cursor.place.line;
        solvers.read(problem, reader)?;
        Ok(Some(problem))
    }
}

fn terminator(cursor: &mut Cursor, problem: Problem) -> Result<()> {
    let terminator = problem.terminator();
    let rule = format!("the terminator {terminator:?}");
    for byte in terminator.bytes() {
        cursor.expect(byte, &rule)?;
    }
    match cursor.peek()? {
        None => Ok(()),
        Some(_) => Err(cursor.unexpected("nothing after the terminator")),
    }
}

/// Refuses whichever comes first: a wrong cell, or a fault in the layout.
fn case(cursor: &mut Cursor, problem: Problem) -> Result<()> {
    let start = cursor.place;
    let mut case = Case {
        problem,
        size: problem.least_size(),
        cells: Vec::new(),
    };
    let layout = match problem {
        Problem::Dungeon => dungeon(cursor, &mut case),
        Problem::Chimp => map(cursor, &mut case),
    };

    // If a map broke off, it is not known whether its last row was meant as the border.
    let [_, rows, cols] = case.size;
    let has_doubtful_row = layout.is_err() && problem == Problem::Chimp && rows > 1;
    let known_cells = if has_doubtful_row {
        (rows - 1) * cols
    } else {
        case.cells.len()
    };
    case.cells.resize(case.size.iter().product(), b'#');

    let Some(flaw) = case.flaw() else {
        return layout;
    };
    // A dungeon's levels are below its size, and each has a blank line.
    let corner = |[level, ..]: Point| {
        let size_lines = usize::from(problem == Problem::Dungeon);
        let line = start.line + (size_lines + level * (rows + 1)) as u64;
        Place { line, ..start }
    };
    let place = match flaw.point {
        Some(point) if case.offset(point) < known_cells => place_of(point, corner(point)),
        None if layout.is_ok() => start,
        _ => return layout,
    };
    let causes = match problem {
        Problem::Dungeon if flaw.point.is_none() => "; the size may be too small",
        Problem::Dungeon => "",
        Problem::Chimp => likely_cause::NOT_WHOLE,
    };
    Err(place.refuse(&flaw.found, &format!("{}{causes}", flaw.expected)))
}

fn dungeon(cursor: &mut Cursor, case: &mut Case) -> Result<()> {
    let [most_levels, most_rows, most_cols] = case.problem.largest_size();
    let levels = side(cursor, "levels", most_levels, b' ')?;
    let rows = side(cursor, "rows", most_rows, b' ')?;
    let cols = side(cursor, "columns", most_cols, b'\n')?;
    case.size = [levels, rows, cols];
    for _ in 0..levels {
        for _ in 0..rows {
            row(cursor, case, cols..=cols, "as the size says")?;
        }
        cursor.expect(b'\n', "one blank line after each level")?;
    }
    Ok(())
}

/// One number of a size, and the byte that must follow it.
fn side(cursor: &mut Cursor, name: &str, most: usize, then: u8) -> Result<usize> {
    let start = cursor.place;
    let rule = || format!("1 to {most} {name}, as a plain number");
    let mut digits = String::new();
    while digits.len() < MAX_DIGITS
        && let Some(digit) = cursor.take(u8::is_ascii_digit)?
    {
        digits.push(digit.into());
    }
    let side = match digits.parse() {
        _ if digits.is_empty() => return Err(cursor.unexpected(&rule())),
        _ if digits.len() > 1 && digits.starts_with('0') => {
            return Err(start.refuse(&digits, "a number with no leading zero"));
        }
        Ok(side) if (1..=most).contains(&side) => side,
        _ => return Err(start.refuse(&digits, &rule())),
    };
    cursor.expect(
        then,
        "three numbers, one space apart, on a line of their own",
    )?;
    Ok(side)
}

fn map(cursor: &mut Cursor, case: &mut Case) -> Result<()> {
    let [_, fewest_rows, fewest_cols] = case.problem.least_size();
    let [_, most_rows, most_cols] = case.problem.largest_size();
    let top = row(
        cursor,
        case,
        fewest_cols..=most_cols,
        "as the statement says",
    );
    let cols = case.cells.len();
    case.size = [1, 1, cols];
    top?;
    let starts_row = |byte: u8| byte.is_ascii_graphic() && byte != b'-';
    while cursor.peek()?.is_some_and(starts_row) {
        if case.size[1] == most_rows {
            let rule = format!("a blank line: a map has at most {most_rows} rows");
            return Err(cursor.unexpected(&rule));
        }
        case.size[1] += 1;
        row(cursor, case, cols..=cols, "as the map's first row has")?;
    }
    if case.size[1] < fewest_rows {
        return Err(cursor.unexpected(&format!("at least {fewest_rows} rows")));
    }
    cursor.expect(b'\n', "one blank line after each map")
}

fn row(
    cursor: &mut Cursor,
    case: &mut Case,
    widths: RangeInclusive<usize>,
    because: &str,
) -> Result<()> {
    let (fewest, most) = widths.into_inner();
    let mut width = 0;
    while width < most
        && let Some(cell) = cursor.take(u8::is_ascii_graphic)?
    {
        case.cells.push(cell);
        width += 1;
    }
    if width >= fewest && cursor.take(|&byte| byte == b'\n')?.is_some() {
        return Ok(());
    }
    let widths = if fewest == most {
        most.to_string()
    } else {
        format!("{fewest} to {most}")
    };
    let rule = format!("a row of width {widths}, {because}, and then LF");
    Err(cursor.unexpected(&rule))
}
