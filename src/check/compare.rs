//! The right run and a mistaken one, side by side.

use serde::Serialize;

use super::{Flaw, Mistake, mistake::Model};
use crate::{Cause, Choice, Film, Grain, Puzzle, Search, atelier, garden};

/// Two runs of one puzzle, and where they part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Comparison {
    /// The run under the true rules.
    pub right: Film,
    /// The run under the mistaken ones.
    pub wrong: Film,
    /// The puzzle's answer.
    pub expected: u32,
    /// The mistaken program's answer.
    pub got: u32,
    /// The first step at which the runs differ, if they do.
    pub step: Option<usize>,
    /// The cells that differ then.
    pub cells: Vec<usize>,
}

impl Flaw {
    /// Plays this flaw beside the true rules.
    ///
    /// A mistake in the rules plays one choice both ways: the one that gives the higher answer. A
    /// mistake in what is tried plays each side's own best.
    ///
    /// # Errors
    /// If there is no such form, or the puzzle is of the other kind or beyond the contest limits.
    pub fn compare(self, puzzle: &Puzzle) -> Result<Comparison, Cause> {
        use Mistake::{
            ColouringsMissed, FewerThanThree, MaterialReused, Mirrored, OrderIgnored, RotationsMissing,
        };
        self.mistake.accept(puzzle)?;
        let tries_other_choices = matches!(
            self.mistake,
            ColouringsMissed | OrderIgnored | RotationsMissing | Mirrored | MaterialReused | FewerThanThree
        );
        let best = Search::new(puzzle).best(|| {});
        let expected = best.score;
        let (got, right, wrong, difference) = match (self.try_model()?, puzzle, &best.choice) {
            (Model::Garden(rules), Puzzle::Garden(garden), Choice::Garden(placement)) => {
                let (got, theirs) = garden::mistakes::best(&rules, garden);
                let [ours, theirs] =
                    pair(garden::Seeds::new(garden, placement)?, theirs, tries_other_choices, got > expected);
                let (right, wrong) = (
                    garden.film_under(&garden::Rules::default(), ours, Grain::Coarse),
                    garden.film_under(&rules, theirs, Grain::Coarse),
                );
                let difference = right.first_difference(&wrong);
                (got, Film::Garden(right), Film::Garden(wrong), difference)
            }
            (Model::Atelier(rules), Puzzle::Atelier(atelier), Choice::Atelier(recipe)) => {
                let (got, theirs) = atelier::mistakes::best(&rules, atelier);
                let [ours, theirs] =
                    pair(atelier.lay_all(recipe)?, theirs, tries_other_choices, got > expected);
                let (right, wrong) = (
                    atelier.film_under(&atelier::Rules::TRUE, &ours, Grain::Coarse),
                    atelier.film_under(&rules, &theirs, Grain::Coarse),
                );
                let difference = right.first_difference(&wrong);
                (got, Film::Atelier(right), Film::Atelier(wrong), difference)
            }
            _ => return Err(Cause::OtherPuzzle),
        };
        let (step, cells) = difference.unzip();
        Ok(Comparison { right, wrong, expected, got, step, cells: cells.unwrap_or_default() })
    }
}

/// What the right and the mistaken side play.
fn pair<T: Clone>(ours: T, theirs: T, tries_other_choices: bool, theirs_is_higher: bool) -> [T; 2] {
    match (tries_other_choices, theirs_is_higher) {
        (true, _) => [ours, theirs],
        (false, true) => [theirs.clone(), theirs],
        (false, false) => [ours.clone(), ours],
    }
}
