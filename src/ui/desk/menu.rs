//! The menu.

use sudoku_chart_game::Edit;
use yew::prelude::*;

use super::Send;
use crate::{
    model::{
        desk::{Command, Dialog, Question, Start},
        play::{Action, Play},
    },
    ui::controls::{button, checkbox},
};

pub(super) fn menu(play: &Play, send: &Send) -> Html {
    let open =
        |label: &'static str, dialog| button("item", label, Some(Command::Open(dialog)), send);
    let in_play = |label: &'static str, command| {
        button("item", label, (!play.is_draft()).then_some(command), send)
    };
    let game = play.game();
    let restart = if play.restarts_in_place() { "Restart" } else { "Play again" };
    let set_pen = (!game.is_started() && !play.is_draft())
        .then(|| send.reform(|pen| Command::Play(Action::SetPen(pen))));
    html! {
        <div class="columns">
            <section>
                <h3>{"This puzzle"}</h3>
                {in_play("Fill all notes", Command::apply([Edit::FillNotes]))}
                {in_play("Reveal this cell", Command::Ask(Question::Reveal))}
                {in_play("Walk me through it", Command::Ask(Question::Walk))}
                {in_play("Show the solution", Command::Ask(Question::Solution))}
                {in_play("Rate this puzzle", Command::Ask(Question::Rating))}
                {button("item", restart, game.is_started().then_some(Command::Start(Start::Again)), send)}
                {open("Share", Dialog::Share)}
            </section>
            <section>
                <h3>{"More"}</h3>
                {open("Your games", Dialog::Games)}
                {open("Statistics", Dialog::Statistics)}
                {open("Open a puzzle", Dialog::Open(None))}
                {open("Print a pack", Dialog::Print)}
                {open("Settings", Dialog::Settings)}
                {open("Keys", Dialog::Keys)}
                <a class="button item" href="licences.txt" target="_blank">{"Licences"}</a>
            </section>
            <footer>
                {checkbox(
                    "Pen rule",
                    "No erase, no undo, no conflicts. Chosen before the first move.",
                    game.pen(),
                    set_pen,
                )}
            </footer>
        </div>
    }
}
