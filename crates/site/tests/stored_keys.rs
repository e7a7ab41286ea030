//! Links and saved PNGs hold these keys, so none may change its spelling or its meaning.

use figure::param::{Control, Param};

/// One line for a parameter, and one for each of its options, with the uniform's value.
fn list_param_keys(figure: &str, param: &Param) -> Vec<String> {
    let mut keys = vec![format!("{figure} {}", param.name)];
    if let Control::Choice(options) = param.control {
        for index in 0..options.len() {
            let key = param.write(&[index as f32]);
            assert_eq!(param.read(&key), Ok(vec![index as f32]), "{figure} {}={key}", param.name);
            keys.push(format!("{figure} {}={key} {index}", param.name));
        }
    }
    keys
}

fn list_keys() -> Vec<String> {
    let specs = lessons::specs().chain([&studio::SPEC]).chain(workbench::playground::SPECS);
    let params = specs
        .flat_map(|spec| spec.params.iter().flat_map(|param| list_param_keys(&spec.name(), param)));
    params.chain(studio::PRESETS.iter().map(|preset| format!("preset {}", preset.name))).collect()
}

#[test]
fn every_released_key_is_still_declared() {
    let keys = list_keys();
    let released = include_str!("fixtures/stored-keys.txt").lines();
    let missing: Vec<_> = released.filter(|line| !keys.iter().any(|key| key == line)).collect();
    assert!(missing.is_empty(), "released keys are missing: {missing:#?}");
}
