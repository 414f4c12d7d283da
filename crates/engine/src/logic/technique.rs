//! The catalogue of techniques, easiest first.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Level;
use crate::name::{UnknownName, named};

/// Makes [`Technique`] from one table, so that its columns cannot fall out of step.
macro_rules! techniques {
    ($($variant:ident $name:literal $title:literal $family:literal $level:ident $score:literal
       $description:literal)*) => {
        /// A kind of argument. Techniques sort easiest first.
        ///
        /// ```
        /// use sudoku_chart_engine::logic::{Level, Technique};
        ///
        /// let technique: Technique = "x-wing".parse()?;
        /// assert_eq!((technique.title(), technique.family()), ("X-Wing", "Fish"));
        /// assert_eq!((technique.name(), technique.level()), ("x-wing", Level::Hard));
        /// assert!(technique.description().starts_with("In two rows"));
        /// assert_eq!(Technique::ALL[0], Technique::FullHouse);
        /// # Ok::<(), sudoku_chart_engine::logic::UnknownName>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $description] #[serde(rename = $name)] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The name in commands and JSON.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The name as a heading.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$variant => $title,)* }
            }

            /// The heading under which it is taught, with its relatives.
            pub const fn family(self) -> &'static str {
                match self { $(Self::$variant => $family,)* }
            }

            /// The level of a puzzle that needs this and nothing harder.
            pub const fn level(self) -> Level {
                match self { $(Self::$variant => Level::$level,)* }
            }

            /// How it works, in a few sentences.
            pub const fn description(self) -> &'static str {
                match self { $(Self::$variant => $description,)* }
            }

            /// The score of its simplest form, in tenths.
            pub(super) const fn base_score(self) -> u8 {
                match self { $(Self::$variant => $score,)* }
            }
        }
    };
}

techniques! {
    FullHouse "full-house" "Full House" "Singles" Easy 10
    "A row, column or region has one empty cell left. It takes the one value that is missing."

    HiddenSingle "hidden-single" "Hidden Single" "Singles" Easy 12
    "Every row, column and region needs every value once. Pick a value, and cross out the cells \
     that already have it in their row, column or region. If one place is left, it goes there."

    NakedSingle "naked-single" "Naked Single" "Singles" Easy 23
    "Pick an empty cell, and cross out every value already in its row, column or region. What \
     remains are its notes: the values that it may still hold. If there is only one, that is the \
     cell's value."

    Pointing "pointing" "Pointing" "Intersections" Medium 26
    "Within a region, all the places for a value lie in one row or column. The region must use \
     one of them, so the value cannot go anywhere else in that row or column."

    Claiming "claiming" "Claiming" "Intersections" Medium 28
    "Within a row or column, all the places for a value lie in one region. The line must use one \
     of them, so the value cannot go anywhere else in that region."

    NakedPair "naked-pair" "Naked Pair" "Subsets" Medium 30
    "Two cells in a row, column or region have the same two notes and no others. Between them \
     they use up both values, so no other cell there can hold either."

    HiddenPair "hidden-pair" "Hidden Pair" "Subsets" Medium 34
    "In a row, column or region, two values can go only in the same two cells. They fill both \
     cells, so those cells lose their other notes."

    NakedTriple "naked-triple" "Naked Triple" "Subsets" Medium 36
    "Three cells in a row, column or region have only three values in their notes, though each \
     need not have all three. They use up those values, so no other cell there can hold one."

    HiddenTriple "hidden-triple" "Hidden Triple" "Subsets" Medium 40
    "In a row, column or region, three values can go only in the same three cells. They fill all \
     three, so those cells lose their other notes."

    XWing "x-wing" "X-Wing" "Fish" Hard 32
    "In two rows, a value can go only in the same two columns. Each row needs it once, which \
     supplies both columns, so it goes nowhere else in them. Rows and columns can swap roles."

    Swordfish "swordfish" "Swordfish" "Fish" Hard 38
    "In three rows, a value can go only in the same three columns. Each row needs it once, which \
     supplies all three columns, so it goes nowhere else in them. Rows and columns can swap roles."

    RemotePair "remote-pair" "Remote Pair" "Chains" Hard 40
    "A line of cells all have the same two notes, and each sees the next: they share a row, \
     column or region. The two values must alternate along it. With an even number of cells the \
     ends differ, so a cell that sees both ends can hold neither value."

    Skyscraper "skyscraper" "Skyscraper" "Single-value patterns" Hard 40
    "Two rows each have two places for a value, and one place from each lies in the same column. \
     Those two cannot both hold it, so one of the other two does. A cell that shares a row, column \
     or region with each of those cannot. Rows and columns can swap roles."

    TwoStringKite "two-string-kite" "Two-String Kite" "Single-value patterns" Hard 41
    "A row and a column each have two places for a value, and one place from each lies in the \
     same region. Those two cannot both hold it, so one of the far ends does. The cell in line \
     with both far ends cannot."

    TurbotFish "turbot-fish" "Turbot Fish" "Single-value patterns" Hard 42
    "Two rows, columns or regions each have two places for a value. One place from each see each \
     other, by sharing a row, column or region, so they cannot both hold it. One of the far ends \
     must, and a cell that sees both ends cannot."

    XyWing "xy-wing" "XY-Wing" "Wings" Hard 42
    "A cell that is X or Y sees, by sharing a row, column or region, one cell that is X or Z and \
     another that is Y or Z. Whichever value it takes, one of those two wings is Z. A cell that \
     sees both wings cannot be Z."

    EmptyRectangle "empty-rectangle" "Empty Rectangle" "Single-value patterns" Hard 43
    "In a region, the places for a value all lie on one row and one column, like a cross. Another \
     line has just two places for it, one on an arm of the cross. Then either its other place \
     holds the value or the cross's other arm does, which rules out the cell in line with both."

    FinnedXWing "finned-x-wing" "Finned X-Wing" "Fish" Hard 43
    "An X-Wing is spoilt by a few extra places, the fins, all in one region. Either a fin holds \
     the value or the X-Wing works. A note that is ruled out both ways can go."

    XyzWing "xyz-wing" "XYZ-Wing" "Wings" Hard 44
    "A cell that is X, Y or Z sees, by sharing a row, column or region, one cell that is X or Z \
     and another that is Y or Z. One of the three must be Z. A cell that sees all three cannot be."

    UniqueRectangle "unique-rectangle" "Unique Rectangle" "Uniqueness" Hard 45
    "Take four empty cells at the corners of a rectangle, lying in two regions. If they ended up \
     holding just two values, those could be swapped to give a second solution. In a puzzle with \
     one solution, any note that would bring this about is false."

    AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle" "Uniqueness" Hard 47
    "This is a unique rectangle in which you have already filled some corners, none of them a \
     given. If the rest completed a rectangle of two values, those could be swapped to give a \
     second solution. So the rest must not."

    NakedQuad "naked-quad" "Naked Quad" "Subsets" Hard 50
    "Four cells in a row, column or region have only four values in their notes. They use up \
     those values, so no other cell there can hold one."

    Jellyfish "jellyfish" "Jellyfish" "Fish" Hard 52
    "In four rows, a value can go only in the same four columns. Each row needs it once, which \
     supplies all four columns, so it goes nowhere else in them. Rows and columns can swap roles."

    HiddenQuad "hidden-quad" "Hidden Quad" "Subsets" Hard 54
    "In a row, column or region, four values can go only in the same four cells. They fill all \
     four, so those cells lose their other notes."

    BugPlusOne "bug-plus-one" "BUG + 1" "Uniqueness" Hard 56
    "If every empty cell has two notes, and every missing value has two places in each row, \
     column and region, solutions come in pairs. That is a bivalue universal grave, or BUG. When \
     one extra note is all that prevents it, that note must be true."

    WWing "w-wing" "W-Wing" "Wings" Hard 56
    "Two cells are each X or Y. If both were X, some row, column or region would have no place \
     left for X. So one of them is Y, and a cell that shares a row, column or region with each of \
     them cannot be Y."

    HiddenRectangle "hidden-rectangle" "Hidden Rectangle" "Uniqueness" Hard 56
    "One corner of a rectangle in two regions is X or Y. In the row and the column of the opposite \
     corner, X can go only in the rectangle. If that corner were Y, the four would hold just X and \
     Y and could be swapped to give a second solution, so it is not Y."

    SimpleColouring "simple-colouring" "Simple Colouring" "Colouring" Expert 56
    "Where a row, column or region has just two places for a value, give them opposite colours, \
     and carry on from each. One colour is all true and the other all false. A cell that sees both \
     colours cannot hold the value, and a colour found twice in one row, column or region is false."

    FinnedSwordfish "finned-swordfish" "Finned Swordfish" "Fish" Expert 56
    "A Swordfish is spoilt by a few extra places, the fins, all in one region. Either a fin holds \
     the value or the Swordfish works. A note that is ruled out both ways can go."

    SueDeCoq "sue-de-coq" "Sue de Coq" "Almost locked sets" Expert 56
    "Take some cells where a line crosses a region, with more from the line and more from the \
     region. If no value can be used twice among them, and there are as many values as cells, \
     every value is used. Each can then be removed from the rest of its line or region."

    AlsXz "als-xz" "ALS-XZ" "Almost locked sets" Expert 56
    "An almost locked set (ALS) is some cells in one row, column or region whose notes have one \
     more value than there are cells: if it loses one value, it uses all the others. Take two \
     such sets that cannot both hold X. One of them loses X, so a value Z that they share is in \
     one or the other, and a cell that sees all their Zs cannot be Z."

    MultiColouring "multi-colouring" "Multi-Colouring" "Colouring" Expert 57
    "Colour two separate networks of one value, as in simple colouring. If a colour of one shares \
     a row, column or region with a colour of the other, they cannot both be true. So one of their \
     opposites is, and a cell that sees both opposites cannot hold the value."

    XChain "x-chain" "X-Chain" "Chains" Expert 57
    "Follow one value from place to place. If it is not here it must be there, so it is not in \
     the next cell, so it must be in the one after, and so on. One end of the chain holds the \
     value, so a cell that sees both ends cannot."

    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish" "Fish" Expert 60
    "A Jellyfish is spoilt by a few extra places, the fins, all in one region. Either a fin holds \
     the value or the Jellyfish works. A note that is ruled out both ways can go."

    XyChain "xy-chain" "XY-Chain" "Chains" Expert 66
    "Follow a line of cells that have two notes each, where each one's value decides the next. If \
     the first is not Z, the last turns out to be Z. One end is Z, so a cell that sees both ends \
     cannot be."

    Aic "aic" "Alternating Inference Chain" "Chains" Expert 70
    "A strong link says \"if not this, then that\": a cell's last two notes, or a value's last \
     two places. A weak link says \"if this, then not that\". In a chain that alternates them, \
     strong at both ends, one end is true, so whatever clashes with both ends is false."

    GroupedAic "grouped-aic" "Grouped Chain" "Chains" Expert 77
    "This is an alternating inference chain in which several cells act as one. \"The value is in \
     one of these\" rules it out of any cell that sees them all. One end of the chain is true, so \
     whatever clashes with both ends is false."

    FrankenFish "franken-fish" "Franken Fish" "Fish" Extreme 77
    "This is a fish in which regions stand in for some of the rows or columns. A few of them each \
     need a value, and all their places lie within equally many others. Those others get the value \
     from the fish, and can hold it nowhere else. It may have fins."

    AlsXyWing "als-xy-wing" "ALS-XY-Wing" "Almost locked sets" Extreme 82
    "This is an XY-Wing made of three almost locked sets, each with one more value in its notes \
     than it has cells. If the first lacks Z it holds X, so the second lacks X and holds Y, so \
     the third lacks Y and holds Z. A cell that sees every Z of the first and the third cannot be \
     Z."

    AlsChain "als-chain" "ALS Chain" "Almost locked sets" Extreme 82
    "Four or more almost locked sets, each with one more value in its notes than it has cells, \
     form a chain. When one loses a value it uses all its others, which takes a value from the \
     next. One end holds Z, so a cell that sees every Z of both ends cannot be Z."

    AlsAic "als-aic" "Chain with Almost Locked Sets" "Almost locked sets" Extreme 82
    "This is an alternating inference chain that passes through an almost locked set: some cells \
     whose notes have one more value than there are cells. If the set loses one value it must \
     hold each of the others, and the chain goes on from there. Whatever clashes with both ends \
     is false."

    DeathBlossom "death-blossom" "Death Blossom" "Almost locked sets" Extreme 85
    "Each note of one cell, the stem, would take a value from an almost locked set, a petal, \
     which must then use all its other values. If every petal has Z, one of them holds Z whatever \
     the stem is. A cell that sees every Z of the petals cannot be Z."

    ForcingChain "forcing-chain" "Forcing Chain" "Forcing chains" Extreme 86
    "Suppose that a note is true, and follow the singles that this forces. If they leave a cell \
     with no note, or a value with no place, the supposition was wrong. The note can go."

    NestedForcingChain "nested-forcing-chain" "Nested Forcing Chain" "Forcing chains" Extreme 95
    "Suppose that a note is true, and when the singles run out, use further forcing chains to \
     carry on. If that ends in a contradiction, the note is false. This is the last resort, and \
     only the very hardest puzzles need it."
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        named("technique", Self::ALL, Self::name, text)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
