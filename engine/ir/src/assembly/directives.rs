//! The directives that `custom<...>` can name. They stand for what MLIR's own dialects write in C++.

use super::Variable;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Directive {
    SameTypes,
    ComplexTypes,
    SelectTypes,
    TupleTypes,
    PairwiseTypes,
    TypeList,
    ParenthesizedTypes,
    TypeUnlessIndex,
    TypedValue,
    TypeAndInitialValue,
    ShapeOrInitialValue,

    SymbolName,
    Cases,
    Sizes,
    Extents,
    Keyword,
    Stripped,
    BareAffineMap,
    Traits,
    Drop,
    DotDimensions,
    ConvolutionDimensions,
    Window,
    SliceRanges,
    ExponentMantissa,

    OperandsWithCommas,
    IndexList,
    IndexedOperands,
    InitPairs,
    TwoSegments,
    SwitchSuccessors,

    Argument,
    Arguments,
    Assignments,
    Labels,
    TypedArguments,
    PairedArguments,
    Replicas,
    WithTerminator,
    SwitchRegions,
    AppliedOp,
    PayloadOp,
    WrappedOp,
}

/// One use of a directive.
#[derive(Debug)]
pub struct Custom {
    pub directive: Directive,
    pub variables: Vec<Variable>,
    pub texts: Vec<String>,
}

/// Each name with its arguments: `o` for operands, `a` for an attribute, `r` for regions, `s` for successors,
/// `t` for `type(...)` and `x` for a string. A capital may repeat, or be left out.
const DIRECTIVES: &[(&str, Directive, &str)] = {
    use Directive::*;
    &[
        ("SameOperandsAndResultType", SameTypes, "T"),
        ("VariadicSameOperandsAndResultType", SameTypes, "T"),
        ("ComplexOpType", ComplexTypes, "T"),
        ("SelectOpType", SelectTypes, "T"),
        ("TupleOpType", TupleTypes, "T"),
        ("PairwiseOpType", PairwiseTypes, "tt"),
        ("TypeList", TypeList, "t"),
        ("ParenthesizedTypes", ParenthesizedTypes, "t"),
        ("TypeUnlessIndex", TypeUnlessIndex, "t"),
        ("TypedValue", TypedValue, "at"),
        (
            "GlobalMemrefOpTypeAndInitialValue",
            TypeAndInitialValue,
            "aa",
        ),
        ("VariableOpTypeOrInitialValue", ShapeOrInitialValue, "aaa"),
        ("CustomCallTarget", SymbolName, "a"),
        ("Cases", Cases, "a"),
        ("DimSizes", Sizes, "a"),
        ("Extents", Extents, "aX"),
        ("Keyword", Keyword, "axx"),
        ("Stripped", Stripped, "axX"),
        ("BareAffineMap", BareAffineMap, "a"),
        ("Traits", Traits, "A"),
        ("Drop", Drop, "X"),
        ("DotDimensionNumbers", DotDimensions, "a"),
        ("ConvolutionDimensions", ConvolutionDimensions, "aA"),
        ("WindowAttributes", Window, "aaaaa"),
        ("SliceRanges", SliceRanges, "aaa"),
        ("ExponentMantissa", ExponentMantissa, "aa"),
        ("VariadicOperandWithAttribute", OperandsWithCommas, "o"),
        ("DynamicIndexList", IndexList, "oaX"),
        ("IndexedOperands", IndexedOperands, "o"),
        ("InitPairs", InitPairs, "oo"),
        ("TwoSegments", TwoSegments, "oax"),
        ("SwitchOpCases", SwitchSuccessors, "sotasota"),
        ("Argument", Argument, "ro"),
        ("Arguments", Arguments, "rA"),
        ("Assignments", Assignments, "orR"),
        ("Labels", Labels, "or"),
        ("TypedArguments", TypedArguments, "r"),
        ("PairedArguments", PairedArguments, "r"),
        ("Replicas", Replicas, "oora"),
        ("WithTerminator", WithTerminator, "r"),
        ("SwitchCases", SwitchRegions, "ar"),
        ("AppliedOp", AppliedOp, "r"),
        ("PayloadOp", PayloadOp, "roO"),
        ("WrappedOp", WrappedOp, "r"),
    ]
};

/// The keywords of [`Directive::Window`], in the order of its arguments.
pub const WINDOW_KEYWORDS: [&str; 5] = ["stride", "pad", "lhs_dilate", "rhs_dilate", "reverse"];

/// The brackets of [`Directive::ConvolutionDimensions`]: what stands before each, and its two letters.
pub const LAYOUTS: [(&str, [&str; 2]); 3] =
    [("", ["b", "f"]), ("x", ["i", "o"]), ("->", ["b", "f"])];

/// What a directive writes. The parser and the printer each have a file for each family.
pub enum Family {
    Types,
    Operands,
    Regions,
    Attributes,
}

impl Directive {
    pub fn family(self) -> Family {
        use Directive::*;
        match self {
            SameTypes | ComplexTypes | SelectTypes | TupleTypes | PairwiseTypes | TypeList
            | ParenthesizedTypes | TypeUnlessIndex | TypedValue | TypeAndInitialValue
            | ShapeOrInitialValue => Family::Types,
            OperandsWithCommas | IndexList | IndexedOperands | InitPairs | TwoSegments
            | SwitchSuccessors => Family::Operands,
            Argument | Arguments | Assignments | Labels | TypedArguments | PairedArguments
            | Replicas | WithTerminator | SwitchRegions | AppliedOp | PayloadOp | WrappedOp => {
                Family::Regions
            }
            _ => Family::Attributes,
        }
    }
}

impl Custom {
    pub(super) fn new(
        name: &str,
        variables: Vec<Variable>,
        texts: Vec<String>,
    ) -> Result<Self, String> {
        let Some(&(_, directive, wanted)) = DIRECTIVES.iter().find(|known| known.0 == name) else {
            return Err(format!("there is no directive `{name}`"));
        };
        let letters = variables.iter().map(|variable| match variable {
            Variable::Operands(_) => 'o',
            Variable::Attribute(_) => 'a',
            Variable::Regions(_) => 'r',
            Variable::Successors(_) => 's',
            Variable::OperandTypes(_) | Variable::ResultTypes(_) => 't',
        });
        let given: String = letters.chain(texts.iter().map(|_| 'x')).collect();
        let rest = wanted
            .chars()
            .try_fold(&*given, |rest, letter| match letter.is_uppercase() {
                true => Some(rest.trim_start_matches(letter.to_ascii_lowercase())),
                false => rest.strip_prefix(letter),
            });
        if rest != Some("") {
            let nouns = wanted.chars().map(|letter| {
                let noun = match letter.to_ascii_lowercase() {
                    'o' => "operands",
                    'a' => "attribute",
                    'r' => "region",
                    's' => "successors",
                    't' => "type(...)",
                    _ => "string",
                };
                format!("{noun}{}", if letter.is_uppercase() { "..." } else { "" })
            });
            return Err(format!(
                "`{name}` takes ({})",
                Vec::from_iter(nouns).join(", ")
            ));
        }
        Ok(Custom {
            directive,
            variables,
            texts,
        })
    }

    /// The position of the group or attribute that the argument at this position names.
    pub fn at(&self, position: usize) -> u8 {
        self.variables[position].position()
    }

    /// Those of an index list. ODS asks for round ones with a C++ name that ends in `Paren`.
    pub fn brackets(&self) -> [&'static str; 2] {
        match self.texts.iter().any(|text| text.ends_with("Paren")) {
            true => ["(", ")"],
            false => ["[", "]"],
        }
    }

    /// The element type of a list of extents: `index`, unless a string such as "i64" names an integer.
    pub fn extent_type(&self) -> crate::Type {
        let width = self
            .texts
            .first()
            .and_then(|text| text.strip_prefix('i')?.parse().ok());
        width
            .filter(|bits| (1..=64).contains(bits))
            .map_or(crate::Type::index(), crate::Type::integer)
    }

    /// The spelling of a stripped attribute before and after what is left, and the bracket that opens that.
    pub fn stripped(&self) -> (&str, u8, &str) {
        let text = |position: usize| self.texts.get(position).map_or("", String::as_str);
        (text(0), text(1).bytes().next().unwrap_or(b'<'), text(2))
    }

    /// Whether the argument is spelled by the directive, and not only consulted.
    pub fn spells(&self, position: usize) -> bool {
        use Directive::*;
        match (self.directive, self.variables[position]) {
            (Argument | Arguments | TypedArguments | PairedArguments, _) => false,
            (Assignments | Labels | Replicas, variable) => {
                matches!(variable, Variable::Operands(_))
            }
            (PayloadOp, _) => position == 0,
            _ => true,
        }
    }

    /// Whether it spells the types of all operands and results, whichever it names.
    pub(super) fn spells_all_types(&self) -> bool {
        use Directive::*;
        matches!(
            self.directive,
            SameTypes | ComplexTypes | SelectTypes | TupleTypes | PairwiseTypes
        )
    }
}
