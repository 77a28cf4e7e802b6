//! Reads a case's commands: lit's `RUN` lines, and a first line such as `// satura opt FLAGS`.
//!
//! No shell runs them, so whatever only a shell could do is an error.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::cli::failure::Failure;
use crate::render::File;

/// The keywords of lit that decide whether or how a test runs.
const OTHER_KEYWORDS: [&str; 7] = [
    "XFAIL:",
    "REQUIRES:",
    "UNSUPPORTED:",
    "DEFINE:",
    "REDEFINE:",
    "ALLOW_RETRIES:",
    "END.",
];

/// An operator, a word with its quoted parts, or else one character that starts neither.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(2>&1|[0-9]?>[>&]?|[|&;<()`$]+)|((?:[^\s|&;<>()`$'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+)|\S"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// One line with its continuations.
pub struct Pipeline {
    /// Its first line.
    pub range: Range<u32>,
    pub commands: Vec<Command>,
}

#[derive(Default)]
pub struct Command {
    /// The program and its arguments, after substitution.
    pub words: Vec<String>,
    /// Whether `not` says that it must fail.
    pub is_negated: bool,
    /// The file after `<`.
    pub input: Option<PathBuf>,
    /// Whether `2>&1` sends its diagnostics down the pipe.
    pub pipes_errors: bool,
}

/// `path` is the case's absolute path. A case without commands means `satura opt`.
pub fn pipelines(file: &File, path: &Path) -> Result<Vec<Pipeline>, Failure> {
    let error = |range: &Range<u32>, message: &str| {
        Failure::Diagnostics(file.message(range.clone(), "error", message))
    };
    let mut lines = Vec::<(Range<u32>, String)>::new();
    let mut is_continued = false;
    for (range, comment) in comments(&file.text) {
        if let Some(keyword) = OTHER_KEYWORDS.iter().find(|&it| comment.starts_with(it)) {
            return Err(error(
                &range,
                &format!("`satura test` does not support lit's `{keyword}`"),
            ));
        }
        let is_header = range.end as usize == header_length(&file.text);
        let Some(text) = run_line(comment).or(is_header.then_some(comment)) else {
            continue;
        };
        let (text, continues) = text
            .strip_suffix('\\')
            .map_or((text, false), |text| (text, true));
        match lines.last_mut().filter(|_| is_continued) {
            Some((_, start)) => *start += text,
            None => lines.push((range, text.into())),
        }
        is_continued = continues;
    }
    match lines.last() {
        Some((range, _)) if is_continued => {
            return Err(error(
                range,
                "this command ends in `\\`, and no `RUN` line continues it",
            ));
        }
        None => lines.push((0..0, "satura opt".into())),
        Some(_) => {}
    }
    let parsed = lines.into_iter().map(|(range, text)| {
        let commands = commands(&text, path).map_err(|message| error(&range, &message))?;
        Ok(Pipeline { range, commands })
    });
    parsed.collect()
}

/// The length of the first line if it calls satura, and else 0. A snapshot leaves that line out.
pub fn header_length(text: &str) -> usize {
    let line = text.split_inclusive('\n').next().unwrap_or("");
    let comment = line
        .trim_start_matches('\u{feff}')
        .trim()
        .strip_prefix("//");
    let comment = comment.unwrap_or("").trim_start();
    let mut words = comment
        .strip_prefix("RUN:")
        .unwrap_or(comment)
        .split_whitespace();
    match words.next() {
        Some("satura") => line.len(),
        _ => 0,
    }
}

/// Each line that has a comment, with the comment's text.
pub fn comments(text: &str) -> impl Iterator<Item = (Range<u32>, &str)> {
    let mut end = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        end += line.len();
        let (code, comment) = line.split_once("//")?;
        let is_in_string = code.matches('"').count() % 2 == 1;
        let start = end - line.len() + code.len();
        (!is_in_string).then(|| (start as u32..end as u32, comment.trim()))
    })
}

fn run_line(comment: &str) -> Option<&str> {
    let (before, command) = comment.split_once("RUN:")?;
    let is_word = |c: char| c.is_alphanumeric() || "_-".contains(c);
    (!before.ends_with(is_word)).then_some(command)
}

fn commands(text: &str, path: &Path) -> Result<Vec<Command>, String> {
    let (mut commands, mut current) = (Vec::new(), Command::default());
    let word =
        |token: &regex_lite::Captures| Some(substituted(&unquoted(token.get(2)?.as_str()), path));
    let mut tokens = TOKEN.captures_iter(text);
    while let Some(token) = tokens.next() {
        match (&token[0], word(&token).transpose()?) {
            ("not", _) if current.words.is_empty() => current.is_negated ^= true,
            (_, Some(word)) => current.words.push(word),
            ("|", _) => commands.push(std::mem::take(&mut current)),
            ("2>&1", _) => current.pipes_errors = true,
            ("<", _) => {
                let name = tokens.next().and_then(|token| word(&token));
                current.input = Some(name.ok_or("`<` needs the name of a file")??.into());
            }
            ("'" | "\"", _) => return Err("this command has a quote that does not end".into()),
            (other, _) => {
                return Err(format!(
                    "`{other}` needs a shell, and `satura test` has only `|`, `<`, `2>&1` and `not`"
                ));
            }
        }
    }
    commands.push(current);
    match commands.iter().any(|command| command.words.is_empty()) {
        true => Err("a command is missing in this line".into()),
        false => Ok(commands),
    }
}

fn unquoted(word: &str) -> String {
    let (mut text, mut quote, mut characters) = (String::new(), None, word.chars().peekable());
    while let Some(c) = characters.next() {
        match (quote, c) {
            (None, '\'' | '"') => quote = Some(c),
            (Some(open), _) if c == open => quote = None,
            (None, '\\') => text.extend(characters.next()),
            (Some('"'), '\\') => {
                text.push(characters.next_if(|c| "\"\\".contains(*c)).unwrap_or(c))
            }
            _ => text.push(c),
        }
    }
    text
}

/// It comes after the split into words, so that a path may hold spaces.
fn substituted(word: &str, path: &Path) -> Result<String, String> {
    let (mut text, mut rest) = (String::new(), word);
    while let Some((before, after)) = rest.split_once('%') {
        text += before;
        let mut characters = after.chars();
        text += &match characters.next() {
            Some('s') => path.to_string_lossy(),
            Some('S' | 'p') => path.parent().unwrap_or(path).to_string_lossy(),
            Some('%') => "%".into(),
            _ => {
                return Err(format!(
                    "cannot substitute in `{word}`: `satura test` has only `%s`, `%S`, `%p` and `%%`"
                ));
            }
        };
        rest = characters.as_str();
    }
    Ok(text + rest)
}
