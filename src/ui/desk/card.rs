//! A hint, a finding or work in progress, with its buttons.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Send;
use crate::{
    model::desk::{Button, Card, Command, Legend},
    ui::{
        controls::{button, on},
        icon::Icon,
        play::tone_class,
    },
};

pub(super) fn card(card: Card, send: &Send) -> Html {
    let slide =
        send.reform(|event: InputEvent| {
            Command::WalkTo(
                event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
            )
        });
    let buttons = card.buttons.into_iter().enumerate().map(|(place, Button { label, action })| {
        button(
            if place == 0 && card.progress.is_none() { "primary" } else { "" },
            label,
            action,
            send,
        )
    });
    // Keyed, so that new words start at the top.
    let text = html! {
        <p key={card.text.clone()} tabindex="0">
            {card.text.clone()}
            if card.legend != Legend::None {
                <small class="legend">
                    if card.legend == Legend::CellNamesAndArrows {
                        <span>{"If this one is false, that one is true."}</span>
                        <span class="weak">{"If this one is true, that one is false."}</span>
                    }
                    {"r2c3 means row 2, column 3."}
                </small>
            }
        </p>
    };
    html! {
        <section class={classes!("card", tone_class(card.tone))} aria-label="Coach">
            <div class="words">
                <h2>{card.title}</h2>
                {for [text]}
            </div>
            if !card.figures.is_empty() {
                <dl class="figures">
                    for (name, figure) in card.figures {
                        <div><dt>{name}</dt><dd>{figure}</dd></div>
                    }
                </dl>
            }
            <div class="actions">
                <>{for buttons}</>
                if let Some(share) = card.progress {
                    <progress aria-label="Progress" max="100"
                        value={((share * 100.0) as u32).to_string()} />
                }
                if let Some((at, last)) = card.slider {
                    <input type="range" aria-label="Step" min="0" max={last.to_string()}
                        value={at.to_string()} oninput={slide} />
                }
            </div>
            if card.closable {
                <button type="button" class="quiet close" aria-label="Close"
                    onclick={on(send, Command::Dismiss)}>
                    {Icon::Close.view()}
                </button>
            }
        </section>
    }
}

/// The classes that say which controls must make way for `card` on a small screen. Under the
/// tools there is room for about one line, and their own room holds three more.
pub(super) fn room_needed(card: &Card, keys: usize, folded: bool) -> Classes {
    const LINE: usize = 50;
    // A line of words beside one button fits under the tools.
    let short = card.text.len() <= LINE / 2 && card.buttons.len() == 1 && card.progress.is_none();
    if folded || short && card.legend == Legend::None {
        return classes!("brief", folded.then_some("folded"), (keys > 18).then_some("over-tools"));
    }
    let legend = match card.legend {
        Legend::None => 0,
        Legend::CellNames => 1,
        Legend::CellNamesAndArrows => 3,
    };
    let rows = usize::from(!card.buttons.is_empty()) + 2 * usize::from(!card.figures.is_empty());
    let lines = card.text.len().div_ceil(LINE) + legend + 2 * rows;
    let (under_tools, under_keypad) = match keys {
        ..=7 => (4, 6),
        8..=18 => (1, 4),
        _ => (0, 1),
    };
    classes!(
        (lines > under_tools).then_some("over-tools"),
        (lines > under_keypad).then_some("over-keypad"),
    )
}
