//! The list of keys.

use yew::prelude::*;

/// Keys that do the same have a slash between them.
const KEYS: [(&str, &[(&str, &str)]); 3] = [
    (
        "Writing",
        &[
            ("1–9", "Place a value. On a large chart, 1 then 6 gives 16"),
            ("A–Z", "Place 10 to 35"),
            ("Shift+digit", "Write or remove a note. On AZERTY, add Ctrl"),
            ("Ctrl+digit", "Write or remove a centre note"),
            ("Space / N", "Switch between values and notes"),
            ("Shift+Space", "Next kind of note: fixed, centre, colour"),
            ("Delete / 0", "Erase"),
            ("Ctrl+Z", "Undo"),
            ("Ctrl+Y", "Redo"),
        ],
    ),
    (
        "Moving",
        &[
            ("Arrows", "Move. With Shift, select more cells"),
            ("Home / End", "The ends of the row. With Ctrl, of the chart"),
            ("Page Up / Page Down", "The ends of the column"),
            ("Esc", "Close, cancel or deselect"),
        ],
    ),
    (
        "Help and more",
        &[
            ("H / +", "Hint. Again for its next stage"),
            ("R / ,", "Read out the row, with a screen reader"),
            ("C / ;", "Read out the column"),
            ("G / :", "Read out the region"),
            ("P / Pause", "Pause or resume"),
            ("Ctrl+V", "Open a copied puzzle"),
            ("Ctrl+P", "Print this puzzle"),
            ("?", "This list"),
        ],
    ),
];

pub(super) fn keys() -> Html {
    html! {
        <div class="keys" tabindex="0" role="group" aria-label="List of keys">
            for (heading, keys) in KEYS {
                <section>
                    <h3>{heading}</h3>
                    <dl>
                        for &(keys, effect) in keys {
                            <dt>for key in keys.split(" / ") { <kbd>{key}</kbd>{" "} }</dt>
                            <dd>{effect}</dd>
                        }
                    </dl>
                </section>
            }
            <small>{"A letter that is a value of the chart always writes that value."}</small>
        </div>
    }
}
