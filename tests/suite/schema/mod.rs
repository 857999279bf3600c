//! The JSON Schema, and the TypeScript and Python types made from it, are current.
//! `NINEFOLD_BLESS=1 cargo test --features schema schema::` writes them anew.

mod python;
mod shape;
mod typescript;

#[track_caller]
fn assert_current(path: &str, text: &str) {
    if std::env::var_os("NINEFOLD_BLESS").is_some() {
        std::fs::write(path, text).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap() == text;
    assert!(is_current, "{path}: run this test with NINEFOLD_BLESS=1");
}

#[test]
fn the_json_schema_is_current() {
    assert_current("docs/schema.json", &format!("{:#}\n", ninefold::schema()));
}

#[test]
fn the_typescript_types_are_current() {
    let text = typescript::declarations(&ninefold::schema());
    assert_current("web/engine-types.d.ts", &text);
}

#[test]
fn the_python_types_are_current() {
    let schema = ninefold::schema();
    assert_current("python/ninefold/_keywords.py", &python::keywords(&schema));
    assert_current("python/ninefold/_reports.py", &python::reports(&schema));
}
