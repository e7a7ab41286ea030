use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

/// The same shader, as the API gives it and as the site exports it.
pub const API_FORM: &str = include_str!("fixtures/api.json");
pub const EXPORT_FORM: &str = include_str!("fixtures/export.json");

pub fn create_seeded_config() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn parse_json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// A file whose only pass has one input, on channel 2.
pub fn create_file_with_input(input_type: &str, id: u32, path: &str) -> String {
    let input = json!({ "channel": 2, "ctype": input_type, "id": id, "src": path });
    json!({ "renderpass": [{ "type": "image", "code": "", "inputs": [input] }] }).to_string()
}
