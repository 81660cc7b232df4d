//! The lines of a text as they are read, and what may stand around a puzzle.

use std::{collections::VecDeque, ops::Range};

use super::{
    lines::{self, Line, is_elements, is_title},
    words::Word,
};
use crate::{Cause, Draft, Error, Place, Quantity};

/// The lines that have not been read yet.
pub struct Sheet<'a> {
    pub text: &'a str,
    lines: VecDeque<Line>,
    /// Where the data read so far ends, which is where anything missing belongs.
    end: usize,
}

impl<'a> Sheet<'a> {
    /// Sorts the lines and skips to the puzzle's first.
    pub fn new(text: &'a str) -> Result<Self, Error> {
        let mut sheet = Self { text, lines: lines::sort(text).collect(), end: 0 };
        while let Some(line) = sheet.lines.pop_front() {
            if let Line::Data(words) = line
                && let Some(header) = lines::header_in(text, &words)
            {
                sheet.lines.push_front(Line::Data(header.to_vec()));
                return Ok(sheet);
            }
        }
        Err(sheet.error_at_end(Cause::NoPuzzle))
    }

    /// The words of the puzzle's first line.
    pub fn header(&self) -> Vec<Word> {
        self.data().next().unwrap_or_default().to_vec()
    }

    /// Whether elements stand in the data. One or two could be slips in a garden.
    pub fn has_elements(&self) -> bool {
        let words = self.data().flatten();
        words.filter(|word| is_elements(self.text, **word)).nth(3).is_some()
    }

    /// The lines of data that are left, down to the expected output.
    pub fn data(&self) -> impl Iterator<Item = &[Word]> {
        let lines =
            self.lines.iter().take_while(|line| !matches!(line, Line::Label { announces_output: true }));
        lines.filter_map(|line| match line {
            Line::Data(words) => Some(&words[..]),
            Line::Label { .. } => None,
        })
    }

    /// Takes the next line of the puzzle.
    pub fn next_line(&mut self) -> Option<Vec<Word>> {
        self.data().next()?;
        loop {
            if let Line::Data(words) = self.lines.pop_front()? {
                self.end = span(&words).end;
                return Some(words);
            }
        }
    }

    /// Reads what follows a whole puzzle, which can only be labels and one expected output.
    pub fn expected_output(&mut self, draft: &Draft) -> Result<Option<u32>, Error> {
        let (mut expected, mut announced) = (None, false);
        while let Some(line) = self.lines.pop_front() {
            let words = match line {
                Line::Label { announces_output } => {
                    announced |= announces_output;
                    continue;
                }
                Line::Data(words)
                    if lines::header_in(self.text, &words).is_none() && is_title(self.text, &words) =>
                {
                    continue;
                }
                Line::Data(words) => words,
            };
            let number = words[0].number(self.text).filter(|_| words.len() == 1);
            if announced && expected.is_none() && number.is_some_and(|n| u32::try_from(n).is_ok()) {
                expected = number.map(|n| n as u32);
                continue;
            }
            let more_follows = self.data().next().is_some();
            self.lines.push_front(Line::Data(words.clone()));
            let starts_puzzle = super::read_draft(self).is_ok();
            let cause = match draft {
                _ if starts_puzzle => Cause::SecondPuzzle,
                _ if number.is_some() && !more_follows => {
                    Cause::StrayNumber { found: words[0].quote(self.text) }
                }
                Draft::Garden(garden) => Cause::ExtraRows { rows: garden.rows() },
                Draft::Atelier(atelier) => Cause::ExtraMaterials { materials: atelier.materials.len() },
            };
            return Err(self.error(cause, &words));
        }
        Ok(expected)
    }

    pub fn quantity(&self, quantity: Quantity, word: Word) -> Result<usize, Error> {
        let number = word.number(self.text).and_then(|number| usize::try_from(number).ok());
        number
            .filter(|number| quantity.range().contains(number))
            .ok_or_else(|| self.error(Cause::OutOfRange { quantity, found: word.quote(self.text) }, &[word]))
    }

    pub fn error(&self, cause: Cause, words: &[Word]) -> Error {
        Error { cause: Box::new(cause), place: Some(Place::of(self.text, span(words))) }
    }

    pub fn error_at_end(&self, cause: Cause) -> Error {
        Error { cause: Box::new(cause), place: Some(Place::of(self.text, self.end..self.end)) }
    }
}

fn span(words: &[Word]) -> Range<usize> {
    let ends = words.first().zip(words.last());
    ends.map_or(0..0, |(first, last)| first.bytes().start..last.bytes().end)
}
