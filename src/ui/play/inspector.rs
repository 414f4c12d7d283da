//! What the selected cell's row, column and region forbid, and what is left.

use sudoku_chart_engine::{Symbols, Unit, Value, ValueSet};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::Send;
use crate::{
    model::{
        play::{Action, Inspection},
        words,
    },
    ui::controls::on,
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) inspection: Option<Inspection>,
    pub(super) send: Send,
}

#[component]
pub(super) fn Inspector(Props { inspection, send }: &Props) -> Html {
    let query_shown = use_state(|| false);
    let Some(inspection) = inspection else {
        return html! {
            <p class="invitation">
                {"Select a cell to see what its row, column and region forbid, and what is left."}
            </p>
        };
    };
    let Inspection { cell, units, allowed, symbols, .. } = *inspection;
    let toggle = {
        let query_shown = query_shown.clone();
        move |_| query_shown.set(!*query_shown)
    };
    html! {
        <section class="inspector" aria-label={format!("What {cell} can take")}>
            for (unit, forbidden) in units {
                <UnitLine {unit} {forbidden} {symbols} {send} />
            }
            <div class="line allowed">
                <h2>{"Allowed"}</h2>
                <p data-allowed={allowed.to_string()}
                    class={classes!(allowed.is_empty().then_some("nothing"))}>
                    {if allowed.is_empty() { "Nothing".to_owned() } else { words::values(allowed, symbols) }}
                </p>
            </div>
            <button type="button" class="link" aria-expanded={query_shown.to_string()}
                onclick={toggle}>
                {if *query_shown { "Hide the SQL query" } else { "Show the SQL query" }}
            </button>
            if *query_shown {
                <pre tabindex="0">{inspection.query()}</pre>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct LineProps {
    unit: Unit,
    forbidden: ValueSet,
    symbols: Symbols,
    send: Send,
}

#[component]
fn UnitLine(&LineProps { unit, forbidden, symbols, ref send }: &LineProps) -> Html {
    // It follows the pointer's moves, as a value that merely appears under it is no question.
    let point = send.reform(|event: Event| Action::Why(pointed_value(&event)));
    let kind = unit.kind().name();
    html! {
        <div class={classes!("line", kind)}>
            <h2>
                {words::capitalised(kind)}
                <span class="which">{format!(" {}", unit.number())}</span>
                <span class="wide">{" forbids"}</span>
            </h2>
            <p onmousemove={point.reform(Event::from)} onfocusin={point.reform(Event::from)}
                onclick={point.reform(Event::from)}
                onmouseleave={on(send, Action::Why(None))} onfocusout={on(send, Action::Why(None))}>
                for value in forbidden.iter() {
                    <Chip key={value.get()} {value} {symbols} />
                }
                if forbidden.is_empty() {
                    <span class="nothing">{"nothing"}</span>
                }
            </p>
        </div>
    }
}

fn pointed_value(event: &Event) -> Option<Value> {
    let number = event.target()?.dyn_ref::<Element>()?.get_attribute("data-forbidden")?;
    Value::new(number.parse().ok()?).ok()
}

#[derive(Properties, PartialEq)]
struct ChipProps {
    value: Value,
    symbols: Symbols,
}

#[component]
fn Chip(&ChipProps { value, symbols }: &ChipProps) -> Html {
    let shown = symbols.show(value);
    html! {
        <button type="button" data-forbidden={value.to_string()}
            aria-label={format!("Why not {shown}?")}>
            {shown}
        </button>
    }
}
