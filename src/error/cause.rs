//! Every reason for a refusal, as data.

use std::ops::RangeInclusive;

use crate::limits;

/// What is wrong. Rows and materials count from 0 here and from 1 in sentences.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the sentences in `wording` describe each cause")]
pub enum Cause {
    TooLong,
    NoPuzzle,
    BadHeader { numbers: usize },
    OutOfRange { quantity: Quantity, found: String },
    Unexpected { wanted: Wanted, found: String },
    RowLength { row: usize, found: usize, cols: usize },
    SidesSwapped { rows: usize, cols: usize },
    MissingRows { found: usize, rows: usize },
    ExtraRows { rows: usize },
    MaterialRowLength { material: usize, found: usize },
    MissingMaterialRows { material: usize, found: usize, materials: usize },
    ExtraMaterials { materials: usize },
    SecondPuzzle,
    StrayNumber { found: String },
    TooFewPlots { plots: usize, fluids: usize },
    TooManyPlots { plots: usize },
    TooManyPlotsToFit { plots: usize, cells: usize },
    WrongFluidCount { greens: usize, reds: usize },
    NotAPlot { row: usize, col: usize },
    PlotUsedTwice { row: usize, col: usize },
    WrongStepCount { found: usize },
    BadStep { step: usize },
    MaterialUsedTwice { material: usize },
    OtherPuzzle,
    NoSuch { name: &'static str, index: usize },
    BeyondContest,
    DamagedLink,
    OversizedLink,
    NewerLink,
}

/// A number on a puzzle's first line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// N.
    Rows,
    /// M.
    Cols,
    /// G.
    Greens,
    /// R.
    Reds,
    /// n.
    Materials,
}

impl Quantity {
    /// The values that Bloomkiln accepts.
    pub fn range(self) -> RangeInclusive<usize> {
        match self {
            Self::Rows | Self::Cols => limits::SIDES,
            Self::Greens | Self::Reds => limits::FLUIDS,
            Self::Materials => limits::MATERIALS,
        }
    }

    pub(crate) fn accept(self, value: usize) -> Result<usize, Cause> {
        if self.range().contains(&value) {
            return Ok(value);
        }
        Err(Cause::OutOfRange { quantity: self, found: value.to_string() })
    }
}

/// What belongs in a cell of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// 0, 1 or 2.
    Ground,
    /// A number from -9 to 9.
    Value,
    /// R, B, G, Y or W.
    Element,
}
