//! Files import in one direction. The shell's are wasm-only, so this reads their text.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each may import only from itself and from those before it.
const LAYERS: [&str; 4] = ["platform", "workers", "components", "app"];

type Sources = BTreeMap<String, String>;
type Graph = BTreeMap<String, BTreeSet<String>>;

/// Adds each file's text under its module path. A `mod.rs` only declares its children.
fn read_modules(directory: &Path, prefix: &str, sources: &mut Sources) {
    for entry in directory.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() {
            read_modules(&path, &format!("{prefix}{name}::"), sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            assert!(!text.contains("super::"), "{} must import by crate path", path.display());
            assert!(name != "mod" || !text.contains("use "), "{} must not import", path.display());
            sources.insert(format!("{prefix}{name}"), text);
        }
    }
}

/// The paths that follow `crate::`, with one level of braces expanded.
fn list_imports(text: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for rest in text.split("crate::").skip(1) {
        let statement: String = rest.split(';').next().unwrap().split_whitespace().collect();
        let (prefix, items) = statement.split_once('{').unwrap_or((&statement, ""));
        paths
            .extend(items.trim_end_matches('}').split(',').map(|item| format!("{prefix}{item}::")));
    }
    paths
}

fn read_shell_modules() -> Sources {
    let mut sources = Sources::new();
    for layer in LAYERS {
        let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer);
        read_modules(&directory, &format!("{layer}::"), &mut sources);
    }
    sources
}

fn build_graph(sources: &Sources) -> Graph {
    let find_dependencies = |text: &str| {
        let paths = list_imports(text);
        let is_imported =
            |module: &&String| paths.iter().any(|path| path.starts_with(&format!("{module}::")));
        sources.keys().filter(is_imported).cloned().collect()
    };
    sources.iter().map(|(module, text)| (module.clone(), find_dependencies(text))).collect()
}

#[test]
fn no_layer_imports_from_a_higher_one() {
    let get_layer = |module: &str| LAYERS.iter().position(|layer| module.starts_with(layer));
    let graph = build_graph(&read_shell_modules());
    assert!(graph["components::page"].contains("components::figure::frame"));
    for (module, dependencies) in &graph {
        for dependency in dependencies {
            assert!(get_layer(dependency) <= get_layer(module), "{module} imports {dependency}");
        }
    }
}

fn assert_acyclic(mut graph: Graph) {
    let is_leaf = |graph: &Graph, module: &String| {
        graph[module].iter().all(|other| !graph.contains_key(other))
    };
    while let Some(leaf) = graph.keys().find(|module| is_leaf(&graph, module)).cloned() {
        graph.remove(&leaf);
    }
    assert!(graph.is_empty(), "these are in a cycle or depend on one: {:?}", graph.keys());
}

#[test]
fn the_shell_has_no_import_cycle() {
    assert_acyclic(build_graph(&read_shell_modules()));
}

#[test]
fn the_exercise_crates_have_no_import_cycle() {
    for directory in ["crates/exercise/src", "crates/authoring/src"] {
        let mut sources = Sources::new();
        read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join(directory), "", &mut sources);
        // The root imports every module, so importing one of its re-exports is a cycle too.
        for (module, text) in &sources {
            for path in list_imports(text) {
                let is_module_path =
                    sources.keys().any(|other| path.starts_with(&format!("{other}::")));
                assert!(is_module_path, "{directory}: {module} imports {path} from the root");
            }
        }
        assert_acyclic(build_graph(&sources));
    }
}
