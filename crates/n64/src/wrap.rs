//! Word wrapping, for the crash screen and for games.

/// Breaks `text` into lines of at most `columns` characters: at its own line breaks, after spaces,
/// and anywhere in a word that is longer than a line.
pub fn wrap(text: &str, columns: usize) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph);
        core::iter::from_fn(move || {
            let text = rest.take()?;
            let Some((limit, _)) = text.char_indices().nth(columns.max(1)) else {
                return Some(text);
            };
            let (line, tail) =
                text.split_at(text[..limit].rfind(' ').map_or(limit, |space| space + 1));
            rest = Some(tail);
            Some(line)
        })
    })
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use super::*;

    #[test]
    fn wrapping_loses_nothing_and_fits_the_rows() {
        let paragraph = "é".repeat(100) + &" a few words".repeat(9);
        assert_eq!(wrap(&paragraph, 44).collect::<String>(), paragraph);
        assert!(wrap(&paragraph, 44).all(|line| line.chars().count() <= 44));
        assert!(wrap("ab cd\r\n\ne", 4).eq(["ab ", "cd", "", "e"]));
        assert!(wrap("ab", 0).eq(["a", "b"]));
    }
}
