//! What the panel beside the board can hold: some words, and buttons.

use super::Command;
use crate::model::play::Tone;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub(crate) title: String,
    pub(crate) text: String,
    pub(crate) tone: Tone,
    /// Numbers to show large, each after its name.
    pub(crate) figures: Vec<(&'static str, String)>,
    /// The main one first.
    pub(crate) buttons: Vec<Button>,
    pub(crate) closable: bool,
    /// The share done of the work that the card waits for.
    pub(crate) progress: Option<f32>,
    /// The step of a walkthrough, and the last there is.
    pub(crate) slider: Option<(usize, usize)>,
    pub(crate) legend: Legend,
}

/// What a card explains of the way that a step is written and drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Legend {
    None,
    CellNames,
    CellNamesAndArrows,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Button {
    pub(crate) label: String,
    /// Without one, the button is disabled.
    pub(crate) action: Option<Command>,
}

impl Card {
    pub(super) fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            tone: Tone::Plain,
            figures: Vec::new(),
            buttons: Vec::new(),
            closable: true,
            progress: None,
            slider: None,
            legend: Legend::None,
        }
    }

    pub(super) fn waiting(title: impl Into<String>, text: &str, progress: f32) -> Self {
        Self { progress: Some(progress), closable: false, ..Self::new(title, text) }
            .button("Cancel", Command::Dismiss)
    }

    pub(super) fn button(
        mut self,
        label: impl Into<String>,
        action: impl Into<Option<Command>>,
    ) -> Self {
        self.buttons.push(Button { label: label.into(), action: action.into() });
        self
    }

    pub(super) fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// All of it as one saying, with the name of the main button last.
    pub(super) fn in_words(&self) -> String {
        let figures = self.figures.iter().map(|(name, figure)| format!("{name}: {figure}"));
        let next = self.buttons.first().map(|button| format!("Next: {}", button.label));
        let parts = [self.title.clone(), self.text.clone()].into_iter().chain(figures).chain(next);
        let ended =
            |part: String| if part.ends_with(['.', '?', '…']) { part } else { part + "." };
        parts.filter(|part| !part.is_empty()).map(ended).collect::<Vec<_>>().join(" ")
    }
}
