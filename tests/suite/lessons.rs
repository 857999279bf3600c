//! Every technique has a lesson, and a row in the manual.

use itertools::Itertools;
use ninefold::{Report, Technique};

#[test]
fn every_technique_is_taught_on_a_step_of_its_own_that_verifies() {
    for technique in Technique::all() {
        let lesson = ninefold::lesson(technique.id).unwrap();
        assert_eq!(lesson.steps[0].technique, technique.id);
        assert!(
            ninefold::verify(&lesson.to_json()).unwrap().valid,
            "{}",
            technique.id
        );
    }
    assert!(
        Technique::all()
            .iter()
            .map(|technique| technique.id)
            .all_unique()
    );
}

/// `NINEFOLD_BLESS=1` rewrites the page.
#[test]
fn the_manuals_page_is_the_technique_table() {
    let mut page = String::from(
        "# Techniques\n\n\
         `ninefold techniques` lists these, and `ninefold techniques x-wing` teaches one on a drawn example.\n\
         `--techniques` takes ids and families. The grade is the first [grade](ratings.md) of puzzle that may\n\
         need the technique. The family `uniqueness` needs `--assume-unique`, and counts towards no grade.\n",
    );
    for family in Technique::all()
        .iter()
        .map(|technique| technique.family)
        .sorted()
        .dedup()
    {
        page += &format!(
            "\n## {}\n\n| Id | Name | Grade | Idea |\n|---|---|---|---|\n",
            family.id()
        );
        for technique in Technique::all()
            .iter()
            .filter(|technique| technique.family == family)
        {
            page += &format!(
                "| `{}` | {} | {} | {} |\n",
                technique.id,
                technique.name,
                technique.grade(),
                technique.lesson
            );
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/techniques.md");
    if std::env::var_os("NINEFOLD_BLESS").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == page,
        "run this test with NINEFOLD_BLESS=1"
    );
}
