//! The page's entry point.

fn main() {
    yew::Renderer::<sudoku_chart_web::App>::new().render();
}
