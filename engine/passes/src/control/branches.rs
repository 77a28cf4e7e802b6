//! A branch that is always taken replaces its op, and results that need no branch are dropped.

use satura_ir::{Elements, Op, TypeKind};

use super::{Control, Rebuilt, have_same_types, only, yielded};

impl Control<'_, '_> {
    pub(super) fn simplify_branch(&self, mut op: Op, rebuilt: &mut Rebuilt) {
        let fits = |block| have_same_types(yielded(block), &op.results);
        if op.operands.len() != 1
            || !op
                .blocks()
                .all(|block| block.arguments.is_empty() && fits(block))
        {
            return rebuilt.ops.push(op);
        }
        let taken = match op.regions.len() {
            1 => Some(0),
            count => self
                .constant(op.operands[0])
                .and_then(|choice| taken(choice, count)),
        };
        if let Some(taken) = taken {
            return rebuilt.splice(&mut op.regions[taken].blocks[0], &op.results);
        }

        let mut is_kept = Vec::new();
        for (position, result) in op.results.iter().enumerate() {
            // A value that several regions yield is defined in none of them.
            let value = yielded(&op.regions[0].blocks[0])[position];
            let is_same = op.blocks().all(|block| yielded(block)[position] == value);
            if is_same {
                rebuilt.replace(&[*result], &[value]);
            }
            is_kept.push(!result.ty.is_tensor() || !is_same && rebuilt.used.contains(&result.id));
        }
        // With no result left, the op stays only for its effects, and XLA wants one.
        if is_kept.contains(&false) && is_kept.contains(&true) {
            op.results = only(&op.results, &is_kept);
            for block in op.blocks_mut() {
                let terminator = block
                    .ops
                    .last_mut()
                    .expect("a block ends with a terminator");
                terminator.operands = only(&terminator.operands, &is_kept);
                self.effects.remove_dead_ops(block);
            }
        }
        rebuilt.ops.push(op);
    }
}

/// True takes the first region, and a number the one at that position. All else takes the last.
fn taken(choice: &Elements, count: usize) -> Option<usize> {
    let word = choice.words().next()?;
    match choice.ty().element().kind() {
        TypeKind::Integer { width: 1, .. } => Some(if word == 1 { 0 } else { count - 1 }),
        // A negative number's bits are past any count of regions.
        TypeKind::Integer { width: 32.., .. } => Some(word.min(count as u64 - 1) as usize),
        _ => None,
    }
}
