//! Rule files as they were written. Patterns and results share the syntax of expressions.

use crate::Span;
use crate::program::{BinaryOp, Direction, UnaryOp};

#[derive(Clone, Debug)]
pub struct Name {
    pub text: Box<str>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Item {
    pub doc: String,
    pub name: Name,
    pub kind: ItemKind,
}

#[derive(Debug)]
pub enum ItemKind {
    Language(i64),
    Import {
        quoted: bool,
        include: bool,
    },
    Trait {
        parents: Vec<Name>,
        members: Vec<Member>,
    },
    Kind {
        parameter: Name,
        condition: Expr,
        description: Expr,
    },
    /// Each case may state its number.
    Enum {
        cases: Vec<(Name, Option<i64>)>,
        are_flags: bool,
        spelled: Option<Name>,
    },
    /// An attribute with fields, or a type with parameters.
    Record {
        fields: Vec<Parameter>,
        members: Vec<Member>,
        is_type: bool,
    },
    Op(Op),
    /// More classes and members for an op that is defined elsewhere.
    Extension {
        traits: Vec<Name>,
        members: Vec<Member>,
    },
    Assumption {
        within: Vec<Tolerance>,
        means: Option<Expr>,
    },
    Constraint {
        parameters: Vec<Parameter>,
        members: Vec<Member>,
    },
    /// A primitive has no body.
    Function {
        generics: Vec<Name>,
        parameters: Vec<Parameter>,
        result: Type,
        body: Option<Expr>,
        is_trace: bool,
        depth: Option<Depth>,
    },
    Check(Check),
    Pattern {
        parameters: Vec<Parameter>,
        alternatives: Vec<Guarded>,
        depth: Option<Depth>,
    },
    /// With a type it declares the fact; without one it extends it.
    Fact {
        ty: Option<Type>,
        join: Option<Name>,
        means: Option<Expr>,
        arms: Vec<Arm>,
    },
    Rule {
        options: Vec<RuleOption>,
        arm: Arm,
        examples: Vec<String>,
    },
    /// Which discardable attributes bind the back end, by their name and value.
    Binding {
        parameters: [Name; 2],
        condition: Expr,
        renamed: Option<Name>,
    },
    /// The classes of all its ops, the ops that play a role for it, and the attributes that rules look past.
    Dialect {
        traits: Vec<Name>,
        roles: Vec<(Name, Name)>,
        ignored: Vec<Name>,
    },
    Target {
        members: Vec<TargetMember>,
    },
    /// An item with a syntax error. Its name is kept so that uses of it raise no more errors.
    Broken,
}

/// How often a function or a sub-pattern may stand inside itself.
#[derive(Clone, Copy, Debug)]
pub struct Depth {
    pub levels: i64,
    pub span: Span,
}

#[derive(Debug)]
pub struct Op {
    pub parameters: Vec<Parameter>,
    pub results: Results,
    pub traits: Vec<Name>,
    pub members: Vec<Member>,
}

#[derive(Debug)]
pub enum Results {
    None,
    /// Their types, and the kind of each.
    Unnamed(Expr, Option<Name>),
    /// A default is the type that the definition infers.
    Named(Vec<Parameter>),
}

/// `one_step`, or `4 ulps`.
#[derive(Debug)]
pub struct Tolerance {
    pub amount: Option<f64>,
    pub unit: Name,
}

/// `format "..." as ALIAS where CONDITION with $attribute = VALUE;`.
#[derive(Debug)]
pub struct Format {
    pub text: Name,
    pub alias: Option<Name>,
    pub condition: Option<Expr>,
    pub implied: Vec<(Name, Expr)>,
}

#[derive(Debug)]
pub struct Check {
    pub variable: Name,
    /// Ops and classes. A name in quotes needs no definition.
    pub ops: Vec<Module>,
    pub targets: Vec<Name>,
    pub members: Vec<Member>,
}

/// What follows the `else` of a `require`.
#[derive(Debug)]
pub struct Report {
    pub message: Expr,
    pub is_verbatim: bool,
    pub place: Option<Expr>,
    /// Each with the op that it points at.
    pub notes: Vec<(Expr, Option<Expr>)>,
}

/// What follows `use`, `include` or `lower with`.
#[derive(Debug)]
pub struct Module {
    pub name: Name,
    pub quoted: bool,
}

#[derive(Debug)]
pub enum TargetMember {
    Include(Name),
    Through(Name),
    Isolate(Vec<Name>),
    Copy(Name),
    Lower(Vec<Module>),
    Convert {
        variable: Name,
        clauses: Vec<Clause>,
        result: Expr,
        cast: Option<Name>,
    },
    Retype(Vec<Name>),
    Within(Vec<Tolerance>),
    Dialects(Vec<Name>),
    Composites(Vec<Name>),
    Illegal {
        variable: Name,
        op_trait: Option<Name>,
        clauses: Vec<Clause>,
        message: Expr,
    },
}

#[derive(Debug)]
pub enum RuleOption {
    Assuming(Vec<Name>),
    Within(Vec<Tolerance>),
    Stage(Name),
    Benefit(i64),
}

#[derive(Debug)]
pub struct Parameter {
    pub name: Name,
    pub ty: Type,
    pub variadic: bool,
    pub spelling: Option<Name>,
    pub default: Option<Expr>,
}

#[derive(Debug)]
pub enum Type {
    Named(Name),
    List(Box<Type>),
    Optional(Box<Type>),
}

#[derive(Debug)]
pub enum Member {
    Let(Name, Expr),
    /// Without a message, the condition is a call of a constraint.
    Require(Expr, Vec<Report>),
    If(Expr, Vec<Member>, Vec<Member>),
    For(Loop, Vec<Member>),
    Cost(Expr),
    Means(Expr),
    Term(Term),
    Format(Format),
    /// What to call the results, or the arguments of a region.
    Names(Option<Name>, Expr),
}

/// `promises $attribute;` or `demands $attribute as AMOUNT at $operand;`.
#[derive(Debug)]
pub struct Term {
    pub direction: Direction,
    pub attribute: Name,
    pub amount: Option<Expr>,
    pub operand: Option<Name>,
}

#[derive(Debug)]
pub struct Guarded {
    pub pattern: Expr,
    pub clauses: Vec<Clause>,
}

#[derive(Debug)]
pub enum Clause {
    Where(Expr),
    Let(Name, Expr),
}

#[derive(Debug)]
pub struct Arm {
    pub guarded: Guarded,
    pub result: Expr,
}

#[derive(Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Debug)]
pub enum ExprKind {
    Unknown,
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// Without its quotes; escapes and `{...}` are still unread.
    String(Box<str>),
    Name(Name),
    /// With its parameters, if it has brackets.
    DialectType(Box<str>, Option<Vec<Expr>>),
    Variable(Name),
    Parenthesized(Box<Expr>),
    List(Vec<Element>),
    Comprehension(Box<Expr>, Vec<Loop>),
    /// `fold($total = start, step for ...)`, with the word `fold` and the variable.
    Fold([Name; 2], Box<[Expr; 2]>, Vec<Loop>),
    Fields(Vec<Field>),
    Field(Box<Expr>, Name),
    Index(Box<Expr>, Box<Expr>),
    Call(Name, Vec<Expr>),
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    If(Box<[Expr; 3]>),
    Let(Name, Box<[Expr; 2]>),
    Match(Box<Expr>, Vec<Arm>),
    Is(Box<Expr>, Box<Expr>),
    /// `$name @ pattern`.
    Named(Name, Box<Expr>),
    Dag(Box<Dag>),
    /// `|$a, $b| result`.
    Body(Vec<BodyArgument>, Box<Expr>),
}

/// An operand or list element, which `...` repeats or splices.
#[derive(Debug)]
pub struct Element {
    pub expr: Expr,
    pub spread: bool,
}

/// `for $a, $b in as, bs if filter`.
#[derive(Debug)]
pub struct Loop {
    pub variables: Vec<Name>,
    pub lists: Vec<Expr>,
    pub filter: Option<Expr>,
}

#[derive(Debug)]
pub enum Field {
    Named(Name, Element),
    /// `..` or `..$rest`.
    Rest(Span, Option<Expr>),
}

#[derive(Debug)]
pub struct Dag {
    pub head: Head,
    /// The operands, then the attributes if there are any.
    pub elements: Vec<Element>,
    pub result: Option<Expr>,
}

#[derive(Debug)]
pub enum Head {
    Op(Name),
    Variable(Name, Option<Name>),
}

#[derive(Debug)]
pub struct BodyArgument {
    pub name: Name,
    pub variadic: bool,
    pub ty: Option<Expr>,
}

impl Expr {
    /// The operands of a directive that is written like an op, such as `(either $a, $b)`.
    pub fn directive(&self, word: &str) -> Option<&[Element]> {
        let ExprKind::Dag(dag) = &self.kind else {
            return None;
        };
        matches!(&dag.head, Head::Op(name) if &*name.text == word).then_some(&dag.elements)
    }

    /// The parts of `a && b && c`, or else itself.
    pub fn conjuncts(&self) -> Vec<&Expr> {
        let (mut parts, mut rest) = (Vec::new(), self);
        while let ExprKind::Binary(BinaryOp::And, left, right) = &rest.kind {
            parts.push(&**right);
            rest = left;
        }
        parts.push(rest);
        parts.reverse();
        parts
    }

    /// What follows its leading `let`s.
    pub fn after_lets(&self) -> &Expr {
        let mut rest = self;
        while let ExprKind::Let(_, parts) = &rest.kind {
            rest = &parts[1];
        }
        rest
    }

    /// Whether it is a case or a record, whose meaning depends on the expected type.
    pub fn needs_hint(&self) -> bool {
        matches!(self.kind, ExprKind::Name(_) | ExprKind::Fields(_))
    }

    pub fn binary(op: BinaryOp, left: Expr, right: Expr) -> Expr {
        let span = Span {
            end: right.span.end,
            ..left.span
        };
        Expr {
            span,
            kind: ExprKind::Binary(op, Box::new(left), Box::new(right)),
        }
    }

    /// The lexer reads the `a.b` of `$x.a.b` as one name, as it does the name of an op.
    pub fn fields(mut self, path: &Name) -> Expr {
        let mut start = path.span.start;
        for text in path.text.split('.') {
            let end = start + text.len() as u32;
            let name = Name {
                text: text.into(),
                span: path.span.file.span(start, end),
            };
            let span = Span { end, ..self.span };
            self = Expr {
                span,
                kind: ExprKind::Field(Box::new(self), name),
            };
            start = end + 1;
        }
        self
    }
}

impl Dag {
    /// `(name)`, which parses as a name in parentheses.
    pub fn bare(name: &Name) -> Dag {
        Dag {
            head: Head::Op(name.clone()),
            elements: Vec::new(),
            result: None,
        }
    }

    /// The operands, and the `{...}` after them.
    pub fn parts(&self) -> (&[Element], &[Field]) {
        match self.elements.split_last() {
            Some((
                Element {
                    expr:
                        Expr {
                            kind: ExprKind::Fields(fields),
                            ..
                        },
                    ..
                },
                operands,
            )) => (operands, fields),
            _ => (&self.elements, &[]),
        }
    }
}
