//! The board: tints below, then the cells, then region borders, outlines and any drawn hint.
//!
//! A unit is tinted by one rectangle, so selecting a cell does not touch the cells that it tints.

use std::rc::Rc;

use sudoku_chart_engine::{Cell, Shape, Symbols, Unit, UnitKind};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{Send, cell::Square, picture::Drawing};
use crate::model::{Action, CellView, Scene, words};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) scene: Rc<Scene>,
    pub(super) zoomed: bool,
    pub(super) send: Send,
}

#[component]
pub(super) fn Board(Props { scene, zoomed, send }: &Props) -> Html {
    let grid = use_node_ref();
    use_effect_with((scene.focus_requests, grid.clone()), |(_, grid)| {
        focus(grid, "[aria-selected=true]")
    });
    // While the focus is on the board, it follows the selection wherever that is sent.
    use_effect_with((scene.selected, grid.clone()), |(_, grid)| {
        focus(grid, ":scope:focus-within [aria-selected=true]")
    });
    let select = use_callback(send.clone(), |event: Event, send| {
        if let Some(cell) = unselected_cell(&event) {
            send.emit(Action::Select(cell));
        }
    });

    let Scene { shape, symbols, .. } = **scene;
    let step = scene.picture.as_ref().and_then(|picture| picture.step.as_ref());
    let (units, covers) =
        step.map_or((&scene.pointed_out[..], &[][..]), |step| (&step.units, &step.covers));
    let class = classes!(
        "board",
        scene.solved.then_some("solved"),
        scene.picture.is_some().then_some("pictured"),
        (shape.size() > 9 && symbols == Symbols::Numbers).then_some("two-digits"),
    );
    let label = format!("{0} by {0} Sudoku chart", shape.size());
    html! {
        <div class={classes!("stage", zoomed.then_some("zoomed"))}
            style={format!("--size:{}", shape.size())}>
            <div {class}>
                <div class="layer">
                    {rectangles(shape, &scene.tinted, "tint")}
                    {rectangles(shape, &scene.at_fault, "fault-tint")}
                    {rectangles(shape, covers, "cover")}
                    {rectangles(shape, units, "base")}
                </div>
                <div role="grid" aria-label={label} ref={grid}
                    onclick={select.reform(Event::from)} onfocusin={select.reform(Event::from)}>
                    for (row, cells) in (1..).zip(&scene.rows) {
                        <Row {shape} {symbols} {row} cells={cells.clone()} />
                    }
                </div>
                <Rulings {shape} />
                <div class="layer">{rectangles(shape, &scene.at_fault, "fault")}</div>
                if let Some(picture) = &scene.picture {
                    <Drawing {picture} {symbols} />
                }
            </div>
        </div>
    }
}

fn focus(grid: &NodeRef, selector: &str) {
    if let Some(cell) =
        grid.cast::<Element>().and_then(|grid| grid.query_selector(selector).ok()?)
    {
        let _ = cell.unchecked_into::<HtmlElement>().focus();
    }
}

fn unselected_cell(event: &Event) -> Option<Cell> {
    let cell = event
        .target_dyn_into::<Element>()?
        .closest("[data-cell]:not([aria-selected=true])")
        .ok()??;
    cell.get_attribute("data-cell")?.parse().ok()
}

fn rectangles(shape: Shape, units: &[Unit], class: &'static str) -> Html {
    let rectangle = |&unit: &Unit| {
        let corner = shape.cells_of(unit).next()?;
        let (width, height) = match unit.kind() {
            UnitKind::Row => (shape.size(), 1),
            UnitKind::Column => (1, shape.size()),
            UnitKind::Region => (shape.region_width(), shape.region_height()),
        };
        let style =
            format!("grid-area:{}/{}/span {height}/span {width}", corner.row(), corner.column());
        Some(html! { <div class={classes!(class, unit.kind().name())} {style} /> })
    };
    // Regions go first, under the lines that cross them.
    units.iter().rev().filter_map(rectangle).collect()
}

#[derive(Properties, PartialEq)]
struct RulingsProps {
    shape: Shape,
}

/// The borders of the regions, and the numbers of the rows and columns.
#[component]
fn Rulings(&RulingsProps { shape }: &RulingsProps) -> Html {
    let latin = words::is_latin(shape);
    let regions: Vec<Unit> =
        shape.units().filter(|unit| unit.kind() == UnitKind::Region && !latin).collect();
    let numbers = || (1..=shape.size()).map(|number| html! { <span>{number}</span> });
    html! {
        <>
            <div class="layer borders">{rectangles(shape, &regions, "border")}</div>
            <div class="ruler across" aria-hidden="true">{for numbers()}</div>
            <div class="ruler down" aria-hidden="true">{for numbers()}</div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    shape: Shape,
    symbols: Symbols,
    row: usize,
    cells: Rc<[CellView]>,
}

#[component]
fn Row(&RowProps { shape, symbols, row, ref cells }: &RowProps) -> Html {
    let square = |(column, &view)| {
        let cell = shape.cell(row, column).ok()?;
        Some(html! { <Square {cell} {view} size={shape.size()} {symbols} /> })
    };
    html! { <div role="row">{for (1..).zip(cells.iter()).filter_map(square)}</div> }
}
