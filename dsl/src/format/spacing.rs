//! Decides which tokens have a space between them.

use super::words::Word;
use crate::lexer::{Token, tokens};

pub fn assign(words: &mut [Word]) {
    let generics_end = match words.get(2) {
        Some(word) if word.is("<") => words.iter().position(|word| word.is(">")),
        _ => None,
    };
    let generics = generics_end.map_or(0..0, |end| 2..end + 2);
    let (mut is_in_bars, mut open_types) = (false, 0);
    for position in 1..words.len() {
        let (before, word) = (&words[position - 1], &words[position]);
        let is_prefix = match before.text {
            "!" => true,
            ".." => !word.is(","),
            "-" => position < 2 || !words[position - 2].ends_value,
            "|" => is_in_bars,
            _ => before.token.opens() && !before.is_block,
        };
        let closes_type = word.is(">") && open_types > 0;
        open_types =
            open_types + usize::from(word.token == Token::TypeOpen) - usize::from(closes_type);
        let is_spaced = match word.text {
            _ if word.token == Token::TypeOpen
                || before.token == Token::TypeOpen
                || closes_type =>
            {
                false
            }
            "<" | ">" if generics.contains(&position) => false,
            _ if generics.contains(&position) && before.is("<") => false,
            _ if generics.contains(&position) && !words[0].is("type") => before.is(","),
            // Without their spaces, the three tokens of `a . b` would be one name.
            "." if matches!(before.token, Token::Name(_) | Token::Int(_)) => word.is_spaced,
            _ if before.is(".") => word.is_spaced,
            _ if is_prefix => false,
            _ if matches!(word.token, Token::CallOpen | Token::IndexOpen) => false,
            _ if word.token.closes() => word.is_block,
            "(" if position == 2
                && words[0].is("op")
                && matches!(before.token, Token::String(_)) =>
            {
                false
            }
            "," | ";" | "..." | "." => false,
            "|" => !is_in_bars,
            // Only the classes of an op stand apart from their colon.
            ":" => {
                word.parent.is_none()
                    && ["op", "class", "extend", "dialect"].contains(&words[0].text)
            }
            // The mark of an optional type, or else the unknown.
            "?" if before.is("]") || matches!(before.token, Token::Name(_)) => word.is_spaced,
            _ => true,
        };
        is_in_bars ^= word.is("|");
        let was_apart = word.is_spaced;
        words[position].is_spaced = is_spaced || was_apart && would_merge(before.text, word.text);
    }
}

/// Such as `!` and `a.b`, which together are a type.
fn would_merge(first: &str, second: &str) -> bool {
    let joined = [first, second].concat();
    !matches!(tokens(&joined, 0)[..], [(_, _, end), _] if end as usize == first.len())
}
