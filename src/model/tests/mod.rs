//! The model, driven as a player would against a browser made of plain data.

mod browser;
mod clock;
mod coach;
mod entry;
mod keys;
mod marks;
mod start;

use std::{
    ops::{Deref, DerefMut},
    rc::Rc,
};

use sudoku_chart_advisor::Advisor;
use sudoku_chart_engine::{Cell, Value};
use sudoku_chart_game::shelf;

use self::browser::FakeBrowser;
use super::{
    Settings, SharedHost,
    desk::{Command, Desk, Lane},
    play::{Action, CellView, KeyPress},
};

/// A 4×4 puzzle whose one solution is 1234 3412 2143 4321.
const PUZZLE: &str = "#chart=2x2:1.....12.1.34..1";

struct Page {
    desk: Desk,
    browser: FakeBrowser,
}

impl Deref for Page {
    type Target = Desk;

    fn deref(&self) -> &Desk {
        &self.desk
    }
}

impl DerefMut for Page {
    fn deref_mut(&mut self) -> &mut Desk {
        &mut self.desk
    }
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

impl Page {
    fn open(fragment: &str) -> Self {
        Self::open_in(FakeBrowser::default(), fragment)
    }

    fn open_in(browser: FakeBrowser, fragment: &str) -> Self {
        let host = SharedHost(Rc::new(browser.clone()));
        Self { desk: Desk::new(host, Box::new(browser.clone()), fragment), browser }
    }

    /// Another tab of the same browser.
    fn reopen(&self) -> Self {
        Self::open_in(self.browser.clone(), "")
    }

    fn on_board(&mut self, action: Action) {
        self.update(Command::Play(action));
    }

    fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let settings = self.play.settings.with(change);
        self.update(Command::Configure(settings));
    }

    fn key(&mut self, number: usize) {
        self.on_board(Action::Key(Value::new(number).unwrap()));
    }

    fn place(&mut self, name: &str, number: usize) {
        self.on_board(Action::Press(cell(name)));
        self.key(number);
    }

    /// Presses the keys named in `keys`, which has spaces between them, on a US keyboard.
    fn press(&mut self, keys: &str) {
        for key in keys.split(' ') {
            let (control, key) = key.strip_prefix("Ctrl+").map_or((false, key), |key| (true, key));
            let (shift, key) = key.strip_prefix("Shift+").map_or((false, key), |key| (true, key));
            let code = &format!("Digit{key}");
            let key = match key {
                "Space" => " ",
                _ if shift && key.parse::<u8>().is_ok() => "%",
                key => key,
            };
            let press =
                KeyPress { key, code, shift, control, selection: true, ..KeyPress::default() };
            self.on_board(press.action().unwrap());
        }
    }

    /// Ends every timer that is running.
    fn wait(&mut self) {
        let timers = std::mem::take(&mut self.browser.0.borrow_mut().timers);
        timers.into_iter().for_each(|timer| self.on_board(Action::Timeout(timer)));
    }

    /// Lets the workers answer what they were asked.
    fn work(&mut self) {
        for lane in [Lane::Coach, Lane::Supply] {
            let request = self.browser.0.borrow_mut().requests[lane as usize].take();
            if let Some(request) = request {
                let answer = Advisor::default().answer(&request, &mut |_| {});
                self.update(Command::Answered(lane, Ok(Box::new(answer))));
            }
        }
    }

    fn act(&mut self, command: Command) {
        self.update(command);
        self.work();
    }

    /// Clicks the card's button whose label starts with `label`.
    fn click(&mut self, label: &str) {
        let card = self.card().unwrap();
        let button = card.buttons.iter().find(|button| button.label.starts_with(label));
        self.act(
            button.unwrap_or_else(|| panic!("no {label} in {card:?}")).action.clone().unwrap(),
        );
    }

    fn says(&self) -> String {
        self.scene().1.text
    }

    fn title(&self) -> String {
        self.card().unwrap().title
    }

    fn games_kept(&self) -> usize {
        shelf::list(&self.browser).len()
    }

    fn view(&self, name: &str) -> CellView {
        self.scene().0.cells[self.play.shape().index(cell(name))]
    }

    fn value(&self, name: &str) -> usize {
        self.view(name).value.map_or(0, Value::get)
    }

    fn notes(&self, name: &str) -> String {
        self.view(name).notes.to_string()
    }
}
