//! Every game that was kept, and the backup of them all.

use sudoku_chart_engine::Symbols;
use sudoku_chart_game::shelf::{LARGEST_BACKUP, Listed, backup};
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::pager::pager;
use crate::{
    model::{
        Settings, SharedHost,
        desk::shelf::{self, Pile, Request, Shelf},
        words,
    },
    platform::{download, restore},
    ui::{
        controls::{button, on},
        icon::Icon,
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) host: SharedHost,
    pub(super) current: AttrValue,
    pub(super) on_open: Callback<String>,
}

#[component]
pub(super) fn Games(props: &Props) -> Html {
    let shelf = use_mut_ref(|| Shelf::new(&*props.host));
    let (redraw, list) = (use_force_update(), use_node_ref());
    let send = {
        let (shelf, host, list) = (shelf.clone(), props.host.clone(), list.clone());
        Callback::from(move |request| {
            match (&request, list.cast::<HtmlElement>()) {
                // The button that has the focus is about to go.
                (Request::Delete(_), Some(list)) => _ = list.focus(),
                (Request::Show(_) | Request::Turn(_), Some(list)) => list.set_scroll_top(0),
                _ => {}
            }
            shelf.borrow_mut().update(&*host, request);
            redraw.force_update();
        })
    };
    let shelf = shelf.borrow();
    let (report, failed) =
        (shelf.report.clone().unwrap_or_else(|text| text), shelf.report.is_err());
    html! {
        <div class="games">
            <div class="piles" role="group" aria-label="Show">
                for pile in Pile::ALL {
                    <button type="button" aria-pressed={(pile == shelf.pile).to_string()}
                        onclick={on(&send, Request::Show(pile))}>
                        {pile.name()}{" "}<small>{shelf.count(pile)}</small>
                    </button>
                }
            </div>
            <ul ref={list} tabindex="-1" aria-label={shelf.pile.name()}>
                {for shelf.on_page().map(|game| line(game, &shelf, props, &send))}
            </ul>
            if shelf.count(shelf.pile) == 0 {
                <p class="none">{match shelf.pile {
                    Pile::InProgress => "No game is in progress.",
                    Pile::Solved => "Games that you solve are kept here.",
                }}</p>
            }
            if shelf.pages() > 1 {
                {pager(shelf.page, shelf.pages(), &send.reform(Request::Turn))}
            }
            <Backup host={props.host.clone()} {send} />
            <p class={classes!("report", failed.then_some("error"))} aria-live="polite">{report}</p>
        </div>
    }
}

fn line(game: &Listed, shelf: &Shelf, props: &Props, send: &Callback<Request>) -> Html {
    let (id, title) = (game.id.clone(), shelf::title(game));
    let (current, doubted) = (props.current == id, shelf.doubted.as_ref() == Some(&id));
    let (thumbnail, detail) = match &game.summary {
        Ok(game) => {
            let picture = sudoku_chart_print::picture(&game.givens, &game.chart, Symbols::Numbers);
            (Html::from_html_unchecked(picture.into()), shelf::progress(game))
        }
        Err(cause) => (Icon::Warning.view(), words::sentence(cause)),
    };
    let day = match current {
        true => Some("On screen".into()),
        false => (game.played > 0).then(|| shelf::day(&*props.host, game.played)),
    };
    let label = if doubted { "Keep".into() } else { format!("Delete {title}") };
    let face = html! {
        <>
            <span class="thumbnail" aria-hidden="true">{thumbnail}</span>
            <span>
                <b>{title}</b>
                if doubted {
                    <small class="error" role="alert">{"Delete for good?"}</small>
                } else {
                    <small>{detail}</small>
                    <small>{day}</small>
                }
            </span>
        </>
    };
    html! {
        <li key={id.clone()}>
            if game.summary.is_ok() && !doubted {
                <button type="button" class="quiet game" aria-current={current.then_some("true")}
                    onclick={on(&props.on_open, id.clone())}>
                    {face}
                </button>
            } else {
                <div class="game">{face}</div>
            }
            <div class="choice">
                if doubted {
                    {button("danger", "Delete", Some(Request::Delete(id.clone())), send)}
                }
                // One button asks and takes the question back, so a double click deletes nothing.
                if !current {
                    <button type="button" class={classes!((!doubted).then_some("quiet"))}
                        aria-label={label} onclick={on(send, Request::Doubt((!doubted).then_some(id)))}>
                        if doubted { {"Keep"} } else { {Icon::Bin.view()} }
                    </button>
                }
            </div>
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct BackupProps {
    host: SharedHost,
    send: Callback<Request>,
}

#[component]
fn Backup(BackupProps { host, send }: &BackupProps) -> Html {
    let field = use_node_ref();
    let back_up = {
        let host = host.clone();
        send.reform(move |()| {
            let name = format!("sudoku-chart-backup-{}.json", host.today());
            download(&name, "application/json", backup(&*host).as_bytes());
            Request::BackedUp
        })
    };
    let choose = {
        let field = field.clone();
        Callback::from(move |()| field.cast::<HtmlElement>().iter().for_each(HtmlElement::click))
    };
    let send = send.clone();
    let onchange = move |event: Event| {
        let field = event.target_unchecked_into::<HtmlInputElement>();
        let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
        // Or choosing the same file again would be no change.
        field.set_value("");
        let send = send.clone();
        spawn_local(async move {
            // One byte more is enough to tell that a file is too large.
            let bytes = restore::read(file, LARGEST_BACKUP + 1).await;
            send.emit(Request::Restore(bytes.ok_or("the browser cannot read it".into())));
            restore::announce(Settings::KEY);
        });
    };
    html! {
        <footer>
            {button("", "Back up everything", Some(()), &back_up)}
            {button("", "Restore a backup", Some(()), &choose)}
            <input ref={field} type="file" accept=".json,application/json" hidden=true {onchange} />
        </footer>
    }
}
