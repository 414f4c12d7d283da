//! "Your games": every game that was kept.

use sudoku_chart_game::Game;
use yew::prelude::*;

use super::{Send, controls::button};
use crate::model::{Action, Date, SavedGame, Start, words};

pub(super) fn games(saved: Vec<SavedGame>, send: &Send) -> Html {
    html! {
        <ul class="games">
            for saved in saved {
                <Line key={saved.id.clone()} saved={saved.clone()} {send} />
            }
        </ul>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    saved: SavedGame,
    send: Send,
}

#[component]
fn Line(Props { saved, send }: &Props) -> Html {
    let asked = use_state(|| false);
    let (title, detail) = match &saved.game {
        Ok(game) => (words::title(game), progress(game, saved.begun)),
        Err(cause) => ("A game that does not open".to_owned(), words::sentence(cause)),
    };
    let delete = {
        let (asked, send, id) = (asked.clone(), send.clone(), saved.id.clone());
        move |_| if *asked { send.emit(Action::Delete(id.clone())) } else { asked.set(true) }
    };
    let open = saved.game.is_ok().then(|| Action::Start(Start::Saved(saved.id.clone())));
    html! {
        <li>
            <span>{title}<small>{detail}</small></span>
            if saved.current {
                <small>{"On screen"}</small>
            } else {
                <button type="button" class="quiet" onclick={delete}>
                    {if *asked { "Delete for good?" } else { "Delete" }}
                </button>
                {button("", "Open", open, send)}
            }
        </li>
    }
}

fn progress(game: &Game, begun: Option<Date>) -> String {
    let state = match game.chart().is_complete() {
        true => "Solved".to_owned(),
        false => format!(
            "{} filled, {} to go",
            game.entries().count(),
            game.chart().open_cells().count()
        ),
    };
    match begun {
        Some(date) => format!("{date} · {state}"),
        None => state,
    }
}
