//! Parses a file item by item, so that one syntax error does not hide the next.

use lalrpop_util::ParseError;

use crate::ast::{Expr, Item, ItemKind, Name};
use crate::grammar::{ExprParser, ItemParser};
use crate::lexer::{Spanned, Token, tokens};
use crate::{Error, FileId, Span, nearest};

/// What an item starts with.
pub const ITEM_WORDS: [&str; 22] = [
    "rule",
    "target",
    "check",
    "fn",
    "trace",
    "op",
    "pattern",
    "fact",
    "class",
    "kind",
    "constraint",
    "enum",
    "record",
    "type",
    "extend",
    "assumption",
    "use",
    "include",
    "primitive",
    "dialect",
    "binding",
    "language",
];

/// Bounds the depth of an item's syntax tree.
const MAX_ITEM_TOKENS: usize = 20_000;

/// The tokens of one item, not parsed yet.
pub struct Piece<'a> {
    docs: &'a [Spanned<'a>],
    pub tokens: &'a [Spanned<'a>],
}

pub fn pieces<'a>(mut rest: &'a [Spanned<'a>], text: &'a str) -> impl Iterator<Item = Piece<'a>> {
    std::iter::from_fn(move || {
        let (docs, after) = rest.split_at(rest.iter().take_while(|token| is_doc(token)).count());
        let (tokens, after) = after.split_at(item_length(after, text));
        rest = after;
        (!tokens.is_empty()).then_some(Piece { docs, tokens })
    })
}

impl<'a> Piece<'a> {
    pub fn keyword(&self) -> &'a str {
        self.tokens[0].1.word()
    }

    pub fn name(&self) -> Option<&'a str> {
        match self.tokens.get(1)?.1 {
            Token::Name(name) => Some(name),
            Token::String(quoted) => Some(quoted.trim_matches('"')),
            _ => None,
        }
    }

    pub fn doc(&self) -> String {
        doc(self.docs)
    }

    pub fn parse(&self, file: FileId, text: &str, errors: &mut Vec<Error>) -> Option<Item> {
        match item(file, text, self.tokens) {
            Ok((name, kind)) => Some(Item {
                doc: doc(self.docs),
                name,
                kind,
            }),
            Err(error) => {
                errors.push(error);
                broken(file, self.tokens)
            }
        }
    }
}

/// The expression between the braces of a string. `text` starts at `span`.
pub fn interpolation(text: &str, span: Span) -> Result<Expr, Error> {
    let tokens = tokens(text, span.start);
    let parsed = ExprParser::new().parse(span.file, tokens.iter().copied());
    parsed.map_err(|error| Error {
        span,
        ..syntax_error(span.file, &tokens, error)
    })
}

fn item(file: FileId, text: &str, tokens: &[Spanned]) -> Result<(Name, ItemKind), Error> {
    if let Some(&(start, token, end)) = tokens.first() {
        let span = file.span(start, end);
        if tokens.len() > MAX_ITEM_TOKENS {
            let message = format!("an item may have at most {MAX_ITEM_TOKENS} tokens");
            return Err(Error::new(span, message, "move parts of it into functions"));
        }
        if !ITEM_WORDS.contains(&token.word()) {
            let found = &text[start as usize..end as usize];
            let help = match nearest(found, ITEM_WORDS) {
                Some(word) => format!("did you mean `{word}`?"),
                None => format!("an item starts with one of: {}", ITEM_WORDS.join(", ")),
            };
            return Err(Error::new(
                span,
                format!("expected an item, found `{found}`"),
                help,
            ));
        }
    }
    let parsed =
        ItemParser::new().parse(file, tokens.iter().copied().filter(|token| !is_doc(token)));
    parsed.map_err(|error| syntax_error(file, tokens, error))
}

/// An item ends at its last `}` or `;`. If it is unbalanced, it ends where a line starts the next.
fn item_length(tokens: &[Spanned], text: &str) -> usize {
    let (mut depth, mut open_lets) = (0usize, 0usize);
    for (index, &(_, token, _)) in tokens.iter().enumerate() {
        if index > 0 && starts_line_with_item(&tokens[index..], text) {
            return index
                - tokens[..index]
                    .iter()
                    .rev()
                    .take_while(|token| is_doc(token))
                    .count();
        }
        match token {
            Token::Mark("{") => depth += 1,
            Token::Mark("}") => {
                depth = depth.saturating_sub(1);
                let ends_with_semicolon =
                    matches!(tokens[0].1.word(), "fn" | "trace" | "kind" | "assumption");
                let goes_on = matches!(
                    tokens.get(index + 1),
                    Some((_, Token::Mark(_) | Token::Name("spelled"), _))
                );
                if depth == 0 && !ends_with_semicolon && !goes_on {
                    return index + 1;
                }
            }
            Token::Name("let") if depth == 0 => open_lets += 1,
            Token::Mark(";") if depth == 0 && open_lets == 0 => return index + 1,
            Token::Mark(";") if depth == 0 => open_lets -= 1,
            _ => {}
        }
    }
    tokens.len()
}

fn starts_line_with_item(tokens: &[Spanned], text: &str) -> bool {
    let [
        (start, Token::Name(word), _),
        (_, Token::Name(_) | Token::String(_), _),
        ..,
    ] = tokens
    else {
        return false;
    };
    text[..*start as usize].ends_with('\n') && ITEM_WORDS.contains(word)
}

fn is_doc(token: &Spanned) -> bool {
    matches!(token.1, Token::Doc(_))
}

fn doc(tokens: &[Spanned]) -> String {
    let lines = tokens.iter().filter_map(|token| match token.1 {
        Token::Doc(line) => Some(line.strip_prefix(' ').unwrap_or(line).trim_end()),
        _ => None,
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn broken(file: FileId, tokens: &[Spanned]) -> Option<Item> {
    let &(start, Token::Name(text), end) = tokens.get(1)? else {
        return None;
    };
    let name = Name {
        text: text.into(),
        span: file.span(start, end),
    };
    Some(Item {
        doc: String::new(),
        name,
        kind: ItemKind::Broken,
    })
}

fn syntax_error(file: FileId, tokens: &[Spanned], error: ParseError<u32, Token, &str>) -> Error {
    match error {
        ParseError::UnrecognizedToken {
            token: (start, token, end),
            expected,
        } => {
            let before = &tokens[..tokens.partition_point(|token| token.0 < start)];
            let help = particular_help(before, token).unwrap_or_else(|| expectation(&expected));
            Error::new(
                file.span(start, end),
                format!("unexpected {}", describe(token)),
                help,
            )
        }
        ParseError::UnrecognizedEof { location, expected } => {
            let span = file.span(location, location);
            Error::new(span, "this item is not finished", expectation(&expected))
        }
        ParseError::ExtraToken {
            token: (start, token, end),
        } => Error::new(
            file.span(start, end),
            format!("unexpected {}", describe(token)),
            "remove it",
        ),
        ParseError::InvalidToken { .. } | ParseError::User { .. } => {
            unreachable!("the lexer and the grammar's actions raise no errors")
        }
    }
}

fn particular_help(before: &[Spanned], found: Token) -> Option<String> {
    let touching_head = before.windows(3).find_map(|window| match window {
        [
            (_, Token::Mark("("), _),
            (_, Token::Name(name), _),
            (_, Token::CallOpen, _),
        ] => Some(name),
        _ => None,
    });
    Some(match found {
        Token::Invalid(text) if text.starts_with('"') => "close the string".into(),
        Token::Invalid(text) if text.starts_with('$') => {
            "a variable needs a name, as in `$x`".into()
        }
        Token::Invalid(text) if text.starts_with(|c: char| c.is_ascii_digit()) => {
            "an integer must fit in 64 bits".into()
        }
        Token::Name("and") => "write `&&`".into(),
        Token::Name("or") => "write `||`".into(),
        Token::Variable(_) | Token::Mark("(") if before.len() >= 2 => {
            let name = touching_head.filter(|_| before[before.len() - 2].1 == Token::CallOpen)?;
            format!("`{name}(` calls a function; for an op, put a space after `{name}`")
        }
        _ => return None,
    })
}

fn describe(token: Token) -> String {
    match token {
        Token::Name(text) | Token::Mark(text) | Token::DialectType(text) | Token::Invalid(text) => {
            format!("`{}`", text.trim_end())
        }
        Token::Variable(name) => format!("`${name}`"),
        Token::CallOpen | Token::ResultsOpen => "`(`".into(),
        Token::TypeOpen => "`<`".into(),
        Token::IndexOpen => "`[`".into(),
        Token::Int(_) | Token::Float(_) => "number".into(),
        Token::String(_) | Token::Block(_) => "string".into(),
        Token::Doc(_) => "doc comment".into(),
    }
}

/// Sums up lalrpop's list of terminals, where every keyword appears as a possible name.
fn expectation(terminals: &[String]) -> String {
    let has = |wanted: &str| terminals.iter().any(|terminal| terminal == wanted);
    let (value, name, operator) = (has("Float"), has("Identifier"), has("\"*\""));
    let mut choices = Vec::new();
    for terminal in terminals {
        let choice = match terminal.trim_matches('"') {
            "call(" | "index[" | "results(" | "type<" | "." | "@" => continue,
            "(" | "[" | "{" | "|" | "||" | "?" | "!" | "-" if value => continue,
            "+" | "-" | "*" | "/" | "%" | "++" | "??" | "&&" | "||" if operator => continue,
            "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "is" if operator => continue,
            word if value && word.starts_with(char::is_alphabetic) => continue,
            "Identifier" => "a name".into(),
            "VariableText" => "a variable such as `$x`".into(),
            "Int" => "a number".into(),
            "String" => "a string".into(),
            "Block" => "text in triple quotes".into(),
            word if name && word.starts_with(char::is_alphabetic) => continue,
            other => format!("`{other}`"),
        };
        choices.push(choice);
    }
    choices.extend(value.then(|| "an expression".into()));
    choices.extend(operator.then(|| "an operator".into()));
    match choices.split_last() {
        Some((last, [])) => format!("expected {last}"),
        Some((last, others)) => format!("expected {} or {last}", others.join(", ")),
        None => "remove it".into(),
    }
}
