//! Seeded gardens of several shapes.

use super::{GardenDraft, Ground};
use crate::{Blueprint, Cause, Quantity, Shape, generate::Dice, limits};

pub fn generate(blueprint: &Blueprint, dice: &mut Dice) -> Result<GardenDraft, Cause> {
    let rows = Quantity::Rows.accept(blueprint.rows)?;
    let cols = Quantity::Cols.accept(blueprint.cols)?;
    let greens = Quantity::Greens.accept(blueprint.greens)?;
    let reds = Quantity::Reds.accept(blueprint.reds)?;
    let (plots, cells) = (blueprint.plots, rows * cols);
    if plots > limits::PLOTS {
        return Err(Cause::TooManyPlots { plots });
    }
    if plots > cells {
        return Err(Cause::TooManyPlotsToFit { plots, cells });
    }

    let mut ground = match blueprint.shape {
        Shape::Maze => maze(rows, cols, dice),
        shape => (0..cells)
            .map(|cell| {
                if is_lake(shape, [cell / cols, cell % cols], [rows, cols], dice) {
                    Ground::Lake
                } else {
                    Ground::Land
                }
            })
            .collect(),
    };

    // Plots go to the cells that the shape likes best, in random order among equals.
    let centre = [dice.below(rows), dice.below(cols)];
    let dislike = |cell: usize| {
        let (row, col) = (cell / cols, cell % cols);
        let by_shape = match blueprint.shape {
            Shape::Diagonal => (row + col) % 2,
            Shape::Clustered => row.abs_diff(centre[0]).max(col.abs_diff(centre[1])) / 4,
            _ => 0,
        };
        (ground[cell] == Ground::Lake, by_shape)
    };
    let mut unused: Vec<usize> = (0..cells).collect();
    dice.shuffle(&mut unused);
    let mut chosen = Vec::new();
    for _ in 0..plots {
        chosen
            .extend((0..unused.len()).min_by_key(|&at| dislike(unused[at])).map(|at| unused.swap_remove(at)));
    }
    chosen.into_iter().for_each(|cell| ground[cell] = Ground::Plot);
    Ok(GardenDraft::from_parts(cols, greens, reds, ground))
}

fn is_lake(shape: Shape, [row, col]: [usize; 2], [rows, cols]: [usize; 2], dice: &mut Dice) -> bool {
    match shape {
        Shape::Lakes => dice.chance(20),
        Shape::Clustered => dice.chance(5),
        Shape::Islands => row == rows / 2 && rows > 2 || col == cols / 2 && cols > 2 || dice.chance(8),
        Shape::Snake => row % 2 == 1 && col != if row % 4 == 1 { cols - 1 } else { 0 },
        _ => false,
    }
}

/// A depth-first maze on the even cells, with a few more walls opened so that it has loops.
fn maze(rows: usize, cols: usize, dice: &mut Dice) -> Vec<Ground> {
    let mut ground = vec![Ground::Lake; rows * cols];
    ground[0] = Ground::Land;
    let mut trail = vec![(0_usize, 0_usize)];
    while let Some(&(row, col)) = trail.last() {
        let mut rooms =
            [(row.wrapping_sub(2), col), (row + 2, col), (row, col.wrapping_sub(2)), (row, col + 2)];
        dice.shuffle(&mut rooms);
        let is_closed = |&(row, col): &(usize, usize)| {
            row < rows && col < cols && ground[row * cols + col] == Ground::Lake
        };
        let Some((next_row, next_col)) = rooms.into_iter().find(is_closed) else {
            trail.pop();
            continue;
        };
        ground[next_row * cols + next_col] = Ground::Land;
        ground[row.midpoint(next_row) * cols + col.midpoint(next_col)] = Ground::Land;
        trail.push((next_row, next_col));
    }
    for (cell, ground) in ground.iter_mut().enumerate() {
        if (cell / cols + cell % cols) % 2 == 1 && dice.chance(8) {
            *ground = Ground::Land;
        }
    }
    ground
}
