//! Buffered answers, and messages that never overtake them.

use std::fmt::Display;
use std::io::{BufWriter, Result, Write};

const BUFFER_BYTES: usize = 64 * 1024;

pub struct Output<'a> {
    answers: BufWriter<&'a mut dyn Write>,
    messages: &'a mut dyn Write,
    input_name: &'a str,
}

impl<'a> Output<'a> {
    pub fn new(
        answers: &'a mut dyn Write,
        messages: &'a mut dyn Write,
        input_name: &'a str,
    ) -> Self {
        Output {
            answers: BufWriter::with_capacity(BUFFER_BYTES, answers),
            messages,
            input_name,
        }
    }

    #[inline]
    pub fn text(&mut self, text: &[u8]) -> Result<()> {
        self.answers.write_all(text)
    }

    /// `write!` takes as long as solving a small case.
    #[inline]
    pub fn number(&mut self, number: u32) -> Result<()> {
        if number >= 10 {
            self.number(number / 10)?;
        }
        let last_digit = (number % 10) as u8;
        self.text(&[b'0' + last_digit])
    }

    pub fn flush(&mut self) -> Result<()> {
        self.answers.flush()
    }

    /// Prints one line: the input's name, then `message`.
    pub fn report(&mut self, message: &dyn Display) -> Result<()> {
        self.flush()?;
        let line = format!("spelunk: {}{message}\n", self.input_name);
        // A message that cannot be written must not cost the answers after it.
        let _ = self.messages.write_all(line.as_bytes());
        Ok(())
    }
}
