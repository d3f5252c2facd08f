//! Decides which problem each case of a stream belongs to, and where the stream ends.
//!
//! A digit begins a dungeon, and anything else a map. A terminator ends its own problem, and
//! reading goes on only if the other problem plainly comes next. So one problem's file gives just
//! what a judge expects, and the two problems' files can be joined with `cat`.
//!
//! To the parser, any line that starts with `--` is the terminator. With text after them the dashes
//! may be a heading instead, `-- Sample 2 --`, and they are one if a case is seen below them.
//! A damaged case may not be seen, so whatever such dashes cut off draws a warning.

use super::ahead::{
    begins_like_size, block_has, is_bare_terminator, is_dungeon_cell, is_dungeon_end,
    is_only_in_maps, line_ends, lone_number, plainly_starts,
};
use super::cause::{self, Opening};
use super::solvers::Solvers;
use super::{Rules, hidden, title};
use crate::case::Problem;
use crate::judge::cases::Found;
use crate::judge::chimp::cell::WALL;
use crate::judge::chimp::parse::{TERMINATOR, is_terminator};
use crate::judge::error::{Error, Fault, Result};
use crate::judge::reader::{Reader, Symbol};
use std::io;

const REST_IGNORED: &str =
    "ignoring the rest, which follows a terminator (several files can be passed as arguments)";

/// What was read last.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    Nothing,
    Case(Problem),
    Terminator,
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
                lone_number: lone_number(reader)?,
            };
        }
        while let Symbol::Char(first) = reader.skip_space()? {
            if first == b'-' {
                self.check_dashes(reader)?;
            }
            let problem = self.recognise(reader, first)?;
            if self.is_trailer(problem, reader)? {
                warn_rest_ignored(reader)?;
                break;
            }
            let found = self.read_as(problem, first, reader, solvers)?;
            self.opening = Opening::default();
            if found == Found::Case {
                self.last = Last::Case(problem);
                return Ok(Some(problem));
            }
            if self.rules.only.is_some() || self.rules.typed {
                self.stop(problem, reader)?;
                break;
            }
            self.last = Last::Terminator;
            self.ended.push(problem);
        }
        Ok(None)
    }

    /// Refuses `--` with text after it, if that is a heading.
    #[cold]
    fn check_dashes(&self, reader: &mut Reader) -> Result<()> {
        if !is_terminator(reader, 0)? || is_bare_terminator(reader, 0)? {
            return Ok(());
        }
        let is_heading = match self.last {
            // Here it would have been skipped, if it were plainly a title.
            Last::Nothing => true,
            // Here it is ignored, as any heading is.
            Last::Terminator => false,
            // To look below would be to wait for someone who may have finished.
            Last::Case(_) if self.rules.typed => false,
            // `cat` joins a size to a terminator that has no line end.
            Last::Case(_) if hidden::dungeon_starts(reader, TERMINATOR.len())? => false,
            Last::Case(_) => hidden::rest_may_have_case(reader)?,
        };
        if is_heading {
            return title::refuse_dashes(reader);
        }
        Ok(())
    }

    /// Ends the run at the terminator just read. To look past a bare one might mean waiting for
    /// more input, so that is done only if the rules ask.
    #[cold]
    fn stop(&self, problem: Problem, reader: &mut Reader) -> Result<()> {
        let may_be_heading = problem == Problem::Chimp && !line_ends(reader, 0)?;
        if !may_be_heading && !self.rules.warns_of_any_rest {
            return Ok(());
        }
        match reader.skip_space() {
            Ok(Symbol::End) => Ok(()),
            // What is ignored refuses no file, even if it is unreadable.
            _ => Ok(warn_rest_ignored(reader)?),
        }
    }

    /// A signed size, left-over rows and rows with no size are all best refused as a dungeon.
    fn recognise(&self, reader: &mut Reader, first: u8) -> Result<Problem> {
        if let Some(problem) = self.rules.only {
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

    /// Whether what comes next is to be ignored, as the submissions ignore it.
    fn is_trailer(&self, problem: Problem, reader: &mut Reader) -> Result<bool> {
        if self.ended.contains(&problem) {
            return Ok(true);
        }
        Ok(self.last == Last::Terminator && !plainly_starts(problem, reader)?)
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
        let mut found = no_title.and_then(|()| match problem {
            Problem::Chimp if self.opening.is_below_title => solvers.read_map_below_title(reader),
            _ => solvers.read(problem, reader),
        });
        if let Err(error) = &mut found
            && let Error::Refused(remark, fault) = &mut **error
        {
            let opening = self.opening;
            let is_damage = cause::damage(remark, reader)?;
            match (*fault, problem) {
                _ if is_damage => {}
                (Fault::Size, Problem::Dungeon) => {
                    cause::bad_size(remark, reader, first, opening, self.rules.only.is_none())?
                }
                (Fault::Size, Problem::Chimp) => {
                    cause::small_map(remark, reader, opening, solvers.size(problem))?
                }
                (Fault::Other, Problem::Chimp) if is_parsed => {
                    cause::heading(remark, reader, first, solvers.size(problem))
                }
                (Fault::Other, _) => {}
            }
            cause::count_of_cases(remark, opening);
        }
        found
    }
}

/// Says that all from here on is ignored.
fn warn_rest_ignored(reader: &mut Reader) -> io::Result<()> {
    reader.output.report(&reader.place().warn(REST_IGNORED))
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
