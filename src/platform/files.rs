//! Files to and from the reader's disk.

use crate::platform::dom::{self, ElementExt};
use js_sys::{Array, Uint8Array};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, DragEvent, Event, File, FileReader, HtmlInputElement, TextDecoder,
    TextDecoderOptions, Url,
};

#[derive(Clone, Copy)]
pub enum ReadError {
    Unreadable,
    Encoding,
}

pub fn read_text(file: &File, on_done: impl FnOnce(Result<String, ReadError>) + 'static) {
    read_bytes(file, |bytes| on_done(bytes.and_then(|bytes| decode_text(&bytes))));
}

pub fn read_bytes(file: &File, on_done: impl FnOnce(Result<Vec<u8>, ReadError>) + 'static) {
    let reader = FileReader::new().unwrap_throw();
    let finished = reader.clone();
    let on_load_end = Closure::once_into_js(move || {
        let buffer = finished.result().ok().filter(JsValue::is_object).ok_or(ReadError::Unreadable);
        on_done(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()))
    });
    reader.set_onloadend(Some(on_load_end.unchecked_ref()));
    reader.read_as_array_buffer(file).unwrap_throw();
}

/// Strict UTF-8, or UTF-16 where a byte order mark declares it.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    let encoding = match bytes {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ => "utf-8",
    };
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    let decoder = TextDecoder::new_with_label_and_options(encoding, &options).unwrap_throw();
    let text = decoder.decode_with_u8_array(bytes).ok();
    text.filter(|text| !text.contains('\0')).ok_or(ReadError::Encoding)
}

pub fn save_text(file_name: &str, text: &str) {
    let options = BlobPropertyBag::new();
    // A browser may append `.txt` to the name of a plain text file.
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    download(file_name, &blob.unwrap_throw());
}

pub fn download(file_name: &str, contents: &Blob) {
    thread_local! {
        /// Holds the last download's bytes, which the browser may still be reading.
        static LAST_URL: Cell<Option<String>> = const { Cell::new(None) };
    }
    let (url, link) =
        (Url::create_object_url_with_blob(contents).unwrap_throw(), dom::create_element("a"));
    link.write_attribute("href", &url);
    link.write_attribute("download", file_name);
    link.click();
    LAST_URL.replace(Some(url)).iter().for_each(|url| _ = Url::revoke_object_url(url));
}

/// Clears `input`, or choosing the same file again would fire no event.
pub fn take_chosen_file(input: &HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// The events that [`accept_drop`] needs.
pub const DROP_EVENT_TYPES: [&str; 2] = ["dragover", "drop"];

/// Returns the file once it is dropped. Dragged text is left to the browser.
pub fn accept_drop(event: &Event) -> Option<File> {
    let dragged = event.unchecked_ref::<DragEvent>().data_transfer();
    let dragged = dragged.filter(|dragged| dragged.types().includes(&"Files".into(), 0))?;
    event.prevent_default();
    event.stop_propagation();
    dragged.files()?.get(0).filter(|_| event.type_() == "drop")
}
