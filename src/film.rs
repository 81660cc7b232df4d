//! Either puzzle's run, laid out for animation.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Cause, Choice, Puzzle, atelier::film::AtelierFilm, garden::film::GardenFilm};

/// How much one step of a film does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Grain {
    /// A second in the garden, a material in the atelier.
    #[default]
    Coarse,
    /// A queue pop in the garden, a cell in the atelier.
    Fine,
}

/// Everything needed to draw any step of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "puzzle", rename_all = "lowercase")]
pub enum Film {
    /// A garden's.
    Garden(GardenFilm),
    /// An atelier's.
    Atelier(AtelierFilm),
}

impl Puzzle {
    /// Lays a run out for animation.
    ///
    /// # Errors
    /// If the choice breaks the rules or belongs to another puzzle.
    pub fn film(&self, choice: &Choice, grain: Grain) -> Result<Film, Cause> {
        match (self, choice) {
            (Self::Garden(garden), Choice::Garden(placement)) => {
                garden.film(placement, grain).map(Film::Garden)
            }
            (Self::Atelier(atelier), Choice::Atelier(recipe)) => {
                atelier.film(recipe, grain).map(Film::Atelier)
            }
            _ => Err(Cause::OtherPuzzle),
        }
    }
}

impl Film {
    /// One step as a grid of text.
    pub fn text(&self, step: usize) -> String {
        match self {
            Self::Garden(film) => film.text(step),
            Self::Atelier(film) => film.text(step),
        }
    }
}

/// Cells in right-aligned columns.
pub(crate) fn table(cells: impl Iterator<Item = String>, cols: usize) -> String {
    let cells: Vec<String> = cells.collect();
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    let line = |row: &[String]| row.iter().map(|cell| format!("{cell:>width$}")).join(" ") + "\n";
    cells.chunks(cols).map(line).collect()
}
