//! A garden's first line and its rows.

use std::borrow::Cow;

use super::{sheet::Sheet, words::Word};
use crate::{
    Cause, Error, Quantity, Wanted,
    garden::{GardenDraft, Ground},
};

pub fn read(sheet: &mut Sheet) -> Result<GardenDraft, Error> {
    let header = sheet.next_line().unwrap_or_default();
    let Some((&[n, m, g, r], beside_header)) = header.split_first_chunk() else {
        return Err(sheet.error(Cause::BadHeader { numbers: header.len() }, &header));
    };
    let rows = sheet.quantity(Quantity::Rows, n)?;
    let cols = sheet.quantity(Quantity::Cols, m)?;
    let greens = sheet.quantity(Quantity::Greens, g)?;
    let reds = sheet.quantity(Quantity::Reds, r)?;

    let is_column = |line: &[Word]| cells(sheet.text, line).len() == rows;
    if rows != cols && beside_header.is_empty() && sheet.data().all(is_column) && sheet.data().count() == cols
    {
        return Err(sheet.error(Cause::SidesSwapped { rows, cols }, &[n, m]));
    }

    let mut ground = Vec::with_capacity(rows * cols);
    let mut line = beside_header.to_vec();
    loop {
        for words in super::rows(&cells(sheet.text, &line), cols) {
            let row = ground.len() / cols;
            if row == rows {
                return Err(sheet.error(Cause::ExtraRows { rows }, words));
            }
            for &word in words {
                ground.push(read_ground(sheet, word)?);
            }
            if words.len() != cols {
                return Err(sheet.error(Cause::RowLength { row, found: words.len(), cols }, words));
            }
        }
        let found = ground.len() / cols;
        if found == rows {
            return Ok(GardenDraft::from_parts(cols, greens, reds, ground));
        }
        line = sheet.next_line().ok_or_else(|| sheet.error_at_end(Cause::MissingRows { found, rows }))?;
    }
}

/// A line is unspaced only if all of its words are, so that a lone `12` is an error, not two cells.
fn cells<'a>(text: &str, line: &'a [Word]) -> Cow<'a, [Word]> {
    let is_unspaced =
        |word: &Word| word.chars(text).nth(1).is_some() && word.chars(text).all(|c| c != '.' && c != '+');
    if line.iter().all(is_unspaced) {
        line.iter().flat_map(|word| word.letters(text)).collect()
    } else {
        Cow::Borrowed(line)
    }
}

fn read_ground(sheet: &Sheet, word: Word) -> Result<Ground, Error> {
    let code = word.number(sheet.text).and_then(|number| u8::try_from(number).ok());
    code.and_then(Ground::from_repr).ok_or_else(|| {
        sheet.error(Cause::Unexpected { wanted: Wanted::Ground, found: word.quote(sheet.text) }, &[word])
    })
}
