//! The known mistakes, and models that answer as programs with them do.

mod lessons;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use lessons::Lesson;

use super::{cases, program::Trial, shrink};
use crate::{Cause, Kind, Puzzle, atelier, garden, generate::Dice};

/// A mistake that solutions often have. [`Mistake::lesson`] describes each.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantArray,
)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the lessons describe each mistake")]
pub enum Mistake {
    QueuedFlowerSpreads,
    SeparateDistanceMaps,
    FlowerCountedTwice,
    TimeNotCompared,
    SameColourFlower,
    UnusedPlotsBlock,
    UnusedPlotsSpread,
    ColouringsMissed,
    OrderIgnored,
    ClampedAtEnd,
    WhitePaints,
    WhiteValueSkipped,
    RotationsMissing,
    Mirrored,
    MaterialReused,
    FewerThanThree,
    WrongWeights,
}

/// One form of a mistake. Most can be made in several ways, which give different answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Flaw {
    /// The mistake.
    pub mistake: Mistake,
    /// Which form; 0 is the commonest.
    pub form: usize,
}

/// The rules that a mistaken program follows.
#[derive(Clone, Copy)]
pub enum Model {
    Garden(garden::Rules),
    Atelier(atelier::Rules),
}

impl Mistake {
    /// One puzzle's mistakes.
    pub fn of(kind: Kind) -> Vec<Self> {
        Self::VARIANTS.iter().copied().filter(|mistake| mistake.kind() == kind).collect()
    }

    /// The puzzle in which it is made.
    pub fn kind(self) -> Kind {
        if (self as u8) < Self::OrderIgnored as u8 { Kind::Garden } else { Kind::Atelier }
    }

    /// Its stable name, such as `queued-flower-spreads`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The smallest of a few puzzles that show its commonest form.
    pub fn example(self) -> Puzzle {
        let dice = &mut Dice::new(0);
        let traps = std::iter::repeat_with(|| cases::trap(self, dice)).flatten();
        let shrunk = traps
            .take(if self.kind() == Kind::Garden { 8 } else { 1 })
            .map(|trap| shrink::by_model(Flaw { mistake: self, form: 0 }, trap));
        shrunk.min_by_key(cases::work).expect("there is at least one trap")
    }

    /// The first of its commonest forms that answers `puzzle` wrongly with `printed`.
    ///
    /// # Errors
    /// If the puzzle is of the other kind, or beyond the contest limits.
    pub fn giving(self, puzzle: &Puzzle, printed: u32) -> Result<Option<Flaw>, Cause> {
        self.accept(puzzle)?;
        let forms = if cases::is_small(puzzle) { usize::MAX } else { 3 };
        let found = self.models().take(forms).find(|(_, model)| model.answer(puzzle) == printed);
        Ok(found.filter(|_| printed != puzzle.answer()).map(|(flaw, _)| flaw))
    }

    /// Models try every choice with the plain simulator, which only contest sizes allow.
    pub(super) fn accept(self, puzzle: &Puzzle) -> Result<(), Cause> {
        match puzzle {
            _ if puzzle.kind() != self.kind() => Err(Cause::OtherPuzzle),
            _ if !puzzle.within_contest() && !cases::is_small(puzzle) => Err(Cause::BeyondContest),
            _ => Ok(()),
        }
    }

    pub(super) fn models(self) -> impl Iterator<Item = (Flaw, Model)> {
        let gardens = garden::mistakes::forms(self).into_iter().map(Model::Garden);
        let ateliers = atelier::mistakes::forms(self).into_iter().map(Model::Atelier);
        gardens.chain(ateliers).enumerate().map(move |(form, model)| (Flaw { mistake: self, form }, model))
    }
}

impl Flaw {
    pub(super) fn try_model(self) -> Result<Model, Cause> {
        let (_, model) =
            self.mistake.models().nth(self.form).ok_or(Cause::NoSuch { name: "form", index: self.form })?;
        Ok(model)
    }

    pub(super) fn model(self) -> Model {
        self.try_model().expect("the engine names only forms that exist")
    }
}

impl Model {
    pub fn answer(&self, puzzle: &Puzzle) -> u32 {
        match (self, puzzle) {
            (Self::Garden(rules), Puzzle::Garden(garden)) => garden::mistakes::best(rules, garden).0,
            (Self::Atelier(rules), Puzzle::Atelier(atelier)) => atelier::mistakes::best(rules, atelier).0,
            _ => unreachable!("a model is only given its own puzzle"),
        }
    }

    pub fn explains(&self, trial: &Trial) -> bool {
        trial.number() == Some(self.answer(&trial.puzzle).into())
    }
}
