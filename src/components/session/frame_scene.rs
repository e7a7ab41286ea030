//! A scene whose textures may still be on the GPU.

use crate::components::playback::frame_textures::FrameTextures;
use document::ShaderDocument;
use figure::Grid;
use std::rc::Rc;
use workbench::Scene;

#[derive(Clone)]
pub struct FrameScene {
    pub scene: Scene,
    pub textures: Option<Rc<FrameTextures>>,
}

impl FrameScene {
    pub fn new(document: &ShaderDocument, grid: &Grid) -> FrameScene {
        FrameScene { scene: Scene::new(document, grid), textures: FrameTextures::find_in(document) }
    }
}
