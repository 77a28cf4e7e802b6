// A dialect with each thing that an import translates, and some C++ that it cannot.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Toy : Dialect { let name = "toy"; }

def Edge : I32EnumAttr<"Edge", "How a window ends", [I32EnumAttrCase<"Zero", 0, "zero">, I32EnumAttrCase<"Wrap", 1, "wrap">]>;

def Hints : I32BitEnumAttr<"Hints", "What is known of the data", [
  I32BitEnumAttrCaseNone<"none">, I32BitEnumAttrCaseBit<"small", 0>, I32BitEnumAttrCaseBit<"warm", 1>
]> {
  let separator = ", ";
  let genSpecializedAttr = 0;
}

def HintsAttr : EnumAttr<Toy, Hints, "hints"> { let assemblyFormat = "`<` $value `>`"; }

def Queue : TypeDef<Toy, "Queue"> {
  let mnemonic = "queue";
  let summary = "A queue of bounded length";
  let parameters = (ins "unsigned":$length, "Type":$item);
  let assemblyFormat = "`<` $length `of` $item `>`";
}

def Shift : Op<Toy, "shift", [Pure, AllTypesMatch<["input", "result"]>]> {
  let summary = "Moves the elements along";
  let arguments = (ins
    TensorOf<[F32, F16]>:$input,
    DefaultValuedAttr<ConfinedAttr<I64Attr, [IntNonNegative]>, "1">:$by,
    Edge:$edge,
    OptionalAttr<HintsAttr>:$hints
  );
  let results = (outs AnyTensor:$result);
  let assemblyFormat = "$edge $input (`by` $by^)? (`hints` $hints^)? attr-dict `:` type($input)";
}

def Pick : Op<Toy, "pick", [Pure,
    TypesMatchWith<"gives an element", "input", "result", "::llvm::cast<ShapedType>($_self).getElementType()">]> {
  let arguments = (ins AnyTensor:$input, Variadic<Index>:$indices);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$input `[` $indices `]` attr-dict `:` type($input)";
}

def Push : Op<Toy, "push", [AttrSizedOperandSegments]> {
  let arguments = (ins Queue:$queue, Variadic<F32>:$items, Optional<I1>:$guard);
  let assemblyFormat = "$queue `(` $items `)` (`if` $guard^)? attr-dict `:` qualified(type($queue))";
}

def Odd : Op<Toy, "odd", [Pure]> {
  let arguments = (ins Type<CPred<"isOdd($_self)">, "an odd type">:$input);
  let results = (outs I1:$result);
  let assemblyFormat = "custom<OddSyntax>($input, type($input)) attr-dict";
}
