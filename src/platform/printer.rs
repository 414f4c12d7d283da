//! The browser's printing.

use gloo::{
    events::EventListener,
    utils::{body, document, window},
};
use sudoku_chart_print::Paper;
use web_sys::Element;

/// The countries whose offices use Letter, as they end a language tag.
const LETTER_COUNTRIES: [&str; 6] = ["-US", "-CA", "-MX", "-PH", "-CL", "-CO"];

/// Sheets that are printed in place of the page for as long as this lives. See `print.css`.
pub(crate) struct Tray {
    element: Element,
    _listener: EventListener,
}

impl Tray {
    /// `sheets` gives trusted markup. It is called only when printing begins, by whatever key or
    /// menu, as a thick pack is too much to lay out at each change.
    pub(crate) fn new(paper: Paper, sheets: impl Fn() -> String + 'static) -> Option<Self> {
        let element = document().create_element("div").ok()?;
        element.set_class_name(&format!("tray {}", paper.name().to_ascii_lowercase()));
        body().append_child(&element).ok()?;
        let tray = element.clone();
        let fill = move |_: &_| tray.set_inner_html(&sheets());
        Some(Self { element, _listener: EventListener::new(&window(), "beforeprint", fill) })
    }
}

impl Drop for Tray {
    fn drop(&mut self) {
        self.element.remove();
    }
}

/// Opens the browser's own print dialog.
pub(crate) fn print() {
    // Only a sandboxed frame refuses, and the browser then says so itself.
    let _ = window().print();
}

/// The likelier paper, going by the browser's language.
pub(crate) fn local_paper() -> Paper {
    let language = window().navigator().language().unwrap_or_default();
    let letter = LETTER_COUNTRIES.iter().any(|country| language.ends_with(country));
    if letter { Paper::Letter } else { Paper::A4 }
}
