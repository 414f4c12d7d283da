//! The frame of every dialog. The browser's own traps the focus and closes on Escape.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{
    Send, games::Games, keys, menu, new_game::NewGame, open::Open, print::Print, settings,
    share::Share, statistics::Statistics,
};
use crate::{
    model::desk::{Command, Desk, Dialog, Start},
    ui::{controls::on, icon::Icon},
};

pub(super) fn dialog(desk: &Desk, send: &Send) -> Html {
    let Some(dialog) = &desk.dialog else { return Html::default() };
    let play = &desk.play;
    let (host, settings, symbols) = (play.host.clone(), play.settings, play.settings.symbols);
    let address = host.address();
    let (title, children) = match dialog {
        Dialog::Menu => ("Menu", menu::menu(play, send)),
        Dialog::NewGame => ("New game", html! { <NewGame {settings} {send} /> }),
        Dialog::Open(offer) => {
            let on_open = send.reform(|(puzzle, progress)| {
                Command::Start(Start::Read(Box::new(puzzle), progress))
            });
            let offer = offer.clone().map(|offer| (desk.offers, offer));
            ("Open a puzzle", html! { <Open {offer} {on_open} /> })
        }
        Dialog::Share => (
            "Share",
            html! { <Share game={play.game().clone()} {address} symbols={play.symbols()} /> },
        ),
        Dialog::Print => {
            let (shape, level) = (settings.choice.shape, settings.choice.level);
            ("Print a pack", html! { <Print {shape} {level} {address} {symbols} /> })
        }
        Dialog::Games => {
            let on_open = send.reform(|id| Command::Start(Start::Saved(id)));
            ("Your games", html! { <Games {host} current={play.id().to_owned()} {on_open} /> })
        }
        Dialog::Statistics => ("Statistics", html! { <Statistics {host} /> }),
        Dialog::Settings => ("Settings", settings::settings(settings, send)),
        Dialog::Keys => ("Keys", keys::keys()),
    };
    // Keyed, so that one dialog that leads to another opens anew and takes the focus.
    [html! { <Frame key={title} {title} {send}>{children}</Frame> }].into_iter().collect()
}

#[derive(Properties, PartialEq)]
struct Props {
    title: &'static str,
    send: Send,
    children: Html,
}

#[component]
fn Frame(Props { title, send, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
        }
        // Closing, unlike removal, returns the focus to where it was.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    let on_backdrop = {
        let send = send.clone();
        move |event: MouseEvent| {
            if event.target_dyn_into::<HtmlDialogElement>().is_some() {
                send.emit(Command::CloseDialog);
            }
        }
    };
    html! {
        <dialog ref={node} aria-label={*title} oncancel={on(send, Command::CloseDialog)}
            onclose={on(send, Command::CloseDialog)} onmousedown={on_backdrop}>
            <div class="sheet">
                <h2>{*title}</h2>
                <button type="button" class="quiet close" aria-label="Close"
                    onclick={on(send, Command::CloseDialog)}>
                    {Icon::Close.view()}
                </button>
                {children.clone()}
            </div>
        </dialog>
    }
}
