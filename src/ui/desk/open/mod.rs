//! "Open": typed or pasted text, a file or a drop, with a preview of what it holds.

mod list;
mod preview;
mod source;

use std::rc::Rc;

use sudoku_chart_engine::format::Puzzle;
use web_sys::{Blob, HtmlElement};
use yew::prelude::*;

use self::source::{Input, Source};
use super::errand::use_errand;
use crate::{
    model::{
        desk::opening::{Change, Opening},
        play::Offer,
    },
    platform::Report,
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    /// The latest paste or drop, with a number that changes each time.
    pub(super) offer: Option<(u32, Offer)>,
    /// Gets the puzzle, and whether to take its entries and notes too.
    pub(super) on_open: Callback<(Puzzle, bool)>,
}

impl Reducible for Opening {
    type Action = Change;

    fn reduce(mut self: Rc<Self>, change: Change) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(change);
        self
    }
}

fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

#[component]
pub(super) fn Open(Props { offer, on_open }: &Props) -> Html {
    let opening = use_reducer(Opening::default);
    let change = use_callback(opening.dispatcher(), |change, opening| opening.dispatch(change));
    let bytes = use_mut_ref(|| None::<Blob>);
    let with_progress = use_state(|| true);
    let (text, play) = (use_node_ref(), use_node_ref());

    let read = change.reform(|report| match report {
        Report::Progress(share) => Change::Progress(share),
        Report::Answered(answer) => Change::Listed(answer),
    });
    use_errand(opening.to_read(), bytes.borrow().clone(), read);
    let judged = change.clone();
    let judged = Callback::from(move |report| {
        if let Report::Answered(answer) = report {
            judged.emit(Change::Judged(answer));
        }
    });
    use_errand(opening.to_judge(), None, judged);

    let (open, progress_too) = (on_open.clone(), *with_progress);
    use_effect_with(opening.to_play(), move |puzzle| {
        if let Some(puzzle) = puzzle {
            open.emit((puzzle.clone(), progress_too && preview::has_progress(puzzle)));
        }
    });
    // Text that cannot be read gets the focus back from Play, to be mended.
    use_effect_with(
        (opening.refusal.is_some(), text.clone(), play.clone()),
        |(refused, text, play)| {
            let focused = gloo::utils::document().active_element();
            if *refused && focused == play.cast() {
                focus(text);
            }
        },
    );

    let on_input =
        use_callback((change.clone(), play.clone()), move |input, (change, play)| match input {
            Input::Typing => change.emit(Change::Typing),
            Input::Nothing(refusal) => change.emit(Change::Clear(refusal)),
            Input::Bytes { blob, shape, whole } => {
                let size = blob.size() as u64;
                *bytes.borrow_mut() = Some(blob);
                change.emit(Change::Read(size, shape));
                if whole {
                    focus(play);
                }
            }
        });
    let settle = {
        let play = play.clone();
        change.reform(move |shape| {
            focus(&play);
            Change::Settle(shape)
        })
    };
    let onsubmit = change.reform(|event: SubmitEvent| {
        event.prevent_default();
        Change::Play
    });
    let set_progress = {
        let with_progress = with_progress.clone();
        Callback::from(move |on| with_progress.set(on))
    };
    let listing = opening.listing.as_deref();
    html! {
        <form class={classes!("stack", "open", listing.map(|_| "read"))} {onsubmit}>
            <Source offer={offer.clone()} {text} {on_input} />
            <p class="error" role="alert">{opening.refusal.clone()}</p>
            if let Some(listing) = listing {
                {list::faults(listing)}
                if listing.total > 1 {
                    {list::list(listing, opening.picked, &change)}
                }
            }
            {preview::preview(&opening, &settle, *with_progress, set_progress)}
            <footer>
                <span class="working">
                    <small>{opening.to_read().map(|_| "Reading…")}</small>
                    if let Some(share) = opening.progress.filter(|&share| share > 0.0) {
                        <progress aria-label="Reading" max="100" value={((share * 100.0) as u8).to_string()} />
                    }
                </span>
                // Never `disabled`: it holds the focus, and an Enter, while the text is being read.
                <button ref={play} type="submit" class="primary" autofocus={offer.is_some()}
                    aria-disabled={(!opening.can_play()).then_some("true")}>
                    {"Play"}
                </button>
            </footer>
        </form>
    }
}
