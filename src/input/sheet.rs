//! Lines sorted into labels and data, and what may stand around a puzzle.

use std::{collections::VecDeque, ops::Range};

use super::words::{self, Word};
use crate::{Cause, Draft, Error, Place, Quantity, atelier::Element};

const OUTPUT_LABELS: [&str; 8] = ["out", "ans", "expect", "result", "출력", "답", "결과", "기댓값"];

enum Line {
    Label { announces_output: bool },
    Data(Vec<Word>),
}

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
        let mut sheet = Self { text, lines: VecDeque::new(), end: 0 };
        for (start, line) in words::lines(text) {
            sheet.add(start, line);
        }
        while let Some(line) = sheet.lines.front() {
            match line {
                Line::Data(words) if has_digits(text, words) && !is_title(text, words) => return Ok(sheet),
                _ => sheet.lines.pop_front(),
            };
        }
        Err(sheet.error_at_end(Cause::NoPuzzle))
    }

    /// A line is `label: data # comment`, and any of the three may be absent.
    fn add(&mut self, start: usize, line: &str) {
        let text = self.text;
        let announces_output = || OUTPUT_LABELS.iter().any(|label| line.to_ascii_lowercase().contains(label));
        let comment = [line.find('#'), line.find("//")].into_iter().flatten().min();
        // An expected output may itself be written as a comment.
        let comment = comment.filter(|&at| !(line[..at].trim().is_empty() && announces_output()));
        let end = start + comment.unwrap_or(line.len());
        let mut words = words::split(text, start..end);
        if let Some(data) = label_end(text, start..end, &words) {
            self.lines.push_back(Line::Label { announces_output: announces_output() });
            words = words::split(text, data..end);
        }
        if words.iter().any(|word| word.chars(text).any(is_writing)) {
            self.lines.push_back(Line::Data(words));
        }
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
                Line::Data(words) if is_title(self.text, &words) => continue,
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

/// Where a line's label ends, if it has one: at a colon or an equals sign, before a row's worth of
/// cells whose line break was lost, or else with the line.
fn label_end(text: &str, line: Range<usize>, words: &[Word]) -> Option<usize> {
    let Some(first) = words.first() else {
        return Some(line.end);
    };
    if first.number(text).is_some() {
        return None;
    }
    let ends_label = |word: &&Word| word.chars(text).any(|c| c == ':' || c == '=');
    let marked = words.iter().rfind(ends_label).and_then(|word| {
        let mark = word.letters(text).filter(|letter| ends_label(&letter)).last()?;
        let is_time =
            word.chars(text).all(|c| c.is_ascii_digit() || c == ':') && mark.bytes().end < word.bytes().end;
        (!is_time).then_some(mark.bytes().end)
    });
    marked.or_else(|| {
        let last = words.iter().rposition(|word| is_prose(text, *word)).filter(|_| is_prose(text, *first))?;
        Some(if words.len() - last > 4 { words[last].bytes().end } else { line.end })
    })
}

fn has_digits(text: &str, words: &[Word]) -> bool {
    words.iter().any(|word| word.chars(text).any(|c| c.is_ascii_digit()))
}

/// Letters and digits, as opposed to the dashes and bars of a ruled line.
fn is_writing(c: char) -> bool {
    c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER
}

fn is_elements(text: &str, word: Word) -> bool {
    word.chars(text).all(|c| Element::from_letter(c).is_some())
}

/// Whether a word is language or decoration, rather than cells with perhaps a slip among them.
fn is_prose(text: &str, word: Word) -> bool {
    let foreign = |c: &char| !c.is_ascii_digit() && !"+-.".contains(*c) && Element::from_letter(*c).is_none();
    let mut foreign = word.chars(text).filter(foreign);
    foreign.next().is_some_and(|c| !c.is_ascii_alphabetic() || foreign.next().is_some())
}

/// Whether a line that starts like data is a title after all, such as “18809 Garden”.
fn is_title(text: &str, words: &[Word]) -> bool {
    words.iter().take(4).any(|word| is_prose(text, *word) && word.chars(text).any(char::is_alphabetic))
}
