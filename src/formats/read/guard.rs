//! Keeps the fields of a table text in a spreadsheet, and takes that guard off again.

/// One row of CSV, without its line break. An apostrophe keeps a field text where a spreadsheet
/// would run it as a formula, or change it as a number or a date.
pub(crate) fn csv_row<'a>(fields: impl IntoIterator<Item = &'a str>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Other control characters would make the file binary.
    let is_binary = |symbol: char| symbol.is_control() && !"\t\r\n".contains(symbol);
    let guarded = fields
        .into_iter()
        .map(|text| text.replace(is_binary, " "))
        .map(|text| format!("{}{text}", if needs_guard(&text) { "'" } else { "" }));
    writer.write_record(guarded).expect("memory takes any text");
    let mut row = writer.into_inner().expect("memory takes any text");
    row.pop();
    String::from_utf8_lossy(&row).into_owned()
}

fn needs_guard(text: &str) -> bool {
    let is_formula = text.starts_with(['\t', '\r', '\n'])
        || text
            .trim_start()
            .starts_with(['=', '+', '-', '@', '\'', '＝', '＋', '－', '＠']);
    let is_changed = text
        .trim()
        .parse::<f64>()
        .is_ok_and(|number| text.len() > 11 || number.to_string() != text);
    let is_date = text.contains(['-', '/', ':']) && !text.contains(char::is_alphabetic);
    is_formula || is_changed || is_date
}

/// The text without the apostrophe or the formula that keeps it text in a spreadsheet.
pub(crate) fn unguard(field: &str) -> &str {
    let formula = field
        .strip_prefix("=\"")
        .and_then(|text| text.strip_suffix('"'));
    formula
        .or(field.strip_prefix('\'').filter(|text| needs_guard(text)))
        .unwrap_or(field)
}
