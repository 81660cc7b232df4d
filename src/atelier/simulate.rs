//! The plain simulator: the atelier's rules, one cell at a time.
//!
//! It makes every timeline, and is the oracle for the fast search.

use super::{BEST_QUALITY, Element, KILN_CELLS, Rules, recipe::Laid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub quality: i8,
    pub element: Element,
}

impl Cell {
    pub const COLD: Self = Self { quality: 0, element: Element::W };

    /// Adds the value and clamps at once, and takes the element unless it is white.
    #[inline]
    pub fn fired(self, value: i8, element: Element, rules: &Rules) -> Self {
        let is_white = element == Element::W;
        let sum = self.quality + if is_white && rules.skips_white_values { 0 } else { value };
        Self {
            quality: if rules.clamps_at_end { sum } else { sum.clamp(0, BEST_QUALITY) },
            element: if is_white && !rules.white_paints { self.element } else { element },
        }
    }

    #[inline]
    pub fn score(self, rules: &Rules) -> u8 {
        self.quality.clamp(0, BEST_QUALITY).cast_unsigned() * rules.weights[self.element as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Kiln(pub [Cell; KILN_CELLS]);

impl Kiln {
    pub const COLD: Self = Self([Cell::COLD; KILN_CELLS]);

    #[inline]
    pub fn fired(self, laid: &Laid, rules: &Rules) -> Self {
        self.fired_in_part(laid, laid.material.values.len(), rules)
    }

    /// After only the first `count` of the material's cells.
    #[inline]
    pub fn fired_in_part(mut self, laid: &Laid, count: usize, rules: &Rules) -> Self {
        for (nth, at) in laid.step.cells().into_iter().enumerate().take(count) {
            self.0[at] = self.0[at].fired(laid.material.values[nth], laid.material.elements[nth], rules);
        }
        self
    }

    #[inline]
    pub fn score(&self, rules: &Rules) -> u32 {
        self.0.iter().map(|cell| u32::from(cell.score(rules))).sum()
    }
}
