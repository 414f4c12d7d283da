//! The bar at the top: what is being played, and the ways out of it.

use yew::prelude::*;

use super::{Icon, Send, controls::on};
use crate::model::{Action, Dialog, Model, words};

/// Charts above this size have cells too small for a finger on a phone.
const ZOOM_ABOVE: usize = 9;

pub(super) fn header(model: &Model, send: &Send) -> Html {
    let learning = model.lesson.is_some();
    html! {
        <header>
            <svg class="logo" viewBox="0 0 24 24" aria-hidden="true">
                <rect class="region" x="2" y="2" width="13" height="13" rx="2" />
                <rect class="row" x="2" y="17" width="20" height="5" rx="2" />
                <rect class="column" x="17" y="2" width="5" height="13" rx="2" />
            </svg>
            <div class="titles">
                <h1>{"Sudoku Chart"}</h1>
                <p>{if learning { "Learn".to_owned() } else { words::title(&model.game) }}</p>
            </div>
            if model.unsaved {
                <strong class="unsaved" title="This browser’s storage is full or blocked">
                    {"Not saved"}
                </strong>
            }
            <nav aria-label="Main">
                if model.shape().size() > ZOOM_ABOVE {
                    <button type="button" class="quiet" aria-pressed={model.zoomed.to_string()}
                        onclick={on(send, Action::ToggleZoom)}>
                        {Icon::Zoom.view()}<span class="wide">{"Zoom"}</span>
                    </button>
                }
                if learning {
                    <a class="button" href="#play">{Icon::Back.view()}<span>{"My game"}</span></a>
                } else {
                    <a class="button quiet" href="#learn">
                        {Icon::Book.view()}<span class="wide">{"Learn"}</span>
                    </a>
                    <button type="button" class="primary"
                        onclick={on(send, Action::Open(Dialog::NewGame))}>
                        {Icon::Plus.view()}<span class="wide">{"New game"}</span>
                    </button>
                    <button type="button" class="quiet"
                        onclick={on(send, Action::Open(Dialog::Menu))}>
                        {Icon::Menu.view()}<span class="wide">{"Menu"}</span>
                    </button>
                }
            </nav>
        </header>
    }
}
