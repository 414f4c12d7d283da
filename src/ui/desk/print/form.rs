//! The fields of a pack: which puzzles it holds, and how it looks.

use sudoku_chart_engine::Shape;
use sudoku_chart_print::{Design, Paper, PerPage};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    model::{
        desk::pack::{MOST_PUZZLES, Mix, Order},
        words,
    },
    ui::{
        controls::{checkbox, select},
        desk::shape_picker::{Sides, shape_picker},
    },
};

/// The most letters in a title. This many still fit one line at a size that can be read.
const LONGEST_TITLE: &str = "80";

fn typed(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

fn parse_count(text: &str) -> Option<usize> {
    text.trim().parse().ok().filter(|count| (1..=MOST_PUZZLES).contains(count))
}

#[derive(Properties, PartialEq)]
pub(super) struct OrderProps {
    pub(super) order: Order,
    pub(super) changed: Callback<Order>,
}

/// While a field holds something that cannot be ordered, the last good order stands.
#[component]
pub(super) fn OrderFields(&OrderProps { order, ref changed }: &OrderProps) -> Html {
    let sides = use_state(|| Sides::from(order.shape));
    let count = use_state(|| order.count.to_string());
    let reshape = {
        let (sides, changed) = (sides.clone(), changed.clone());
        Callback::from(move |typed: Sides| {
            if let Ok(shape) = typed.shape() {
                changed.emit(Order { shape, mix: order.mix.within(shape), ..order });
            }
            sides.set(typed);
        })
    };
    let recount = {
        let (count, changed) = (count.clone(), changed.clone());
        move |event| {
            let text = typed(event);
            if let Some(count) = parse_count(&text) {
                changed.emit(Order { count, ..order });
            }
            count.set(text);
        }
    };
    let mixes = Mix::all(order.shape).map(|mix| (mix, mix.name())).collect();
    let fault = parse_count(&count)
        .is_none()
        .then(|| format!("A pack holds from 1 to {MOST_PUZZLES} puzzles."));
    html! {
        <>
            {shape_picker(&sides, &reshape)}
            <div class="fields">
                {select("Level", mixes, order.mix, changed.reform(move |mix| Order { mix, ..order }))}
                <label class="field">
                    <span>{"Puzzles"}</span>
                    <input type="number" min="1" max={MOST_PUZZLES.to_string()}
                        value={(*count).clone()} oninput={recount} />
                </label>
            </div>
            <p class="error" role="alert">{fault}</p>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct DesignProps {
    pub(super) design: Design,
    pub(super) shape: Shape,
    pub(super) changed: Callback<Design>,
}

fn setter<T: 'static>(props: &DesignProps, set: fn(&mut Design, T)) -> Callback<T> {
    let design = props.design.clone();
    props.changed.reform(move |value| {
        let mut design = design.clone();
        set(&mut design, value);
        design
    })
}

#[component]
pub(super) fn DesignFields(props: &DesignProps) -> Html {
    let design = &props.design;
    let most = design.most_per_page(props.shape);
    let per_page = PerPage::ALL.into_iter().filter(|&per_page| per_page <= most);
    let per_page = per_page.map(|per_page| (per_page, (per_page as usize).to_string())).collect();
    let papers = Paper::ALL.map(|paper| (paper, paper.name().to_owned())).to_vec();
    let switch = |label, detail, on, set| checkbox(label, detail, on, Some(setter(props, set)));
    html! {
        <>
            <label class="field">
                <span>{"Title"}</span>
                <input maxlength={LONGEST_TITLE} dir="auto" value={design.title.clone()}
                    oninput={setter(props, |design, title| design.title = title).reform(typed)} />
            </label>
            <div class="fields">
                {select("Paper", papers, design.paper, setter(props, |design, paper| design.paper = paper))}
                {select("On a page", per_page, design.per_page.min(most), setter(props, |design, per_page| design.per_page = per_page))}
            </div>
            {switch("Answer keys", "At the back.", design.answers, |design, on| design.answers = on)}
            {switch("QR codes", "Each opens its puzzle here, with hints.", design.codes, |design, on| design.codes = on)}
            {switch("Large print", "Larger, bolder values.", design.large, |design, on| design.large = on)}
            if design.per_page > most {
                <small>
                    {format!(
                        "{}{} charts go {} to a page, to keep their cells large enough.",
                        if design.large { "In large print, " } else { "" },
                        words::size(props.shape),
                        most as usize,
                    )}
                </small>
            }
        </>
    }
}
