//! Requests for the site's own files.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::XmlHttpRequest;

pub struct Response {
    /// Zero if the host could not be reached.
    pub status: u16,
    pub media_type: String,
    pub text: String,
}

pub fn send_request(method: &str, url: &str, on_response: impl FnOnce(Response) + 'static) {
    let request = XmlHttpRequest::new().unwrap_throw();
    request.open(method, url).unwrap_throw();
    let finished = request.clone();
    EventListener::once(&request, "loadend", move |_| {
        on_response(Response {
            status: finished.status().unwrap_or_default(),
            media_type: finished
                .get_response_header("Content-Type")
                .ok()
                .flatten()
                .unwrap_or_default(),
            text: finished.response_text().ok().flatten().unwrap_or_default(),
        })
    })
    .forget();
    request.send().unwrap_throw();
}
