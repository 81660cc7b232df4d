//! Text, as people paste it, to a puzzle.
//!
//! Three ideas cover every form:
//!
//! 1. A *word* is whatever stands between separators, and anything that people put between cells
//!    is a separator ([`words`]).
//! 2. A line is either a *label* or *data* ([`lines`]). Labels are skipped, except that one may
//!    announce the expected output.
//! 3. Line breaks may be lost, but never fall inside a row, so a line of data holds whole rows.
//!
//! Every word of data is then used or refused. None is dropped.

mod atelier;
mod garden;
mod lines;
mod sheet;
mod words;

use sheet::Sheet;
use words::Word;
pub(crate) use words::split_lines;

use crate::{Cause, Draft, Error, Puzzle, limits};

/// What a text says. It has a puzzle's form, but may not be a valid puzzle yet.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The grid or the materials.
    pub draft: Draft,
    /// The expected output, if a labelled one came along.
    pub expected: Option<u32>,
    /// The puzzle, or what the draft lacks to be one.
    pub puzzle: Result<Puzzle, Error>,
}

/// Reads either puzzle, telling the two apart itself.
///
/// # Errors
/// If the text is too long or does not have a puzzle's form.
pub fn read(text: &str) -> Result<Reading, Error> {
    if text.len() > limits::TEXT_BYTES {
        return Err(Cause::TooLong.into());
    }
    let mut sheet = Sheet::new(text)?;
    let header = sheet.header();
    let draft = read_draft(&mut sheet)?;
    let expected = sheet.expected_output(&draft)?;
    let puzzle = Puzzle::try_from(draft.clone()).map_err(|cause| sheet.error(cause, &header));
    Ok(Reading { draft, expected, puzzle })
}

fn read_draft(sheet: &mut Sheet) -> Result<Draft, Error> {
    if sheet.header().len() == 1 || sheet.has_elements() {
        atelier::read(sheet).map(Draft::Atelier)
    } else {
        garden::read(sheet).map(Draft::Garden)
    }
}

/// Cuts a line into rows. A line of less than two rows is one row, of whatever length.
fn rows(cells: &[Word], width: usize) -> impl Iterator<Item = &[Word]> {
    cells.chunks(if cells.len() < 2 * width { 2 * width } else { width })
}
