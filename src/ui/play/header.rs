//! The bar at the top: what is being played, for how long, and the ways out of it.

use yew::prelude::*;

use super::Send;
use crate::{
    model::{
        play::{Action, Play, Wish},
        words,
    },
    ui::{controls::on, icon::Icon},
};

/// Charts above this size have cells too small for a finger on a phone.
const ZOOM_ABOVE: usize = 9;

pub(super) fn header(play: &Play, learning: bool, send: &Send) -> Html {
    // Its label shows only where there is room.
    let button =
        |class: &'static str, icon: Icon, label: &'static str, action, pressed: Option<bool>| {
            html! {
                <button type="button" {class} onclick={on(send, action)}
                    aria-pressed={pressed.map(|pressed| pressed.to_string())}>
                    {icon.view()}<span class="wide">{label}</span>
                </button>
            }
        };
    html! {
        <header>
            <svg class="logo" viewBox="0 0 24 24" aria-hidden="true">
                <rect class="region" x="2" y="2" width="13" height="13" rx="2" />
                <rect class="row" x="2" y="17" width="20" height="5" rx="2" />
                <rect class="column" x="17" y="2" width="5" height="13" rx="2" />
            </svg>
            <div class="titles">
                <h1>{"Sudoku Chart"}</h1>
                <p>
                    if play.host.holds_unsaved() {
                        <strong class="unsaved">{"Not saved · "}</strong>
                    }
                    {if learning { "Learn".to_owned() } else { words::title(play.game().summary()) }}
                </p>
            </div>
            if !learning && !play.is_draft() {
                {clock(play, send)}
            }
            <nav aria-label="Main">
                if play.shape().size() > ZOOM_ABOVE {
                    {button("quiet", Icon::Zoom, "Zoom", Action::ToggleZoom, Some(play.is_zoomed()))}
                }
                if learning {
                    <a class="button" href="#play">{Icon::Back.view()}<span>{"My game"}</span></a>
                } else {
                    <a class="button quiet" href="#learn">
                        {Icon::Book.view()}<span class="wide">{"Learn"}</span>
                    </a>
                    {button("primary", Icon::Plus, "New game", Action::Wish(Wish::NewGame), None)}
                    {button("quiet", Icon::Menu, "Menu", Action::Wish(Wish::Menu), None)}
                }
            </nav>
        </header>
    }
}

/// The time stands outside the button's name, or a screen reader would read each second.
fn clock(play: &Play, send: &Send) -> Html {
    html! {
        <div class="clock">
            if play.settings.clock {
                <span role="timer" aria-label="Time">{words::time(play.game().elapsed())}</span>
            }
            <button type="button" class="quiet" aria-label="Pause" title="Pause"
                disabled={!play.is_timed()}
                aria-pressed={play.is_paused().to_string()} onclick={on(send, Action::TogglePause)}>
                {Icon::Pause.view()}
            </button>
        </div>
    }
}
