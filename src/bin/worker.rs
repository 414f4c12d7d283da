//! The worker's entry point.

fn main() {
    sudoku_chart_web::serve_requests();
}
