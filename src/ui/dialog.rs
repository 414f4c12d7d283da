//! The frame of every dialog. The browser's own traps the focus and closes on Escape.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Icon, Send, controls::on, games, menu, new_game::NewGame, paste::Paste, settings};
use crate::model::{Action, Dialog, Model};

pub(super) fn dialog(model: &Model, send: &Send) -> Html {
    let Some(dialog) = &model.dialog else { return Html::default() };
    let (title, children) = match dialog {
        Dialog::Menu => ("Menu", menu::menu(model, send)),
        Dialog::NewGame => ("New game", html! { <NewGame settings={model.settings} {send} /> }),
        Dialog::Paste(refused) => {
            ("Paste a puzzle", html! { <Paste refused={refused.clone()} {send} /> })
        }
        Dialog::Games => ("Your games", games::games(model.saved_games(), send)),
        Dialog::Settings => ("Settings", settings::settings(model.settings, send)),
        Dialog::Keys => ("Keys", menu::keys()),
        Dialog::CopyByHand(text) => ("Copy by hand", menu::copy_by_hand(text)),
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
                send.emit(Action::CloseDialog);
            }
        }
    };
    html! {
        <dialog ref={node} aria-label={*title} oncancel={on(send, Action::CloseDialog)}
            onclose={on(send, Action::CloseDialog)} onmousedown={on_backdrop}>
            <div class="sheet">
                <h2>{*title}</h2>
                <button type="button" class="quiet close" aria-label="Close"
                    onclick={on(send, Action::CloseDialog)}>
                    {Icon::Close.view()}
                </button>
                {children.clone()}
            </div>
        </dialog>
    }
}
