//! Tells the reader that a panic or an exception has stopped the page. It uses only the DOM.

use crate::components::figure::verdict_view::VerdictView;
use crate::components::notice;
use crate::platform::dom::{self, ElementExt};
use figure::Verdict;

const FIGURES_STOPPED: &str = "A fault in Noisebook has stopped the figures. Reload the page to \
    carry on; your settings are in the address bar.";
const SAVING_STOPPED: &str = "Before you reload, select your code and copy it. The editor is no \
    longer saving it.";

pub fn report_crash() {
    let root = dom::get_root();
    notice::show(FIGURES_STOPPED);
    for editor in root.query_all(".pad") {
        editor.set_boolean_attribute("data-unsaved", true);
        editor.query_required(".pane-name span").set_text("not saved");
        notice::show(SAVING_STOPPED);
    }
    for figure in root.query_all("[data-figure]") {
        VerdictView::new(figure).render(&Verdict::Error(String::new()));
    }
}
