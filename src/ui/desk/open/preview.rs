//! The picked puzzle: its picture and what is known of it, or the shapes that it might have.

use sudoku_chart_engine::{Shape, Symbols, format::Puzzle};
use yew::prelude::*;

use crate::{
    model::{desk::opening::Opening, words},
    ui::controls::checkbox,
};

pub(super) fn has_progress(puzzle: &Puzzle) -> bool {
    puzzle.position != puzzle.givens || puzzle.candidates.is_some()
}

fn regions(shape: Shape) -> String {
    format!("{} wide, {} high", shape.region_width(), shape.region_height())
}

fn picture(puzzle: &Puzzle) -> Html {
    let svg = sudoku_chart_print::picture(&puzzle.givens, &puzzle.position, Symbols::Numbers);
    html! {
        <span class="likeness" role="img" aria-label={format!("{} chart", words::size(puzzle.givens.shape()))}>
            {Html::from_html_unchecked(svg.into())}
        </span>
    }
}

pub(super) fn preview(
    opening: &Opening,
    settle: &Callback<Shape>,
    with_progress: bool,
    set_progress: Callback<bool>,
) -> Html {
    let puzzle = opening.puzzle();
    let open_shape = opening.found().filter(|found| !found.other_shapes().is_empty());
    let pictures = match open_shape {
        Some(found) => Some(choices(found, opening.shape, settle)),
        None => puzzle.as_ref().map(picture),
    };
    // The live region is there from the start, so that the first preview is announced too.
    html! {
        <div class={classes!("found", open_shape.map(|_| "undecided"))}>
            {pictures.unwrap_or_default()}
            <div class="facts">
                <div aria-live="polite">
                    if let Some(puzzle) = &puzzle {
                        {facts(opening, puzzle)}
                    } else if open_shape.is_some() {
                        <p>{"The text fits more than one shape. Choose how the regions lie."}</p>
                    }
                </div>
                if puzzle.as_ref().is_some_and(has_progress) {
                    {checkbox("With progress", "Its entries and notes.", with_progress, Some(set_progress))}
                }
            </div>
        </div>
    }
}

fn facts(opening: &Opening, puzzle: &Puzzle) -> Html {
    let shape = puzzle.givens.shape();
    let givens = words::count(puzzle.givens.filled().count(), "given");
    let conflicts = puzzle.givens.conflicts().len();
    html! {
        <>
            if let Some(title) = &puzzle.title {
                <p class="name"><bdi>{title.clone()}</bdi></p>
            }
            <p><b>{format!("{} · {givens}", words::size(shape))}</b></p>
            if words::is_latin(shape) {
                <p>{"A Latin square: no regions"}</p>
            } else if shape.region_width() != shape.region_height() {
                <p>{format!("Regions {}", regions(shape))}</p>
            }
            if conflicts > 0 {
                <p class="error">{words::count(conflicts, "conflict")}</p>
            }
            <p>{opening.solutions()}</p>
            <p>{opening.level()}</p>
        </>
    }
}

fn choices(found: &Puzzle, chosen: Option<Shape>, settle: &Callback<Shape>) -> Html {
    let shapes = [found.givens.shape()].into_iter().chain(found.other_shapes().iter().copied());
    let choice = |shape| {
        Some(html! {
            <button type="button" aria-label={regions(shape)}
                aria-pressed={(chosen == Some(shape)).to_string()}
                onclick={settle.reform(move |_| shape)}>
                {picture(&found.with_shape(shape)?)}{regions(shape)}
            </button>
        })
    };
    html! {
        <div class="choices" role="group" aria-label="Regions">{for shapes.filter_map(choice)}</div>
    }
}
