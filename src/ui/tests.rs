//! How much of the board a change draws again, counted in a browser.

use std::cell::Cell;

use gloo::utils::{document, window};
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::HtmlElement;

wasm_bindgen_test_configure!(run_in_browser);

thread_local! {
    static RENDERS: Cell<usize> = const { Cell::new(0) };
}

pub(super) fn count_render() {
    RENDERS.set(RENDERS.get() + 1);
}

/// How many cells are drawn again after a click on `selector`.
async fn renders_after(selector: &str) -> usize {
    RENDERS.set(0);
    document().query_selector(selector).unwrap().unwrap().unchecked_into::<HtmlElement>().click();
    TimeoutFuture::new(50).await;
    RENDERS.get()
}

#[wasm_bindgen_test]
async fn only_the_cells_that_change_are_drawn_again() {
    window().location().set_hash("#chart=5x5").unwrap();
    let root = document().create_element("div").unwrap();
    document().body().unwrap().append_child(&root).unwrap();
    yew::Renderer::<crate::DeskApp>::with_root(root).render();
    while RENDERS.get() < 625 {
        TimeoutFuture::new(20).await;
    }

    assert_eq!(renders_after("[data-cell=r1c1]").await, 1);
    assert_eq!(renders_after("[data-key='7']").await, 1);
    assert_eq!(renders_after("[data-cell=r1c20]").await, 2);
    assert_eq!(renders_after("[data-key='7']").await, 25, "the row at fault");
}
