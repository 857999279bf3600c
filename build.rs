//! The server embeds the page's folder, so a file that is added to it must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=web/page");
}
