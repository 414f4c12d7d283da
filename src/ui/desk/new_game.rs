//! "New game": a shape and a level, or one of the other ways to begin.

use sudoku_chart_engine::{Chart, format, generate::Symmetry, logic::Level};
use sudoku_chart_game::Origin;
use yew::prelude::*;

use super::{
    Send,
    settings::setter,
    shape_picker::{Sides, shape_picker},
};
use crate::{
    model::{
        Settings,
        desk::{Command, Dialog, Start},
        words,
    },
    ui::controls::{button, checkbox, on, select},
};

const EXAMPLES: [(&str, &str); 2] = [
    (
        "Example: valid",
        "3x3:14.86..233.5.42.71.291.3.852.8.1.3..6.453.21.7132..96..32.541.6.8.3214..5.17.9.32",
    ),
    (
        "Example: three conflicts",
        "3x3:...5..9..6..2..48..9..1.57..4.64.127.28.7...3.579..3....38..6...6...9548..4..5..9",
    ),
];

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) settings: Settings,
    pub(super) send: Send,
}

#[component]
pub(super) fn NewGame(&Props { settings, ref send }: &Props) -> Html {
    let choice = settings.choice;
    let sides = use_state(|| Sides::from(choice.shape));
    let shape = sides.shape().ok();
    let reshape = {
        let (sides, choose) =
            (sides.clone(), setter(settings, send, |all, shape| all.choice.shape = shape));
        Callback::from(move |changed: Sides| {
            changed.shape().into_iter().for_each(|shape| choose.emit(shape));
            sides.set(changed);
        })
    };
    let level = |&level: &Level| {
        let class = if level == choice.level { "primary" } else { "" };
        button(
            class,
            words::capitalised(level.name()),
            Some(Command::Start(Start::Generated(level))),
            send,
        )
    };
    let daily = |&level: &Level| {
        html! {
            <button type="button" aria-label={format!("Daily {}", level.name())}
                onclick={on(send, Command::Start(Start::Daily(level)))}>
                {words::capitalised(level.name())}
            </button>
        }
    };
    let blank =
        |origin| shape.map(|shape| Command::Start(Start::Givens(Chart::new(shape), origin)));
    let example = |(label, link): (&'static str, &str)| {
        let givens = format::read_link(link).ok();
        button(
            "",
            label,
            givens.map(|givens| Command::Start(Start::Givens(givens, Origin::Own))),
            send,
        )
    };
    let symmetries = Symmetry::ALL
        .iter()
        .map(|&symmetry| (symmetry, words::capitalised(&symmetry.name().replace('-', " "))));
    html! {
        <div class="new-game">
            {shape_picker(&sides, &reshape)}
            <h3>
                {shape.map_or("Play".to_owned(), |shape| format!("Play {}", words::size(shape)))}
            </h3>
            <div class="levels" role="group" aria-label="Level">
                {for shape.map_or(&[][..], |shape| choice.symmetry.levels(shape)).iter().map(level)}
            </div>
            <div class="options">
                {checkbox(
                    "Pen rule",
                    "No erase, no undo, no conflicts.",
                    choice.pen,
                    Some(setter(settings, send, |all, pen| all.choice.pen = pen)),
                )}
                {select(
                    "Symmetry",
                    symmetries.collect(),
                    choice.symmetry,
                    setter(settings, send, |all, symmetry| all.choice.symmetry = symmetry),
                )}
            </div>
            <h3>{"Today’s 9×9, the same for everyone"}</h3>
            <div class="levels">{for Level::ALL.iter().map(daily)}</div>
            <h3>{"Or bring your own"}</h3>
            <div class="starts">
                {button("", "Enter a puzzle", blank(Origin::Draft), send)}
                {button("", "Open a puzzle", Some(Command::Open(Dialog::Open(None))), send)}
                {button("", "Empty chart", blank(Origin::Own), send)}
                {for EXAMPLES.map(example)}
                {button("", "Your games", Some(Command::Open(Dialog::Games)), send)}
            </div>
        </div>
    }
}
