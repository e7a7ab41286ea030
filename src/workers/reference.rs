//! Runs the figures' CPU references.

use crate::platform::worker_server;
use figure::Spec;
use render::SampleRows;

pub fn serve(specs: Vec<&'static Spec>) {
    worker_server::serve(move |dispatcher, attachments| {
        dispatcher.on(|request: SampleRows| {
            let rows = request.run(&specs);
            attachments.samples = rows.samples;
            rows.near_jumps
        })
    });
}
