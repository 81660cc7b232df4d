//! The main job in one call.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Outcome;
use crate::{Choice, Puzzle, Solution};

/// Reads either puzzle and returns its best choice with the timeline. Throws a `PuzzleError`.
#[wasm_bindgen]
pub fn solve(text: &str) -> Outcome<Ts<Solution>> {
    Ok(crate::solve(text)?.into_ts()?)
}

/// Plays any placement (`{ green, red }`) or recipe (`{ steps }`). Throws a `PuzzleError`.
#[wasm_bindgen]
pub fn simulate(text: &str, choice: Ts<Choice>) -> Outcome<Ts<Solution>> {
    Ok(text.parse::<Puzzle>()?.simulate(&choice.to_rust()?)?.into_ts()?)
}
