//! `--strict`: lets a file through only as far as it is, byte for byte, what its statement describes.
//!
//! This stands in front of the usual reader, which so gets whole, legal cases and then the end. It
//! checks the layout; the rules for sizes and cells are in `case`.

use crate::case::{Case, Point, Problem};
use crate::judge::error::{Error, Place, Result};
use std::collections::VecDeque;
use std::io::{self, BufReader, Bytes, Read};
use std::iter::Peekable;

pub struct Strict<R: Read> {
    source: Peekable<Bytes<BufReader<R>>>,
    place: Place,
    problem: Option<Problem>,
    checked: VecDeque<u8>,
    /// The first deviation, once the cases before it have been let through.
    pub deviation: Option<Box<Error>>,
}

impl<R: Read> Read for Strict<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.checked.is_empty() {
            match self.case() {
                Ok(case) => self.checked.extend(case.iter().flat_map(Case::text)),
                Err(error) => self.deviation = Some(error),
            }
        }
        self.checked.read(buffer)
    }
}

impl<R: Read> Strict<R> {
    pub fn new(source: R, problem: Option<Problem>) -> Self {
        let (source, place) = (
            BufReader::new(source).bytes().peekable(),
            Place {
                case: 0,
                line: 1,
                column: 1,
            },
        );
        Strict {
            source,
            place,
            problem,
            checked: VecDeque::new(),
            deviation: None,
        }
    }

    /// The next case, or nothing at the terminator.
    fn case(&mut self) -> Result<Option<Case>> {
        self.place.case += 1;
        let (start, first) = (self.place, self.peek()?);
        let looks_like = match first {
            Some(b'0'..=b'9') => Problem::Dungeon,
            Some(b'!'..=b'~') => Problem::Chimp,
            _ => return Err(self.unexpected("a case or the terminator")),
        };
        let problem = *self.problem.get_or_insert(looks_like);
        if first == Some(problem.terminator()[0]) {
            let rule = format!("the terminator \"{}\"", problem.terminator().escape_ascii());
            problem
                .terminator()
                .iter()
                .try_for_each(|&byte| self.expect(byte, &rule))?;
            return self.peek()?.map_or(Ok(None), |_| {
                Err(self.unexpected("nothing after the terminator"))
            });
        } else if looks_like != problem {
            let what = if problem == Problem::Dungeon {
                "a dungeon's size"
            } else {
                "a map"
            };
            return Err(self.unexpected(&format!(
                "{what} or the terminator: a file holds one problem"
            )));
        }

        let mut case = Case {
            problem,
            size: problem.least_size(),
            cells: Vec::new(),
        };
        let layout = if problem == Problem::Dungeon {
            self.dungeon(&mut case)
        } else {
            self.map(&mut case)
        };
        // A wrong cell may come before the place where the layout went wrong. Whether the last row
        // read is a map's border, and whether anything is missing, is then not known.
        let known = match (&layout, problem) {
            (Err(_), Problem::Chimp) if case.size[1] > 1 => (case.size[1] - 1) * case.size[2],
            _ => case.cells.len(),
        };
        case.cells.resize(case.size.iter().product(), b'#');
        let flaw = case.flaw().filter(|flaw| {
            flaw.point
                .map_or(layout.is_ok(), |point| case.offset(point) < known)
        });
        let Some(flaw) = flaw else {
            return layout.map(|()| Some(case));
        };
        let place = flaw.point.map_or(start, |[level, row, col]| {
            let lines_above =
                usize::from(problem == Problem::Dungeon) + level * (case.size[1] + 1) + row;
            Place {
                line: start.line + lines_above as u64,
                column: col as u64 + 1,
                ..start
            }
        });
        Err(place.refuse(&flaw.found, flaw.expected))
    }

    fn dungeon(&mut self, case: &mut Case) -> Result<()> {
        case.size = self.size()?;
        let [levels, rows, cols] = case.size;
        for _ in 0..levels {
            for _ in 0..rows {
                self.row(case, cols, cols, "as the size says")?;
            }
            self.expect(b'\n', "one blank line after each level")?;
        }
        Ok(())
    }

    fn size(&mut self) -> Result<Point> {
        let (mut size, largest) = ([0; 3], Problem::Dungeon.largest_size());
        for (axis, (name, then)) in [("levels", b' '), ("rows", b' '), ("columns", b'\n')]
            .into_iter()
            .enumerate()
        {
            let (start, rule) = (
                self.place,
                format!("1 to {} {name}, as a plain number", largest[axis]),
            );
            let mut digits = String::new();
            while digits.len() < 20
                && let Some(digit) = self.take(|byte| byte.is_ascii_digit())?
            {
                digits.push(digit.into());
            }
            size[axis] = match digits.parse() {
                _ if digits.is_empty() => return Err(self.unexpected(&rule)),
                Ok(side) if side <= largest[axis] && !digits.starts_with('0') => side,
                _ => return Err(start.refuse(&digits, &rule)),
            };
            self.expect(
                then,
                "three numbers, one space apart, on a line of their own",
            )?;
        }
        Ok(size)
    }

    fn map(&mut self, case: &mut Case) -> Result<()> {
        let ([_, fewest_rows, fewest_cols], [_, most_rows, most_cols]) =
            (case.problem.least_size(), case.problem.largest_size());
        let top = self.row(case, fewest_cols, most_cols, "as the statement says");
        let cols = case.cells.len();
        case.size = [1, 1, cols];
        top?;
        while self.peek()? != Some(b'\n') || case.size[1] < fewest_rows {
            if case.size[1] == most_rows {
                return Err(
                    self.unexpected(&format!("a blank line: a map has at most {most_rows} rows"))
                );
            } else if self
                .peek()?
                .is_none_or(|byte| byte == b'-' || !byte.is_ascii_graphic())
            {
                return Err(self.unexpected(&format!(
                    "at least {fewest_rows} rows, and then one blank line"
                )));
            }
            case.size[1] += 1;
            self.row(case, cols, cols, "as the map's first row has")?;
        }
        self.expect(b'\n', "one blank line after each map")
    }

    fn row(&mut self, case: &mut Case, fewest: usize, most: usize, because: &str) -> Result<()> {
        let mut width = 0;
        while width < most
            && let Some(cell) = self.take(|byte| byte.is_ascii_graphic())?
        {
            case.cells.push(cell);
            width += 1;
        }
        if width < fewest || self.take(|byte| byte == b'\n')?.is_none() {
            let count = if fewest == most {
                format!("{most}")
            } else {
                format!("{fewest} to {most}")
            };
            return Err(self.unexpected(&format!("a row of width {count}, {because}, and then LF")));
        }
        Ok(())
    }

    fn expect(&mut self, wanted: u8, rule: &str) -> Result<()> {
        self.take(|byte| byte == wanted)?
            .map(drop)
            .ok_or_else(|| self.unexpected(rule))
    }

    /// Consumes the next byte if it is `wanted`.
    fn take(&mut self, wanted: impl Fn(u8) -> bool) -> Result<Option<u8>> {
        let byte = self.peek()?.filter(|&byte| wanted(byte));
        match byte {
            None => return Ok(None),
            Some(b'\n') => (self.place.line, self.place.column) = (self.place.line + 1, 1),
            Some(_) => self.place.column += 1,
        }
        self.source.next();
        Ok(byte)
    }

    fn peek(&mut self) -> Result<Option<u8>> {
        match self.source.next_if(io::Result::is_err) {
            Some(Err(error)) => Err(Box::new(Error::Read(error))),
            _ => Ok(self
                .source
                .peek()
                .and_then(|byte| byte.as_ref().ok().copied())),
        }
    }

    fn unexpected(&mut self, rule: &str) -> Box<Error> {
        let found = match self.peek() {
            Err(error) => return error,
            Ok(None) => "the end of the input",
            Ok(Some(b'\n')) if self.place.column == 1 => "a blank line",
            Ok(Some(b'\n')) => "the end of the line",
            Ok(Some(b'\r')) => "a CR (lines must end in LF alone)",
            Ok(Some(b' ' | b'\t')) => "a blank",
            Ok(Some(0xef | 0xfe | 0xff)) if (self.place.line, self.place.column) == (1, 1) => {
                "a byte order mark"
            }
            Ok(Some(byte)) => &format!("\"{}\"", byte.escape_ascii()),
        };
        self.place.refuse(found, rule)
    }
}
