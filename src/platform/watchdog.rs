//! Detects a worker that has stopped without an error, for which browsers fire no event.

use gloo_timers::callback::Interval;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Added to every timeout until the worker's module has loaded.
const LOAD_TIMEOUT_SECONDS: u32 = 60;

pub struct Watchdog {
    on_timeout: Box<dyn Fn()>,
    has_loaded: Cell<bool>,
    timeout_seconds: Cell<u32>,
    /// Counted in timer ticks, so that a blocked or suspended page does not blame its worker.
    elapsed_seconds: Cell<u32>,
    timer: RefCell<Option<Interval>>,
}

impl Watchdog {
    pub fn new(on_timeout: Box<dyn Fn()>) -> Rc<Watchdog> {
        Rc::new(Watchdog {
            on_timeout,
            has_loaded: Cell::new(false),
            timeout_seconds: Cell::new(0),
            elapsed_seconds: Cell::new(0),
            timer: RefCell::new(None),
        })
    }

    pub fn start(self: &Rc<Self>, timeout_seconds: u32) {
        self.timeout_seconds.set(timeout_seconds);
        self.elapsed_seconds.set(0);
        let watchdog = Rc::downgrade(self);
        let tick = move || watchdog.upgrade().iter().for_each(|watchdog| watchdog.count_second());
        self.timer.replace(Some(Interval::new(1000, tick)));
    }

    pub fn restart(&self) {
        self.elapsed_seconds.set(0);
    }

    pub fn stop(&self) {
        self.timer.take();
    }

    pub fn has_loaded(&self) -> bool {
        self.has_loaded.get()
    }

    pub fn mark_loaded(&self) {
        self.has_loaded.set(true);
        self.restart();
    }

    fn count_second(&self) {
        self.elapsed_seconds.update(|seconds| seconds + 1);
        let load_allowance = if self.has_loaded() { 0 } else { LOAD_TIMEOUT_SECONDS };
        if self.elapsed_seconds.get() >= self.timeout_seconds.get() + load_allowance {
            self.stop();
            (self.on_timeout)();
        }
    }
}
