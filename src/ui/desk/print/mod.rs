//! "Print": a pack of new puzzles, made while its look is chosen.

mod form;

use std::{cell::Cell, rc::Rc};

use sudoku_chart_engine::{Shape, Symbols, logic::Level};
use sudoku_chart_print::{Design, Entry, Pack, PerPage};
use yew::prelude::*;

use self::form::{DesignFields, OrderFields};
use super::{errand::use_errand, pager::pager};
use crate::{
    model::{
        desk::pack::{Change, Mix, Order, Stock},
        words,
    },
    platform::{self, Report, printer},
};

thread_local! {
    // The pack outlives its dialog, which one stray click or Escape closes.
    static STOCK: Cell<Option<Stock>> = const { Cell::new(None) };
    static DESIGN: Cell<Option<Design>> = const { Cell::new(None) };
}

fn usual_design() -> Design {
    Design {
        title: "Sudoku".into(),
        paper: printer::local_paper(),
        per_page: PerPage::Four,
        large: false,
        answers: true,
        codes: true,
        symbols: Symbols::Numbers,
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) shape: Shape,
    pub(super) level: Level,
    /// The page's address, without a fragment.
    pub(super) address: AttrValue,
    pub(super) symbols: Symbols,
}

impl Reducible for Stock {
    type Action = Change;

    fn reduce(mut self: Rc<Self>, change: Change) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(change);
        self
    }
}

#[component]
pub(super) fn Print(&Props { shape, level, ref address, symbols }: &Props) -> Html {
    let stock = use_reducer(|| {
        STOCK.take().unwrap_or_else(|| {
            let order = Order { shape, mix: Mix::Only(level).within(shape), count: 12 };
            Stock::new(order, address, platform::seed())
        })
    });
    let change = use_callback(stock.dispatcher(), |change, stock| stock.dispatch(change));
    let design = use_state(|| Design { symbols, ..DESIGN.take().unwrap_or_else(usual_design) });
    STOCK.set(Some((*stock).clone()));
    DESIGN.set(Some((*design).clone()));
    let redesign = use_callback(design.setter(), |changed, design| design.set(changed));
    let reorder = use_callback(change.clone(), |order, change| change.emit(Change::Order(order)));
    let page = use_state(|| 0);

    let (order, entries, request) = (stock.order, stock.entries(), stock.to_make());
    let making = request.is_some();
    let report = change.reform(|report| match report {
        Report::Progress(share) => Change::Progress(share),
        Report::Answered(answer) => Change::Made(answer),
    });
    use_errand(request, None, report);
    use_effect_with(
        ((*design).clone(), order.shape, entries.clone()),
        |(design, shape, entries)| {
            let (design, shape, entries) = (design.clone(), *shape, entries.clone());
            let tray = printer::Tray::new(design.paper, move || {
                let pack = Pack::new(&design, shape, &entries);
                (0..).map_while(|index| pack.sheet(index)).collect()
            });
            move || drop(tray)
        },
    );

    let pack = Pack::new(&design, order.shape, &entries);
    let pages = pack.sheet_count();
    let shown = (*page).min(pages.saturating_sub(1));
    let paper = design.paper.name().to_ascii_lowercase();
    let done = (entries.len() as f32 + stock.progress) / order.count as f32;
    let (label, toggle): (_, fn(MouseEvent) -> Change) = match making {
        true => ("Cancel", |_| Change::Cancel),
        false if entries.len() < order.count => ("Carry on", |_| Change::Resume),
        false => ("New puzzles", |_| Change::Renew),
    };
    html! {
        <div class="pack">
            <div class="stack">
                <OrderFields {order} changed={reorder} />
                <DesignFields design={(*design).clone()} shape={order.shape} changed={redesign} />
            </div>
            <div class="proof">
                <div class={classes!("paper", paper)} role="img"
                    aria-label={format!("Preview of page {}", shown + 1)}>
                    {for pack.sheet(shown).map(|svg| Html::from_html_unchecked(svg.into()))}
                </div>
                {pager(shown, pages, &Callback::from(move |to| page.set(to)))}
            </div>
            <footer>
                <div class="working">
                    // The count changes too fast to be read out, so it stands outside the live region.
                    <p aria-live="polite">{summary(&stock, &design, &entries, pages)}</p>
                    if making {
                        <progress aria-label="Puzzles made" max="100" value={((done * 100.0) as u8).to_string()} />
                        <small>{format!("{} of {}", entries.len(), order.count)}</small>
                    }
                </div>
                <button type="button" onclick={change.reform(toggle)}>{label}</button>
                <button type="button" class="primary" disabled={making || entries.is_empty()}
                    onclick={|_| printer::print()}>
                    {"Print"}
                </button>
            </footer>
        </div>
    }
}

fn summary(stock: &Stock, design: &Design, entries: &[Rc<Entry>], pages: usize) -> String {
    let (made, count) = (entries.len(), stock.order.count);
    let summary = match &stock.halt {
        _ if made == count => {
            format!("{} on {}.", words::count(made, "puzzle"), words::count(pages, "page"))
        }
        Some(halt) => format!("{halt} {made} of {count} made."),
        None => return "Making puzzles…".into(),
    };
    if design.codes && !entries.iter().all(|entry| entry.has_code()) {
        summary + " Charts this large do not fit a QR code."
    } else {
        summary
    }
}
