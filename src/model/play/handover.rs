//! What is not stored, in words that let the desk carry on where the first download stops.

use sudoku_chart_engine::Value;

use super::{Offer, Play, Tool, Wish, selection::Selection};

const PLAIN_WISHES: [Wish; 6] =
    [Wish::Card, Wish::Hint, Wish::Check, Wish::Menu, Wish::NewGame, Wish::Keys];

impl Play {
    /// Ends play here. The lines hold the tools, the selection and the wish. A file that goes with
    /// the wish must be carried beside them.
    pub(crate) fn hand_over(&mut self, wish: &Wish) -> String {
        self.turn_away();
        self.stop_clock();
        let numbers = [
            usize::from(self.noting),
            self.pencil as usize - 1,
            self.chosen.map_or(0, |value| value.get()),
            self.zoomed.map_or(0, |zoomed| 1 + usize::from(zoomed)),
            usize::from(self.is_paused()),
            PLAIN_WISHES.iter().position(|plain| plain == wish).unwrap_or(0),
        ];
        let mut text = String::new();
        numbers.iter().for_each(|number| text += &format!("{number} "));
        self.selected().iter().for_each(|cell| text += &format!("{cell} "));
        match wish {
            Wish::Navigate(fragment) => text + "\n" + fragment,
            Wish::Open(Offer::Text(pasted)) => text + "\n " + pasted,
            _ => text,
        }
    }

    /// Takes up what [`Self::hand_over`] wrote, and returns its wish.
    pub(crate) fn take_over(&mut self, text: &str) -> Wish {
        let (state, rest) = text.split_once('\n').map_or((text, None), |(a, b)| (a, Some(b)));
        let mut words = state.split(' ');
        let [noting, pencil, chosen, zoomed, paused, wish] = std::array::from_fn(|_| {
            words.next().and_then(|word| word.parse::<usize>().ok()).unwrap_or(0)
        });
        (self.noting, self.pencil) = (noting == 1, Tool::PENCILS[pencil % Tool::PENCILS.len()]);
        self.chosen = Value::new(chosen).ok();
        self.zoomed = zoomed.checked_sub(1).map(|zoomed| zoomed == 1);
        let cells = words.filter_map(|word| word.parse().ok());
        self.selection = Selection(cells.filter(|&cell| self.shape().contains(cell)).collect());
        self.pause(paused == 1);
        match rest.map(|rest| rest.strip_prefix(' ').ok_or(rest)) {
            Some(Ok(pasted)) => Wish::Open(Offer::Text(pasted.into())),
            Some(Err(fragment)) => Wish::Navigate(fragment.into()),
            None => PLAIN_WISHES.get(wish).cloned().unwrap_or(Wish::Card),
        }
    }
}
