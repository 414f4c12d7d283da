//! The two ways out of the page: the clipboard and a download.

use gloo::{
    timers::callback::Timeout,
    utils::{document, window},
};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

/// How long a download may take to start, in milliseconds.
const DOWNLOAD_WITHIN: u32 = 60_000;

/// Whether the clipboard took `text`. It is asked at once, while the click still counts.
pub(crate) fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    // A page served over plain HTTP has no clipboard at all.
    let clipboard = window().navigator().clipboard();
    let writing = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(text)));
    async move {
        match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        }
    }
}

/// Has the browser save `bytes` as a file. It reports any failure to the player itself.
pub(crate) fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let _ = try_download(name, media_type, bytes);
}

fn try_download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link = document().create_element("a")?;
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(DOWNLOAD_WITHIN, move || _ = Url::revoke_object_url(&address)).forget();
    Ok(())
}
