//! The root of the whole app.

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use crate::{
    model::{
        SharedHost,
        desk::{Command, Desk},
        play::{Action, Offer, Wish},
    },
    platform::{self, Agents, Browser, Handover},
    ui,
};

/// Takes the page's place.
pub fn start_desk(handover: &js_sys::Array) {
    platform::report_panics();
    let props = Props { handover: Handover::from(handover) };
    yew::Renderer::<DeskApp>::with_root_and_props(platform::new_root(), props).render();
}

/// The whole app. Without a handover it starts as the page would.
pub struct DeskApp {
    desk: Desk,
    /// Made once: yew compares callbacks by pointer, and a fresh one would redraw every component.
    send: Callback<Command>,
    act: Callback<Action>,
    /// The wish that the page could not grant.
    wish: Option<Wish>,
    _listeners: Vec<EventListener>,
}

#[derive(Default, PartialEq, Properties)]
pub struct Props {
    handover: Handover,
}

/// Keeps [`Command`] out of the public interface.
pub struct Message(Command);

impl Component for DeskApp {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Handover { state, file, storage, .. } = context.props().handover.clone();
        let send = context.link().callback(Message);
        let act = send.reform(Command::Play);
        let host = SharedHost(Rc::new(Browser::new(storage, act.clone())));
        let fragment = if state.is_empty() { platform::fragment() } else { String::new() };
        let mut desk = Desk::new(host, Box::new(Agents::new(&send)), &fragment);
        let wish = (!state.is_empty()).then(|| desk.play.take_over(&state));
        let wish = file.map(|file| Wish::Open(Offer::File(file))).or(wish);
        Self { desk, _listeners: platform::listen(&act), send, act, wish }
    }

    fn update(&mut self, _: &Context<Self>, Message(command): Message) -> bool {
        self.desk.update(command);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        ui::desk::page(&self.desk, &self.send, &self.act)
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        // The focus goes back first, as a dialog returns it to where it was when it opened.
        if let Some(wish) = self.wish.take() {
            platform::focus::restore(context.props().handover.focus);
            self.act.emit(Action::Wish(wish));
        }
        platform::focus::recover();
    }
}
