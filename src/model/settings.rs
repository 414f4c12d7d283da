//! The player's preferences, which outlast any game. See `docs/storage.md`.
//!
//! They are stored as lines of a name and a value, as a JSON parser would add a fifth to the first
//! download.

use sudoku_chart_engine::{Shape, Symbols, generate::Symmetry, logic::Level};

use super::Host;

const HEADING: &str = "sudoku-chart settings 2";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) theme: Theme,
    /// Whether the selected cell's units are green, yellow and red, or all grey.
    pub(crate) colours: bool,
    /// Whether the page shows what is forbidden and allowed.
    pub(crate) help: bool,
    /// Whether the values and notes that match the selected one light up.
    pub(crate) matches: bool,
    /// Whether a placement clears its value from its peers' notes.
    pub(crate) tidy: bool,
    /// Whether a key of the keypad is chosen first, and then the cells to write it in.
    pub(crate) value_first: bool,
    pub(crate) clock: bool,
    /// Whether keys that type a character work wherever the focus is, or only on the board.
    pub(crate) shortcuts: bool,
    pub(crate) symbols: Symbols,
    pub(crate) choice: Choice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// What was last picked under "New game".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) shape: Shape,
    pub(crate) level: Level,
    pub(crate) symmetry: Symmetry,
    pub(crate) pen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            colours: true,
            help: true,
            matches: true,
            tidy: true,
            value_first: false,
            clock: true,
            shortcuts: true,
            symbols: Symbols::Numbers,
            choice: Choice {
                shape: Shape::CLASSIC,
                level: Level::Easy,
                symmetry: Symmetry::default(),
                pen: false,
            },
        }
    }
}

/// A setting that is stored as one word.
trait Word {
    fn word(&self) -> String;
    /// A word that is not known changes nothing.
    fn set(&mut self, word: &str);
}

/// Implements [`Word`] for a type with a list of all its values and a name for each.
macro_rules! one_of {
    ($type:ty, $all:expr, $name:expr) => {
        impl Word for $type {
            fn word(&self) -> String {
                $name(*self).into()
            }

            fn set(&mut self, word: &str) {
                *self = $all.iter().copied().find(|&each| $name(each) == word).unwrap_or(*self);
            }
        }
    };
}

one_of!(bool, [true, false], |on| if on { "true" } else { "false" });
one_of!(Theme, Theme::ALL, Theme::name);
one_of!(Level, Level::ALL, Level::name);
one_of!(Symmetry, Symmetry::ALL, Symmetry::name);
one_of!(Symbols, [Symbols::Numbers, Symbols::Letters], |symbols| match symbols {
    Symbols::Letters => "letters",
    _ => "numbers",
});

impl Word for Shape {
    fn word(&self) -> String {
        self.to_string()
    }

    fn set(&mut self, word: &str) {
        *self = word.parse().unwrap_or(*self);
    }
}

impl Settings {
    pub(crate) const KEY: &str = "sudoku-chart.settings";

    /// These settings, after `change`.
    pub(crate) fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    fn by_name(&mut self) -> [(&'static str, &mut dyn Word); 13] {
        [
            ("theme", &mut self.theme),
            ("colours", &mut self.colours),
            ("help", &mut self.help),
            ("matches", &mut self.matches),
            ("tidy", &mut self.tidy),
            ("value-first", &mut self.value_first),
            ("clock", &mut self.clock),
            ("shortcuts", &mut self.shortcuts),
            ("symbols", &mut self.symbols),
            ("shape", &mut self.choice.shape),
            ("level", &mut self.choice.level),
            ("symmetry", &mut self.choice.symmetry),
            ("pen", &mut self.choice.pen),
        ]
    }

    /// Returns whether there is a setting of that name.
    pub(super) fn set(&mut self, name: &str, word: &str) -> bool {
        let setting = self.by_name().into_iter().find(|&(each, _)| each == name);
        setting.map(|(_, setting)| setting.set(word)).is_some()
    }

    pub(super) fn load(host: &dyn Host) -> Self {
        let mut settings = Self::default();
        for (name, word) in lines(&host.read(Self::KEY).unwrap_or_default()) {
            settings.set(name, word);
        }
        settings
    }

    /// Keeps any settings that a newer release has stored.
    pub(super) fn store(mut self, host: &dyn Host) {
        let mut text = format!("{HEADING}\n");
        for (name, setting) in self.by_name() {
            text += &format!("{name} {}\n", setting.word());
        }
        for (name, word) in lines(&host.read(Self::KEY).unwrap_or_default()) {
            if !self.set(name, word) {
                text += &format!("{name} {word}\n");
            }
        }
        host.write(Self::KEY, &text);
    }

    /// The stored text, if it is the JSON of format 1.
    pub(super) fn outdated(host: &dyn Host) -> Option<String> {
        host.read(Self::KEY).filter(|text| text.starts_with('{'))
    }
}

fn lines(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split('\n').skip(1).filter_map(|line| line.split_once(' '))
}
