//! The root of the first download.

use std::rc::Rc;

use gloo::{events::EventListener, timers::callback::Timeout};
use js_sys::Function;
use sudoku_chart_game::Sitting;
use yew::prelude::*;

use crate::{
    model::{
        SharedHost,
        play::{Action, Event, Offer, Play, Wish},
    },
    platform::{self, Browser, Handover, Storage},
    ui,
};

/// How long the desk waits at a time for a press to end, in milliseconds.
const LOOK_AGAIN: u32 = 30;

/// Shows a game to play. If the store needs an upgrade first, the desk does both.
pub fn start_page() {
    platform::report_panics();
    if Play::needs_upgrade(&Browser::new(Storage::default(), Callback::noop())) {
        platform::load_desk(|desk| match desk {
            Some(desk) => Handover::default().give_to(&desk),
            None => mount(),
        });
    } else {
        mount();
    }
}

fn mount() {
    yew::Renderer::<PageApp>::with_root(platform::new_root()).render();
}

struct PageApp {
    play: Play,
    storage: Storage,
    /// Made once: yew compares callbacks by pointer, and a fresh one would redraw every component.
    send: Callback<Action>,
    /// What the desk is being loaded for.
    wish: Option<Wish>,
    /// Empty once the desk has taken over.
    listeners: Vec<EventListener>,
}

enum Message {
    Play(Action),
    Loaded(Option<Function>),
}

impl PageApp {
    /// Play goes on while the desk loads. Of several wishes, the player's latest is granted.
    fn follow_play(&mut self, context: &Context<Self>) {
        for event in self.play.take_events() {
            let Event::Wish(wish) = event else { continue };
            if self.wish.is_none() {
                let link = context.link().clone();
                platform::load_desk(move |desk| link.send_message(Message::Loaded(desk)));
            } else if wish == Wish::Card {
                continue;
            }
            self.wish = Some(wish);
        }
        if self.wish.as_ref().is_some_and(|wish| *wish != Wish::Card) {
            self.play.inform("One moment…");
        }
    }

    fn hand_over(&mut self, wish: Wish, desk: &Function) {
        self.listeners.clear();
        let state = self.play.hand_over(&wish);
        let file = match wish {
            Wish::Open(Offer::File(file)) => Some(file),
            _ => None,
        };
        Handover { state, file, storage: self.storage.clone(), focus: platform::focus::position() }
            .give_to(desk);
    }
}

impl Component for PageApp {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (send, storage) = (context.link().callback(Message::Play), Storage::default());
        let host = SharedHost(Rc::new(Browser::new(storage.clone(), send.clone())));
        let play = Play::start(host, &platform::fragment(), Sitting::resume);
        let mut app = Self { play, storage, listeners: platform::listen(&send), send, wish: None };
        app.follow_play(context);
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            _ if self.listeners.is_empty() => {}
            Message::Play(action) => {
                let (moves, calls_off) = (
                    self.play.game().moves_made(),
                    matches!(action, Action::Escape | Action::TogglePause),
                );
                self.play.update(action);
                // An answer that came now would interrupt. An address still has to be followed.
                if (calls_off || self.play.game().moves_made() != moves)
                    && let Some(wish) =
                        self.wish.as_mut().filter(|wish| !matches!(wish, Wish::Navigate(_)))
                {
                    *wish = Wish::Card;
                }
                self.follow_play(context);
            }
            // Drawing the page afresh now would lose the click.
            Message::Loaded(desk) if platform::focus::is_pressing() => {
                let link = context.link().clone();
                Timeout::new(LOOK_AGAIN, move || link.send_message(Message::Loaded(desk))).forget();
            }
            Message::Loaded(desk) => match (self.wish.take(), desk) {
                (Some(wish), Some(desk)) => self.hand_over(wish, &desk),
                (Some(Wish::Card) | None, _) => {}
                (Some(_), None) => {
                    self.play.warn("That could not be loaded. Check your connection, or reload.");
                }
            },
        }
        !self.listeners.is_empty()
    }

    fn view(&self, _: &Context<Self>) -> Html {
        ui::play::page(&self.play, &self.send)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        platform::focus::recover();
    }
}
