//! Components that draw the model and send actions. They know nothing of rules or storage.

mod board;
mod card;
mod cell;
mod controls;
mod dialog;
mod games;
mod header;
mod icon;
mod inspector;
mod keypad;
mod learn;
mod menu;
mod new_game;
mod paste;
mod picture;
mod settings;
mod shape_picker;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod tools;

use std::rc::Rc;

use yew::prelude::*;

use self::{board::Board, icon::Icon, inspector::Inspector, keypad::Keypad};
use crate::model::{Action, Model, Notice, Theme, Tone};

type Send = Callback<Action>;

pub(crate) fn page(model: &Model, send: &Send) -> Html {
    let (scene, status) = model.scene();
    let card = model.card();
    let theme = match model.settings.theme {
        Theme::System => None,
        Theme::Light => Some("light"),
        Theme::Dark => Some("dark"),
    };
    let page = classes!(
        "page",
        (!model.settings.colours).then_some("neutral"),
        model.lesson.is_some().then_some("learning")
    );
    let side = classes!(
        "side",
        card.as_ref()
            .filter(|_| !model.is_draft())
            .map(|card| card::room_needed(card, model.shape().size())),
        (!model.takes_input()).then_some("watching"),
    );
    let inspected = model.settings.help
        && model.lesson.is_none()
        && (card.is_none()
            || model.selected.is_some() && scene.picture.is_none() && model.takes_input());
    let (keys, noting) = (model.keys(), model.noting && model.lesson.is_none());
    html! {
        <div class={page} data-theme={theme}>
            {header::header(model, send)}
            <main>
                if let Some(lesson) = &model.lesson {
                    {learn::contents(lesson)}
                }
                <Board scene={Rc::new(scene)} zoomed={model.zoomed} {send} />
                <div class={side}>
                    if let Some(lesson) = &model.lesson {
                        {learn::introduction(lesson, send)}
                    }
                    {status_line(status)}
                    <Keypad {keys} symbols={model.symbols()} {noting} {send} />
                    if model.lesson.is_none() {
                        {tools::tools(model, send)}
                    }
                    <div class="panel">
                        {card.map(|card| card::card(card, send))}
                        if inspected {
                            <Inspector inspection={model.inspection()} {send} />
                        }
                    </div>
                </div>
            </main>
            {dialog::dialog(model, send)}
        </div>
    }
}

fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Warning => "warning",
        Tone::Success => "success",
    }
}

fn status_line(Notice { text, tone }: Notice) -> Html {
    let icon = match tone {
        Tone::Plain => None,
        Tone::Warning => Some(Icon::Warning),
        Tone::Success => Some(Icon::Tick),
    };
    html! {
        <p role="status" class={classes!("status", tone_class(tone))}>
            {for icon.map(Icon::view)}
            <span>{text}</span>
        </p>
    }
}
