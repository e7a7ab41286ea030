use glsl::tree::Builtin;
use noisebook_workbench::help::entries;
use noisebook_workbench::playground::picture;

#[test]
fn every_built_in_has_help() {
    let entries = entries(&picture::SPEC);
    for builtin in Builtin::ALL {
        assert!(entries.iter().any(|entry| entry.name == builtin.name()), "{}", builtin.name());
    }
}

#[test]
fn the_library_is_described_by_its_own_comments() {
    let entries = entries(&picture::SPEC);
    let entry = entries.iter().find(|entry| entry.name == "value2").unwrap();
    assert_eq!(entry.signature, "float value2(vec2 p, uint seed)");
    assert!(
        entry.about.starts_with("Value noise") && entry.about.ends_with("\"noise/value.glsl\"")
    );
    let is_name = |name: &str| name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    assert_eq!(entries.iter().find(|entry| entry.name.is_empty() || !is_name(&entry.name)), None);
}

#[test]
fn every_shadertoy_uniform_has_one_entry() {
    let entries = entries(&picture::SPEC);
    let uniforms = glsl::dialect::Inputs::default().uniforms();
    let names = uniforms.iter().map(|(name, _)| name.as_str());
    // `iGlobalTime` is an obsolete name.
    let current = names.filter(|name| name.starts_with('i') && *name != "iGlobalTime");
    for name in current.chain(["iChannel0", "iChannel1", "iChannel2", "iChannel3"]) {
        assert_eq!(entries.iter().filter(|entry| entry.name == name).count(), 1, "{name}");
    }
}
