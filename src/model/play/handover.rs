//! What is not stored, in words that let the desk carry on where the first download stops.
//!
//! Both come from one build, so this is no stored format. A line holds the tools and the selection,
//! a line names the wish, and the rest is the wish's text.

use sudoku_chart_engine::Value;

use super::{Offer, Play, Tool, Wish, selection::Selection};

impl Wish {
    fn name_and_text(&self) -> (&'static str, &str) {
        match self {
            Self::Hint => ("hint", ""),
            Self::Check => ("check", ""),
            Self::Menu => ("menu", ""),
            Self::NewGame => ("new game", ""),
            Self::Keys => ("keys", ""),
            Self::Navigate(fragment) => ("navigate", fragment),
            Self::Open(Offer::Text(text)) => ("open", text),
            // A file is no text, and must be carried beside this.
            Self::Card | Self::Open(Offer::File(_)) => ("card", ""),
        }
    }

    fn named(name: &str, text: &str) -> Self {
        let with_text = [Self::Navigate(text.into()), Self::Open(Offer::Text(text.into()))];
        let plain = [Self::Hint, Self::Check, Self::Menu, Self::NewGame, Self::Keys];
        let mut wishes = plain.into_iter().chain(with_text);
        wishes.find(|wish| wish.name_and_text().0 == name).unwrap_or(Self::Card)
    }
}

impl Play {
    /// Ends play here.
    pub(crate) fn hand_over(&mut self, wish: &Wish) -> String {
        self.turn_away();
        self.stop_clock();
        let zoom = self.zoomed.map_or("", |zoomed| if zoomed { "zoomed" } else { "whole" });
        let noting = if self.noting { "noting" } else { "" };
        let chosen = self.chosen.map_or(0, Value::get);
        let mut state = format!("{zoom},{noting},{},{chosen}", self.pencil.name());
        self.selected().iter().for_each(|cell| state += &format!(",{cell}"));
        let (name, text) = wish.name_and_text();
        format!("{state}\n{name}\n{text}")
    }

    /// Takes up what [`Self::hand_over`] wrote, and returns its wish.
    pub(crate) fn take_over(&mut self, handed: &str) -> Wish {
        let mut lines = handed.splitn(3, '\n');
        let [state, name, text] = std::array::from_fn(|_| lines.next().unwrap_or_default());
        let mut words = state.split(',');
        let [zoom, noting, pencil, chosen] =
            std::array::from_fn(|_| words.next().unwrap_or_default());
        self.zoomed = (!zoom.is_empty()).then_some(zoom == "zoomed");
        self.noting = noting == "noting";
        self.pencil =
            Tool::PENCILS.into_iter().find(|each| each.name() == pencil).unwrap_or(Tool::Note);
        self.chosen = chosen.parse().ok().and_then(|number| Value::new(number).ok());
        let cells = words.filter_map(|word| word.parse().ok());
        self.selection = Selection(cells.filter(|&cell| self.shape().contains(cell)).collect());
        Wish::named(name, text)
    }
}
