//! A stack whose copies share their items, since the lowering forks its state at every choice.

use std::rc::Rc;

pub(super) struct Stack<T>(Option<Rc<(T, Stack<T>)>>);

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Stack(None)
    }
}

impl<T> Clone for Stack<T> {
    fn clone(&self) -> Self {
        Stack(self.0.clone())
    }
}

impl<T: Clone> Stack<T> {
    pub fn push(&mut self, item: T) {
        self.0 = Some(Rc::new((item, Stack(self.0.take()))));
    }

    pub fn pop(&mut self) -> Option<T> {
        let (item, rest) = Rc::unwrap_or_clone(self.0.take()?);
        *self = rest;
        Some(item)
    }

    /// From the top down.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        std::iter::successors(self.0.as_deref(), |link| link.1.0.as_deref()).map(|link| &link.0)
    }

    /// In the order in which the items were pushed.
    pub fn to_vec(&self) -> Vec<T> {
        let mut items: Vec<_> = self.iter().cloned().collect();
        items.reverse();
        items
    }
}
