//! The tokens of an item, each with the comments and line breaks before it.

use crate::lexer::{Spanned, Token};

const BEFORE_EXPRESSION: [&str; 9] = [
    "names", "=", "=>", "then", "else", "where", "require", "cost", "means",
];

pub struct Word<'a> {
    pub token: Token<'a>,
    pub text: &'a str,
    pub comments: Vec<Comment<'a>>,
    /// Between it and the last comment or word.
    pub newlines: usize,
    /// Whether a space stands before it, unless it starts a line.
    pub is_spaced: bool,
    /// The position of the innermost bracket that it is inside of. A closer is outside its own.
    pub parent: Option<usize>,
    /// Of a bracket: the position of the other one.
    pub partner: usize,
    /// Whether it is a brace around members or arms, and not around fields.
    pub is_block: bool,
    /// Whether it is a `;` that ends a member, and not a `let` inside an expression.
    pub ends_member: bool,
    /// Whether it is such a `let`.
    pub opens_expression: bool,
    /// Whether it is the last token of an operand, so that a `-` after it subtracts.
    pub ends_value: bool,
}

pub struct Comment<'a> {
    pub text: &'a str,
    pub newlines: usize,
    /// The spaces before it.
    pub distance: usize,
}

impl Word<'_> {
    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    pub fn starts_line(&self) -> bool {
        self.newlines > 0
    }

    pub fn break_before(&mut self) {
        self.newlines = self.newlines.max(1);
    }
}

/// `end` is where the previous item ends in `text`, and becomes where this one does.
pub fn read<'a>(text: &'a str, tokens: &[Spanned<'a>], end: &mut usize) -> Vec<Word<'a>> {
    let (mut words, mut open) = (Vec::<Word>::new(), Vec::new());
    for &(start, token, stop) in tokens
        .iter()
        .filter(|token| !matches!(token.1, Token::Doc(_)))
    {
        let (comments, newlines) = gap(&text[*end..start as usize]);
        let (position, mut partner) = (words.len(), 0);
        if let Some(opener) = open.pop_if(|_| token.closes()) {
            partner = opener;
            words[opener].partner = position;
        }
        words.push(Word {
            token,
            text: &text[start as usize..stop as usize],
            comments,
            newlines,
            is_spaced: *end < start as usize,
            parent: open.last().copied(),
            partner,
            is_block: false,
            ends_member: false,
            opens_expression: false,
            ends_value: match token {
                Token::Name(word) => {
                    ["true", "false", "none"].contains(&word)
                        || words.last().is_some_and(|last| last.is("."))
                }
                Token::Mark(mark) => token.closes() || ["?", "..."].contains(&mark),
                _ => !token.opens(),
            },
        });
        open.extend(token.opens().then_some(position));
        *end = stop as usize;
    }
    mark_blocks(&mut words);
    words
}

/// The comments in the text between two tokens, and the line breaks after the last of them.
pub fn gap(text: &str) -> (Vec<Comment<'_>>, usize) {
    let (mut comments, mut newlines) = (Vec::new(), 0);
    let lines = text.split("\r\n").flat_map(|part| part.split(['\r', '\n']));
    for (number, line) in lines.enumerate() {
        newlines += usize::from(number > 0);
        if let Some(distance) = line.find("//") {
            comments.push(Comment {
                text: line[distance..].trim_end(),
                newlines: std::mem::take(&mut newlines),
                distance,
            });
        }
    }
    (comments, newlines)
}

fn mark_blocks(words: &mut [Word]) {
    // By bracket, and at 0 for none: the `let`s inside an expression whose `;` is still to come.
    let mut open_lets = vec![0usize; words.len()];
    for position in 1..words.len() {
        let text = |ahead: usize| words.get(position + ahead).map_or("", |word| word.text);
        let has_fields = ["..", "}"].contains(&text(1)) || text(2) == "=" && !words[0].is("enum");
        if words[position].is("{") && !has_fields {
            let partner = words[position].partner;
            (words[position].is_block, words[partner].is_block) = (true, true);
        }
        let (before, parent) = (&words[position - 1], words[position].parent.unwrap_or(0));
        let is_in_expression = !words[parent].is_block
            || BEFORE_EXPRESSION.contains(&before.text)
            || before.is(";") && !before.ends_member;
        match words[position].text {
            "let" if is_in_expression => {
                open_lets[parent] += 1;
                words[position].opens_expression = true;
            }
            ";" if open_lets[parent] > 0 => open_lets[parent] -= 1,
            ";" => words[position].ends_member = true,
            _ => {}
        }
    }
}
