//! The page's end of a worker. `worker_server` describes the messages.

use crate::platform::watchdog::Watchdog;
use crate::platform::{dom, loader};
use figure::Sample;
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, ArrayBuffer, Float32Array, Uint8Array};
use rpc::{Request, RequestQueue};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, MessageEvent, WorkerOptions, WorkerType};

/// A cancellable job that has run for this long does not hold up an edit.
const STALE_JOB_TIMEOUT_MS: f64 = 1500.0;

pub struct Reply<T> {
    pub value: T,
    pub samples: Vec<Sample>,
    pub blob: Option<Blob>,
}

/// The worker failed to load, threw, timed out, or was stopped.
pub struct Interrupted;

pub type WorkerResult<R> = Result<Reply<<R as Request>::Response>, Interrupted>;

#[derive(Clone, Copy)]
pub struct WorkerConfig {
    pub module: &'static str,
    /// Whether the page runs the same module, which then needs no second download.
    pub is_page_module: bool,
    /// Gets the module's name, and whether it loaded.
    pub on_load: fn(&'static str, bool),
}

/// What a request may carry besides its encoded fields.
#[derive(Default)]
pub struct RequestOptions {
    pub blob: Option<Blob>,
    /// Gets the completed fraction.
    pub on_progress: Option<Rc<dyn Fn(f64)>>,
}

type Callback = Box<dyn FnOnce(Result<Reply<Vec<u8>>, Interrupted>)>;

struct Job {
    method: &'static str,
    body: Vec<u8>,
    options: RequestOptions,
    timeout_seconds: u32,
    is_cancellable: bool,
    on_done: Callback,
}

/// The worker stops when this is dropped.
struct Connection {
    worker: web_sys::Worker,
    watchdog: Rc<Watchdog>,
    /// Goes back with each request to be filled again. As garbage, these would cost 1 ms a frame.
    sample_buffer: JsValue,
    _listeners: [EventListener; 2],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// Callbacks run only while neither cell is borrowed, since they may send the next request.
struct Shared {
    config: WorkerConfig,
    connection: RefCell<Option<Connection>>,
    queue: RefCell<RequestQueue<Job>>,
}

/// Starts its worker with the first request, and again after a failure.
pub struct WorkerClient(Rc<Shared>);

impl WorkerClient {
    pub fn new(config: WorkerConfig) -> WorkerClient {
        WorkerClient(Rc::new(Shared {
            config,
            connection: RefCell::default(),
            queue: RefCell::default(),
        }))
    }

    pub fn send_request<R: Request>(
        &self,
        request: &R,
        on_done: impl FnOnce(WorkerResult<R>) + 'static,
    ) {
        self.send_with_options(request, RequestOptions::default(), on_done);
    }

    pub fn send_with_options<R: Request>(
        &self,
        request: &R,
        options: RequestOptions,
        on_done: impl FnOnce(WorkerResult<R>) + 'static,
    ) {
        let decode = |Reply { value, samples, blob }: Reply<Vec<u8>>| Reply {
            value: rpc::decode(&value),
            samples,
            blob,
        };
        self.0.queue.borrow_mut().push(Job {
            method: R::METHOD,
            body: rpc::encode(request),
            options,
            timeout_seconds: R::TIMEOUT_SECONDS,
            is_cancellable: R::IS_CANCELLABLE,
            on_done: Box::new(move |result| on_done(result.map(decode))),
        });
        self.0.start_next_job();
    }

    /// Starts loading the worker ahead of its first request.
    pub fn preload(&self) {
        self.0.connect();
    }

    pub fn get_job_count(&self) -> usize {
        self.0.queue.borrow().get_job_count()
    }

    pub fn get_crash_count(&self) -> u32 {
        self.0.queue.borrow().get_crash_count()
    }

    pub fn has_given_up(&self) -> bool {
        self.0.queue.borrow().has_given_up()
    }

    pub fn is_idle(&self) -> bool {
        self.get_job_count() == 0 && !self.has_given_up()
    }

    pub fn reset_crash_count(&self) {
        self.0.queue.borrow_mut().reset_crash_count();
    }

    /// Stops the worker if it is stuck on a job that an edit has made useless.
    pub fn cancel_stale_job(&self) {
        let deadline = dom::get_time_ms() - STALE_JOB_TIMEOUT_MS;
        let job = self.0.queue.borrow_mut().cancel_stale(deadline, |job| job.is_cancellable);
        if job.is_some() {
            self.0.interrupt(job);
        }
    }
}

impl Shared {
    fn start_next_job(self: &Rc<Self>) {
        let rejected = self.queue.borrow_mut().take_rejected();
        rejected.into_iter().for_each(|job| (job.on_done)(Err(Interrupted)));
        if !self.queue.borrow_mut().start_next(dom::get_time_ms()) {
            return;
        }
        self.connect();
        if self.post_running_job().is_none() {
            self.handle_crash();
        }
    }

    fn post_running_job(&self) -> Option<()> {
        let (connection, queue) = (self.connection.borrow(), self.queue.borrow());
        let (connection, job) = connection.as_ref().zip(queue.get_running())?;
        let (body, blob) = (Uint8Array::from(&job.body[..]), job.options.blob.clone());
        let message =
            Array::of4(&job.method.into(), &body, &connection.sample_buffer, &blob.into());
        let transferred = Array::of1(&connection.sample_buffer);
        connection.worker.post_message_with_transfer(&message, &transferred).ok()?;
        connection.watchdog.start(queue.scale_timeout(job.timeout_seconds));
        Some(())
    }

    fn connect(self: &Rc<Self>) {
        let mut connection = self.connection.borrow_mut();
        if connection.is_none() {
            *connection = spawn_worker(self.config).map(|worker| self.attach(worker));
        }
    }

    fn attach(self: &Rc<Self>, worker: web_sys::Worker) -> Connection {
        let listen = |event_type, handler: fn(&Rc<Shared>, &Event)| {
            let (shared, options) =
                (Rc::downgrade(self), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&worker, event_type, options, move |event| {
                shared.upgrade().iter().for_each(|shared| handler(shared, event))
            })
        };
        let shared: Weak<Shared> = Rc::downgrade(self);
        Connection {
            watchdog: Watchdog::new(Box::new(move || {
                shared.upgrade().iter().for_each(Shared::handle_crash)
            })),
            sample_buffer: ArrayBuffer::new(0).into(),
            _listeners: [
                listen("message", Shared::handle_message),
                listen("error", Shared::handle_error),
            ],
            worker,
        }
    }

    fn get_watchdog(&self) -> Rc<Watchdog> {
        self.connection.borrow().as_ref().unwrap_throw().watchdog.clone()
    }

    fn handle_message(self: &Rc<Self>, event: &Event) {
        let (message, watchdog) =
            (event.unchecked_ref::<MessageEvent>().data(), self.get_watchdog());
        if message.is_null() {
            watchdog.mark_loaded();
            (self.config.on_load)(self.config.module, true);
        } else if let Some(fraction) = message.as_f64() {
            watchdog.restart();
            let on_progress =
                self.queue.borrow().get_running().and_then(|job| job.options.on_progress.clone());
            on_progress.iter().for_each(|on_progress| on_progress(fraction));
        } else {
            watchdog.stop();
            let reply = self.read_reply(message.unchecked_ref());
            let job = self.queue.borrow_mut().finish();
            self.start_next_job();
            job.into_iter().zip([reply]).for_each(|(job, reply)| (job.on_done)(Ok(reply)));
        }
    }

    fn read_reply(&self, message: &Array) -> Reply<Vec<u8>> {
        let (buffer, sample_count) = (message.get(1), message.get(2).as_f64().unwrap_or_default());
        let samples = copy_samples(&Float32Array::new(&buffer), sample_count as usize);
        self.connection.borrow_mut().as_mut().unwrap_throw().sample_buffer = buffer;
        let value = message.get(0).unchecked_into::<Uint8Array>().to_vec();
        Reply { value, samples, blob: message.get(3).dyn_into().ok() }
    }

    fn handle_error(self: &Rc<Self>, event: &Event) {
        event.prevent_default();
        if !self.get_watchdog().has_loaded() {
            (self.config.on_load)(self.config.module, false);
        }
        self.handle_crash();
    }

    fn handle_crash(self: &Rc<Self>) {
        let job = self.queue.borrow_mut().record_crash();
        self.interrupt(job);
    }

    fn interrupt(self: &Rc<Self>, job: Option<Job>) {
        self.connection.take();
        job.into_iter().for_each(|job| (job.on_done)(Err(Interrupted)));
        self.start_next_job();
    }
}

/// `None` if the browser refuses workers.
fn spawn_worker(config: WorkerConfig) -> Option<web_sys::Worker> {
    if let Some(early_worker) =
        config.is_page_module.then(|| loader::take_value("worker")).flatten()
    {
        return Some(early_worker.unchecked_into());
    }
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker =
        web_sys::Worker::new_with_options(&loader::get_asset_url("loader.js"), &options).ok()?;
    let compiled = if config.is_page_module { wasm_bindgen::module() } else { JsValue::UNDEFINED };
    worker.post_message(&config.module.into()).ok()?;
    worker.post_message(&compiled).ok()?;
    Some(worker)
}

/// Avoids zeroing the vector first.
fn copy_samples(floats: &Float32Array, sample_count: usize) -> Vec<Sample> {
    let (floats, mut samples) =
        (floats.subarray(0, 4 * sample_count as u32), Vec::<Sample>::with_capacity(sample_count));
    // SAFETY: `floats` has at most `sample_count` samples, and the length covers only those it has.
    unsafe {
        floats.raw_copy_to_ptr(samples.as_mut_ptr().cast());
        samples.set_len(floats.length() as usize / 4);
    }
    samples
}
