//! The primitives on constant tensors. What `constant($x)` gives is the node `$x` itself.

use satura_ir::Type;
use satura_ops::Value;

use super::Val;
use crate::graph::{Definition, NodeId, Shaped};
use crate::stop::{Step, unsupported};
use crate::terms::{
    ELEMENT_NAMES, FloatOp, Format, Op, Role, Scalar, Sort, Term, Width, ZERO, types,
};
use crate::walker::Walker;

/// No path lists more elements of a constant.
const MAX_LISTED: i128 = 256;

/// The primitives that make a constant of the type in their last argument.
const MAKERS: [&str; 7] = [
    "splat",
    "dense",
    "dense_integers",
    "reshaped",
    "converted",
    "lowest",
    "highest",
];

impl Walker<'_> {
    pub fn on_constants(&mut self, name: &str, arguments: &[Val]) -> Step<Option<Val>> {
        let ty = arguments.last().and_then(|last| self.as_type(last));
        let is_foreign = ty.as_ref().is_some_and(|ty| {
            self.terms.as_number(ty.element) >= Some(ELEMENT_NAMES.len() as i128)
        });
        if is_foreign && MAKERS.contains(&name) {
            return unsupported("a constant of another element type");
        }
        let made = match (name, arguments, ty) {
            ("is_splat", &[Val::Elements(id)], _) => {
                return Ok(Some(Val::truth(self.splat_of(id)?.is_some())));
            }
            ("number", &[Val::Elements(id)], _) => {
                return Ok(Some(self.number_of(id)?.map(Val::Float).into()));
            }
            ("numbers" | "integers", &[Val::Elements(id)], _) => {
                return self.listed(id, name == "integers").map(Some);
            }
            ("lowest" | "highest", _, Some(ty)) => {
                let end = self.terms.apply(
                    if name == "lowest" {
                        "@lowest"
                    } else {
                        "@highest"
                    },
                    ty.element,
                    &[],
                );
                Some((ty, Definition::Splat(end)))
            }
            ("splat", &[Val::Float(number), _], Some(ty)) => self
                .stored(number, ty.element)?
                .map(|element| (ty, Definition::Splat(element))),
            ("dense" | "dense_integers", [Val::List(items), _], Some(ty)) => {
                self.dense(items, ty)?
            }
            ("reshaped", &[Val::Elements(id), _], Some(ty)) => self.reshaped(id, ty)?,
            ("converted", &[Val::Elements(id), _], Some(ty)) => {
                let (own, Some(number)) = (self.type_of(id), self.splat_of(id)?) else {
                    return Ok(None);
                };
                self.converted_constant(number, own.element, ty.element)?
                    .map(|element| (own.with_element(ty.element), Definition::Splat(element)))
            }
            _ if MAKERS.contains(&name) && !arguments.iter().all(Val::is_known) => None,
            _ => return Ok(None),
        };
        Ok(Some(
            made.map(|(ty, definition)| Val::Elements(self.add_node(ty, Some(definition))))
                .into(),
        ))
    }

    /// The one element of a constant, on the paths on which it is a splat.
    pub fn splat_of(&mut self, id: NodeId) -> Step<Option<Term>> {
        let node = self.node(id);
        let is_one = node.ty.sizes().is_empty();
        for definition in &node.definitions {
            if let Definition::Splat(element) = definition {
                return Ok(Some(*element));
            }
        }
        if node.is_splat == Some(false) || !is_one && !self.either()? {
            self.node_mut(id).is_splat = Some(false);
            return Ok(None);
        }
        let holder = self.add_node(Shaped::tensor([], self.type_of(id).element), None);
        let element = self
            .terms
            .unknown(Op::Read(holder.0), self.type_of(id).element, &[]);
        self.node_mut(id)
            .definitions
            .push(Definition::Splat(element));
        Ok(Some(element))
    }

    fn number_of(&mut self, id: NodeId) -> Step<Option<Term>> {
        let (ty, Some(element)) = (self.type_of(id).element, self.splat_of(id)?) else {
            return Ok(None);
        };
        // An integer that no `f64` holds has no number, and nor has a tensor without elements.
        let has_number = match self.node(id).has_number {
            Some(known) => known,
            None => self.either()?,
        };
        self.node_mut(id).has_number = Some(has_number);
        Ok(has_number.then(|| self.terms.ask("@number", types::F64, ty, &[element])))
    }

    /// An element as an item of `numbers` or of `integers`. `None` if the whole list is unknown.
    pub fn as_item(&mut self, element: Term, ty: Term, is_integer: bool) -> Step<Option<Val>> {
        let is_float = self.terms.among(ty, types::FLOATS);
        Ok(match is_integer {
            true if self.branch(is_float)? => None,
            true => Some(Val::Int(self.terms.ask(
                "@integer",
                types::I64,
                ty,
                &[element],
            ))),
            false => Some(Val::Float(self.terms.ask(
                "@number",
                types::F64,
                ty,
                &[element],
            ))),
        })
    }

    fn listed(&mut self, id: NodeId, is_integer: bool) -> Step<Val> {
        let ty = self.type_of(id);
        if let [Definition::Sample(element)] = self.node(id).definitions[..] {
            return Ok(self
                .as_item(element, ty.element, is_integer)?
                .map(|item| Val::Each(item.into()))
                .into());
        }
        let sizes: Vec<_> = ty
            .sizes()
            .iter()
            .map(|&size| self.concrete(size))
            .collect::<Step<_>>()?;
        if sizes.iter().product::<i128>() > MAX_LISTED {
            return unsupported("listing so many elements");
        }
        let mut items = Vec::new();
        for index in self.all_indices(&sizes) {
            let element = self.element(id, &index)?;
            let Some(item) = self.as_item(element, ty.element, is_integer)? else {
                return Ok(Val::Unknown);
            };
            if let Val::Int(whole) = item {
                // Only a `ui64` can be too large for the language's integers.
                let is_widest = self.terms.among(ty.element, 1 << (types::I64 + 1));
                if self.branch(is_widest)? {
                    let fits = self.terms.lies_in(whole, Width::signed(64).range());
                    if !self.branch(fits)? {
                        return Ok(Val::Unknown);
                    }
                }
            }
            items.push(item);
        }
        Ok(Val::list(items))
    }

    /// A float as an element, on the paths on which the type can take it.
    fn stored(&mut self, number: Term, ty: Term) -> Step<Option<Term>> {
        let number = self.resolve(number);
        let fits = match self.terms.as_float(number) {
            Some(known) => {
                let splat = self
                    .program
                    .functions
                    .iter()
                    .position(|own| own.name == "splat" && own.body.is_none());
                let takes = |element: Type| {
                    let arguments = [Value::float(known), Type::tensor([], element).into()];
                    let made = splat.and_then(|at| {
                        self.library
                            .call_primitive(satura_dsl::program::FunctionId(at as u32), &arguments)
                    });
                    matches!(made, Some(Ok(Value::Elements(_))))
                };
                let cases = (0..ELEMENT_NAMES.len())
                    .filter(|&at| takes(self.element_types[at]))
                    .map(|at| 1 << at)
                    .sum();
                self.terms.among(ty, cases)
            }
            None => {
                let is_float = self.terms.among(ty, types::FLOATS);
                if self.branch(is_float)? {
                    return Ok(Some(self.terms.element_of(number, ty)));
                }
                self.fix_types_in(number)?;
                let (number, position) = (self.resolve(number), self.concrete(ty)?);
                let ty = self.terms.int(position);
                let Some(whole) = self.terms.whole(number) else {
                    return self.stored_fraction(number, ty);
                };
                self.fits(whole, ty)
            }
        };
        Ok(self
            .branch(fits)?
            .then(|| self.terms.element_of(number, ty)))
    }

    fn fits(&mut self, whole: Term, ty: Term) -> Term {
        match self.terms.scalar(ty) {
            Some(Scalar::Integer(width)) => self.terms.lies_in(whole, width.range()),
            _ => self.terms.lies_in(whole, (0, 1)),
        }
    }

    /// The same for an integer type, and a float that need not be whole.
    fn stored_fraction(&mut self, number: Term, ty: Term) -> Step<Option<Term>> {
        let whole = self.fresh(Role::Other, Sort::Int);
        let rounded =
            self.terms
                .float_op(FloatOp::FromInteger, &[whole], Sort::Float(Format::DOUBLE));
        let parts = [
            self.terms.holds(FloatOp::Equal, &[rounded, number]),
            self.fits(whole, ty),
        ];
        if !self.either()? {
            return Ok(None);
        }
        parts.into_iter().try_for_each(|part| self.assume(part))?;
        let exact = self.terms.exact(whole);
        Ok(Some(self.terms.element_of(exact, ty)))
    }

    fn dense(&mut self, items: &[Val], ty: Shaped) -> Step<Option<(Shaped, Definition)>> {
        let (size, count) = (self.size_of(&ty), self.terms.int(items.len() as i128));
        let has_count = self.terms.same(size, count);
        if !self.branch(has_count)? {
            return Ok(None);
        }
        let mut elements = Vec::new();
        for item in items {
            let number = match *item {
                Val::Int(whole) => self.terms.exact(whole),
                Val::Float(number) => number,
                _ => return Ok(None),
            };
            self.tally.counts |= !self.terms.is_literal(number);
            let Some(element) = self.stored(number, ty.element)? else {
                return Ok(None);
            };
            elements.push(element);
        }
        Ok(Some((
            ty,
            match elements[..] {
                [only] => Definition::Splat(only),
                _ => Definition::Listed(elements.into()),
            },
        )))
    }

    fn reshaped(&mut self, id: NodeId, ty: Shaped) -> Step<Option<(Shaped, Definition)>> {
        let own = self.type_of(id);
        let has_same_element = self.terms.same(own.element, ty.element);
        if !self.branch(has_same_element)? {
            return Ok(None);
        } else if let Some(element) = self.splat_of(id)? {
            return Ok(Some((ty, Definition::Splat(element))));
        }
        let (size, old) = (self.size_of(&ty), self.size_of(&own));
        for (other, definition) in [
            (old, Definition::Reshaped(id)),
            (ZERO, Definition::Listed([].into())),
        ] {
            let fits = self.terms.same(size, other);
            if self.branch(fits)? {
                return Ok(Some((ty, definition)));
            }
        }
        Ok(None)
    }

    /// The primitive knows a conversion where the op defines it, or perhaps less often.
    fn converted_constant(&mut self, element: Term, from: Term, to: Term) -> Step<Option<Term>> {
        let (value, is_defined) = self.conversion(element, from, to);
        if !self.either()? {
            return Ok(None);
        }
        self.assume(is_defined).map(|()| Some(value))
    }

    pub fn equal_constants(&mut self, a: NodeId, b: NodeId) -> Step<Term> {
        let (own, other) = (self.type_of(a), self.type_of(b));
        let has_same_type = self.same_type(&own, &other);
        if self.find(a) == self.find(b) || !self.branch(has_same_type)? {
            return Ok(self.resolve(has_same_type));
        }
        let size = self.size_of(&own);
        Ok(match (self.splat_of(a)?, self.splat_of(b)?) {
            // Two NaNs may differ in their bits.
            (Some(own_element), Some(other_element)) => {
                let is_nan = self
                    .terms
                    .ask("@is_nan", types::I1, own.element, &[own_element]);
                let have_same_bits = self.fresh(Role::Other, Sort::Bool);
                let parts = [
                    self.terms.same(own_element, other_element),
                    self.terms.implies(is_nan, have_same_bits),
                ];
                self.terms.all(parts)
            }
            (Some(_), None) | (None, Some(_)) => self.terms.is_zero(size),
            (None, None) => {
                let are_equal = self.either()?;
                if are_equal {
                    self.node_mut(if a.0 > b.0 { a } else { b })
                        .definitions
                        .push(Definition::Reshaped(if a.0 > b.0 { b } else { a }));
                }
                self.terms.truth(are_equal)
            }
        })
    }
}
