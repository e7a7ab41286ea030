//! Sends a session's requests to the page's evaluator, each with its frame's textures.

use crate::components::playback::frame_textures::{Attachment, FrameTextures};
use crate::components::session::event::SessionEvent;
use crate::components::session::frame_scene::FrameScene;
use crate::platform::gpu_context::GpuContext;
use crate::platform::runtime::Emitter;
use crate::platform::worker_client::{RequestOptions, WorkerClient, WorkerResult};
use rpc::Request;
use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;
use workbench::Scene;

type SendRequest = Box<dyn FnOnce(&WorkerClient, Attachment)>;

struct QueuedRequest {
    textures: Option<Rc<FrameTextures>>,
    send: SendRequest,
}

/// Clones share one queue, which holds at most one request.
#[derive(Clone)]
pub struct Requester {
    emitter: Emitter<SessionEvent>,
    queued: Rc<RefCell<Option<QueuedRequest>>>,
}

impl Requester {
    pub fn new(emitter: Emitter<SessionEvent>) -> Requester {
        Requester { emitter, queued: Rc::default() }
    }

    pub fn is_idle(&self) -> bool {
        self.queued.borrow().is_none()
    }

    /// Always `Some`, so that it can end a function that may have nothing to send.
    pub fn send<R: Request + 'static>(
        &self,
        FrameScene { scene, textures }: FrameScene,
        create_request: impl FnOnce(Scene) -> R + 'static,
        wrap: impl FnOnce(WorkerResult<R>) -> SessionEvent + 'static,
    ) -> Option<()> {
        let on_done = self.emitter.bind(wrap);
        let send = Box::new(move |evaluator: &WorkerClient, (textures, blob): Attachment| {
            let options = RequestOptions { blob, ..RequestOptions::default() };
            evaluator.send_with_options(
                &create_request(Scene { textures, ..scene }),
                options,
                on_done,
            );
        });
        self.queued.replace(Some(QueuedRequest { textures, send }));
        Some(())
    }

    /// Sends the queued request once its buffers have been read back.
    pub fn flush(&self, evaluator: &WorkerClient, gpu: &mut GpuContext) {
        let Some(request) = self.queued.take() else { return };
        match request.textures.as_ref().map(|textures| textures.poll_attachment(gpu)) {
            Some(Poll::Pending) => _ = self.queued.replace(Some(request)),
            Some(Poll::Ready(attachment)) => (request.send)(evaluator, attachment),
            None => (request.send)(evaluator, Attachment::default()),
        }
    }
}
