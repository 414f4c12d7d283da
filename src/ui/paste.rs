//! The dialog for a pasted puzzle. Text that cannot be read stays in it, with the cause.

use sudoku_chart_engine::Shape;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::Send;
use crate::model::{Action, Start, words};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    /// The text that was last tried, and why it was refused.
    pub(super) refused: Option<(String, String)>,
    pub(super) send: Send,
}

#[component]
pub(super) fn Paste(Props { refused, send }: &Props) -> Html {
    let (text, regions) = (use_node_ref(), use_node_ref());
    let bad_shape = use_state(|| None);
    let first_text = refused.as_ref().map(|(text, _)| text.clone());
    use_effect_with(text.clone(), move |text| {
        if let Some(area) = text.cast::<HtmlTextAreaElement>() {
            area.set_value(&first_text.unwrap_or_default());
        }
    });
    let onsubmit = {
        let (text, regions, bad_shape, send) =
            (text.clone(), regions.clone(), bad_shape.clone(), send.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let text =
                text.cast::<HtmlTextAreaElement>().map(|area| area.value()).unwrap_or_default();
            let regions = regions.cast::<HtmlInputElement>().map(|input| input.value());
            let shape = regions
                .filter(|regions| !regions.trim().is_empty())
                .map(|regions| regions.parse::<Shape>())
                .transpose();
            bad_shape.set(shape.as_ref().err().map(words::sentence));
            if let Ok(shape) = shape {
                send.emit(Action::Start(Start::Pasted(text, shape)));
            }
        }
    };
    let error = (*bad_shape).clone().or(refused.as_ref().map(|(_, cause)| words::sentence(cause)));
    html! {
        <form class="stack" {onsubmit}>
            <label class="field stacked">
                <span>{"A line, a grid or a link, with . or 0 for blank"}</span>
                <textarea ref={text} rows="11" autofocus=true spellcheck="false" wrap="off" />
            </label>
            <p class="error" role="alert">{error}</p>
            <footer>
                <label class="field">
                    <span>{"Regions, if unusual"}</span>
                    <input ref={regions} size="5" placeholder="2x3" />
                </label>
                <button type="submit" class="primary">{"Open"}</button>
            </footer>
        </form>
    }
}
