//! A diagnostic, with the pass that it is about.

use document::EditorTab;
use document::setup::PassId;
use glsl::Diagnostic;
use serde::{Deserialize, Serialize};
use std::ops::Deref;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PassDiagnostic {
    pub pass: PassId,
    pub diagnostic: Diagnostic,
}

impl PassDiagnostic {
    pub fn get_tab(&self) -> EditorTab {
        if self.is_in_common { EditorTab::Common } else { EditorTab::Pass(self.pass) }
    }
}

impl Deref for PassDiagnostic {
    type Target = Diagnostic;

    fn deref(&self) -> &Diagnostic {
        &self.diagnostic
    }
}

/// Keeps the first of each. Every pass repeats what it finds in the Common text.
pub fn deduplicate(diagnostics: impl IntoIterator<Item = PassDiagnostic>) -> Vec<PassDiagnostic> {
    let mut unique: Vec<PassDiagnostic> = Vec::new();
    for next in diagnostics {
        let is_same = |known: &PassDiagnostic| {
            known.get_tab() == next.get_tab() && known.diagnostic == next.diagnostic
        };
        if !unique.iter().any(is_same) {
            unique.push(next);
        }
    }
    unique
}
