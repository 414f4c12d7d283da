//! What the desk draws on and over the screen of play: cards, pictures, lessons and dialogs.

mod card;
mod dialog;
mod errand;
mod games;
mod keys;
mod learn;
mod menu;
mod new_game;
mod open;
mod pager;
mod picture;
mod print;
mod settings;
mod shape_picker;
mod share;
mod statistics;

use yew::prelude::*;

use self::picture::Drawing;
use super::play::{Additions, rectangles, screen};
use crate::model::{
    desk::{Command, Desk, Overlay},
    play::Action,
};

type Send = Callback<Command>;

/// `act` is `send` for what happens on the board.
pub(crate) fn page(desk: &Desk, send: &Send, act: &Callback<Action>) -> Html {
    let (scene, status, Overlay { pointed_out, picture }) = desk.scene();
    let (shape, symbols) = (scene.shape, scene.symbols);
    let step = picture.as_ref().and_then(|picture| picture.step.as_ref());
    let (units, covers) =
        step.map_or((&pointed_out[..], &[][..]), |step| (&step.units, &step.covers));
    let more = Additions {
        under: html! { <>{rectangles(shape, covers, "cover-set")}{rectangles(shape, units, "base")}</> },
        picture: picture.map(|picture| html! { <Drawing {picture} {symbols} /> }),
        card: desk.card().map(|card| {
            let room = (!desk.play.is_draft())
                .then(|| card::room_needed(&card, shape.size(), desk.folded));
            (card::card(card, send), room.unwrap_or_default())
        }),
        lesson: (desk.lesson.as_ref())
            .map(|lesson| (learn::contents(lesson), learn::introduction(lesson, send))),
        dialog: dialog::dialog(desk, send),
    };
    screen(&desk.play, scene, status, more, act)
}
