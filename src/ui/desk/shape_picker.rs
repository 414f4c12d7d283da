//! Common shapes, any other by width and height, and a preview of the one chosen.

use std::fmt::Write;

use sudoku_chart_engine::Shape;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::model::words;

const PRESETS: [(usize, usize); 8] =
    [(2, 2), (3, 2), (4, 2), (3, 3), (4, 3), (4, 4), (5, 5), (6, 6)];

/// What the width and height fields hold, which may be no shape at all.
#[derive(Clone, PartialEq)]
pub(super) struct Sides([String; 2]);

impl From<Shape> for Sides {
    fn from(shape: Shape) -> Self {
        Self([shape.region_width().to_string(), shape.region_height().to_string()])
    }
}

impl Sides {
    pub(super) fn shape(&self) -> Result<Shape, String> {
        let side = |name: &str, text: &str| {
            text.trim().parse().map_err(|_| {
                format!("The region {name} must be a whole number from 1 to {}.", Shape::MAX_SIZE)
            })
        };
        Shape::new(side("width", &self.0[0])?, side("height", &self.0[1])?).map_err(words::sentence)
    }
}

pub(super) fn shape_picker(sides: &Sides, changed: &Callback<Sides>) -> Html {
    let chosen = sides.shape();
    let preset = |shape: Shape| {
        html! {
            <button type="button" aria-pressed={(chosen == Ok(shape)).to_string()}
                onclick={changed.reform(move |_| shape.into())}>
                {words::size(shape)}
            </button>
        }
    };
    let field = |label: &'static str, side: usize| {
        let (value, sides) = (sides.0[side].clone(), sides.clone());
        let oninput = changed.reform(move |event: InputEvent| {
            let mut sides = sides.clone();
            sides.0[side] = event.target_unchecked_into::<HtmlInputElement>().value();
            sides
        });
        html! {
            <label class="field">
                <span>{label}</span><input type="number" min="1" max="64" {value} {oninput} />
            </label>
        }
    };
    html! {
        <div class="shape-picker">
            <div class="presets" role="group" aria-label="Common sizes">
                {for PRESETS.into_iter().filter_map(|(width, height)| Shape::new(width, height).ok()).map(preset)}
            </div>
            <div class="sides">{field("Region width", 0)}{field("Region height", 1)}</div>
            <div class="preview">{for chosen.as_ref().ok().copied().map(preview)}</div>
            <p class="error" role="alert">{chosen.err()}</p>
        </div>
    }
}

fn preview(shape: Shape) -> Html {
    let (size, width, height) = (shape.size(), shape.region_width(), shape.region_height());
    let lines = |across: usize, down: usize| {
        let mut d = String::new();
        let _ = (0..=size).step_by(across).try_for_each(|x| write!(d, "M{x} 0v{size}"));
        let _ = (0..=size).step_by(down).try_for_each(|y| write!(d, "M0 {y}h{size}"));
        d
    };
    let label = format!("{} chart with regions {width} wide and {height} high", words::size(shape));
    html! {
        <svg role="img" aria-label={label} viewBox={format!("0 0 {size} {size}")}>
            <rect width={width.to_string()} height={height.to_string()} />
            <path class="thin" d={lines(1, 1)} />
            <path d={lines(width, height)} />
        </svg>
    }
}
