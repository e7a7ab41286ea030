//! The setup and the origin as the JSON object that links, drafts and progress files hold.
//!
//! Whatever has its default value is omitted.

use crate::edits::{DocumentEdits, normalize_text};
use crate::origin::{MediaReference, Origin};
use crate::setup::{BufferPass, CHANNEL_COUNT, Channel, ChannelSource, Channels};
use crate::setup::{ImageReference, PassId};
use crate::size;
use crate::stored_keys::{self as keys, FILE_SOURCE, FILTERS, WRAPS};
use serde_json::{Map, Value, json};
use texture::Sampler;

/// `None` if everything has its default value.
pub(crate) fn serialize(code: &DocumentEdits) -> Option<Value> {
    let (setup, mut fields) = (&code.setup, Map::new());
    let mut insert = |key: &str, value: Option<Value>| {
        fields.extend(value.map(|value| (key.into(), value)));
    };
    insert("common", setup.common.as_deref().map(Value::from));
    for (index, buffer) in (0..).zip(&setup.buffers) {
        let serialize_buffer = |buffer: &BufferPass| json!({ "text": buffer.text, "channels": serialize_channels(&buffer.channels) });
        insert(keys::get_pass_key(PassId::Buffer(index)), buffer.as_ref().map(serialize_buffer));
    }
    insert("channels", serialize_channels(&setup.image_channels));
    insert("size", setup.size.map(|size| json!(size)));
    insert("keeps_precision", setup.keeps_precision.then_some(true.into()));
    insert("origin", code.origin.as_ref().map(serialize_origin));
    (!fields.is_empty()).then_some(fields.into())
}

/// Adds the setup and the origin in `value` to `code`. `None` if `value` is invalid.
pub(crate) fn deserialize(value: &Value, mut code: DocumentEdits) -> Option<DocumentEdits> {
    value.as_object()?;
    let setup = &mut code.setup;
    setup.common = parse_optional(&value["common"], parse_text)?;
    for (index, buffer) in (0..).zip(&mut setup.buffers) {
        *buffer = parse_optional(&value[keys::get_pass_key(PassId::Buffer(index))], |buffer| {
            let channels = parse_channels(&buffer["channels"])?;
            Some(BufferPass { text: parse_text(&buffer["text"])?, channels })
        })?;
    }
    setup.image_channels = parse_channels(&value["channels"])?;
    setup.size = parse_optional(&value["size"], |sides| {
        size::check(parse_list(sides, parse_u32)?.try_into().ok()?).ok()
    })?;
    setup.keeps_precision =
        parse_optional(&value["keeps_precision"], Value::as_bool)? == Some(true);
    code.origin = parse_optional(&value["origin"], parse_origin)?;
    Some(code)
}

fn serialize_channels(channels: &Channels) -> Option<Value> {
    let serialize_channel = |channel: &Channel| {
        if *channel == Channel::default() {
            return Value::Null;
        }
        let mut value = json!({
            "source": keys::get_source_key(&channel.source),
            "filter": keys::get_key(&FILTERS, channel.sampler.filter),
            "wrap": keys::get_key(&WRAPS, channel.sampler.wrap),
            "flip": channel.is_flipped,
        });
        if let ChannelSource::Image(ImageReference { key, file_name }) = &channel.source {
            (value["key"], value["file_name"]) = (key.as_str().into(), file_name.as_str().into());
        }
        value
    };
    (*channels != Channels::default()).then(|| channels.iter().map(serialize_channel).collect())
}

fn parse_channels(value: &Value) -> Option<Channels> {
    let parse_or_default =
        |value: &Value| Some(parse_optional(value, parse_channel)?.unwrap_or_default());
    let channels =
        parse_optional(value, |list| parse_list(list, parse_or_default)?.try_into().ok());
    Some(channels?.unwrap_or_default())
}

fn parse_channel(value: &Value) -> Option<Channel> {
    let source = match value["source"].as_str()? {
        FILE_SOURCE => ChannelSource::Image(ImageReference {
            key: parse_string(&value["key"])?,
            file_name: parse_string(&value["file_name"])?,
        }),
        key => keys::parse_source_key(key)?,
    };
    let sampler = Sampler {
        filter: keys::parse_key(&FILTERS, value["filter"].as_str()?)?,
        wrap: keys::parse_key(&WRAPS, value["wrap"].as_str()?)?,
    };
    Some(Channel { source, sampler, is_flipped: value["flip"].as_bool()? })
}

fn serialize_origin(origin: &Origin) -> Value {
    let serialize_media = |media: &MediaReference| {
        json!({
            "pass": keys::get_pass_key(media.pass),
            "channel": media.channel_index,
            "type": media.input_type,
            "id": media.id,
            "path": media.path,
        })
    };
    json!({
        "id": origin.id,
        "name": origin.name,
        "author": origin.author,
        "description": origin.description,
        "tags": origin.tags,
        "media": origin.media.iter().map(serialize_media).collect::<Value>(),
        "omitted_passes": origin.omitted_passes,
    })
}

fn parse_origin(value: &Value) -> Option<Origin> {
    let parse_media = |media: &Value| {
        Some(MediaReference {
            pass: keys::parse_pass_key(media["pass"].as_str()?)?,
            channel_index: Some(parse_u32(&media["channel"])? as usize)
                .filter(|index| *index < CHANNEL_COUNT)?,
            input_type: parse_string(&media["type"])?,
            id: parse_u32(&media["id"])?,
            path: parse_string(&media["path"])?,
        })
    };
    Some(Origin {
        id: parse_string(&value["id"])?,
        name: parse_string(&value["name"])?,
        author: parse_string(&value["author"])?,
        description: parse_string(&value["description"])?,
        tags: parse_list(&value["tags"], parse_string)?,
        media: parse_list(&value["media"], parse_media)?,
        omitted_passes: parse_list(&value["omitted_passes"], parse_string)?,
    })
}

/// `Some(None)` if `value` is absent, and `None` if it is invalid.
fn parse_optional<T>(value: &Value, parse: impl Fn(&Value) -> Option<T>) -> Option<Option<T>> {
    if value.is_null() { Some(None) } else { parse(value).map(Some) }
}

fn parse_list<T>(value: &Value, parse: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    value.as_array()?.iter().map(parse).collect()
}

fn parse_string(value: &Value) -> Option<String> {
    value.as_str().map(String::from)
}

fn parse_text(value: &Value) -> Option<String> {
    value.as_str().map(normalize_text)
}

fn parse_u32(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}
