//! The screen that a game is played on. The desk draws the same one, with more in it.

mod board;
mod cell;
mod header;
mod inspector;
mod keypad;
pub(super) mod notes;
mod pointer;
mod tools;

use std::rc::Rc;

use yew::prelude::*;

pub(super) use self::board::rectangles;
use self::{board::Board, inspector::Inspector, keypad::Keypad};
use super::{controls::on, icon::Icon};
use crate::model::play::{Action, Notice, Play, Scene, Speech, Tone};

type Send = Callback<Action>;

/// What the desk adds to the screen.
#[derive(Default)]
pub(super) struct Additions {
    /// Drawn under the cells.
    pub(super) under: Html,
    /// Drawn over the cells, in place of their notes.
    pub(super) picture: Option<Html>,
    /// With the classes that make room for it.
    pub(super) card: Option<(Html, Classes)>,
    /// The list of lessons, and the words on the open one.
    pub(super) lesson: Option<(Html, Html)>,
    pub(super) dialog: Html,
}

pub(crate) fn page(play: &Play, send: &Send) -> Html {
    let (scene, status) = play.scene();
    screen(play, scene, status, Additions::default(), send)
}

pub(super) fn screen(
    play: &Play,
    scene: Scene,
    status: Notice,
    more: Additions,
    send: &Send,
) -> Html {
    let Additions { under, picture, card, lesson, dialog } = more;
    let (settings, learning, has_card) = (play.settings, lesson.is_some(), card.is_some());
    let ((contents, introduction), (card, room)) =
        (lesson.unwrap_or_default(), card.unwrap_or_default());
    let page = classes!(
        "page",
        (!settings.colours).then_some("neutral"),
        learning.then_some("learning"),
        play.is_paused().then_some("paused"),
    );
    let side = classes!("side", room, (!play.takes_input()).then_some("watching"));
    let inspected = settings.help
        && !learning
        && (!has_card || play.cursor().is_some() && picture.is_none() && play.takes_input());
    html! {
        <div class={page} data-theme={settings.theme.name()}
            data-shortcuts={(!settings.shortcuts).then_some("board")}>
            {header::header(play, learning, send)}
            <main tabindex="-1">
                {contents}
                <div class="table">
                    <Board scene={Rc::new(scene)} {under} {picture} {send} />
                    if play.is_paused() {
                        {cover(send)}
                    }
                </div>
                <div class={side}>
                    {introduction}
                    {status_line(status)}
                    <Keypad keys={play.keys()} symbols={play.symbols()} tool={play.tool()}
                        size={play.shape().size()} {send} />
                    if !learning {
                        {tools::tools(play, send)}
                    }
                    <div class="panel">
                        {card}
                        if !has_card && play.noting {
                            {tools::pencils(play, send)}
                        }
                        if inspected {
                            <Inspector inspection={play.inspection()} {send} />
                        }
                    </div>
                </div>
                {voice(&play.speech)}
            </main>
            {dialog}
        </div>
    }
}

/// What stands in for the board during a pause.
fn cover(send: &Send) -> Html {
    html! {
        <div class="cover">
            <button type="button" class="primary" onclick={on(send, Action::TogglePause)}>
                {Icon::Play.view()}{"Resume"}
            </button>
        </div>
    }
}

pub(super) fn tone_class(tone: Tone) -> &'static str {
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
            {icon.map(Icon::view)}
            <span>{text}</span>
        </p>
    }
}

/// Each saying takes the other of two elements, so that one said twice is heard twice.
fn voice(Speech { text, count }: &Speech) -> Html {
    let said = |turn| (count % 2 == turn).then(|| html! { <p>{text.clone()}</p> });
    html! { <div class="unseen" role="log" aria-label="Announcements">{said(0)}{said(1)}</div> }
}
