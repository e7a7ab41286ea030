//! One entry of a render pass's `inputs`. Both forms are read, and the API's is written.

use crate::media::{STRING_IDS, StockMedia};
use document::setup::CHANNEL_COUNT;
use serde_json::{Value, json};
use texture::{Filter, Sampler, Wrap};

pub(crate) struct Input {
    pub channel_index: usize,
    pub input_type: String,
    /// Zero if the file has a string that is not known.
    pub id: u32,
    pub path: String,
    pub sampler: Sampler,
    pub is_flipped: bool,
}

pub(crate) fn parse_id(value: &Value) -> Option<u32> {
    let Some(text) = value.as_str() else { return value.as_u64()?.try_into().ok() };
    let known = STRING_IDS.iter().find(|(string_id, _)| *string_id == text);
    known.map(|(_, id)| *id).or_else(|| text.parse().ok())
}

impl Input {
    pub fn parse(value: &Value) -> Option<Input> {
        let get_text = |api_key, export_key| value[api_key].as_str().or(value[export_key].as_str());
        let path = get_text("src", "filepath").unwrap_or_default();
        let stock_id = StockMedia::find_by_path(path).map(|stock| stock.id);
        let sampler = &value["sampler"];
        let filter = match sampler["filter"].as_str() {
            Some("nearest" | "none") => Filter::Nearest,
            Some("mipmap") => Filter::Mipmap,
            _ => Filter::Linear,
        };
        let wrap = match sampler["wrap"].as_str() {
            Some("repeat") => Wrap::Repeat,
            Some("mirror") => Wrap::Mirror,
            _ => Wrap::Clamp,
        };
        Some(Input {
            channel_index: (0..CHANNEL_COUNT).find(|index| value["channel"] == *index)?,
            input_type: get_text("ctype", "type")?.into(),
            id: stock_id.or_else(|| parse_id(&value["id"])).unwrap_or(0),
            path: path.into(),
            sampler: Sampler { filter, wrap },
            is_flipped: sampler["vflip"] == "true" || sampler["vflip"] == true,
        })
    }

    pub fn serialize(&self) -> Value {
        let filter = match self.sampler.filter {
            Filter::Nearest => "nearest",
            Filter::Linear => "linear",
            Filter::Mipmap => "mipmap",
        };
        let wrap = match self.sampler.wrap {
            Wrap::Clamp => "clamp",
            Wrap::Repeat => "repeat",
            Wrap::Mirror => "mirror",
        };
        json!({
            "id": self.id,
            "src": self.path,
            "ctype": self.input_type,
            "channel": self.channel_index,
            "sampler": {
                "filter": filter,
                "wrap": wrap,
                "vflip": self.is_flipped.to_string(),
                "srgb": "false",
                "internal": "byte",
            },
            "published": 1,
        })
    }
}

/// One entry of `renderpass`, in the API's form.
pub(crate) fn serialize_pass(
    pass_type: &str,
    name: &str,
    code: &str,
    inputs: &[Input],
    output_id: Option<u32>,
) -> Value {
    json!({
        "inputs": inputs.iter().map(Input::serialize).collect::<Value>(),
        "outputs": output_id.iter().map(|id| json!({ "id": id, "channel": 0 })).collect::<Value>(),
        "code": code,
        "name": name,
        "description": "",
        "type": pass_type,
    })
}
