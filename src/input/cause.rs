//! Rewords a refusal whose likely cause is a web page's damage, which cannot be undone safely.

use crate::judge::error::{Error, Result};
use crate::judge::reader::Reader;

const DAMAGE: [(&str, &str); 5] = [
    ("…", "dots: web pages put it in place of three or four of them, so retype those"),
    ("–", DASHES),
    ("—", DASHES),
    ("\\", "a cell: web pages put a backslash before $, * or #, so delete it"),
    ("```", "no Markdown fence before the terminator: delete it"),
];
const DASHES: &str = "the terminator: web pages put it in place of --, so retype that";

/// `error`, or a better one if it points at such damage. `reader` is where the error left it.
#[cold]
pub fn of(error: Box<Error>, reader: &mut Reader) -> Result<Box<Error>> {
    if matches!(&*error, Error::Refused(remark) if remark.place == reader.place()) {
        for (found, expected) in DAMAGE {
            if reader.holds(0, found.as_bytes())? {
                return Ok(reader.place().refuse(&format!("\"{found}\""), expected));
            }
        }
    }
    Ok(error)
}
