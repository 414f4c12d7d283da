//! The Learn page's list of techniques, and the words on the one that is open.

use gloo::utils::window;
use sudoku_chart_engine::logic::Technique;
use yew::prelude::*;

use super::Send;
use crate::{
    model::{
        desk::{Command, Lesson},
        words,
    },
    ui::controls::select,
};

fn link(technique: Technique) -> String {
    format!("#learn={}", technique.name())
}

/// A list by family or, on a small screen, a drop-down.
pub(super) fn contents(lesson: &Lesson) -> Html {
    let mut families: Vec<&str> = Vec::new();
    for family in Technique::ALL.iter().map(|technique| technique.family()) {
        if !families.contains(&family) {
            families.push(family);
        }
    }
    let members = |family| {
        Technique::ALL.iter().copied().filter(move |technique| technique.family() == family)
    };
    let options = families.iter().flat_map(|&family| members(family));
    let go = Callback::from(|technique| {
        let _ = window().location().set_hash(&link(technique));
    });
    html! {
        <nav class="contents" aria-label="Techniques">
            {select(
                "Technique",
                options.map(|technique| (technique, technique.title().into())).collect(),
                lesson.technique,
                go,
            )}
            <div class="families">
                for &family in &families {
                    <h2>{family}</h2>
                    for technique in members(family) {
                        <a href={link(technique)}
                            aria-current={(technique == lesson.technique).then_some("page")}>
                            {technique.title()}<small>{technique.level().name()}</small>
                        </a>
                    }
                }
            </div>
        </nav>
    }
}

pub(super) fn introduction(lesson: &Lesson, send: &Send) -> Html {
    let (technique, practice) = (lesson.technique, lesson.practice);
    let shapes = lesson.shapes().into_iter().map(|shape| (shape, words::size(shape))).collect();
    html! {
        <section class={classes!("introduction", practice.then_some("practising"))}>
            <h2>{technique.title()}</h2>
            {select(
                "Chart",
                shapes,
                lesson.shape,
                send.reform(move |shape| Command::Study { shape, practice }),
            )}
            <p>{technique.description()}</p>
        </section>
    }
}
