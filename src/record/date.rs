//! Dates as people and programs write them.

use jiff::civil::Date;

/// The first three letters of each month, in English and in Italian.
const MONTHS: [[&str; 12]; 2] = [
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"],
    ["gen", "feb", "mar", "apr", "mag", "giu", "lug", "ago", "set", "ott", "nov", "dic"],
];

/// The date that `text` starts with, unless it can be read in two ways, as `03/04/2024` can.
pub fn read_date(text: &str) -> Option<Date> {
    let mut words =
        text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let [first, second, third] = [words.next()?, words.next()?, words.next()?];
    if let Some(year) = year(first) {
        return Date::new(year, month(second)?, day(third)?).ok();
    }
    let year = year(third)?;
    let day_first = || Date::new(year, month(second)?, day(first)?).ok();
    let month_first = || Date::new(year, month(first)?, day(second)?).ok();
    match (day_first(), month_first()) {
        // The countries that write dots put the day first.
        (Some(date), Some(other)) => (date == other || text.contains(&format!("{first}."))).then_some(date),
        (date, other) => date.or(other),
    }
}

fn year(word: &str) -> Option<i16> {
    if word.len() == 4 { word.parse().ok() } else { None }
}

fn month(word: &str) -> Option<i8> {
    word.parse().ok().or_else(|| {
        let start = word.get(..3)?;
        let index =
            MONTHS.iter().find_map(|names| names.iter().position(|name| start.eq_ignore_ascii_case(name)));
        Some(index? as i8 + 1)
    })
}

/// A day may have letters after it, as in `3rd` or before the time in `26T19:30`.
fn day(word: &str) -> Option<i8> {
    word.split(char::is_alphabetic).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::read_date;

    #[test]
    fn a_date_is_read_in_any_order_that_leaves_no_doubt() {
        for text in [
            "2023.11.26",
            "2023-11-26T19:30",
            "2023/11/26 19:30",
            "26/11/2023",
            "11/26/2023",
            "26th November 2023",
            "Nov. 26, 2023",
            "26 novembre 2023",
        ] {
            assert_eq!(read_date(text), Some(jiff::civil::date(2023, 11, 26)), "{text}");
        }
        assert_eq!(read_date("3.4.2024"), Some(jiff::civil::date(2024, 4, 3)));
        for text in ["03/04/2024", "26/11/23", "2023-02-30", "2023.??.??", "last week"] {
            assert_eq!(read_date(text), None, "{text}");
        }
    }
}
