//! The row of tools under the keypad, and the pencils that come out with Notes.

use sudoku_chart_game::Edit;
use yew::prelude::*;

use super::Send;
use crate::{
    model::play::{Action, Play, Tool, Wish},
    ui::{controls::on, icon::Icon},
};

#[derive(Properties, PartialEq)]
struct Props {
    icon: Icon,
    label: &'static str,
    action: Action,
    enabled: bool,
    pressed: Option<bool>,
    send: Send,
}

#[component]
fn ToolButton(Props { icon, label, action, enabled, pressed, send }: &Props) -> Html {
    html! {
        <button type="button" disabled={!enabled} onclick={on(send, action.clone())}
            aria-pressed={pressed.map(|pressed| pressed.to_string())}>
            {icon.view()}<span>{*label}</span>
        </button>
    }
}

fn tool(
    (icon, label): (Icon, &'static str),
    action: Action,
    enabled: bool,
    pressed: Option<bool>,
    send: &Send,
) -> Html {
    html! { <ToolButton {icon} {label} {action} {enabled} {pressed} {send} /> }
}

pub(super) fn tools(play: &Play, send: &Send) -> Html {
    let (game, playing) = (play.game(), !play.is_draft());
    html! {
        <div role="group" aria-label="Tools" class="tools">
            {tool((Icon::Undo, "Undo"), Action::Undo, game.can_undo(), None, send)}
            {tool((Icon::Redo, "Redo"), Action::Redo, game.can_redo(), None, send)}
            {tool((Icon::Erase, "Erase"), Action::Erase, play.can_erase(), None, send)}
            if playing {
                {tool((Icon::Pencil, "Notes"), Action::ToggleNotes, true, Some(play.noting), send)}
            } else {
                {tool((Icon::Skip, "Skip"), Action::Skip, true, None, send)}
            }
            {tool((Icon::Tick, "Check"), Action::Wish(Wish::Check), playing, None, send)}
            {tool((Icon::Bulb, "Hint"), Action::Wish(Wish::Hint), playing, None, send)}
        </div>
    }
}

pub(super) fn pencils(play: &Play, send: &Send) -> Html {
    let faces = [(Icon::Fixed, "Fixed"), (Icon::Centre, "Centre"), (Icon::Drop, "Colour")];
    let pencil = |(face, pencil)| {
        tool(face, Action::TakeUp(pencil), true, Some(play.pencil == pencil), send)
    };
    html! {
        <div role="group" aria-label="Kind of note" class="pencils">
            {for faces.into_iter().zip(Tool::PENCILS).map(pencil)}
            {tool((Icon::Fill, "Fill all"), Action::Apply(vec![Edit::FillNotes]), true, None, send)}
        </div>
    }
}
