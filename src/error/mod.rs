//! Why something was refused, and where.

mod cause;
mod wording;

use std::{fmt, ops::Range};

use serde::Serialize;

pub use cause::{Cause, Quantity, Wanted};

use crate::Phrase;

/// A refusal: its cause and, for puzzle text, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What is wrong.
    pub cause: Box<Cause>,
    /// Where in the text, if the cause lies in one.
    pub place: Option<Place>,
}

/// A stretch of puzzle text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Place {
    /// The line of its first character, from 1.
    pub line: usize,
    /// The column of its first character, from 1.
    pub column: usize,
    /// Its start, in UTF-16 units, as JavaScript indexes strings.
    pub start: usize,
    /// Its end, in the same units.
    pub end: usize,
}

impl Place {
    pub(crate) fn of(text: &str, bytes: Range<usize>) -> Self {
        let before = &text[..bytes.start];
        let lines = crate::input::split_lines(before).enumerate();
        let (index, (_, line)) = lines.last().unwrap_or_default();
        let start = before.encode_utf16().count();
        Self {
            line: index + 1,
            column: line.chars().count() + 1,
            start,
            end: start + text[bytes].encode_utf16().count(),
        }
    }
}

impl Error {
    /// A stable name for the cause, such as `row-length`.
    pub fn code(&self) -> &'static str {
        self.cause.as_ref().into()
    }

    /// The place and the cause, in both languages.
    pub fn phrase(&self) -> Phrase {
        let cause = self.cause.phrase();
        let Some(Place { line, column, .. }) = self.place else {
            return cause;
        };
        let Phrase { en, ko } = cause;
        crate::phrase!("line {line}, column {column}: {en}", "{line}번째 줄 {column}번째 글자: {ko}")
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { cause: Box::new(cause), place: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase().en)
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase().en)
    }
}

impl std::error::Error for Cause {}
