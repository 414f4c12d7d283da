//! The model, driven by actions against a browser made of plain data.

mod coach;
mod entry;
mod library;

use std::{
    cell::RefCell,
    collections::BTreeMap,
    ops::{Deref, DerefMut},
    rc::Rc,
};

use sudoku_chart_advisor::{Advisor, Request};
use sudoku_chart_engine::{Cell, Value};

use super::{Action, CellView, Date, Export, Host, KeyPress, Lane, Model, Timer};

/// A 4×4 puzzle whose one solution is 1234 3412 2143 4321.
const PUZZLE: &str = "#chart=2x2:1.....12.1.34..1";

#[derive(Default)]
struct World {
    storage: BTreeMap<String, String>,
    full: bool,
    current: Option<String>,
    requests: [Option<Request>; 2],
    timers: Vec<Timer>,
    clipboard: String,
    clock: u64,
}

#[derive(Clone, Default)]
struct FakeBrowser(Rc<RefCell<World>>);

impl Host for FakeBrowser {
    fn read(&self, key: &str) -> Option<String> {
        self.0.borrow().storage.get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) -> bool {
        let mut world = self.0.borrow_mut();
        if !world.full {
            world.storage.insert(key.into(), text.into());
        }
        !world.full
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().storage.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().storage.keys().cloned().collect()
    }

    fn current_game(&self) -> Option<String> {
        self.0.borrow().current.clone()
    }

    fn set_current_game(&self, id: &str) {
        self.0.borrow_mut().current = Some(id.into());
    }

    fn ask(&self, lane: Lane, request: &Request) {
        self.0.borrow_mut().requests[lane as usize] = Some(request.clone());
    }

    fn cancel(&self, lane: Lane) {
        self.0.borrow_mut().requests[lane as usize] = None;
    }

    fn start_timer(&self, timer: Timer) {
        self.0.borrow_mut().timers.push(timer);
    }

    fn stop_timer(&self, timer: Timer) {
        self.0.borrow_mut().timers.retain(|&running| running != timer);
    }

    fn copy(&self, _: Export, text: String) {
        self.0.borrow_mut().clipboard = text;
    }

    fn address(&self) -> String {
        "https://example.org/play/".into()
    }

    fn clear_fragment(&self) {}

    fn seed(&self) -> u64 {
        self.now()
    }

    fn now(&self) -> u64 {
        self.0.borrow_mut().clock += 1;
        self.0.borrow().clock
    }

    fn date_at(&self, _: u64) -> Date {
        Date { year: 2026, month: 3, day: 7 }
    }
}

struct Page {
    model: Model,
    browser: FakeBrowser,
}

impl Deref for Page {
    type Target = Model;

    fn deref(&self) -> &Model {
        &self.model
    }
}

impl DerefMut for Page {
    fn deref_mut(&mut self) -> &mut Model {
        &mut self.model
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
        Self { model: Model::new(Box::new(browser.clone()), fragment), browser }
    }

    /// Another tab of the same browser.
    fn reopen(&self) -> Self {
        Self::open_in(self.browser.clone(), "")
    }

    fn place(&mut self, name: &str, number: usize) {
        self.update(Action::Select(cell(name)));
        self.update(Action::Enter(Value::new(number).unwrap()));
    }

    /// Presses the keys named in `keys`, which has spaces between them.
    fn press(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.update(KeyPress { key, ..KeyPress::default() }.action().unwrap());
        }
    }

    fn wait(&mut self) {
        let timers = std::mem::take(&mut self.browser.0.borrow_mut().timers);
        timers.into_iter().for_each(|timer| self.update(Action::Timeout(timer)));
    }

    /// Lets the workers answer what they were asked.
    fn work(&mut self) {
        for lane in [Lane::Coach, Lane::Supply] {
            let request = self.browser.0.borrow_mut().requests[lane as usize].take();
            if let Some(request) = request {
                let answer = Advisor::default().answer(&request, &mut |_| {});
                self.update(Action::Answered(lane, Ok(Box::new(answer))));
            }
        }
    }

    fn act(&mut self, action: Action) {
        self.update(action);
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

    fn view(&self, name: &str) -> CellView {
        self.scene().0.rows[cell(name).row() - 1][cell(name).column() - 1]
    }

    fn value(&self, name: &str) -> usize {
        self.view(name).value.map_or(0, Value::get)
    }
}
