//! The menu, and the two dialogs that are only text.

use sudoku_chart_game::Edit;
use yew::prelude::*;

use super::{
    Send,
    controls::{button, checkbox},
};
use crate::model::{Action, Dialog, Export, Model, Question, Start};

pub(super) fn menu(model: &Model, send: &Send) -> Html {
    let item = |label: &'static str, action| button("item", label, Some(action), send);
    let in_play = |label: &'static str, action| {
        button("item", label, (!model.is_draft()).then_some(action), send)
    };
    let set_pen =
        (!model.game.is_started() && !model.is_draft()).then(|| send.reform(Action::SetPen));
    html! {
        <div class="columns">
            <section>
                <h3>{"Help me"}</h3>
                {in_play("Check my progress", Action::Ask(Question::Check))}
                {in_play("Fill in the notes", Action::Play(vec![Edit::FillNotes]))}
                {in_play("Reveal this cell", Action::Ask(Question::Reveal))}
                {in_play("Walk me through it", Action::Ask(Question::Walk))}
                {in_play("Show the solution", Action::Ask(Question::Solution))}
                {in_play("Rate this puzzle", Action::Ask(Question::Rating))}
            </section>
            <section>
                <h3>{"Games"}</h3>
                {item("Your games", Action::Open(Dialog::Games))}
                {item("Start again", Action::Start(Start::Again))}
                <h3>{"Share"}</h3>
                {item("Copy link", Action::Copy(Export::Link))}
                {item("Copy as text", Action::Copy(Export::Text))}
                {item("Copy as SQL", Action::Copy(Export::Sql))}
            </section>
            <footer>
                {checkbox(
                    "Pen rule",
                    "For this game, before its first move.",
                    model.game.pen(),
                    set_pen,
                )}
                {button("", "Settings", Some(Action::Open(Dialog::Settings)), send)}
                {button("", "Keys", Some(Action::Open(Dialog::Keys)), send)}
            </footer>
        </div>
    }
}

pub(super) fn keys() -> Html {
    let keys = [
        ("Arrows", "Move"),
        ("Home, End", "Start or end of the row; with Ctrl, of the chart"),
        ("Page Up, Page Down", "Top or bottom of the column"),
        ("1 to 9", "Place a value; 1 then 6 gives 16 on a large chart"),
        ("A to Z", "Place 10 to 35"),
        ("Shift and a digit", "Write or remove a note"),
        ("Space, N", "Switch between values and notes"),
        ("Delete, 0", "Erase"),
        ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
        ("H", "Hint; again for more"),
        ("Ctrl+V", "Open a copied puzzle"),
        ("Escape", "Close or cancel"),
    ];
    html! {
        <dl class="keys">
            for (key, effect) in keys {
                <dt>{key}</dt><dd>{effect}</dd>
            }
        </dl>
    }
}

pub(super) fn copy_by_hand(text: &str) -> Html {
    html! {
        <label class="field stacked">
            <span>
                {"This browser keeps its clipboard from the page. Select the text and copy it."}
            </span>
            <textarea readonly=true rows="12" value={text.to_owned()} />
        </label>
    }
}
