//! What restoring a backup needs of the browser.

use gloo::utils::window;
use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, StorageEvent};

/// The first `most` bytes of `file`, unless the browser cannot read it.
pub(crate) async fn read(file: File, most: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, most as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

/// Tells this tab that `key` was written. The browser tells only the others.
pub(crate) fn announce(key: &str) {
    if let Ok(event) = StorageEvent::new("storage") {
        event.init_storage_event_with_can_bubble_and_cancelable_and_key(
            "storage",
            false,
            false,
            Some(key),
        );
        let _ = window().dispatch_event(&event);
    }
}
