//! Decides which problem each case of a stream belongs to, and where the stream ends.
//!
//! A digit begins a dungeon, and anything else a map. A terminator ends its own problem, and
//! reading goes on only if the other problem plainly comes next. So one problem's file gives just
//! what a judge expects, and the two problems' files can be joined with `cat`.
//!
//! Whatever else follows a terminator goes to `pass_over`, so that no case is lost unseen. To the
//! parser any line that starts with `--` is the terminator, so that takes in `-- Sample 2 --`.

use super::Rules;
use super::likely_cause::{self, Opening};
use super::lookahead::{
    begins_like_size, block_has, is_dungeon_cell, is_dungeon_end, is_lone_number, is_only_in_maps,
    line_ends, plainly_starts,
};
use super::pasted::{damage, find_case, title};
use super::solvers::Solvers;
use crate::case::Problem;
use crate::tuned::cases::Found;
use crate::tuned::chimp::cell::WALL;
use crate::tuned::error::{Error, Fault, Remark, Result};
use crate::tuned::reader::{Reader, Symbol};

const REST_IGNORED: &str = "warning: ignoring the rest, which follows a terminator";
const JOIN: &str = "the input to end; put a blank line in the terminator's place, \
    and delete any other text that is no case";
const APPENDED: &str = "the input to end; Windows PowerShell's >> appends UTF-16: \
    in an editor, remove what it added, and paste those cases above the terminator";
const AS_HEADING: &str = ", such as this line if it is a heading: its -- ends the input";

/// What was read last.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    Nothing,
    Case(Problem),
    Terminator,
    /// The maps' terminator, with text after it on its line. It may have been meant as a heading.
    DashesWithText,
}

pub struct Dispatcher {
    rules: Rules,
    last: Last,
    ended: Vec<Problem>,
    /// It is cleared once the first case or terminator has been read.
    opening: Opening,
}

impl Dispatcher {
    pub fn new(rules: Rules) -> Self {
        Dispatcher {
            rules,
            last: Last::Nothing,
            ended: Vec::new(),
            opening: Opening::default(),
        }
    }

    /// Reads the next case into its solver, passing over a terminator if the rules allow.
    #[inline(always)]
    pub fn read(&mut self, reader: &mut Reader, solvers: &mut Solvers) -> Result<Option<Problem>> {
        if self.last == Last::Nothing {
            reader.skip_space()?;
            self.opening = Opening {
                is_below_title: title::skip(reader)?,
                is_lone_number: is_lone_number(reader)?,
            };
            title::refuse_dashes(reader)?;
        }
        while let Symbol::Char(first) = reader.skip_space()? {
            let problem = self.recognise(reader, first)?;
            if self.ended.contains(&problem) {
                self.pass_over(reader)?;
                break;
            }
            let found = self.read_as(problem, first, reader, solvers)?;
            self.opening = Opening::default();
            if found == Found::Case {
                self.last = Last::Case(problem);
                return Ok(Some(problem));
            }
            if !self.goes_on_after(problem, reader)? {
                break;
            }
        }
        Ok(None)
    }

    /// Whether to read on after the terminator just read. If not, it deals with what is left.
    #[cold]
    fn goes_on_after(&mut self, problem: Problem, reader: &mut Reader) -> Result<bool> {
        self.ended.push(problem);
        self.last = match problem {
            Problem::Chimp if !line_ends(reader, 0)? => Last::DashesWithText,
            _ => Last::Terminator,
        };
        let must_stop = self.rules.only.is_some() || self.rules.typed;
        // To look past a terminator may mean waiting for more input, which a judge does not do.
        let looks_past = !must_stop || self.rules.checks_rest || self.last == Last::DashesWithText;
        if !looks_past || reader.skip_space()? == Symbol::End {
            return Ok(false);
        }
        if !must_stop && plainly_starts(problem.other(), reader)? {
            return Ok(true);
        }
        self.pass_over(reader)?;
        Ok(false)
    }

    /// Refuses the rest of the input if a case can be seen in it, and otherwise warns of it.
    #[cold]
    fn pass_over(&self, reader: &mut Reader) -> Result<()> {
        let place = reader.place();
        // To look would be to wait for someone who may have finished typing.
        if !self.rules.typed
            && let Some(seen) = find_case::in_rest(reader)?
        {
            let found = format!("{seen} in what follows a terminator");
            let is_heading = self.last == Last::DashesWithText;
            let example = if is_heading { AS_HEADING } else { "" };
            return Err(place.refuse(&found, &format!("{JOIN}{example}")));
        }
        if !self.rules.typed && find_case::has_text_after_nul(reader.buffered()) {
            return Err(place.refuse("text after a NUL in what follows a terminator", APPENDED));
        }
        let text = REST_IGNORED.into();
        Ok(reader.output.report(&Remark { place, text })?)
    }

    /// A signed size, left-over rows and rows with no size are all best refused as a dungeon.
    fn recognise(&self, reader: &mut Reader, first: u8) -> Result<Problem> {
        if let Some(problem) = self.rules.only {
            let begins_as_it_should = first.is_ascii_digit() == (problem == Problem::Dungeon);
            if !begins_as_it_should {
                likely_cause::refuse_other_problem(reader, problem)?;
            }
            return Ok(problem);
        }
        let is_dungeon = match first {
            b'0'..=b'9' => true,
            b'-' | b'+' => begins_like_size(reader, 0)?,
            WALL => false,
            _ if self.last == Last::Case(Problem::Dungeon) => !block_has(reader, is_only_in_maps)?,
            _ => are_dungeon_rows(reader)?,
        };
        Ok(if is_dungeon {
            Problem::Dungeon
        } else {
            Problem::Chimp
        })
    }

    /// Reads a case or a terminator, and adds the likely cause to a refusal.
    #[inline(always)]
    fn read_as(
        &self,
        problem: Problem,
        first: u8,
        reader: &mut Reader,
        solvers: &mut Solvers,
    ) -> Result<Found> {
        let no_title = title::refuse(reader, problem);
        let is_parsed = no_title.is_ok();
        let mut found = no_title.and_then(|()| solvers.read(problem, reader));
        if let Err(error) = &mut found
            && let Error::Refused(remark, fault) = &mut **error
        {
            let opening = self.opening;
            let is_damage = damage::explain(remark, reader)?;
            match (*fault, problem) {
                _ if is_damage => {}
                (Fault::Shape, Problem::Dungeon) if first.is_ascii_digit() => {
                    likely_cause::size_of_map(remark, reader, opening)?
                }
                (Fault::Shape, Problem::Dungeon) => {
                    likely_cause::bad_size(remark, first, opening, self.last == Last::Case(problem))
                }
                (Fault::Shape, Problem::Chimp) => {
                    likely_cause::bad_shape(remark, reader, opening, solvers.size(problem))?
                }
                (Fault::Other, Problem::Chimp) if is_parsed => {
                    likely_cause::heading(remark, reader, first, solvers.size(problem))
                }
                (Fault::Other, _) => {}
            }
            likely_cause::count_of_cases(remark, opening);
        }
        found
    }
}

#[cold]
fn are_dungeon_rows(reader: &mut Reader) -> Result<bool> {
    // The 0 is a terminator's.
    let is_foreign = |cell| !is_dungeon_cell(cell) && cell != b'0';
    if block_has(reader, is_foreign)? {
        return Ok(false);
    }
    // After a map, a block of only `#` and `.` is likelier another map.
    Ok(reader.case == 1 || block_has(reader, is_dungeon_end)?)
}
