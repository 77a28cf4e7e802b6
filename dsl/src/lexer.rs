//! Splits a rule file into tokens.

use logos::Logos;

#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[logos(skip r"[ \t\r\n\u{feff}]+")]
#[logos(skip(r"//[^\r\n]*", allow_greedy = true))]
pub enum Token<'a> {
    #[regex(r"///[^\r\n]*", |lexer| &lexer.slice()[3..], allow_greedy = true, priority = 10)]
    Doc(&'a str),
    #[regex(r"[\p{XID_Start}_]\p{XID_Continue}*((\.|::)[\p{XID_Start}_]\p{XID_Continue}*)*")]
    Name(&'a str),
    #[regex(r"\$\p{XID_Continue}+", |lexer| &lexer.slice()[1..])]
    Variable(&'a str),
    #[regex(r"![a-z_]+\.[A-Za-z_0-9.]+")]
    DialectType(&'a str),
    #[regex(r"[0-9]+", |lexer| lexer.slice().parse().ok())]
    Int(i64),
    #[regex(r"[0-9]+(\.[0-9]+([eE][+-]?[0-9]+)?|[eE][+-]?[0-9]+)", |lexer| lexer.slice().parse().ok())]
    Float(f64),
    /// With its quotes, and its escapes unread.
    #[regex(r#""([^"\\\n]|\\[^\n])*""#)]
    String(&'a str),
    /// What stands between triple quotes.
    #[token(r#"""""#, block)]
    Block(&'a str),
    #[regex(r"[(){}\[\],;:=<>+\-*/%!?@|.]|=>|->|==|!=|<=|>=|&&|\|\||\?\?|\+\+|\.\.|\.\.\.")]
    Mark(&'a str),
    /// A `(` that touches the name before it, as in `len($xs)` but not `(abs (abs $x))`.
    CallOpen,
    /// A `[` that touches the value before it, as in `$xs[0]` but not `(reduce $xs [$a])`.
    IndexOpen,
    /// A `<` that touches a dialect's type, as in `!tosa.shape<2>`.
    TypeOpen,
    /// The `(` of an op's named results, as in `-> ($sum: tensor)`.
    ResultsOpen,
    Invalid(&'a str),
}

pub type Spanned<'a> = (u32, Token<'a>, u32);

/// The tokens of `text`, which starts `offset` bytes into its file.
pub fn tokens(text: &str, offset: u32) -> Vec<Spanned<'_>> {
    let mut tokens: Vec<Spanned> = Vec::with_capacity(text.len() / 6);
    for (token, range) in Token::lexer(text).spanned() {
        let (start, end) = (offset + range.start as u32, offset + range.end as u32);
        let touches = tokens.last().is_some_and(|last| last.2 == start);
        let token = match token {
            Ok(Token::Mark("(")) if touches && ends_with_callee(&tokens) => Token::CallOpen,
            Ok(Token::Mark("[")) if touches && ends_with_value(&tokens) => Token::IndexOpen,
            Ok(Token::Mark("<"))
                if touches && matches!(tokens.last(), Some((_, Token::DialectType(_), _))) =>
            {
                Token::TypeOpen
            }
            Ok(colon @ Token::Mark(":")) => {
                if let [
                    ..,
                    (_, Token::Mark("->"), _),
                    (_, open @ Token::Mark("("), _),
                    (_, Token::Variable(_), _),
                ] = &mut tokens[..]
                {
                    *open = Token::ResultsOpen;
                }
                colon
            }
            Ok(token) => token,
            Err(()) => Token::Invalid(text.get(range).unwrap_or_default()),
        };
        tokens.push((start, token, end));
    }
    tokens
}

fn ends_with_callee(tokens: &[Spanned]) -> bool {
    let before_expression = [
        "if", "then", "else", "in", "is", "where", "match", "require", "means",
    ];
    matches!(tokens, [.., (_, Token::Name(name), _)] if !before_expression.contains(name))
}

fn ends_with_value(tokens: &[Spanned]) -> bool {
    matches!(
        tokens,
        [.., (_, Token::Variable(_) | Token::Mark(")" | "]"), _)]
            | [.., (_, Token::Mark("."), _), (_, Token::Name(_), _)]
    )
}

fn block<'a>(lexer: &mut logos::Lexer<'a, Token<'a>>) -> Option<&'a str> {
    let (inside, _) = lexer.remainder().split_once(r#"""""#)?;
    lexer.bump(inside.len() + 3);
    Some(inside)
}

impl<'a> Token<'a> {
    pub fn opens(self) -> bool {
        matches!(
            self,
            Token::Mark("(" | "[" | "{") | Token::CallOpen | Token::IndexOpen | Token::ResultsOpen
        )
    }

    pub fn closes(self) -> bool {
        matches!(self, Token::Mark(")" | "]" | "}"))
    }

    /// The text of a name or keyword.
    pub fn word(self) -> &'a str {
        match self {
            Token::Name(word) => word,
            _ => "",
        }
    }
}
