//! A random full chart of any shape, without search.
//!
//! First each stack of regions deals its values to its columns, so that every column gets every
//! value once. Then each band deals the values of its columns to its rows. Each deal is a perfect
//! matching in a regular bipartite graph, which always exists, so nothing is ever taken back. Every
//! full chart can come about in this way.

use super::dice::Dice;
use crate::Shape;

/// Each cell's value, less one, in reading order.
pub(super) fn full_chart(shape: Shape, dice: &mut Dice) -> Vec<u8> {
    let (width, height, size) = (shape.region_width(), shape.region_height(), shape.size());
    // By band and then by column: the values that the column has within the band.
    let mut dealt = vec![0; width * size];
    for stack in 0..height {
        // A column has `height` slots in each region, and takes values that it does not have yet.
        let mut lacking = vec![shape.values().0; size];
        for band in dice.order(width) {
            for (slot, value) in matching(&lacking, dice).into_iter().enumerate() {
                let column = slot / height;
                dealt[band * size + stack * width + column] |= 1 << value;
                lacking[column * height..][..height].iter_mut().for_each(|it| *it &= !(1 << value));
            }
        }
    }
    let mut values = vec![0; shape.cell_count()];
    for (band, columns) in dealt.chunks_mut(size).enumerate() {
        for row in dice.order(height) {
            for (column, value) in matching(columns, dice).into_iter().enumerate() {
                columns[column] &= !(1 << value);
                values[(band * height + row) * size + column] = value;
            }
        }
    }
    values
}

/// A different value for each slot, out of its `choices`.
fn matching(choices: &[u64], dice: &mut Dice) -> Vec<u8> {
    let mut matching =
        Matching { choices, values: vec![0; choices.len()], slots: [0; 64], taken: 0 };
    for slot in dice.order(choices.len()) {
        let found = matching.serve(slot, &mut 0, dice);
        debug_assert!(found, "a regular bipartite graph has a perfect matching");
    }
    matching.values
}

struct Matching<'a> {
    choices: &'a [u64],
    values: Vec<u8>,
    /// The slot that has each of the values `taken`.
    slots: [u8; 64],
    taken: u64,
}

impl Matching<'_> {
    /// Gives `slot` a free value, or one whose holder can be given another.
    fn serve(&mut self, slot: usize, tried: &mut u64, dice: &mut Dice) -> bool {
        let free = self.choices[slot] & !self.taken;
        while self.choices[slot] & !*tried != 0 {
            let value = dice.bit(if free != 0 { free } else { self.choices[slot] & !*tried });
            *tried |= 1 << value;
            if free != 0 || self.serve(self.slots[value].into(), tried, dice) {
                (self.values[slot], self.slots[value]) = (value as u8, slot as u8);
                self.taken |= 1 << value;
                return true;
            }
        }
        false
    }
}
