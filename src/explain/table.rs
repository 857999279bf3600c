//! Looks techniques up in their table.

use std::sync::LazyLock;

use itertools::Itertools;

use super::{Technique, techniques};
use crate::base::Error;

impl Technique {
    /// Every technique, from the easiest.
    pub fn all() -> &'static [&'static Self] {
        static ALL: LazyLock<Vec<&Technique>> = LazyLock::new(|| {
            techniques::TABLE
                .iter()
                .copied()
                .flatten()
                .sorted_by_key(|technique| technique.difficulty)
                .collect()
        });
        &ALL
    }

    /// The technique with this id.
    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all()
            .iter()
            .copied()
            .find(|technique| technique.id == id)
    }

    /// The techniques that a comma-separated list of ids and families names, from the easiest.
    pub(crate) fn select(list: &str) -> Result<Vec<&'static Self>, Error> {
        let names = list
            .split(',')
            .map(|name| name.trim().to_lowercase())
            .collect_vec();
        let is_named =
            |technique: &Self, name: &str| technique.id == name || technique.family.id() == name;
        if let Some(unknown) = names
            .iter()
            .find(|name| !Self::all().iter().any(|known| is_named(known, name)))
        {
            return Err(Error::new(format!(
                "there is no technique or family {unknown:?}"
            )));
        }
        Ok(Self::all()
            .iter()
            .copied()
            .filter(|known| names.iter().any(|name| is_named(known, name)))
            .collect())
    }
}
