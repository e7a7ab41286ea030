//! Browser callbacks that are not DOM events. Each stops when it is dropped.

use crate::platform::dom;
use crate::platform::runtime::Emitter;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, ResizeObserver};

pub struct AnimationFrames {
    callback: Closure<dyn Fn()>,
    request_id: Option<i32>,
}

impl AnimationFrames {
    pub fn new(emitter: Emitter<()>) -> AnimationFrames {
        AnimationFrames { callback: Closure::new(move || emitter.emit(())), request_id: None }
    }

    /// Does nothing while a request is pending.
    pub fn request(&mut self) {
        if self.request_id.is_none() {
            let callback = self.callback.as_ref().unchecked_ref();
            self.request_id = dom::get_window().request_animation_frame(callback).ok();
        }
    }

    /// Call when the frame's event arrives.
    pub fn acknowledge(&mut self) {
        self.request_id = None;
    }
}

impl Drop for AnimationFrames {
    fn drop(&mut self) {
        self.request_id.iter().for_each(|id| _ = dom::get_window().cancel_animation_frame(*id));
    }
}

pub struct SizeObserver {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeObserver {
    pub fn new(emitter: Emitter<()>) -> SizeObserver {
        let callback = Closure::<dyn Fn()>::new(move || emitter.emit(()));
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        SizeObserver { observer, _callback: callback }
    }

    pub fn observe(&self, element: &Element) {
        self.observer.observe(element);
    }
}

impl Drop for SizeObserver {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Emits an element, and whether it is in the viewport, whenever that changes.
pub struct VisibilityObserver {
    observer: IntersectionObserver,
    _callback: Closure<dyn Fn(Array)>,
}

impl VisibilityObserver {
    pub fn new(emitter: Emitter<(Element, bool)>) -> VisibilityObserver {
        let callback = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            for entry in entries.iter().map(IntersectionObserverEntry::unchecked_from_js) {
                emitter.emit((entry.target(), entry.is_intersecting()));
            }
        });
        let observer = IntersectionObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        VisibilityObserver { observer, _callback: callback }
    }

    pub fn observe(&self, element: &Element) {
        self.observer.observe(element);
    }
}

impl Drop for VisibilityObserver {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
