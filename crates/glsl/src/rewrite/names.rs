//! The author's names, changed only where ES 3.00 or the rewriting has taken them.

use crate::tree::{Base, Builtin, BuiltinVariable, FunctionId, Storage, Type, VariableId};
use crate::{Shader, Version, is_reserved};
use std::borrow::Cow;

pub(super) const RENAMED: &str = "nb_own_";

fn renamed(name: &str, is_taken: bool) -> Cow<'_, str> {
    if is_taken { format!("{RENAMED}{name}").into() } else { name.into() }
}

pub(super) fn plain(name: &str) -> Cow<'_, str> {
    // Most names are short, and no word that ES 3.00 added is.
    let is_new_word = name.len() > 3 && is_reserved(name, Version::Es300);
    // ES 1.00 code often calls its sampler `texture`, which would hide the function.
    let is_texture_function = name.starts_with("tex") && Builtin::from_name(name).is_some();
    renamed(name, name.starts_with("nb_") || is_new_word || is_texture_function)
}

pub(super) fn variable(shader: &Shader, id: VariableId) -> Cow<'_, str> {
    match shader[id].storage {
        Storage::Builtin(BuiltinVariable::FragColor) => "nb_FragColor".into(),
        _ => plain(&shader[id].name),
    }
}

/// An ES 3.00 shader that redefines a built-in is left for the driver to refuse.
pub(super) fn function(shader: &Shader, id: FunctionId) -> Cow<'_, str> {
    let name = &shader[id].name;
    let is_builtin = Builtin::from_name(name).is_some() || name.starts_with("tex");
    match name == "main" || (is_builtin && shader.version == Version::Es100) {
        true => renamed(name, true),
        false => plain(name),
    }
}

pub(super) fn of_type(shader: &Shader, ty: Type) -> String {
    let name = shader.type_name(Type::of(ty.base));
    let name = if let Base::Struct(_) = ty.base { plain(&name).into() } else { name };
    name + &brackets(ty)
}

/// `[4]` for an array of four.
pub(super) fn brackets(ty: Type) -> String {
    ty.array.map_or(String::new(), |length| format!("[{length}]"))
}
