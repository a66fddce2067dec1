//! Reads `!tbaa`: which family of types an access belongs to.
//!
//! The types form a tree. Its root names the language, `char` comes below that, and each child of
//! `char` heads a family. Two accesses of different families never touch the same byte.

use hashbrown::HashMap;

use super::lexer::node_number;
use crate::mir::TypeFamily;

/// No front end nests its scalar types so deep, so a longer way to the root is a circle.
const DEEPEST: usize = 64;

#[derive(Default)]
pub(super) struct AliasMarks<'a> {
    /// What stands between the braces of each numbered node.
    tuples: HashMap<u32, &'a str>,
    /// Families under another root would say nothing about those under this one.
    root: Option<u32>,
    heads: HashMap<u32, TypeFamily>,
    of_tag: HashMap<u32, Option<TypeFamily>>,
}

impl<'a> AliasMarks<'a> {
    pub fn add_node(&mut self, id: u32, node: &'a str) {
        if let Some((fields, _)) = node.strip_prefix("!{").and_then(|rest| rest.rsplit_once('}')) {
            self.tuples.insert(id, fields);
        }
    }

    pub fn family(&mut self, tag: u32) -> Option<TypeFamily> {
        if let Some(&known) = self.of_tag.get(&tag) {
            return known;
        }
        let family = self.find_family(tag);
        self.of_tag.insert(tag, family);
        family
    }

    /// A tag is `!{base, type, i64 offset}`.
    fn find_family(&mut self, tag: u32) -> Option<TypeFamily> {
        let accessed = node_number(self.tuples.get(&tag)?.split(',').nth(1)?);
        let way = std::iter::successors(accessed, |&node| self.parent(node));
        let way: Vec<_> = way.take(DEEPEST).collect();
        let &[.., head, _character, root] = &way[..] else { return None };
        if way.len() == DEEPEST || *self.root.get_or_insert(root) != root {
            return None;
        }
        let next = TypeFamily::numbered(self.heads.len())?;
        Some(*self.heads.entry(head).or_insert(next))
    }

    /// A scalar type is `!{!"name", parent, i64 0}`.
    fn parent(&self, node: u32) -> Option<u32> {
        let (_, rest) = self.tuples.get(&node)?.strip_prefix("!\"")?.split_once('"')?;
        let fields: Vec<_> = rest.split(',').collect();
        node_number(fields.get(1).filter(|_| fields.len() <= 3)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_family_is_a_child_of_char_with_all_below_it() {
        let nodes = [
            r#"!{!"Simple C/C++ TBAA"}"#,
            r#"!{!"omnipotent char", !0, i64 0}"#,
            r#"!{!"int", !1, i64 0}"#,
            r#"!{!"any pointer", !1, i64 0}"#,
            r#"!{!"p1 int", !3, i64 0}"#,
            r#"!{!"circle", !5, i64 0}"#,
        ];
        let tags = [1, 2, 3, 4, 5].map(|node| format!("!{{!{node}, !{node}, i64 0}}"));
        let mut marks = AliasMarks::default();
        for (node, id) in nodes.into_iter().chain(tags.iter().map(String::as_str)).zip(0..) {
            marks.add_node(id, node);
        }
        let [character, int, any, pointer, circle] = [6, 7, 8, 9, 10].map(|tag| marks.family(tag));
        assert_eq!((character, circle), (None, None));
        assert!(int.is_some() && any.is_some() && int != any && any == pointer);
    }
}
