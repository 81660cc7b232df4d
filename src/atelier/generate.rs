//! Seeded ateliers of several shapes.

use super::{AtelierDraft, Element, MATERIAL_CELLS, Material};
use crate::{Blueprint, Cause, Quantity, Shape, generate::Dice};

pub fn generate(blueprint: &Blueprint, dice: &mut Dice) -> Result<AtelierDraft, Cause> {
    let count = Quantity::Materials.accept(blueprint.materials)?;
    let fill = |material: &mut Material, at: usize, dice: &mut Dice| {
        (material.values[at], material.elements[at]) = cell(blueprint.shape, dice);
    };
    let mut start = Material::BLANK;
    if blueprint.shape == Shape::Alike {
        (0..MATERIAL_CELLS).for_each(|at| fill(&mut start, at, dice));
    }
    let material = |_| {
        let mut material = start;
        match blueprint.shape {
            Shape::Sparse | Shape::Alike => {
                (0..=dice.below(3)).for_each(|_| fill(&mut material, dice.below(MATERIAL_CELLS), dice))
            }
            _ => (0..MATERIAL_CELLS).for_each(|at| fill(&mut material, at, dice)),
        }
        material
    };
    Ok(AtelierDraft { materials: (0..count).map(material).collect() })
}

fn cell(shape: Shape, dice: &mut Dice) -> (i8, Element) {
    let value = match shape {
        Shape::Rich => dice.below(10) as i8,
        Shape::Poor => dice.below(12) as i8 - 9,
        Shape::Negative => dice.below(9) as i8 - 9,
        Shape::Extreme => dice.pick(&[-9, -8, 8, 9]),
        _ => dice.below(19) as i8 - 9,
    };
    let is_white = shape == Shape::White || shape == Shape::Pale && dice.chance(85);
    (value, if is_white { Element::W } else { dice.pick(&Element::ALL) })
}
