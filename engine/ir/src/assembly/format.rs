//! Compiles a format in MLIR's declarative syntax. Where spaces go is settled here, by MLIR's own rules.

use std::ops::Range;

use super::{Arity, Custom, Directive, Group, Signature, Spelling};
use crate::Symbol;
use crate::identifiers::{continues_identifier, starts_identifier};

/// In place of a group's position, it stands for all groups.
pub const ALL: u8 = u8::MAX;

/// Sets of groups are bits.
const MAX_GROUPS: usize = 64;
const MAX_NESTING: usize = 16;

#[derive(Debug, Default)]
pub struct Format {
    pub pieces: Vec<Piece>,
    /// The attributes that do not go into `attr-dict`.
    pub spelled: Vec<Symbol>,
    /// Those of them that the definition works out.
    pub implied: Vec<Symbol>,
    pub has_condition: bool,
    /// The groups that stand anywhere in it.
    pub operands: u64,
    pub results: u64,
    pub regions: u64,
    successors: u64,
    /// Whether it writes the ops of a region.
    pub shows_regions: bool,
    pub has_dictionary: bool,
    pub has_properties: bool,
}

#[derive(Debug)]
pub struct FormatError {
    /// The bytes of the format that are at fault.
    pub range: Range<usize>,
    pub message: String,
}

#[derive(Debug)]
pub enum Piece {
    Space,
    Newline,
    Token(Box<str>),
    /// With whether it is `qualified`.
    Variable(Variable, bool),
    /// A unit attribute, for which the keyword before it stands.
    Flag(u8),
    /// `attr-dict`, after this text.
    Dictionary(&'static str),
    Properties,
    Functional([Variable; 2]),
    Custom(Custom),
    /// `(then):(otherwise)?`, with the position of the anchor in `then`.
    Optional(Vec<Piece>, usize, Vec<Piece>),
    /// `oilist(...)`.
    Clauses(Vec<Vec<Piece>>),
    /// `struct(...)`: fields, each with whether it is `qualified`.
    Struct(Vec<(u8, bool)>),
}

/// A part of a signature, by its position there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variable {
    Operands(u8),
    Attribute(u8),
    Regions(u8),
    Successors(u8),
    OperandTypes(u8),
    ResultTypes(u8),
}

#[inline]
pub fn bit(group: u8) -> u64 {
    1u64.checked_shl(group.into()).unwrap_or(u64::MAX)
}

impl Variable {
    pub fn position(self) -> u8 {
        use Variable::*;
        let (Operands(at) | Attribute(at) | Regions(at) | Successors(at) | OperandTypes(at)
        | ResultTypes(at)) = self;
        at
    }
}

impl Format {
    /// `implied` are the attributes that the definition supplies for this format.
    pub fn of_op(
        text: &str,
        signature: &Signature,
        implied: Vec<Symbol>,
        has_condition: bool,
    ) -> Compiled<Self> {
        let mut format = compile(text, signature, false)?;
        format.spelled.extend(&implied);
        (format.implied, format.has_condition) = (implied, has_condition);
        let is_needed = |group: &Group| group.arity == Arity::One && !group.is_implied;
        let missing = [
            (
                missing(&signature.operands, format.operands, is_needed),
                "the operand",
            ),
            (
                missing(&signature.regions, format.regions, is_needed),
                "the region",
            ),
            (
                missing(&signature.successors, format.successors, is_needed),
                "the successor",
            ),
            (
                missing(&signature.results, format.results, is_needed),
                "the type of the result",
            ),
        ];
        match missing
            .into_iter()
            .find_map(|(name, noun)| Some((name?, noun)))
        {
            Some((name, noun)) => fail(
                0..text.len(),
                format!("this format leaves out {noun} `${name}`"),
            ),
            None => format.with_attributes(text, signature),
        }
    }

    /// The format of a record or a type.
    pub fn of_record(text: &str, signature: &Signature) -> Compiled<Self> {
        compile(text, signature, true)?.with_attributes(text, signature)
    }

    fn with_attributes(self, text: &str, signature: &Signature) -> Compiled<Self> {
        let mut required = signature
            .attributes
            .iter()
            .filter(|field| !field.is_optional);
        match required.find(|field| !self.has_dictionary && !self.spelled.contains(&field.name)) {
            Some(field) => fail(
                0..text.len(),
                format!("this format leaves out `${}`", field.name),
            ),
            None => Ok(self),
        }
    }
}

type Compiled<T> = Result<T, FormatError>;

/// A directive's variables, each with whether it is `qualified`, and its strings.
type Arguments = (Vec<(Variable, bool)>, Vec<String>);

fn fail<T>(range: Range<usize>, message: impl Into<String>) -> Compiled<T> {
    let message = message.into();
    Err(FormatError { range, message })
}

fn missing(groups: &[Group], named: u64, is_needed: impl Fn(&Group) -> bool) -> Option<&str> {
    let mut left_out = (0..).zip(groups).filter(|(at, _)| named & bit(*at) == 0);
    Some(&left_out.find(|(_, group)| is_needed(group))?.1.name)
}

fn compile(text: &str, signature: &Signature, is_record: bool) -> Compiled<Format> {
    let Signature {
        operands,
        results,
        regions,
        successors,
        ..
    } = signature;
    if [operands, results, regions, successors]
        .iter()
        .any(|groups| groups.len() >= MAX_GROUPS)
        || signature.attributes.len() > MAX_GROUPS
    {
        return fail(
            0..text.len(),
            format!("a format may name fewer than {MAX_GROUPS} parts of each kind"),
        );
    }
    let mut compiler = Compiler {
        text,
        position: 0,
        signature,
        is_record,
        format: Format::default(),
        depth: 0,
        wants_space: true,
        follows_punctuation: false,
    };
    compiler.format.pieces = compiler.pieces()?.0;
    match compiler.peek() {
        "" => Ok(compiler.format),
        _ => compiler.unexpected("a literal, a variable or a directive"),
    }
}

struct Compiler<'a> {
    text: &'a str,
    position: usize,
    signature: &'a Signature,
    is_record: bool,
    format: Format,
    depth: usize,
    wants_space: bool,
    follows_punctuation: bool,
}

impl<'a> Compiler<'a> {
    /// The next token, which is empty at the end. The position moves to its start.
    fn peek(&mut self) -> &'a str {
        let mut rest = self.text[self.position..].trim_start();
        while rest.starts_with("//") {
            rest = rest
                .split_once('\n')
                .map_or("", |(_, after)| after.trim_start());
        }
        self.position = self.text.len() - rest.len();
        let is_in_word = |c: char| c.is_alphanumeric() || "_-".contains(c);
        let length = match rest.chars().next() {
            None => 0,
            Some(quote @ ('`' | '"')) => rest[1..].find(quote).map_or(1, |end| end + 2),
            Some(first) if first == '$' || first.is_ascii_alphabetic() => {
                rest.len() - rest[1..].trim_start_matches(is_in_word).len()
            }
            Some(other) => other.len_utf8(),
        };
        &rest[..length]
    }

    fn next(&mut self) -> &'a str {
        let token = self.peek();
        self.position += token.len();
        token
    }

    fn eat(&mut self, token: &str) -> bool {
        self.peek() == token && self.next() == token
    }

    fn expect(&mut self, token: &str) -> Compiled<()> {
        match self.eat(token) {
            true => Ok(()),
            false => self.unexpected(&format!("`{token}`")),
        }
    }

    fn unexpected<T>(&mut self, wanted: &str) -> Compiled<T> {
        let length = self.peek().len();
        fail(
            self.position..self.position + length,
            format!("expected {wanted} in this format"),
        )
    }

    /// The pieces up to a closing bracket, and the position of the anchor among them.
    fn pieces(&mut self) -> Compiled<(Vec<Piece>, Option<usize>)> {
        let (mut pieces, mut anchor) = (Vec::new(), None);
        self.depth += 1;
        while !["", ")", "|"].contains(&self.peek()) {
            let (start, before) = (self.position, pieces.len());
            if self.depth > MAX_NESTING {
                return fail(
                    start..start,
                    format!("groups nest deeper than the limit of {MAX_NESTING}"),
                );
            }
            self.piece(&mut pieces)?;
            if self.eat("^") {
                let is_anchor = !matches!(
                    pieces[before..].last(),
                    None | Some(Piece::Token(_) | Piece::Space)
                );
                if self.depth == 1 || !is_anchor || anchor.replace(pieces.len() - 1).is_some() {
                    return fail(
                        start..self.position,
                        "`^` marks one variable or directive of an optional group",
                    );
                }
            }
        }
        self.depth -= 1;
        Ok((pieces, anchor))
    }

    fn piece(&mut self, pieces: &mut Vec<Piece>) -> Compiled<()> {
        let (token, start) = (self.peek(), self.position);
        let piece = match token {
            _ if token.starts_with('`') && token.len() > 1 => return self.literal(pieces),
            "(" => self.optional()?,
            "attr-dict" | "attr-dict-with-keyword" if !self.is_record => {
                (self.format.has_dictionary, self.follows_punctuation) = (true, false);
                Piece::Dictionary(if self.next() == "attr-dict" {
                    " "
                } else {
                    " attributes "
                })
            }
            "prop-dict" if !self.is_record => {
                self.next();
                (self.format.has_properties, self.follows_punctuation) = (true, false);
                Piece::Properties
            }
            "oilist" if !self.is_record => self.clauses()?,
            "params" if self.is_record => {
                self.next();
                for at in 0..self.signature.attributes.len() as u8 {
                    pieces.extend((at > 0).then(|| Piece::Token(",".into())));
                    self.space(pieces);
                    pieces.push(Piece::Variable(self.note(Variable::Attribute(at)), false));
                }
                return Ok(());
            }
            _ => {
                let mut piece = self.element()?;
                match piece {
                    Piece::Variable(Variable::Attribute(at), _)
                        if matches!(
                            self.signature.attributes[usize::from(at)].spelling,
                            Spelling::Unit
                        ) && self.depth > 1
                            && !pieces.is_empty() =>
                    {
                        piece = Piece::Flag(at)
                    }
                    Piece::Custom(Custom {
                        directive: Directive::Drop | Directive::TypeUnlessIndex,
                        ..
                    }) => {}
                    _ => self.space(pieces),
                }
                piece
            }
        };
        if let (Piece::Custom(custom), true) = (&piece, self.is_record)
            && ![
                Directive::Sizes,
                Directive::ConvolutionDimensions,
                Directive::Stripped,
            ]
            .contains(&custom.directive)
        {
            return fail(start..self.position, "this directive is for ops");
        }
        pieces.push(piece);
        Ok(())
    }

    /// Adds the space that goes before a variable or a directive.
    fn space(&mut self, pieces: &mut Vec<Piece>) {
        pieces.extend((self.wants_space || !self.follows_punctuation).then_some(Piece::Space));
        (self.wants_space, self.follows_punctuation) = (true, false);
    }

    fn literal(&mut self, pieces: &mut Vec<Piece>) -> Compiled<()> {
        let (start, token) = (self.position, self.next());
        match &token[1..token.len() - 1] {
            "\\n" => pieces.push(Piece::Newline),
            "" => (self.wants_space, self.follows_punctuation) = (false, true),
            " " => {
                pieces.push(Piece::Space);
                (self.wants_space, self.follows_punctuation) = (false, false);
            }
            text => {
                let is_word =
                    starts_identifier(text.as_bytes()[0]) && text.bytes().all(continues_identifier);
                let is_mark = text.len() == 1 && ":,=<>(){}[]?+-*|/".contains(text);
                if !is_word && !is_mark && !["->", "..."].contains(&text) {
                    return fail(start..self.position, "a literal is one keyword or one mark");
                }
                let touching = if self.follows_punctuation {
                    ">)}],"
                } else {
                    "<>(){}[],"
                };
                pieces.extend(
                    (self.wants_space && !(is_mark && touching.contains(text)))
                        .then_some(Piece::Space),
                );
                pieces.push(Piece::Token(text.into()));
                (self.wants_space, self.follows_punctuation) =
                    (!(is_mark && "<({[".contains(text)), !is_word);
            }
        }
        Ok(())
    }

    fn optional(&mut self) -> Compiled<Piece> {
        let start = self.position;
        self.expect("(")?;
        let ((then, anchor), mut otherwise) = (self.pieces()?, Vec::new());
        self.expect(")")?;
        if self.eat(":") {
            self.expect("(")?;
            otherwise = self.pieces()?.0;
            self.expect(")")?;
        }
        self.expect("?")?;
        match anchor {
            Some(anchor) => Ok(Piece::Optional(then, anchor, otherwise)),
            None => fail(
                start..self.position,
                "an optional group needs an anchor: put `^` after a variable",
            ),
        }
    }

    fn clauses(&mut self) -> Compiled<Piece> {
        let mut clauses = Vec::new();
        self.next();
        self.expect("(")?;
        while clauses.is_empty() || self.eat("|") {
            if !self.peek().starts_with('`') {
                return self.unexpected("the keyword of a clause");
            }
            (self.wants_space, self.follows_punctuation) = (true, false);
            clauses.push(self.pieces()?.0);
        }
        self.expect(")").map(|()| Piece::Clauses(clauses))
    }

    /// A variable, or a directive that takes some.
    fn element(&mut self) -> Compiled<Piece> {
        let start = self.position;
        if !self.is_record && self.eat("functional-type") {
            self.expect("(")?;
            let inputs = self.types()?;
            self.expect(",")?;
            let sides = [inputs, self.types()?].map(|side| self.note(side));
            return self.expect(")").map(|()| Piece::Functional(sides));
        }
        if self.is_record && self.eat("struct") {
            let fields = self.arguments()?.0.into_iter();
            let fields =
                fields.map(|(field, is_qualified)| (self.note(field).position(), is_qualified));
            return Ok(Piece::Struct(fields.collect()));
        }
        if !self.eat("custom") {
            let (variable, is_qualified) = self.variable()?;
            self.format.shows_regions |= matches!(variable, Variable::Regions(_));
            return Ok(Piece::Variable(self.note(variable), is_qualified));
        }
        self.expect("<")?;
        let name = self.next();
        self.expect(">")?;
        let (variables, texts) = self.arguments()?;
        let variables = variables.into_iter().map(|argument| argument.0).collect();
        let custom =
            Custom::new(name, variables, texts).or_else(|why| fail(start..self.position, why))?;
        let is_whole = |variable: &Variable| {
            variable.position() == ALL
                && !matches!(
                    variable,
                    Variable::OperandTypes(_) | Variable::ResultTypes(_)
                )
        };
        if custom.variables.iter().any(is_whole) {
            return fail(
                start..self.position,
                "a directive takes named operands, regions and successors",
            );
        }
        for position in (0..custom.variables.len()).filter(|&position| custom.spells(position)) {
            self.note(custom.variables[position]);
        }
        match custom.directive {
            _ if custom.spells_all_types() => self.format.results = u64::MAX,
            Directive::Drop => self
                .format
                .spelled
                .extend(custom.texts.iter().map(|name| Symbol::new(name))),
            Directive::WithTerminator | Directive::SwitchRegions | Directive::WrappedOp => {
                self.format.shows_regions = true
            }
            _ => {}
        }
        Ok(Piece::Custom(custom))
    }

    /// The variables and the strings in a directive's brackets. A directive finds for itself what `ref` names.
    fn arguments(&mut self) -> Compiled<Arguments> {
        let (mut variables, mut texts) = (Vec::new(), Vec::new());
        self.expect("(")?;
        while !self.eat(")") {
            match self.peek() {
                quoted if quoted.starts_with('"') && quoted.len() > 1 => {
                    texts.push(self.next().trim_matches('"').into())
                }
                "params" if self.is_record => {
                    self.next();
                    let all = 0..self.signature.attributes.len() as u8;
                    variables.extend(all.map(|at| (Variable::Attribute(at), false)));
                }
                "ref" => _ = self.bracketed(Self::variable)?,
                _ => variables.push(self.variable()?),
            }
            if self.peek() != ")" {
                self.expect(",")?;
            }
        }
        Ok((variables, texts))
    }

    /// What follows the next word, in parentheses.
    fn bracketed<T>(&mut self, read: fn(&mut Self) -> Compiled<T>) -> Compiled<T> {
        self.next();
        self.expect("(")?;
        let inside = read(self)?;
        self.expect(")").map(|()| inside)
    }

    /// With whether it is `qualified`.
    fn variable(&mut self) -> Compiled<(Variable, bool)> {
        match self.peek() {
            "qualified" => Ok((self.bracketed(Self::plain_variable)?, true)),
            _ => Ok((self.plain_variable()?, false)),
        }
    }

    fn plain_variable(&mut self) -> Compiled<Variable> {
        let (token, start, signature) = (self.peek(), self.position, self.signature);
        let name = token.strip_prefix('$');
        let attribute = signature
            .attributes
            .iter()
            .position(|field| Some(field.name.as_str()) == name);
        let found = match token {
            "type" if !self.is_record => return self.bracketed(Self::types),
            "operands" if !self.is_record => Some(Variable::Operands(ALL)),
            "regions" if !self.is_record => Some(Variable::Regions(ALL)),
            "successors" if !self.is_record => Some(Variable::Successors(ALL)),
            _ if name.is_none() => return self.unexpected("a literal, a variable or a directive"),
            _ => (find(&signature.operands, token).map(Variable::Operands))
                .or(attribute.map(|at| Variable::Attribute(at as u8)))
                .or(find(&signature.regions, token).map(Variable::Regions))
                .or(find(&signature.successors, token).map(Variable::Successors)),
        };
        self.next();
        found.map_or_else(
            || match find(&signature.results, token) {
                Some(_) => fail(
                    start..self.position,
                    format!("a result stands only in `type({token})`"),
                ),
                None => fail(
                    start..self.position,
                    format!("the definition has no `{token}`"),
                ),
            },
            Ok,
        )
    }

    /// What stands inside `type(...)`.
    fn types(&mut self) -> Compiled<Variable> {
        let found =
            match self.peek() {
                "operands" => Some(Variable::OperandTypes(ALL)),
                "results" => Some(Variable::ResultTypes(ALL)),
                token => (find(&self.signature.operands, token).map(Variable::OperandTypes))
                    .or(find(&self.signature.results, token).map(Variable::ResultTypes)),
            };
        let found = found.inspect(|_| _ = self.next());
        found.map_or_else(|| self.unexpected("an operand or a result"), Ok)
    }

    /// Takes note that the format spells the variable.
    fn note(&mut self, variable: Variable) -> Variable {
        let format = &mut self.format;
        match variable {
            Variable::Operands(at) => format.operands |= bit(at),
            Variable::Attribute(at) => format
                .spelled
                .push(self.signature.attributes[usize::from(at)].name),
            Variable::Regions(at) => format.regions |= bit(at),
            Variable::Successors(at) => format.successors |= bit(at),
            Variable::ResultTypes(at) => format.results |= bit(at),
            Variable::OperandTypes(_) => {}
        }
        variable
    }
}

fn find(groups: &[Group], token: &str) -> Option<u8> {
    let name = token.strip_prefix('$')?;
    groups
        .iter()
        .position(|group| group.name == name)
        .map(|at| at as u8)
}
