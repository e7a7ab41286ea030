//! Text to the reader's clipboard.

use crate::platform::dom;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A promise whose `then` takes plain functions, which js-sys's does not.
    type WritePromise;
    #[wasm_bindgen(method)]
    fn then(this: &WritePromise, on_fulfilled: &JsValue, on_rejected: &JsValue);
}

/// `on_done` gets whether the text was copied. A page served over plain HTTP has no clipboard.
pub fn copy_text(text: &str, on_done: impl FnOnce(bool) + 'static) {
    let window = dom::get_window();
    if !window.is_secure_context() {
        return on_done(false);
    }
    // One function for both outcomes, since it is freed only by being called.
    let on_settled = Closure::once_into_js(move |error: JsValue| on_done(error.is_undefined()));
    let promise: WritePromise = window.navigator().clipboard().write_text(text).unchecked_into();
    promise.then(&on_settled, &on_settled);
}
