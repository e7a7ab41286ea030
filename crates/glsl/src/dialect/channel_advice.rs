//! Recognises a call that fails only because a channel holds the wrong kind of texture.

use super::PassContext;
use super::samplers::{CHANNEL_NAMES, TEXTURE_KINDS};
use crate::error::{Error, ErrorKind, RunError, TypeError};

fn is_sampler_mismatch(error: &Error) -> bool {
    matches!(&error.kind, ErrorKind::Type(TypeError::NoMatchingOverload { arguments, .. })
        if arguments.contains("sampler"))
}

/// Rewords each of `errors` that goes away with another kind of texture in one channel. Macros
/// and parameters can hide which channel a call reads, so `list_errors` compiles each alternative.
pub(super) fn add_channel_advice(
    errors: &mut [Error],
    context: &PassContext,
    list_errors: &dyn Fn(&PassContext) -> Vec<Error>,
) {
    for (channel, name) in CHANNEL_NAMES.into_iter().enumerate() {
        if !errors.iter().any(is_sampler_mismatch) {
            return;
        }
        let other_kinds =
            TEXTURE_KINDS.into_iter().filter(|&kind| kind != context.channel_kinds[channel]);
        let compile_with_kind = |kind| {
            let mut alternative = *context;
            alternative.channel_kinds[channel] = kind;
            (kind, list_errors(&alternative))
        };
        let alternatives: Vec<_> = other_kinds.map(compile_with_kind).collect();
        for error in errors.iter_mut().filter(|error| is_sampler_mismatch(error)) {
            // A full list of errors may have stopped before this call.
            let accepts_call = |remaining: &[Error]| {
                remaining.len() < crate::limits::ERRORS
                    && remaining.iter().all(|other| other.span != error.span)
            };
            let accepted = alternatives.iter().filter(|(_, remaining)| accepts_call(remaining));
            let accepted_kinds: Vec<_> = accepted.map(|(kind, _)| *kind).collect();
            if !accepted_kinds.is_empty() {
                let name = name.into();
                error.kind = RunError::ChannelKindMismatch { name, channel, accepted_kinds }.into();
            }
        }
    }
}
