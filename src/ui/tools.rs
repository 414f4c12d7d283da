//! The row of tools under the keypad.

use yew::prelude::*;

use super::{Icon, Send, controls::on};
use crate::model::{Action, Model, Question};

pub(super) fn tools(model: &Model, send: &Send) -> Html {
    let game = &model.game;
    let tool = |icon: Icon, label: &'static str, action, enabled: bool, pressed: Option<bool>| {
        html! {
            <button type="button" disabled={!enabled}
                aria-pressed={pressed.map(|pressed| pressed.to_string())}
                onclick={on(send, action)}>
                {icon.view()}<span>{label}</span>
            </button>
        }
    };
    let playing = !model.is_draft();
    let erasable = !game.pen() || model.selected.is_some_and(|cell| !game.notes(cell).is_empty());
    html! {
        <div role="group" aria-label="Tools" class="tools">
            {tool(Icon::Undo, "Undo", Action::Undo, game.can_undo(), None)}
            {tool(Icon::Redo, "Redo", Action::Redo, game.can_redo(), None)}
            {tool(Icon::Erase, "Erase", Action::Erase, erasable, None)}
            if playing {
                {tool(Icon::Pencil, "Notes", Action::ToggleNotes, true, Some(model.noting))}
            } else {
                {tool(Icon::Skip, "Skip", Action::Skip, true, None)}
            }
            {tool(Icon::Tick, "Check", Action::Ask(Question::Check), playing, None)}
            {tool(Icon::Bulb, "Hint", Action::Ask(Question::Hint), playing, None)}
        </div>
    }
}
