use noisebook_figure::Table;

#[test]
fn message_arguments_are_matched_by_name() {
    let mut table = Table::default();
    let arguments = [("age", 2.25), ("year", 2.0)];
    table.add_message("age", "year {year:@} at [term {age:#}] years", &arguments);
    assert_eq!(
        table.html(),
        "<div><dt>age</dt><dd>year 2 at <span class=\"ink-term\">2.250</span> years</dd></div>"
    );
}

#[test]
fn a_missing_message_argument_shows_as_nan() {
    let mut table = Table::default();
    table.add_message("age", "year {year:@}", &[]);
    assert_eq!(table.html(), "<div><dt>age</dt><dd>year NaN</dd></div>");
}
