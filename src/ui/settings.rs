//! The settings dialog. Each change takes effect at once.

use sudoku_chart_engine::Symbols;
use yew::prelude::*;

use super::{
    Send,
    controls::{checkbox, select},
};
use crate::model::{Action, Settings, Theme};

/// A handler that changes one setting.
pub(super) fn setter<T: 'static>(
    settings: Settings,
    send: &Send,
    set: fn(&mut Settings, T),
) -> Callback<T> {
    send.reform(move |value| Action::Configure(settings.with(|settings| set(settings, value))))
}

pub(super) fn settings(settings: Settings, send: &Send) -> Html {
    let themes = [(Theme::System, "As the device"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    let symbols =
        [(Symbols::Numbers, "Numbers: 10, 11, 12"), (Symbols::Letters, "Letters: A, B, C")];
    html! {
        <div class="stack">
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
            {checkbox(
                "Coloured tints",
                "The selected cell’s row is green, its column yellow and its region red.",
                settings.colours,
                Some(setter(settings, send, |all, on| all.colours = on)),
            )}
            {checkbox(
                "Show what is allowed",
                "Lists the selected cell’s forbidden and allowed values, and marks cells with none left.",
                settings.help,
                Some(setter(settings, send, |all, on| all.help = on)),
            )}
        </div>
    }
}

fn named<T: Copy>(options: &[(T, &str)]) -> Vec<(T, String)> {
    options.iter().map(|&(option, name)| (option, name.to_owned())).collect()
}
