use document::{DocumentEdits, ShaderDocument};
use figure::{Sample, Spec, State};
use noisebook_workbench::inspection::UndefinedBehaviorSearch;
use noisebook_workbench::playground::picture;
use noisebook_workbench::protocol::FindUndefinedBehavior;
use noisebook_workbench::serve::Server;
use noisebook_workbench::{PassDiagnostic, Scene};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The coarse picture of a playground figure.
pub fn create_scene(spec: &'static Spec, edits: &DocumentEdits) -> Scene {
    let document = ShaderDocument::new(State::new(spec, false)).with_edits(edits, None);
    let document = picture::with_still_frame(document, [512, 384]);
    Scene::new(&document, &document.get_draft_grid(512, 8))
}

/// Runs the search for undefined results to its end.
pub fn find_undefined_behavior(scene: &Scene) -> Vec<PassDiagnostic> {
    let (mut server, mut search) = (Server::new(|| 0.0), UndefinedBehaviorSearch::default());
    while !search.is_complete {
        search = server.call(FindUndefinedBehavior(scene.clone(), search)).0.unwrap();
    }
    search.warnings
}

pub fn scene(text: &str) -> Scene {
    create_scene(&picture::SPEC, &DocumentEdits::new(text))
}

pub fn send_request<R: rpc::Request>(request: R) -> (R::Response, Vec<Sample>) {
    Server::new(|| 0.0).call(request)
}
