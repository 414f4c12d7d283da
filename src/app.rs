//! The root component, which joins the model to the browser and to its picture.

use gloo::events::EventListener;
use yew::prelude::*;

use crate::{
    model::{Action, Model},
    platform::{self, Browser},
    ui,
};

/// The whole page.
pub struct App {
    model: Model,
    /// Made once: yew compares callbacks by pointer, and a fresh one would redraw every component.
    send: Callback<Action>,
    _listeners: Vec<EventListener>,
}

/// Keeps [`Action`] out of the public interface.
pub struct Message(Action);

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(Message);
        let model = Model::new(Box::new(Browser::new(&send)), &platform::fragment());
        Self { model, _listeners: platform::listen(&send), send }
    }

    fn update(&mut self, _: &Context<Self>, Message(action): Message) -> bool {
        self.model.update(action);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        ui::page(&self.model, &self.send)
    }
}
