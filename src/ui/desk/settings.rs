//! The settings dialog. Each change takes effect at once.

use sudoku_chart_engine::Symbols;
use yew::prelude::*;

use super::Send;
use crate::{
    model::{Settings, Theme, desk::Command},
    ui::controls::{checkbox, select},
};

type Field = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(&str, &str, Field); 7] = [
    ("Value first", "Choose a key, then the cells to write it in.", |all| &mut all.value_first),
    ("Clear notes", "Placing a value clears it from the notes that it rules out.", |all| {
        &mut all.tidy
    }),
    ("Light up matches", "Values and notes that match the selected one.", |all| &mut all.matches),
    ("Show what is allowed", "What the selected cell can take, and why not the rest.", |all| {
        &mut all.help
    }),
    ("Coloured tints", "A green row, a yellow column and a red region.", |all| &mut all.colours),
    ("Show the time", "It is counted either way.", |all| &mut all.clock),
    ("Keys work anywhere", "When off, digits and letters work only on the board.", |all| {
        &mut all.shortcuts
    }),
];

/// A handler that changes one setting.
pub(super) fn setter<T: 'static>(
    settings: Settings,
    send: &Send,
    set: fn(&mut Settings, T),
) -> Callback<T> {
    send.reform(move |value| Command::Configure(settings.with(|settings| set(settings, value))))
}

pub(super) fn settings(settings: Settings, send: &Send) -> Html {
    let themes = [(Theme::System, "As the device"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    let symbols =
        [(Symbols::Numbers, "Numbers: 10, 11, 12"), (Symbols::Letters, "Letters: A, B, C")];
    let switch = |label, detail, field: Field| {
        let set = move |on| Command::Configure(settings.with(|all| *field(all) = on));
        checkbox(label, detail, *field(&mut { settings }), Some(send.reform(set)))
    };
    html! {
        <div class="stack settings">
            {select(
                "Theme",
                named(&themes),
                settings.theme,
                setter(settings, send, |all, theme| all.theme = theme),
            )}
            {select(
                "Values above 9",
                named(&symbols),
                settings.symbols,
                setter(settings, send, |all, symbols| all.symbols = symbols),
            )}
            for (label, detail, field) in SWITCHES {
                {switch(label, detail, field)}
            }
        </div>
    }
}

fn named<T: Copy>(options: &[(T, &str)]) -> Vec<(T, String)> {
    options.iter().map(|&(option, name)| (option, name.to_owned())).collect()
}
