//! A titled part of one level.

use super::marks::{Ink, Mark};
use std::ops::Range;

#[derive(Clone)]
pub struct Panel<'a> {
    title: String,
    level: &'a [Mark],
    level_cols: usize,
    rows: Range<usize>,
    cols: Range<usize>,
}

impl<'a> Panel<'a> {
    pub fn new(title: String, level: &'a [Mark], cols: usize) -> Self {
        Panel {
            title,
            level,
            level_cols: cols,
            rows: 0..level.len() / cols,
            cols: 0..cols,
        }
    }

    pub fn width(&self) -> usize {
        self.cols.len()
    }

    /// The least part that holds every mark that is not faint, if there is one.
    pub fn cropped(self) -> Option<Self> {
        let is_marked = |&i: &usize| self.level[i].1 != Ink::Faint;
        let marked = (0..self.level.len()).filter(is_marked);
        let rows = span(marked.clone().map(|i| i / self.level_cols))?;
        let cols = span(marked.map(|i| i % self.level_cols))?;
        Some(Panel { rows, cols, ..self })
    }

    /// The panel in upright strips that fit `width`, since a terminal's wrapping would garble it.
    pub fn strips(&self, width: usize) -> impl Iterator<Item = Panel<'a>> {
        let count = self.width().div_ceil(width);
        let each = self.width().div_ceil(count);
        self.cols.clone().step_by(each).map(move |first| Panel {
            cols: first..self.cols.end.min(first + each),
            ..self.clone()
        })
    }

    /// The title, then which rows and columns these are unless they are all, then the marks.
    pub fn lines(&self) -> Vec<Vec<Mark>> {
        let mut headings = vec![self.title.clone()];
        headings.extend(part("row", &self.rows, self.level.len() / self.level_cols));
        headings.extend(part("column", &self.cols, self.level_cols));

        let mut lines = Vec::new();
        for heading in headings {
            lines.push(heading.bytes().map(|byte| (byte, Ink::Plain)).collect());
        }
        for row in self.rows.clone() {
            let from_row = &self.level[row * self.level_cols..];
            lines.push(from_row[self.cols.clone()].to_vec());
        }
        lines
    }
}

/// The least range that holds all of `numbers`.
fn span(numbers: impl Iterator<Item = usize> + Clone) -> Option<Range<usize>> {
    Some(numbers.clone().min()?..numbers.max()? + 1)
}

/// "rows 5-6", or nothing if that is all of them.
fn part(name: &str, range: &Range<usize>, all: usize) -> Option<String> {
    match range.len() {
        length if length == all => None,
        1 => Some(format!("{name} {}", range.end)),
        _ => Some(format!("{name}s {}-{}", range.start + 1, range.end)),
    }
}
