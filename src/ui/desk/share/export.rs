//! The puzzle in a format of the player's choice, copied or downloaded.

use std::rc::Rc;

use sudoku_chart_advisor::{Answer, Request};
use sudoku_chart_engine::{
    Symbols,
    format::{Format, Puzzle},
};
use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    model::words,
    platform::{self, Report, picture},
    ui::{controls::select, desk::errand::use_errand},
};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Text(Format),
    /// Written as SVG, which the browser then draws.
    Png,
}

/// What came of a press of Copy or Download.
enum News {
    Done(&'static str),
    Failed(&'static str),
    CopyByHand,
}

impl Kind {
    /// The link is left out: it has the first place in the dialog, and the page's address with it.
    fn options() -> Vec<(Self, String)> {
        let formats = Format::ALL.iter().filter(|&&format| format != Format::Link);
        let formats =
            formats.map(|&format| (Self::Text(format), words::capitalised(format.title())));
        formats.chain([(Self::Png, "PNG picture".into())]).collect()
    }

    fn holds_progress_of(self, puzzle: &Puzzle) -> bool {
        let has_entries = puzzle.position != puzzle.givens;
        match self {
            Self::Text(Format::Marks | Format::Json) => true,
            Self::Png if has_entries => true,
            _ => !has_entries && puzzle.candidates.is_none(),
        }
    }

    fn copy(self, text: &str, tell: Callback<News>) {
        match self {
            Self::Text(_) => report(platform::copy(text), News::CopyByHand, tell),
            Self::Png => {
                let refusal = "This browser will not copy a picture. Download it instead.";
                report(picture::copy(text.into()), News::Failed(refusal), tell);
            }
        }
    }

    async fn download(self, name: String, text: String) -> News {
        let (extension, media_type, bytes) = match self {
            Self::Text(format) => {
                (format.extension(), format.media_type(), Some(text.into_bytes()))
            }
            Self::Png => ("png", picture::MEDIA_TYPE, picture::png(text).await),
        };
        let Some(bytes) = bytes else {
            return News::Failed("This browser will not draw the picture. Try SVG instead.");
        };
        platform::download(&format!("{name}.{extension}"), media_type, &bytes);
        News::Done("Sent to your downloads.")
    }
}

fn report(copying: impl Future<Output = bool> + 'static, refusal: News, tell: Callback<News>) {
    spawn_local(
        async move { tell.emit(if copying.await { News::Done("Copied.") } else { refusal }) },
    );
}

/// The text of `puzzle`, or why there is none. It is fetched ahead, as a browser allows copying only
/// in the moment of a click.
#[hook]
fn use_written(kind: Kind, puzzle: &Puzzle, symbols: Symbols) -> Option<Result<String, String>> {
    let written = use_state(|| None);
    let request = match kind {
        Kind::Text(format) => Some(Request::Write(format, Box::new(puzzle.clone()))),
        Kind::Png => None,
    };
    use_effect_with((request.clone(), written.setter()), |(_, written)| written.set(None));
    let setter = written.setter();
    let report = Callback::from(move |report| {
        let Report::Answered(answer) = report else { return };
        let text = answer.and_then(|answer| match *answer {
            Answer::Text(text) => text,
            _ => Err("the puzzle could not be written".into()),
        });
        setter.set(Some(text.map_err(words::sentence)));
    });
    use_errand(request, None, report);
    match kind {
        Kind::Text(_) => (*written).clone(),
        Kind::Png => Some(Ok(sudoku_chart_print::plate(&puzzle.givens, &puzzle.position, symbols))),
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) puzzle: Rc<Puzzle>,
    pub(super) symbols: Symbols,
}

#[component]
pub(super) fn Export(&Props { ref puzzle, symbols }: &Props) -> Html {
    let kind = use_state(|| Kind::Text(Format::Grid));
    let written = use_written(*kind, puzzle, symbols);
    let news = use_state(|| None);
    use_effect_with((*kind, puzzle.clone(), news.setter()), |(.., news)| news.set(None));

    let setter = news.setter();
    let tell = Callback::from(move |news| setter.set(Some(news)));
    let text = written.as_ref().and_then(|written| written.as_ref().ok());
    let copy = text.cloned().map(|text| {
        let (kind, tell) = (*kind, tell.clone());
        Callback::from(move |_| kind.copy(&text, tell.clone()))
    });
    let download = text.cloned().map(|text| {
        let (kind, size) = (*kind, puzzle.givens.shape().size());
        Callback::from(move |_| {
            let (saving, tell) =
                (kind.download(format!("sudoku-{size}x{size}"), text.clone()), tell.clone());
            spawn_local(async move { tell.emit(saving.await) });
        })
    });
    let (message, failed) = match (&written, &*news) {
        (Some(Err(cause)), _) => (cause.as_str(), true),
        (_, Some(News::Done(done))) => (*done, false),
        (_, Some(News::Failed(cause))) => (*cause, true),
        (_, Some(News::CopyByHand)) => {
            ("This browser keeps its clipboard from the page. Copy the text by hand.", true)
        }
        (_, None) if !kind.holds_progress_of(puzzle) => {
            ("This format holds only the givens.", false)
        }
        (_, None) => ("", false),
    };
    let choose = kind.setter();
    html! {
        <div class="export">
            {select("Format", Kind::options(), *kind, Callback::from(move |kind| choose.set(kind)))}
            <button type="button" disabled={copy.is_none()} onclick={copy}>{"Copy"}</button>
            <button type="button" disabled={download.is_none()} onclick={download}>{"Download"}</button>
            <small class={classes!(failed.then_some("error"))} aria-live="polite">{message}</small>
            if let (Some(text), Some(News::CopyByHand)) = (text, &*news) {
                <ByHand text={text.clone()} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ByHandProps {
    text: AttrValue,
}

/// The text, selected and ready for Ctrl+C.
#[component]
fn ByHand(ByHandProps { text }: &ByHandProps) -> Html {
    let field = use_node_ref();
    use_effect_with(field.clone(), |field| {
        if let Some(field) = field.cast::<HtmlTextAreaElement>() {
            let _ = field.focus();
            field.select();
        }
    });
    html! {
        <div class="field stacked">
            <textarea ref={field} aria-label="Text to copy" readonly=true rows="8" wrap="off"
                value={text} />
        </div>
    }
}
