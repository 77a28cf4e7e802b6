//! How names and prose from ODS are written in a rule file.

/// How wide a line of a comment or a format may grow.
const WIDTH: usize = 100;

/// `signless_integer_like` for `SignlessIntegerLike`, or for the same in words.
pub fn snake_case(name: &str) -> String {
    let mut text = String::new();
    let mut follows_lower = false;
    for (at, letter) in name.char_indices() {
        // The last capital of a run starts a word if a small letter follows, as in `CmpFPredicate`.
        let ends_run = || {
            name[..at].ends_with(|c: char| c.is_ascii_uppercase())
                && name[at + 1..].starts_with(|c: char| c.is_ascii_lowercase())
        };
        if letter.is_ascii_uppercase() && (follows_lower || ends_run()) {
            text.push('_');
        }
        text.push(if letter.is_ascii_alphanumeric() {
            letter.to_ascii_lowercase()
        } else {
            '_'
        });
        follows_lower = letter.is_ascii_lowercase();
    }
    Vec::from_iter(text.split('_').filter(|word| !word.is_empty())).join("_")
}

/// A name as it is, or in quotes if it is no plain word.
pub fn name(name: &str) -> String {
    let is_word = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    if name.split('.').all(is_word) {
        name.into()
    } else {
        string(name)
    }
}

/// A string literal on one line, with no expression in it.
pub fn string(text: &str) -> String {
    let escaped = ['\\', '"', '{', '}']
        .iter()
        .fold(one_line(text), |text, mark| {
            text.replace(*mark, &format!("\\{mark}"))
        });
    format!("\"{escaped}\"")
}

pub fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Lines that each start with `mark`.
pub fn comment(mark: &str, text: &str) -> String {
    lines(text.split_whitespace())
        .iter()
        .map(|line| format!("{mark} {line}\n"))
        .collect()
}

/// A summary as a doc comment, in a whole sentence.
pub fn doc(summary: &str) -> String {
    let mut letters = summary.chars();
    let start = letters.next().into_iter().flat_map(char::to_uppercase);
    let sentence: String = start
        .chain(letters)
        .chain((!summary.is_empty() && !summary.ends_with('.')).then_some('.'))
        .collect();
    comment("///", &sentence)
}

/// The member `format "...";`.
pub fn format(format: &str) -> String {
    // A space between backticks is a literal, and no place for a line to end.
    let code = format
        .lines()
        .map(|line| line.split("//").next().unwrap_or(line));
    let text = one_line(&Vec::from_iter(code).join(" "));
    let mut is_in_literal = false;
    let words = text.split(|letter| {
        is_in_literal ^= letter == '`';
        letter == ' ' && !is_in_literal
    });
    match &lines(words)[..] {
        [line] if !line.contains(['"', '\\', '{', '}']) => format!("format \"{line}\";\n"),
        lines => format!("format \"\"\"{}\"\"\";\n", lines.join("\n    ")),
    }
}

fn lines<'w>(words: impl Iterator<Item = &'w str>) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in words {
        match lines
            .last_mut()
            .filter(|line| line.len() + word.len() < WIDTH)
        {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}
