//! The elementwise functions, and the names that ops give them.

use std::cmp::Ordering;

use crate::element::Format;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Function {
    Unary(Unary),
    Binary(Binary),
    Compare(Direction, CompareType),
    Convert,
    Select,
    Clamp,
    ReducePrecision { exponent: u32, mantissa: u32 },
}

/// How a comparison reads its operands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CompareType {
    /// As their type says.
    Natural,
    TotalOrder,
    /// The bits of an integer, whatever sign its type has.
    Integer {
        is_signed: bool,
    },
}

macro_rules! named {
    ($name:ident { $($case:ident = $text:literal,)* }) => {
        #[derive(Clone, Copy, PartialEq)]
        pub(crate) enum $name {
            $($case,)*
        }

        impl $name {
            pub fn named(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$case),)*
                    _ => None,
                }
            }
        }
    };
}

named!(Unary {
    Abs = "abs",
    Acos = "acos",
    Acosh = "acosh",
    Asin = "asin",
    AsinAcosKernel = "_asin_acos_kernel",
    Asinh = "asinh",
    Atan = "atan",
    Atanh = "atanh",
    BesselI1e = "bessel_i1e",
    Cbrt = "cbrt",
    Ceil = "ceil",
    Conjugate = "conj",
    Cosh = "cosh",
    Cosine = "cosine",
    CountLeadingZeros = "count_leading_zeros",
    Digamma = "digamma",
    Erf = "erf",
    ErfInverse = "erf_inv",
    Erfc = "erfc",
    Exp2 = "exp2",
    Exponential = "exponential",
    ExponentialMinusOne = "exponential_minus_one",
    Floor = "floor",
    Imaginary = "imag",
    IsFinite = "is_finite",
    IsInfinite = "is_inf",
    IsNegativeInfinity = "is_neg_inf",
    IsPositiveInfinity = "is_pos_inf",
    Lgamma = "lgamma",
    Log = "log",
    Log2 = "log2",
    LogPlusOne = "log_plus_one",
    Logistic = "logistic",
    Negate = "negate",
    Not = "not",
    PopulationCount = "popcnt",
    Real = "real",
    RoundAwayFromZero = "round_nearest_afz",
    RoundToEven = "round_nearest_even",
    Rsqrt = "rsqrt",
    Sign = "sign",
    Sine = "sine",
    Sinh = "sinh",
    Sqrt = "sqrt",
    Square = "square",
    Tan = "tan",
    Tanh = "tanh",
});

named!(Binary {
    Add = "add",
    And = "and",
    Atan2 = "atan2",
    Complex = "complex",
    Divide = "divide",
    Maximum = "maximum",
    Minimum = "minimum",
    Multiply = "multiply",
    MultiplyHigh = "mulhi",
    NextAfter = "next_after",
    Or = "or",
    Polygamma = "polygamma",
    Power = "power",
    Remainder = "remainder",
    ShiftLeft = "shift_left",
    ShiftRightArithmetic = "shift_right_arithmetic",
    ShiftRightLogical = "shift_right_logical",
    Subtract = "subtract",
    Xor = "xor",
    Zeta = "zeta",
});

named!(Direction {
    Equal = "EQ",
    NotEqual = "NE",
    GreaterOrEqual = "GE",
    Greater = "GT",
    LessOrEqual = "LE",
    Less = "LT",
});

impl Function {
    pub fn arity(self) -> usize {
        match self {
            Function::Unary(_) | Function::Convert | Function::ReducePrecision { .. } => 1,
            Function::Binary(_) | Function::Compare(..) => 2,
            Function::Select | Function::Clamp => 3,
        }
    }

    /// The format of the result, unless any will do.
    pub fn output(self, input: Format) -> Option<Format> {
        use Unary::*;
        Some(match (self, input) {
            (Function::Convert, _) => return None,
            (Function::Compare(..), _) => Format::Bool,
            (Function::Unary(IsFinite | IsInfinite), _) => Format::Bool,
            (Function::Unary(IsNegativeInfinity | IsPositiveInfinity), _) => Format::Bool,
            (Function::Unary(Abs | Real | Imaginary), Format::Complex(kind)) => Format::Float(kind),
            (Function::Binary(Binary::Complex), Format::Float(kind)) => Format::Complex(kind),
            _ => input,
        })
    }
}

impl Binary {
    pub fn commutes(self) -> bool {
        use Binary::*;
        matches!(self, Add | Multiply | Maximum | Minimum | And | Or | Xor)
    }
}

impl Direction {
    pub fn holds(self, order: Option<Ordering>) -> bool {
        match self {
            Direction::Equal => order.is_some_and(Ordering::is_eq),
            Direction::NotEqual => order.is_none_or(Ordering::is_ne),
            Direction::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
            Direction::Greater => order.is_some_and(Ordering::is_gt),
            Direction::LessOrEqual => order.is_some_and(Ordering::is_le),
            Direction::Less => order.is_some_and(Ordering::is_lt),
        }
    }
}
