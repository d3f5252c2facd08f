//! What web pages leave in a sample. It cannot be undone safely, so the message says what to do.

use crate::tuned::error::{Remark, Result};
use crate::tuned::reader::Reader;

const DOTS: &str = "dots: web pages put it in place of three or four of them, so retype those";
const DASHES: &str = "the terminator: web pages put it in place of --, so retype that";
const BACKSLASH: &str = "a cell: web pages put a backslash before $, * or #, so delete it";
const FENCE: &str = "no Markdown fence before the terminator: delete it";
const DAMAGE: [(&str, &str); 5] = [
    ("…", DOTS),
    ("–", DASHES),
    ("—", DASHES),
    ("\\", BACKSLASH),
    ("```", FENCE),
];

/// Rewords a refusal that points at a web page's damage, and says whether it did.
#[cold]
pub fn explain(remark: &mut Remark, reader: &mut Reader) -> Result<bool> {
    for (found, expected) in DAMAGE {
        if remark.place == reader.place() && reader.holds(0, found.as_bytes())? {
            remark.text = format!("found \"{found}\", expected {expected}");
            return Ok(true);
        }
    }
    Ok(false)
}
