//! "Share": a link to the puzzle with its QR code, and the puzzle in other programs' formats.

mod export;

use std::rc::Rc;

use sudoku_chart_engine::{
    Symbols, ValueSet,
    format::{self, Puzzle},
};
use sudoku_chart_game::Game;
use sudoku_chart_print::Code;
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

use self::export::Export;
use crate::{platform, ui::controls::checkbox};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) game: Game,
    /// The page's address, without a fragment.
    pub(super) address: AttrValue,
    pub(super) symbols: Symbols,
}

/// The puzzle of `game`, alone or with its progress. Without givens, what is written is the puzzle.
fn shared(game: &Game, with_progress: bool) -> Puzzle {
    let givens = if game.givens().filled().next().is_some() { game.givens() } else { game.chart() };
    let notes = game.shape().cells().map(|cell| match game.notes(cell) {
        _ if game.chart().get(cell).is_some() => ValueSet::EMPTY,
        notes if notes.is_empty() => game.centre_notes(cell),
        notes => notes,
    });
    let notes = Some(notes.collect::<Vec<_>>());
    let notes = notes.filter(|notes| with_progress && !notes.iter().all(|cell| cell.is_empty()));
    let position = if with_progress { game.chart() } else { givens };
    Puzzle::new(givens.clone(), position.clone(), notes).expect("a game keeps its givens")
}

#[component]
pub(super) fn Share(Props { game, address, symbols }: &Props) -> Html {
    let with_progress = use_state(|| false);
    let puzzles =
        use_memo(game.clone(), |game| [false, true].map(|with| Rc::new(shared(game, with))));
    let has_progress = puzzles[0] != puzzles[1];
    let puzzle = puzzles[usize::from(*with_progress)].clone();
    let link = match *with_progress {
        true => format!("{address}{}", format::progress_link(&puzzle)),
        false => sudoku_chart_print::link(address, &puzzle.givens),
    };
    let set_progress = {
        let with_progress = with_progress.clone();
        Callback::from(move |on| with_progress.set(on))
    };
    html! {
        <div class="stack share">
            if has_progress {
                {checkbox("With my progress", "Your entries and notes go too.", *with_progress, Some(set_progress))}
            }
            <Link link={link} />
            <Export {puzzle} symbols={*symbols} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LinkProps {
    link: AttrValue,
}

#[component]
fn Link(LinkProps { link }: &LinkProps) -> Html {
    let code = use_memo(link.clone(), |link| Code::new(link));
    let field = use_node_ref();
    // The link that was last copied, and whether that worked.
    let copied = use_state(|| None::<(AttrValue, bool)>);
    let copy = {
        let (link, field, copied) = (link.clone(), field.clone(), copied.clone());
        move |_| {
            let (link, field, copied) = (link.clone(), field.clone(), copied.clone());
            let copying = platform::copy(&link);
            spawn_local(async move {
                let done = copying.await;
                if let Some(field) = field.cast::<HtmlInputElement>().filter(|_| !done) {
                    let _ = field.focus();
                }
                copied.set(Some((link, done)));
            });
        }
    };
    let news = copied.as_ref().filter(|(copied, _)| copied == link).map(|(_, done)| match done {
        true => "Link copied.",
        false => {
            "This browser keeps its clipboard from the page. The link is selected: copy it by hand."
        }
    });
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="linked">
            if let Some(code) = &*code {
                <div class="code" role="img" aria-label="QR code of the link"
                    style={format!("--modules:{}", code.width())}>
                    {Html::from_html_unchecked(code.svg().into())}
                </div>
            }
            <div class="stack">
                <label class="field stacked">
                    <span>{"Link"}</span>
                    <input ref={field} readonly=true value={link} onfocus={select} />
                </label>
                <button type="button" class="primary" autofocus=true onclick={copy}>{"Copy link"}</button>
                <small aria-live="polite">
                    {news.unwrap_or(match *code {
                        Some(_) => "The puzzle is in the link itself, so no server sees it.",
                        None => "This is more than a QR code can hold, but the link works all the same.",
                    })}
                </small>
            </div>
        </div>
    }
}
