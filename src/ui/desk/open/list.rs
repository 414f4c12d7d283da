//! A collection: a page of its puzzles to pick from, and those that could not be read.

use sudoku_chart_advisor::Listing;
use sudoku_chart_engine::format::{self, Puzzle};
use yew::prelude::*;

use crate::{
    model::{
        desk::opening::Change,
        words::{self, grouped},
    },
    ui::desk::pager::pager,
};

pub(super) fn list(listing: &Listing, picked: usize, change: &Callback<Change>) -> Html {
    let row = |(index, found): (usize, &Puzzle)| {
        let number = grouped(listing.page * Listing::PAGE + index + 1);
        let name = found.title.clone().unwrap_or_else(|| format::line(&found.givens));
        let givens = words::count(found.givens.filled().count(), "given");
        html! {
            <label>
                <input type="radio" name="puzzle" checked={index == picked}
                    onchange={change.reform(move |_| Change::Pick(index))} />
                <b>{number}</b>{" "}
                // Without a title, the first cells tell one row from the next to the eye alone.
                <bdi aria-hidden={found.title.is_none().then_some("true")}>{name}</bdi>{" "}
                <small>{format!("{} · {givens}", words::size(found.givens.shape()))}</small>
            </label>
        }
    };
    let first = if listing.cut_short { "Only the first " } else { "" };
    let heading = format!("{first}{} puzzles", grouped(listing.total));
    // Keyed, so that each page starts at its top.
    let rows = html! {
        <div key={listing.page} role="radiogroup" aria-label="Puzzles">
            {for listing.puzzles.iter().enumerate().map(row)}
        </div>
    };
    let pages = listing.total.div_ceil(Listing::PAGE);
    html! {
        <div class="collection">
            <h3>{heading}</h3>
            if pages > 1 {
                {pager(listing.page, pages, &change.reform(Change::Turn))}
            }
            {for [rows]}
        </div>
    }
}

pub(super) fn faults(listing: &Listing) -> Html {
    let untold = listing.refused - listing.faults.len();
    let noun = if listing.refused == 1 { "puzzle" } else { "puzzles" };
    html! {
        if listing.refused > 0 {
            <details class="faults" open={listing.refused <= 2}>
                <summary class="error">
                    {format!("{} {noun} could not be read", grouped(listing.refused))}
                </summary>
                <ul tabindex="0">
                    for fault in &listing.faults {
                        <li>{words::sentence(fault)}</li>
                    }
                    if untold > 0 {
                        <li>{format!("And {} more.", grouped(untold))}</li>
                    }
                </ul>
            </details>
        }
    }
}
