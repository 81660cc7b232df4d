//! The atelier's known mistakes, as variations on its rules.

use itertools::{Itertools, iproduct};

use super::{Atelier, Element, Rules, Step, recipe::Laid, rules::Order, simulate::Kiln};
use crate::check::Mistake;

/// The ways in which programs make a mistake, commonest first. Links hold positions in these lists,
/// so add new forms at the end.
pub fn forms(mistake: Mistake) -> Vec<Rules> {
    let right = Rules::TRUE;
    let posed = |(turns, mirrored_turns)| Rules { turns, mirrored_turns, ..right };
    match mistake {
        Mistake::OrderIgnored => vec![Rules { order: Order::Rising, ..right }],
        Mistake::ClampedAtEnd => vec![Rules { clamps_at_end: true, ..right }],
        Mistake::WhitePaints => vec![Rules { white_paints: true, ..right }],
        Mistake::WhiteValueSkipped => vec![Rules { skips_white_values: true, ..right }],
        Mistake::RotationsMissing => {
            // Any three turns are enough, since the kiln can be turned to avoid the fourth.
            let tried: [&[usize]; 3] = [&[0], &[0, 1], &[0, 2]];
            tried.map(|turns| posed((turns, &[]))).into()
        }
        Mistake::Mirrored => {
            let tried: [(&[usize], &[usize]); 6] = [
                (&[0], &[3]),                   // Transposing in place of turning.
                (&[0], &[1]),                   // The same about the other diagonal.
                (&[0, 1, 2, 3], &[0, 1, 2, 3]), // Mirror images as well.
                (&[0, 2], &[1, 3]),             // One index reversed in both odd turns.
                (&[0, 2], &[0, 2]),             // Flips in place of turns.
                (&[0], &[0]),
            ];
            // Or four formulas, of which one is a mirror image.
            let others: [&[usize]; 3] = [&[0, 2, 3], &[0, 1, 3], &[0, 1, 2]];
            let slips: [&[usize]; 4] = [&[0], &[1], &[2], &[3]];
            tried.into_iter().chain(iproduct!(others, slips)).map(posed).collect()
        }
        Mistake::MaterialReused => {
            [Order::Any, Order::NotTwiceRunning].map(|order| Rules { order, ..right }).into()
        }
        // "At most three" is no mistake: a further material does no harm if it goes in first.
        Mistake::FewerThanThree => [2, 1].map(|steps| Rules { steps, ..right }).into(),
        Mistake::WrongWeights => {
            let shuffled =
                Element::WEIGHTS.into_iter().take(4).permutations(4).map(|w| [w[0], w[1], w[2], w[3], 0]);
            let mistyped = iproduct!(0..5, 0..=9).map(|(element, weight)| {
                let mut weights = Element::WEIGHTS;
                weights[element] = weight;
                weights
            });
            // Reading the letters as R, G, B is the usual slip.
            let all = [[7, 3, 5, 2, 0], [4, 3, 2, 1, 0], [1, 2, 3, 4, 0]]
                .into_iter()
                .chain(shuffled)
                .chain(mistyped);
            all.filter(|&weights| weights != Element::WEIGHTS)
                .map(|weights| Rules { weights, ..right })
                .collect()
        }
        _ => Vec::new(),
    }
}

/// What a program that follows `rules` finds, by simulating every recipe that it tries.
pub fn best(rules: &Rules, atelier: &Atelier) -> (u32, Vec<Laid>) {
    let is_tried = |&(step, mirrored): &(Step, bool)| {
        if mirrored { rules.mirrored_turns } else { rules.turns }.contains(&step.turns)
    };
    let all = iproduct!(0..atelier.materials.len(), [false, true], 0..Step::POSES)
        .map(|(material, mirrored, pose)| (Step::posed(material, pose), mirrored));
    let moves: Vec<Laid> = all.filter(is_tried).map(|(step, mirrored)| atelier.lay(step, mirrored)).collect();
    let mut walk = Walk { rules, moves: &moves, recipe: Vec::new(), best: None };
    walk.extend(&Kiln::COLD);
    walk.best.unwrap_or_default()
}

struct Walk<'a> {
    rules: &'a Rules,
    moves: &'a [Laid],
    recipe: Vec<&'a Laid>,
    best: Option<(u32, Vec<Laid>)>,
}

impl Walk<'_> {
    fn extend(&mut self, kiln: &Kiln) {
        if self.recipe.len() == self.rules.steps {
            let score = kiln.score(self.rules);
            if self.best.as_ref().is_none_or(|(best, _)| score > *best) {
                self.best = Some((score, self.recipe.iter().map(|laid| **laid).collect()));
            }
            return;
        }
        for laid in self.moves {
            if self.may_follow(laid.step) {
                self.recipe.push(laid);
                self.extend(&kiln.fired(laid, self.rules));
                self.recipe.pop();
            }
        }
    }

    fn may_follow(&self, next: Step) -> bool {
        let Some(last) = self.recipe.last() else {
            // If every turn is tried, turning the whole kiln stands in for turning the first material.
            let tries_every_turn = self.rules.turns.len() == 4;
            return next.turns == 0 || !tries_every_turn;
        };
        match self.rules.order {
            Order::AnyUnused => self.recipe.iter().all(|used| used.step.material != next.material),
            Order::Rising => last.step.material < next.material,
            Order::Any => true,
            Order::NotTwiceRunning => last.step.material != next.material,
        }
    }
}
