//! The first download: a game on the board, and nothing else.

fn main() {
    sudoku_chart_web::start_page();
}
