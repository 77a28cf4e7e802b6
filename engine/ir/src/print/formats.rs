//! Writes an op by the first of its formats that loses nothing.

use super::Printer;
use super::attributes::{write_attribute, write_dictionary};
use super::buffer::Buffer;
use super::form::{Form, Hidden, require, types};
use super::keywords::write_keyword_form;
use super::ops::{Entries, entries};
use super::records::write_spelled;
use super::types::{write_signature, write_type};
use crate::assembly::{Arity, Custom, Family, Group, OpSyntax, Piece, Variable, bit};
use crate::{Op, Symbol, Value, symbol};

impl Printer<'_> {
    /// Returns what the form hides. A dry run decides on the same format, but writes no ops of a region.
    pub(super) fn any_format(
        &mut self,
        op: &Op,
        syntax: &OpSyntax,
        is_dry: bool,
    ) -> Option<Hidden> {
        let start = self.out.len();
        syntax
            .formats
            .iter()
            .enumerate()
            .find_map(|(position, format)| {
                require(!format.has_condition || self.dialects.admits(op, position))?;
                let mut form = Form::new(op, syntax, format, is_dry || format.shows_regions)?;
                self.implies_the_rest(&mut form, position)?;
                let fits = self.pieces(&mut form, &format.pieces).is_some() && form.is_complete();
                if !fits || form.is_dry {
                    self.out.truncate(start);
                }
                if fits && form.is_dry && !is_dry {
                    self.pieces(&mut Form::new(op, syntax, format, false)?, &format.pieces)
                        .expect("the dry run fitted");
                }
                fits.then_some(form.hidden)
            })
    }

    /// Whether a reader would work out just what the format leaves unsaid.
    fn implies_the_rest(&self, form: &mut Form, position: usize) -> Option<()> {
        let (op, format, signature) = (form.op, form.format, &form.syntax.signature);
        let is_unsaid = |groups: &[Group], spelled: u64| {
            (0..)
                .zip(groups)
                .any(|(at, group)| group.is_implied && spelled & bit(at) == 0)
        };
        if is_unsaid(&signature.results, format.results) {
            let stated =
                |at| (format.results & bit(at) != 0).then(|| types(form.results(at)).collect());
            let stated = Vec::from_iter((0..signature.results.len() as u8).map(stated));
            require(types(&op.results).eq(self.dialects.implied_results(op, &stated)?))?;
        }
        if is_unsaid(&signature.regions, format.regions) {
            require(self.dialects.has_implied_regions(op))?;
            form.hidden.regions = u64::MAX;
        }
        if !format.implied.is_empty() {
            let implied = self.dialects.implied_attributes(op, position)?;
            require(
                format
                    .implied
                    .iter()
                    .all(|&name| op.attribute(name) == implied.get(name)),
            )?;
        }
        require(
            format.has_dictionary
                || unspelled(form, |name| !goes_into_properties(form, name)).is_empty(),
        )
    }

    fn pieces(&mut self, form: &mut Form, pieces: &[Piece]) -> Option<()> {
        for piece in pieces {
            match piece {
                Piece::Space => self.out.push(' '),
                Piece::Newline => self.new_line(),
                Piece::Token(token) => self.out.push_str(token),
                &Piece::Variable(variable, is_qualified) => {
                    self.variable(form, variable, is_qualified)?
                }
                &Piece::Flag(at) => _ = form.take_attribute(at)?,
                Piece::Dictionary(prefix) => {
                    let others = unspelled(form, |name| !goes_into_properties(form, name));
                    if !others.is_empty() {
                        write_dictionary(self.out.put(prefix), others);
                    }
                }
                Piece::Properties => {
                    let own = unspelled(form, |name| goes_into_properties(form, name));
                    if !own.is_empty() {
                        write_dictionary(self.out.put(" <"), own);
                        self.out.push('>');
                    }
                }
                Piece::Functional(sides) => {
                    let [inputs, results] = sides.map(|side| types(form.take_typed(side)));
                    write_signature(&mut self.out, inputs, results);
                }
                Piece::Custom(custom) => self.directive(form, custom)?,
                Piece::Optional(then, anchor, otherwise) => {
                    let taken = if is_present(form, &then[*anchor]) {
                        then
                    } else {
                        otherwise
                    };
                    self.pieces(form, taken)?;
                }
                Piece::Clauses(clauses) => {
                    for clause in clauses {
                        if clause.iter().any(|piece| is_present(form, piece)) {
                            self.pieces(form, clause)?;
                        }
                    }
                }
                Piece::Struct(_) => unreachable!("only a record's format has a `struct`"),
            }
        }
        Some(())
    }

    fn variable(&mut self, form: &mut Form, variable: Variable, is_qualified: bool) -> Option<()> {
        let signature = &form.syntax.signature;
        match variable {
            Variable::Operands(group) => self
                .names
                .write_all(&mut self.out, form.take_operands(group)),
            Variable::Attribute(at) if is_qualified => {
                write_attribute(&mut self.out, form.take_attribute(at)?)
            }
            Variable::Attribute(at) => write_spelled(
                &mut self.out,
                &form.field(at).spelling,
                form.take_attribute(at)?,
            )?,
            Variable::Regions(group) => {
                for (count, position) in form.take_regions(group).enumerate() {
                    self.out.put(if count > 0 { ", " } else { "" });
                    self.region_of(
                        form,
                        group,
                        position,
                        form.syntax.traits.implies_terminators,
                    )?;
                }
            }
            Variable::Successors(group) => {
                _ = self.out.list(form.take_successors(group), |out, &block| {
                    _ = out.put("^bb").integer(block)
                })
            }
            Variable::OperandTypes(group) | Variable::ResultTypes(group) => {
                let groups = if variable == Variable::OperandTypes(group) {
                    &signature.operands
                } else {
                    &signature.results
                };
                let (values, declared) =
                    (form.take_typed(variable), groups.get(usize::from(group)));
                // MLIR's parser wants a type there, unless the group is optional.
                require(
                    !values.is_empty() || declared.is_some_and(|own| own.arity == Arity::Optional),
                )?;
                let name = declared
                    .filter(|own| own.arity != Arity::Many && !is_qualified)
                    .and_then(|own| own.type_name.as_deref());
                self.stripped_types(values, name);
            }
        }
        Some(())
    }

    /// A type that can only be a `!dialect.name<...>` goes without that name.
    fn stripped_types(&mut self, values: &[Value], name: Option<&str>) {
        self.out.list(types(values), |out, ty| {
            match name.and_then(|name| ty.spelling().strip_prefix(name)) {
                Some(body) if body.starts_with('<') => out.push_str(body),
                _ => write_type(out, ty),
            }
        });
    }

    fn directive(&mut self, form: &mut Form, custom: &Custom) -> Option<()> {
        match custom.directive.family() {
            Family::Types => self.type_form(form, custom),
            Family::Operands => self.operand_list(form, custom),
            Family::Regions => self.region_form(form, custom),
            Family::Attributes => {
                let fields = custom.variables.iter().map(|one| {
                    (
                        form.field(one.position()),
                        form.take_attribute(one.position()),
                    )
                });
                write_keyword_form(
                    &mut self.out,
                    custom,
                    &smallvec::SmallVec::<[_; 5]>::from_iter(fields),
                )
            }
        }
    }
}

/// Whether an optional group with this anchor is there.
fn is_present(form: &Form, anchor: &Piece) -> bool {
    match anchor {
        &Piece::Variable(variable, _) => form.has(variable),
        &Piece::Flag(at) => form.has(Variable::Attribute(at)),
        Piece::Functional(sides) => sides.iter().any(|&side| form.has(side)),
        Piece::Custom(custom) => {
            let mut spelled =
                (0..custom.variables.len()).filter(|&position| custom.spells(position));
            spelled.any(|position| form.has(custom.variables[position]))
        }
        Piece::Optional(then, anchor, _) => is_present(form, &then[*anchor]),
        Piece::Dictionary(_) => !unspelled(form, |_| true).is_empty(),
        _ => false,
    }
}

fn goes_into_properties(form: &Form, name: Symbol) -> bool {
    form.format.has_properties && form.syntax.inherent.contains(&name)
}

/// The wanted attributes that no piece spells, and that say more than their default.
fn unspelled<'o>(form: &Form<'o>, is_wanted: impl Fn(Symbol) -> bool) -> Entries<'o> {
    let fields = &form.syntax.signature.attributes;
    let is_idle = |name| {
        fields
            .iter()
            .any(|field| field.name == name && !form.states(field))
    };
    // Groups of operands that are written apart show their own lengths.
    let shows_groups = form.syntax.traits.is_segmented && form.format.operands != u64::MAX;
    let is_shown = |name| {
        form.format.spelled.contains(&name)
            || shows_groups && name == symbol!("operandSegmentSizes")
    };
    entries(form.op, |name| {
        !is_shown(name) && is_wanted(name) && !is_idle(name)
    })
}
