//! Web pages without a script, which are made to be printed or posted.

use super::svg::escaped;

/// `body` is markup, and `title` is text.
pub fn document(title: &str, body: &str) -> String {
    format!(
        include_str!("../web/sheet.html"),
        title = escaped(title),
        style = include_str!("../web/style/sheet.css"),
        body = body,
    )
}

pub fn paragraph(text: &str) -> String {
    format!("<p>{}</p>\n", escaped(text))
}

/// The first of the `rows` is the heading. Every cell is text.
pub fn table<Row: IntoIterator<Item = String>>(class: &str, rows: impl IntoIterator<Item = Row>) -> String {
    let mut markup = format!("<table class=\"{class}\">\n");
    for (place, row) in rows.into_iter().enumerate() {
        let tag = if place == 0 { "th" } else { "td" };
        let cells: String =
            row.into_iter().map(|cell| format!("<{tag}>{}</{tag}>", escaped(&cell))).collect();
        markup += &format!("<tr>{cells}</tr>\n");
    }
    markup + "</table>\n"
}
