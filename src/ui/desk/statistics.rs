//! How the player has done at each shape and level.

use sudoku_chart_engine::Shape;
use sudoku_chart_game::shelf::{self, Tally};
use yew::prelude::*;

use crate::model::{SharedHost, words};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) host: SharedHost,
}

#[component]
pub(super) fn Statistics(Props { host }: &Props) -> Html {
    let tallies = use_memo((), |()| shelf::statistics(&**host));
    let solved: usize = tallies.iter().map(|tally| tally.solved).sum();
    html! {
        <div class="statistics">
            if solved == 0 {
                <p class="none">{"Solve a puzzle, and your times will show here."}</p>
            } else {
                <p>{format!("You have solved {}.", words::count(solved, "puzzle"))}</p>
                {for tallies.chunk_by(|a, b| a.shape == b.shape).map(table)}
                <p class="rule">
                    {"Best counts only games without hints. Playing a puzzle again sets no time."}
                </p>
            }
        </div>
    }
}

/// "9×9", or "6×6 with 3×2 regions" where the size leaves the shape open.
fn caption(shape: Shape) -> String {
    let (size, width, height) = (words::size(shape), shape.region_width(), shape.region_height());
    if width == height { size } else { format!("{size} with {width}×{height} regions") }
}

/// The tallies of one shape.
fn table(tallies: &[Tally]) -> Html {
    let time = |time: Option<u64>| time.map_or("–".into(), words::time);
    html! {
        <table>
            <caption>{tallies.first().map(|tally| caption(tally.shape))}</caption>
            <thead>
                <tr>
                    for heading in ["Level", "Solved", "Best", "Average", "Hints"] {
                        <th scope="col">{heading}</th>
                    }
                </tr>
            </thead>
            <tbody>
                for tally in tallies {
                    <tr>
                        <th scope="row">
                            {words::capitalised(tally.level.map_or("your own", |level| level.name()))}
                        </th>
                        <td>{tally.solved}</td>
                        <td>{time(tally.best)}</td>
                        <td>{time(tally.mean)}</td>
                        <td>{tally.hints}</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
