//! The event loop: the only path from a browser callback to the application's state.
//!
//! An event that is emitted while another is being handled waits in a queue. A panic or a JavaScript
//! exception leaves the application borrowed, so no later event sees half-changed state.

use crate::platform::dom;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::rc::Rc;
use web_sys::{Event, EventTarget};

pub trait Application: 'static {
    type Event;
    /// `Break` drops the application.
    fn handle(&mut self, event: Self::Event) -> ControlFlow<()>;
    /// Runs when the queue is empty, to start the work that the events have made necessary.
    fn update(&mut self);
}

/// Sends events up to the application.
pub struct Emitter<E>(Rc<dyn Fn(E)>);

impl<E> Clone for Emitter<E> {
    fn clone(&self) -> Self {
        Emitter(self.0.clone())
    }
}

impl<E: 'static> Emitter<E> {
    pub fn emit(&self, event: E) {
        (self.0)(event);
    }

    /// An emitter for a child, whose events `wrap` turns into this one's.
    pub fn map<Child>(&self, wrap: impl Fn(Child) -> E + 'static) -> Emitter<Child> {
        let parent = self.clone();
        Emitter(Rc::new(move |event| parent.emit(wrap(event))))
    }

    /// A callback that emits its argument, wrapped.
    pub fn bind<T, Wrap: FnOnce(T) -> E + 'static>(
        &self,
        wrap: Wrap,
    ) -> impl FnOnce(T) + use<T, Wrap, E> {
        let emitter = self.clone();
        move |value| emitter.emit(wrap(value))
    }

    /// Listens until the result is dropped.
    pub fn listen(
        &self,
        target: &EventTarget,
        event_type: &'static str,
        wrap: fn(Event) -> E,
    ) -> EventListener {
        listen(self.map(wrap), target, event_type)
    }

    /// Dropping the result cancels the event.
    pub fn emit_after(&self, delay_ms: u32, event: E) -> Timeout {
        let emitter = self.clone();
        Timeout::new(delay_ms, move || emitter.emit(event))
    }
}

/// Not generic, so that the wasm holds one copy of the listener's code.
fn listen(
    emitter: Emitter<Event>,
    target: &EventTarget,
    event_type: &'static str,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, event_type, options, move |event| {
        emitter.emit(event.clone())
    })
}

struct Runtime<A: Application> {
    app: RefCell<Option<A>>,
    queue: RefCell<VecDeque<A::Event>>,
    is_stopped: Cell<bool>,
}

impl<A: Application> Runtime<A> {
    fn dispatch_event(&self, event: A::Event) {
        if !self.is_stopped.get() {
            self.queue.borrow_mut().push_back(event);
            self.drain_queue();
        }
    }

    fn drain_queue(&self) {
        let Ok(mut slot) = self.app.try_borrow_mut() else { return };
        let pop_event = || self.queue.borrow_mut().pop_front();
        while let Some(app) = slot.as_mut() {
            if std::iter::from_fn(pop_event).any(|event| app.handle(event).is_break()) {
                self.is_stopped.set(true);
                *slot = None;
                return;
            }
            app.update();
            if self.queue.borrow().is_empty() {
                return;
            }
        }
    }
}

/// `report_crash` runs after a panic or an exception has stopped the application.
pub fn run<A: Application>(create: impl FnOnce(Emitter<A::Event>) -> A, report_crash: fn()) {
    std::panic::set_hook(Box::new(move |panic| {
        console_error_panic_hook::hook(panic);
        report_crash();
    }));
    let runtime = Rc::new(Runtime::<A> {
        app: RefCell::new(None),
        queue: RefCell::default(),
        is_stopped: Cell::new(false),
    });
    // An exception does not run the panic hook.
    for event_type in ["error", "unhandledrejection"] {
        let runtime = runtime.clone();
        let check_for_crash = move |_: &Event| {
            if runtime.app.try_borrow_mut().is_err() {
                runtime.is_stopped.set(true);
                report_crash();
            }
        };
        EventListener::new(&dom::get_window(), event_type, check_for_crash).forget();
    }
    let receiver = runtime.clone();
    let emitter = Emitter(Rc::new(move |event| receiver.dispatch_event(event)));
    // Borrowed throughout, so that the events of `create` are queued.
    let mut slot = runtime.app.borrow_mut();
    *slot = Some(create(emitter));
    drop(slot);
    runtime.drain_queue();
}
