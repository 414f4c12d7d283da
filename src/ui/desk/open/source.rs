//! Where the puzzles come from: the text field, the file button, and the regions if they are odd.

use gloo::timers::callback::Timeout;
use js_sys::Array;
use sudoku_chart_engine::Shape;
use wasm_bindgen::JsCast;
use web_sys::{Blob, ClipboardEvent, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::model::{play::Offer, words};

/// The longest text, in bytes, that goes into the field. Laying out more would freeze the page.
const LONGEST_SHOWN: usize = 100_000;
/// How long typing must pause before the text is read, in milliseconds.
const PAUSE: u32 = 350;

pub(super) enum Input {
    /// One of the others follows when the typing pauses.
    Typing,
    /// There is nothing to read, perhaps for a reason that is worth telling.
    Nothing(Option<String>),
    Bytes {
        blob: Blob,
        shape: Option<Shape>,
        /// Whether they came all at once, so that the player is done with the field.
        whole: bool,
    },
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) offer: Option<(u32, Offer)>,
    pub(super) text: NodeRef,
    pub(super) on_input: Callback<Input>,
}

/// The fields keep their own text, and are read when it is needed.
pub(super) struct Source {
    regions: NodeRef,
    /// A file or a long paste that stands in for the text, and its name.
    attached: Option<(Blob, String)>,
    /// Whether the text is being worked on, and so keeps its room when a preview appears.
    typed: bool,
    pause: Option<Timeout>,
}

pub(super) enum Message {
    Offered(Offer),
    /// The text was edited, by a paste or not.
    Edited {
        pasted: bool,
    },
    RegionsEdited,
    Paused,
}

fn blob(text: &str) -> Option<Blob> {
    Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()
}

impl Source {
    fn input(&self, props: &Props, whole: bool) -> Input {
        let regions = self.regions.cast::<HtmlInputElement>().map(|field| field.value());
        let shape = regions.filter(|regions| !regions.trim().is_empty());
        let shape = match shape.map(|regions| regions.trim().parse()).transpose() {
            Ok(shape) => shape,
            Err(error) => return Input::Nothing(Some(words::sentence(error))),
        };
        let typed = || {
            let text = props.text.cast::<HtmlTextAreaElement>()?.value();
            if text.trim().is_empty() { None } else { blob(&text) }
        };
        match self.attached.as_ref().map(|(blob, _)| blob.clone()).or_else(typed) {
            Some(blob) => Input::Bytes { blob, shape, whole },
            None => Input::Nothing(None),
        }
    }

    fn take(&mut self, props: &Props, offer: Offer) {
        let text;
        (text, self.attached) = match offer {
            Offer::Text(text) if text.len() <= LONGEST_SHOWN => (text, None),
            Offer::Text(text) => (String::new(), blob(&text).zip(Some("Pasted text".into()))),
            Offer::File(file) => (String::new(), Some((file.clone().into(), file.name()))),
        };
        if let Some(field) = props.text.cast::<HtmlTextAreaElement>() {
            field.set_value(&text);
            field.set_scroll_top(0);
        }
    }

    fn await_pause(&mut self, context: &Context<Self>) -> Input {
        let link = context.link().clone();
        self.pause = Some(Timeout::new(PAUSE, move || link.send_message(Message::Paused)));
        Input::Typing
    }
}

/// The text of a paste, if it is too long for the field.
fn bulky(event: &Event) -> Option<Offer> {
    let text = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()?;
    (text.len() > LONGEST_SHOWN).then_some(Offer::Text(text))
}

impl Component for Source {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { regions: NodeRef::default(), attached: None, typed: false, pause: None }
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        if let Some((_, offer)) = context.props().offer.as_ref().filter(|_| first) {
            context.link().send_message(Message::Offered(offer.clone()));
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let offer = &context.props().offer;
        if let Some((_, offer)) = offer.as_ref().filter(|_| *offer != old.offer) {
            context.link().send_message(Message::Offered(offer.clone()));
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        self.pause = None;
        let input = match message {
            Message::Offered(offer) => {
                self.typed = false;
                self.take(props, offer);
                self.input(props, true)
            }
            Message::Edited { pasted } => {
                (self.attached, self.typed) = (None, !pasted);
                if pasted { self.input(props, true) } else { self.await_pause(context) }
            }
            Message::RegionsEdited => self.await_pause(context),
            Message::Paused => self.input(props, false),
        };
        props.on_input.emit(input);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, props) = (context.link(), context.props());
        let onpaste = link.batch_callback(|event: Event| {
            bulky(&event).inspect(|_| event.prevent_default()).map(Message::Offered)
        });
        let oninput = link.callback(|event: InputEvent| Message::Edited {
            pasted: matches!(&*event.input_type(), "insertFromPaste" | "insertFromDrop"),
        });
        let onchange = link.batch_callback(|event: Event| {
            let field = event.target_unchecked_into::<HtmlInputElement>();
            let file = field.files()?.get(0)?;
            // Else the same file, once mended, could not be chosen again.
            field.set_value("");
            Some(Message::Offered(Offer::File(file)))
        });
        html! {
            <div class={classes!("source", self.attached.as_ref().map(|_| "attached"), self.typed.then_some("typed-in"))}>
                <label class="field stacked">
                    <span>{"Paste a line, a grid or a link, or drop a file here"}</span>
                    <textarea ref={&props.text} autofocus={props.offer.is_none()} wrap="off"
                        spellcheck="false" autocapitalize="off" {onpaste} {oninput} />
                </label>
                <label class="button">
                    {"Choose a file"}<input type="file" {onchange} />
                </label>
                <small><bdi>{self.attached.as_ref().map(|(_, name)| name.clone())}</bdi></small>
                <label class="field">
                    <small>{"Regions, if unusual"}</small>
                    <input ref={&self.regions} placeholder="2x3" autocapitalize="off"
                        oninput={link.callback(|_| Message::RegionsEdited)} />
                </label>
            </div>
        }
    }
}
