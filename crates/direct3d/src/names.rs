//! Checks the names that exports accept against FXC, with the words in FXC's own binary.

use crate::case::{Case, CaseResult};
use crate::exports::PROFILE;
use crate::runner::Runner;
use export::Name;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Longer strings in the binary are symbols and messages.
const MAX_KEYWORD_LENGTH: usize = 32;
const BATCH_SIZE: usize = 256;
const D3DCOMPILE_SKIP_OPTIMIZATION: u32 = 1 << 2;
/// Engines that still accept Direct3D 9 syntax compile with this.
const D3DCOMPILE_ENABLE_BACKWARDS_COMPATIBILITY: u32 = 1 << 12;

pub fn create_case(compiler_path: PathBuf) -> Case {
    Case::new("names".into(), move |runner| check_names(runner, &compiler_path))
}

fn check_names(runner: &mut Runner, compiler_path: &Path) -> CaseResult {
    let binary = std::fs::read(compiler_path)
        .map_err(|error| format!("{}: {error}", compiler_path.display()))?;
    let mut names = Vec::from_iter(extract_identifiers(&binary));
    if !names.iter().any(|name| name == "cbuffer")
        || compile_names(runner, &["cbuffer".into()]).is_ok()
    {
        return Err("the check does not detect the keyword cbuffer".into());
    }
    names.retain(|name| Name::new(name).is_ok());
    let rejected: Vec<_> =
        names.chunks(BATCH_SIZE).flat_map(|batch| find_rejected(runner, batch)).collect();
    match rejected.is_empty() {
        true => Ok(None),
        false => Err(format!("exports accept names that FXC rejects: {}", rejected.join(" "))),
    }
}

/// Each identifier in several cases, since some keywords are case-insensitive.
fn extract_identifiers(binary: &[u8]) -> BTreeSet<String> {
    let is_separator = |&byte: &u8| !byte.is_ascii_alphanumeric() && byte != b'_';
    // Only runs that end a C string, which leaves out most machine code.
    let words = binary.split(|&byte| byte == 0).filter_map(|text| text.rsplit(is_separator).next());
    let words = words.filter(|word| (1..=MAX_KEYWORD_LENGTH).contains(&word.len()));
    let words = words.filter_map(|word| str::from_utf8(word).ok());
    let vary_case = |word: &str| {
        let (lower, upper) = (word.to_ascii_lowercase(), word.to_ascii_uppercase());
        [word.into(), format!("{}{}", &upper[..1], &lower[1..]), lower, upper]
    };
    words.flat_map(vary_case).collect()
}

/// Bisects a batch that fails.
fn find_rejected(runner: &mut Runner, names: &[String]) -> Vec<String> {
    match names {
        _ if compile_names(runner, names).is_ok() => Vec::new(),
        [name] => vec![name.clone()],
        _ => {
            let (first, second) = names.split_at(names.len() / 2);
            [find_rejected(runner, first), find_rejected(runner, second)].concat()
        }
    }
}

/// Defines and calls a function of each name, as an export does.
fn compile_names(runner: &mut Runner, names: &[String]) -> Result<(), String> {
    let mut source = String::new();
    for (index, name) in names.iter().enumerate() {
        source += &format!(
            "float {name}(float2 uv, float scale, uint seed) {{ return scale; }}\n\
             void _call{index}(float2 UV, out float Out) {{ Out = {name}(UV, 1.0, 1u); }}\n"
        );
    }
    source += "float4 main() : SV_Target { return 0.0; }\n";
    [0, D3DCOMPILE_ENABLE_BACKWARDS_COMPATIBILITY].into_iter().try_for_each(|flags| {
        runner.compile_hlsl(&source, PROFILE, flags | D3DCOMPILE_SKIP_OPTIMIZATION)
    })
}
