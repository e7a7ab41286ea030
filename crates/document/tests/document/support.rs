use noisebook_document::DocumentEdits;
use noisebook_document::draft::{Refused, Store};
use noisebook_document::origin::{MediaReference, Origin};
use noisebook_document::setup::{
    BufferPass, Channel, ChannelSource, Channels, ImageReference, PassId, ShaderSetup,
};
use noisebook_document::stored_keys::{FILTERS, WRAPS};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use texture::{BuiltInTexture, Filter, Sampler, Wrap};

/// Like local storage, it refuses only a write that would exceed its capacity.
pub struct MemoryStore {
    items: RefCell<BTreeMap<String, String>>,
    pub capacity_bytes: Cell<usize>,
}

impl Default for MemoryStore {
    fn default() -> Self {
        MemoryStore { items: RefCell::default(), capacity_bytes: Cell::new(usize::MAX) }
    }
}

impl MemoryStore {
    pub fn get_size_bytes(&self) -> usize {
        self.items.borrow().values().map(String::len).sum()
    }
}

impl Store for MemoryStore {
    fn list_keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), Refused> {
        let other_bytes = self.get_size_bytes() - self.get(key).map_or(0, |old| old.len());
        match value {
            Some(value) if other_bytes + value.len() > self.capacity_bytes.get() => {
                return Err(Refused);
            }
            Some(value) => self.items.borrow_mut().insert(key.into(), value.into()),
            None => self.items.borrow_mut().remove(key),
        };
        Ok(())
    }
}

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// What both fixtures of version 1 hold.
pub fn fixture() -> DocumentEdits {
    let mut code = DocumentEdits::new(include_str!("fixtures/version-1.frag"));
    code.set_slider("gain", 0.25);
    code
}

/// What link version 2, draft version 3 and progress version 3 hold.
pub fn create_multipass_fixture() -> DocumentEdits {
    let create_channel = |source, filter, wrap| Channel {
        source,
        sampler: Sampler { filter, wrap },
        is_flipped: false,
    };
    let buffer = BufferPass {
        text: "void mainImage(out vec4 color, in vec2 position) { color = vec4(LEVEL); }\n".into(),
        channels: [
            create_channel(ChannelSource::Keyboard, Filter::Nearest, Wrap::Clamp),
            create_channel(
                ChannelSource::BuiltIn(BuiltInTexture::Sky),
                Filter::Mipmap,
                Wrap::Mirror,
            ),
            create_channel(ChannelSource::Empty, Filter::Linear, Wrap::Repeat),
            create_channel(ChannelSource::Pass(PassId::Image), Filter::Linear, Wrap::Clamp),
        ],
    };
    let image = ImageReference {
        key: "0123456789abcdef0123456789abcdef01234567".into(),
        file_name: "나무 <i>.png".into(),
    };
    let noise = create_channel(
        ChannelSource::BuiltIn(BuiltInTexture::RgbaNoise),
        Filter::Mipmap,
        Wrap::Repeat,
    );
    let setup = ShaderSetup {
        common: Some("const float LEVEL = 0.8;\n".into()),
        buffers: [None, Some(buffer), None, None],
        image_channels: [
            create_channel(ChannelSource::Pass(PassId::Buffer(1)), Filter::Linear, Wrap::Clamp),
            noise.clone(),
            Channel { source: ChannelSource::Image(image), is_flipped: true, ..noise },
            noise,
        ],
        size: Some([320, 180]),
        keeps_precision: true,
    };
    let origin = Origin {
        id: "abc123".into(),
        name: "Fixture".into(),
        author: "noisebook".into(),
        description: "Two passes.".into(),
        tags: vec!["test".into()],
        media: vec![MediaReference {
            pass: PassId::Buffer(1),
            channel_index: 1,
            input_type: "cubemap".into(),
            id: 24,
            path: "/media/a/cube.jpg".into(),
        }],
        omitted_passes: vec![r#"{"code":"","type":"sound"}"#.into()],
    };
    let text = include_str!("fixtures/multipass.frag").into();
    DocumentEdits { text, sliders: vec![("tint.x".into(), 0.5)], setup, origin: Some(origin) }
}

/// `code` at the only size that the picture playground had before it had a setup.
pub fn with_fixed_size(mut code: DocumentEdits) -> DocumentEdits {
    code.setup.size = Some([512, 384]);
    code
}

const ANY_TEXT: &str = "[ -~\n\t\0é잡]{0,20}";

fn any_channels() -> impl Strategy<Value = Channels> {
    let source = prop_oneof![
        Just(ChannelSource::Empty),
        Just(ChannelSource::Keyboard),
        Just(ChannelSource::Pass(PassId::Image)),
        (0..4u8).prop_map(|index| ChannelSource::Pass(PassId::Buffer(index))),
        (0..BuiltInTexture::ALL.len())
            .prop_map(|index| ChannelSource::BuiltIn(BuiltInTexture::ALL[index].0)),
        ("[0-9a-f]{40}", ANY_TEXT)
            .prop_map(|(key, file_name)| ChannelSource::Image(ImageReference { key, file_name })),
    ];
    let channel = (source, 0..FILTERS.len(), 0..WRAPS.len(), any::<bool>()).prop_map(
        |(source, filter, wrap, is_flipped)| Channel {
            source,
            sampler: Sampler { filter: FILTERS[filter].0, wrap: WRAPS[wrap].0 },
            is_flipped,
        },
    );
    prop::array::uniform4(prop::option::of(channel).prop_map(Option::unwrap_or_default).boxed())
}

fn any_setup() -> impl Strategy<Value = ShaderSetup> {
    let buffer =
        (ANY_TEXT, any_channels()).prop_map(|(text, channels)| BufferPass { text, channels });
    let buffers = prop::array::uniform4(prop::option::weighted(0.3, buffer).boxed());
    let size = prop::option::of([1..=4096u32, 1..=4096u32]);
    (prop::option::of(ANY_TEXT), buffers, any_channels(), size, any::<bool>()).prop_map(
        |(common, buffers, image_channels, size, keeps_precision)| ShaderSetup {
            common,
            buffers,
            image_channels,
            size,
            keeps_precision,
        },
    )
}

pub fn any_code() -> impl Strategy<Value = DocumentEdits> {
    let sliders = prop::collection::vec(("[a-z_]{1,6}(\\.[xyzw])?", -9999..9999), 0..3);
    let origin = (ANY_TEXT, ANY_TEXT).prop_map(|(name, author)| Origin {
        name,
        author,
        ..Origin::default()
    });
    let (setup, origin) = (prop::option::of(any_setup()), prop::option::weighted(0.2, origin));
    ("(\\PC|\n){0,200}", sliders, setup, origin).prop_map(|(text, sliders, setup, origin)| {
        let mut code =
            DocumentEdits { setup: setup.unwrap_or_default(), origin, ..DocumentEdits::new(&text) };
        sliders.iter().for_each(|(name, value)| code.set_slider(name, *value as f32 / 100.0));
        code
    })
}
