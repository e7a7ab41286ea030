//! A lesson or the front page, until the workbench takes it over.

use crate::components::crash_report::report_crash;
use crate::components::figure::snapshot;
use crate::components::load_failure;
use crate::components::page::{Page, PageEvent};
use crate::platform::runtime::{self, Application, Emitter};
use crate::platform::{dom, worker_server};
use crate::workers::reference;
use figure::Spec;
use gloo_events::EventListener;
use std::ops::ControlFlow;

enum Event {
    Page(PageEvent),
    /// The loader is about to start the workbench.
    Handover,
    HandoverFailed,
}

struct App {
    page: Page,
    _listeners: [EventListener; 2],
}

/// The page and its workers both run this. `module` is the name of the wasm module.
pub fn start(module: &'static str, specs: Vec<&'static Spec>) {
    if worker_server::is_worker() {
        return reference::serve(specs);
    }
    runtime::run(|emitter| App::new(module, &specs, emitter), report_crash);
}

impl App {
    fn new(module: &'static str, specs: &[&'static Spec], emitter: Emitter<Event>) -> App {
        let mut page = Page::new(module, specs, None, emitter.map(Event::Page));
        page.draw_first_draft(specs);
        let window = dom::get_window();
        let listeners = [
            emitter.listen(&window, "handover", |_| Event::Handover),
            emitter.listen(&window, "handoverfailed", |_| Event::HandoverFailed),
        ];
        App { page, _listeners: listeners }
    }
}

impl Application for App {
    type Event = Event;

    fn handle(&mut self, event: Event) -> ControlFlow<()> {
        match event {
            Event::Page(event) => self.page.handle(event),
            Event::HandoverFailed => load_failure::report_workbench_failure(),
            Event::Handover => {
                self.page.flush_url();
                snapshot::store_snapshots(&self.page.figures);
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn update(&mut self) {
        self.page.update();
    }
}
