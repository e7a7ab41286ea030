//! The images that an editor's channels name: decoded here, and stored in IndexedDB.

use crate::components::messages::EditorMessage;
use crate::components::notice;
use crate::platform::image_decoder::{self, ImageError};
use crate::platform::image_store;
use crate::platform::runtime::Emitter;
use crate::platform::storage::Local;
use document::DocumentEdits;
use document::draft::Draft;
use document::setup::{ImageReference, PassId};
use js_sys::Uint8Array;
use js_sys::futures::spawn_local;
use std::rc::Rc;
use texture::Texture;

const NOTICE_TOPIC: &str = "image";

/// A pass, and the index of one of its channels.
pub type ChannelId = (PassId, usize);

pub struct DecodedFile {
    pub image: ImageReference,
    bytes: Uint8Array,
    texture: Texture,
}

pub enum ImageEvent {
    /// `target` is the channel that the reader chose the file for.
    FileDecoded {
        file: DecodedFile,
        target: Option<ChannelId>,
    },
    FileRefused {
        file_name: String,
        error: ImageError,
    },
    StorageRefused {
        file_name: String,
    },
    /// `texture` is `None` if this browser does not have the image.
    Loaded {
        key: String,
        texture: Option<Texture>,
    },
}

enum ImageState {
    Loading,
    Missing,
    Ready(Rc<Texture>),
}

pub struct ImageLibrary {
    /// By key, for the images that the code names now.
    states: Vec<(String, ImageState)>,
    /// The files opened on this page, so that Undo works without storage.
    files: Vec<(String, Uint8Array)>,
    reported_missing_images: Vec<ImageReference>,
    emitter: Emitter<ImageEvent>,
}

impl ImageLibrary {
    pub fn new(emitter: Emitter<ImageEvent>) -> ImageLibrary {
        ImageLibrary {
            states: Vec::new(),
            files: Vec::new(),
            reported_missing_images: Vec::new(),
            emitter,
        }
    }

    fn get_state(&self, key: &str) -> Option<&ImageState> {
        self.states.iter().find(|(other, _)| other == key).map(|(_, state)| state)
    }

    pub fn get_texture(&self, key: &str) -> Option<Rc<Texture>> {
        match self.get_state(key)? {
            ImageState::Ready(texture) => Some(texture.clone()),
            _ => None,
        }
    }

    pub fn is_missing(&self, key: &str) -> bool {
        matches!(self.get_state(key), Some(ImageState::Missing))
    }

    /// Loads the images that `code` names, frees the others, and reports those that are missing.
    pub fn synchronize(&mut self, code: &DocumentEdits) {
        let images = code.list_images();
        self.states.retain(|(key, _)| images.iter().any(|image| image.key == *key));
        for image in &images {
            if self.get_state(&image.key).is_none() {
                self.start_loading(image.key.clone());
            }
        }
        let missing: Vec<_> =
            images.into_iter().filter(|image| self.is_missing(&image.key)).cloned().collect();
        if missing != self.reported_missing_images {
            notice::clear_topic(NOTICE_TOPIC);
            for ImageReference { file_name, .. } in &missing {
                notice::show_with_topic(
                    NOTICE_TOPIC,
                    &EditorMessage::ImageMissing { file_name }.to_string(),
                );
            }
            self.reported_missing_images = missing;
        }
    }

    fn start_loading(&mut self, key: String) {
        self.states.push((key.clone(), ImageState::Loading));
        let opened =
            self.files.iter().find(|(other, _)| *other == key).map(|(_, bytes)| bytes.clone());
        let emitter = self.emitter.clone();
        spawn_local(async move {
            let bytes = if opened.is_some() { opened } else { image_store::read_file(&key).await };
            let texture = match bytes {
                Some(bytes) => image_decoder::decode_image(&bytes).await.ok(),
                None => None,
            };
            emitter.emit(ImageEvent::Loaded { key, texture });
        });
    }

    pub fn finish_loading(&mut self, key: &str, texture: Option<Texture>) {
        let entry = self.states.iter_mut().find(|(other, _)| other == key);
        if let Some((_, state @ ImageState::Loading)) = entry {
            *state =
                texture.map_or(ImageState::Missing, |texture| ImageState::Ready(texture.into()));
        }
    }

    pub fn decode_file(&self, file_name: String, bytes: Vec<u8>, target: Option<ChannelId>) {
        let emitter = self.emitter.clone();
        if let Err(error) = image_decoder::check_header(&bytes) {
            return emitter.emit(ImageEvent::FileRefused { file_name, error });
        }
        let key = sha1_smol::Sha1::from(&bytes).digest().to_string();
        let bytes = Uint8Array::from(&bytes[..]);
        spawn_local(async move {
            emitter.emit(match image_decoder::decode_image(&bytes).await {
                Ok(texture) => {
                    let image = ImageReference { key, file_name };
                    ImageEvent::FileDecoded { file: DecodedFile { image, bytes, texture }, target }
                }
                Err(error) => ImageEvent::FileRefused { file_name, error },
            });
        });
    }

    /// A channel must name the image before the next [`synchronize`](Self::synchronize).
    pub fn add_file(&mut self, DecodedFile { image, bytes, texture }: DecodedFile) {
        let ImageReference { key, file_name } = image;
        self.states.retain(|(other, _)| *other != key);
        self.states.push((key.clone(), ImageState::Ready(texture.into())));
        self.files.retain(|(other, _)| *other != key);
        self.files.push((key.clone(), bytes.clone()));
        let emitter = self.emitter.clone();
        spawn_local(async move {
            if image_store::write_file(&key, &bytes).await.is_err() {
                emitter.emit(ImageEvent::StorageRefused { file_name });
            }
        });
    }
}

/// Removes the stored images that neither `code`, nor the draft, nor an earlier draft names.
pub fn remove_unused_images(draft_key: &str, code: &DocumentEdits) {
    let draft = Draft::new(&Local, draft_key);
    let keys: Vec<_> = code.list_images().into_iter().map(|image| image.key.clone()).collect();
    spawn_local(async move {
        let is_used = |key: &str| keys.iter().any(|other| other == key) || draft.names_image(key);
        _ = image_store::remove_unused_files(is_used).await;
    });
}
