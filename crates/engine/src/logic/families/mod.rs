//! The techniques, a file for each family.

mod intersections;
mod singles;
mod subsets;

use super::{Technique, meter::Work, search::Search};

/// What several techniques need, worked out once for a position.
#[derive(Default)]
pub(super) struct Shared {}

/// Offers `search` the findings of its current technique.
pub(super) fn find(search: &mut Search) -> Work {
    use Technique::*;
    match search.technique {
        FullHouse => singles::full_house(search),
        HiddenSingle => singles::hidden(search),
        NakedSingle => singles::naked(search),
        Pointing => intersections::pointing(search),
        Claiming => intersections::claiming(search),
        NakedPair => subsets::naked(search, 2),
        NakedTriple => subsets::naked(search, 3),
        NakedQuad => subsets::naked(search, 4),
        HiddenPair => subsets::hidden(search, 2),
        HiddenTriple => subsets::hidden(search, 3),
        HiddenQuad => subsets::hidden(search, 4),
        _ => Ok(()),
    }
}
