//! An exercise's result, its list of checks, and the messages under them.

use crate::components::exercise::messages::ExerciseMessage;
use crate::platform::dom::ElementExt;
use web_sys::HtmlElement;

pub struct ResultView {
    exercise: HtmlElement,
}

impl ResultView {
    pub fn new(exercise: HtmlElement) -> ResultView {
        ResultView { exercise }
    }

    pub fn is_failed(&self) -> bool {
        self.exercise.read_attribute("data-result") == "fail"
    }

    pub fn show_busy(&self) {
        self.set_result("unchecked", &|_| None);
        self.show_message(ExerciseMessage::Checking);
    }

    pub fn show_pass(&self, warning: Option<ExerciseMessage>) {
        self.set_result("pass", &|_| Some(true));
        let messages = [ExerciseMessage::Passed].into_iter().chain(warning);
        self.show_messages(&messages.map(|message| message.to_string()).collect::<Vec<_>>());
    }

    /// `passed` begins with the check that every exercise has, which is not in the list.
    pub fn show_failure(&self, passed: &[bool], messages: &[String]) {
        self.set_result("fail", &|index| passed.get(index + 1).copied());
        self.show_messages(messages);
        self.get_status().set_boolean_attribute("data-advice", !messages.is_empty());
    }

    pub fn show_message(&self, message: ExerciseMessage) {
        self.show_messages(&[message.to_string()]);
    }

    /// After an edit. Advice stays, to be read while the code is corrected.
    pub fn reset_result(&self) {
        self.set_result("unchecked", &|_| None);
        if !self.get_status().has_attribute("data-advice") {
            self.show_messages(&[]);
        }
    }

    fn get_status(&self) -> HtmlElement {
        self.exercise.query_required(".marking [role=status]")
    }

    fn set_result(&self, result: &str, has_passed: &dyn Fn(usize) -> Option<bool>) {
        self.exercise.write_attribute("data-result", result);
        for (index, item) in self.exercise.query_all(".marking li").iter().enumerate() {
            let outcome = has_passed(index);
            let value = match outcome {
                Some(true) => "yes",
                Some(false) => "no",
                None => "",
            };
            let status =
                outcome.map(|has_passed| ExerciseMessage::CheckStatus { has_passed }.to_string());
            item.write_attribute("data-met", value);
            item.query_required(".unseen").set_text(&status.unwrap_or_default());
        }
    }

    /// Code is between backticks. Equal text is skipped, or a screen reader would repeat it.
    fn show_messages(&self, paragraphs: &[String]) {
        let status = self.get_status();
        if status.read_text() == paragraphs.concat().replace('`', "") {
            return;
        }
        status.set_boolean_attribute("data-advice", false);
        status.set_text("");
        for text in paragraphs.iter().filter(|text| !text.is_empty()) {
            status.append_element("p").set_text_with_code(text);
        }
    }
}
