//! Shardy's attributes, which satura holds by their spelling.

use satura_ir::Attribute;

use super::{Cursor, Decoder, Read, listed};

impl Decoder<'_> {
    pub(super) fn shardy_attribute(
        &mut self,
        code: u64,
        input: &mut Cursor,
    ) -> Read<Option<Attribute>> {
        let (mnemonic, body) = match code {
            0 => ("manual_axes", format!("{{{}}}", self.bodies(input)?)),
            1 => (
                "mesh_axis",
                format!("{}={}", self.quoted(input)?, input.signed()?),
            ),
            2 => {
                let (axes, ids) = (self.bodies(input)?, self.integers(input)?);
                let ids = unless_empty(", device_ids=[", &listed(ids), "]");
                ("mesh", format!("<[{axes}]{ids}>"))
            }
            3 => (
                "sub_axis_info",
                format!("({}){}", input.signed()?, input.signed()?),
            ),
            4 => {
                let (name, part) = (self.quoted(input)?, self.optional_attribute(input)?);
                let part = part.as_ref().map(body).unwrap_or_default();
                ("axis_ref", name + &unless_empty(":", &part, ""))
            }
            5 => ("dimension_sharding", self.dimension_sharding(input)?),
            6 | 15 | 17 => ("sharding", self.sharding(code, input)?),
            7 | 16 => ("sharding_per_value", format!("<[{}]>", self.bodies(input)?)),
            8 => ("dim_mapping", self.factors(input)?.concat()),
            9 => ("tensor_mapping", format!("[{}]", self.bodies(input)?)),
            10 => ("op_sharding_rule", self.sharding_rule(input)?),
            11 => ("axis_ref_list", format!("{{{}}}", self.bodies(input)?)),
            12 => (
                "list_of_axis_ref_lists",
                format!("[{}]", self.bodies(input)?),
            ),
            13 => {
                let (axes, from, to) = (self.bodies(input)?, input.signed()?, input.signed()?);
                ("all_to_all_param", format!("{{{axes}}}: {from}->{to}"))
            }
            14 => (
                "all_to_all_param_list",
                format!("[{}]", self.bodies(input)?),
            ),
            _ => return Ok(None),
        };
        let spelling = match body.chars().next() {
            Some('<') => format!("#sdy.{mnemonic}{body}"),
            Some('a'..='z') => format!("#sdy<{mnemonic} {body}>"),
            _ => format!("#sdy<{mnemonic}{body}>"),
        };
        Ok(Some(Attribute::opaque(spelling, None)))
    }

    fn dimension_sharding(&mut self, input: &mut Cursor) -> Read<String> {
        let (mut axes, is_closed) = (self.bodies(input)?, input.byte()? != 0);
        if !is_closed {
            axes = unless_empty("", &axes, ", ") + "?";
        }
        Ok(match input.flagged()? {
            (priority, true) => format!("{{{axes}}}p{priority}"),
            (_, false) => format!("{{{axes}}}"),
        })
    }

    /// Code 15 added the unreduced axes, and 17 the op that reduces them.
    fn sharding(&mut self, code: u64, input: &mut Cursor) -> Read<String> {
        let mesh = self.attribute(input)?.to_string();
        let mesh = mesh.strip_prefix("#sdy.").unwrap_or(&mesh);
        let dimensions = self.bodies(input)?;
        let replicated = unless_empty(", replicated={", &self.bodies(input)?, "}");
        let unreduced = if code >= 15 {
            self.bodies(input)?
        } else {
            String::new()
        };
        let op = if code >= 17 {
            input.signed()? as u64
        } else {
            0
        };
        let op = input.pick(&["", "max", "min"], op, "reduction")?;
        let unreduced = unless_empty(&format!(", unreduced={op}{{"), &unreduced, "}");
        Ok(format!("<{mesh}, [{dimensions}]{replicated}{unreduced}>"))
    }

    fn sharding_rule(&mut self, input: &mut Cursor) -> Read<String> {
        let sizes = (0..).zip(self.integers(input)?);
        let sizes = listed(sizes.map(|(index, size)| format!("{}={size}", factor(index))));
        let mut rule = format!("<({})->({})", self.bodies(input)?, self.bodies(input)?);
        rule += &unless_empty(" {", &sizes, "}");
        for kind in [
            "reduction",
            "need_replication",
            "permutation",
            "blocked_propagation",
        ] {
            rule += &unless_empty(&format!(" {kind}={{"), &listed(self.factors(input)?), "}");
        }
        Ok(rule + if input.byte()? == 0 { ">" } else { ", custom>" })
    }

    fn factors(&mut self, input: &mut Cursor) -> Read<Vec<String>> {
        Ok(self.integers(input)?.into_iter().map(factor).collect())
    }

    fn quoted(&mut self, input: &mut Cursor) -> Read<String> {
        Ok(Attribute::String(self.string(input)?.into()).to_string())
    }

    fn bodies(&mut self, input: &mut Cursor) -> Read<String> {
        Ok(listed(self.attributes(input)?.iter().map(body)))
    }
}

/// An attribute as it is spelled inside another, without its name.
fn body(attribute: &Attribute) -> String {
    let spelling = attribute.to_string();
    let named = match spelling.strip_prefix("#sdy<") {
        Some(wrapped) => wrapped.strip_suffix('>'),
        None => spelling.strip_prefix("#sdy."),
    };
    let is_in_name = |c: char| c == '_' || c.is_ascii_lowercase();
    named
        .map_or(&*spelling, |named| {
            named.trim_start_matches(is_in_name).trim_start()
        })
        .into()
}

/// `i` to `z`, and then `z_1` on.
fn factor(index: i64) -> String {
    match index {
        0..=17 => char::from(b'i' + index as u8).into(),
        _ => format!("z_{}", index.wrapping_sub(17)),
    }
}

fn unless_empty(before: &str, text: &str, after: &str) -> String {
    match text {
        "" => String::new(),
        _ => [before, text, after].concat(),
    }
}
