//! Writes `target/site`: the page, with the engine as WebAssembly in place of a server.
//!
//! With `--quick` it writes `target/quick-site` for the browser tests: one unoptimised engine
//! stands in for both.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use flate2::{Compression, write::GzEncoder};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// The stack is that of a native main thread, and every browser that runs the page has vectors.
const FLAGS: &str = r#"["-Ctarget-feature=+simd128", "-Clink-arg=-zstack-size=8388608"]"#;
const COPIED: [(&str, &str); 5] = [
    (
        "fonts/regular.otf",
        "src/render/print/fonts/Inter-Regular.otf",
    ),
    (
        "fonts/bold.otf",
        "src/render/print/fonts/Inter-SemiBold.otf",
    ),
    ("fonts/OFL.txt", "src/render/print/fonts/OFL.txt"),
    ("LICENSE-MIT", "LICENSE-MIT"),
    ("LICENSE-APACHE", "LICENSE-APACHE"),
];

/// The contents of each file, by its path in the site.
type Site = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let is_quick = match env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => false,
        [flag] if flag == "--quick" => true,
        _ => bail!("usage: ninefold-site [--quick]"),
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .context("no root")?;
    let target = env::var_os("CARGO_TARGET_DIR").map_or_else(|| root.join("target"), PathBuf::from);
    let mut site = Site::new();
    add_folder(&mut site, &root.join("web/page"))?;
    add_folder(&mut site, &root.join("web/site"))?;
    for (name, source) in COPIED {
        site.insert(name.into(), fs::read(root.join(source)).context(source)?);
    }
    complete_index(&mut site)?;
    if is_quick {
        let module = compile(&target, "quick", "pictures")?;
        add_engine(
            &mut site,
            &["core", "pictures"],
            &module,
            Compression::fast(),
        )?;
    } else {
        for (name, features) in [("core", ""), ("pictures", "pictures")] {
            let module = compile(&target, "wasm", features)?;
            add_engine(&mut site, &[name], &module, Compression::best())?;
        }
    }
    complete_service_worker(&mut site)?;

    let folder = target.join(if is_quick { "quick-site" } else { "site" });
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for (name, bytes) in &site {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().context("no folder")?)?;
        fs::write(path, bytes)?;
    }
    println!("{}", folder.display());
    Ok(())
}

fn add_folder(site: &mut Site, folder: &Path) -> Result<()> {
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path
                .strip_prefix(folder)?
                .to_string_lossy()
                .replace('\\', "/");
            site.insert(name, fs::read(&path)?);
        }
    }
    Ok(())
}

fn compile(target: &Path, profile: &str, features: &str) -> Result<PathBuf> {
    let status = Command::new(env!("CARGO"))
        .args(["build", "--locked", "--package", "ninefold-wasm"])
        .args(["--profile", profile, "--features", features])
        .args(["--target", TARGET])
        .args(["--config", &format!("target.{TARGET}.rustflags={FLAGS}")])
        .status()?;
    ensure!(
        status.success(),
        "the engine did not build; it needs `rustup target add {TARGET}`"
    );
    Ok(target.join(TARGET).join(profile).join("ninefold_wasm.wasm"))
}

/// The module is stored compressed, since many hosts would send it as it is.
fn add_engine(site: &mut Site, names: &[&str], module: &Path, level: Compression) -> Result<()> {
    let mut output = Bindgen::new()
        .input_path(module)
        .web(true)?
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let mut packed = GzEncoder::new(Vec::new(), level);
    packed.write_all(&output.wasm_mut().emit_wasm())?;
    let packed = packed.finish()?;
    for name in names {
        site.insert(format!("engine/{name}.bin"), packed.clone());
        site.insert(format!("engine/{name}.js"), output.js().into());
    }
    Ok(())
}

fn take_text(site: &mut Site, name: &str) -> Result<String> {
    Ok(String::from_utf8(
        site.remove(name)
            .with_context(|| format!("{name} is missing"))?,
    )?)
}

/// Naming every module saves a round trip for each level of imports.
fn complete_index(site: &mut Site) -> Result<()> {
    let mut head = take_text(site, "head.html")?;
    for name in site.keys().filter(|name| name.ends_with(".js")) {
        if name.contains('/') && !name.starts_with("photo/") {
            head += &format!("<link rel=\"modulepreload\" href=\"{name}\" />\n");
        }
    }
    let index = take_text(site, "index.html")?.replacen("<title>", &(head + "<title>"), 1);
    site.insert("index.html".into(), index.into());
    Ok(())
}

/// A browser takes an update when this file changes, so it holds a hash of all the others.
fn complete_service_worker(site: &mut Site) -> Result<()> {
    let version = BuildHasherDefault::<DefaultHasher>::default().hash_one(&*site);
    let script = take_text(site, "service-worker.js")?;
    let files: Vec<&String> = site.keys().collect();
    let script = format!("const VERSION = \"{version:x}\";\nconst FILES = {files:?};\n{script}");
    site.insert("service-worker.js".into(), script.into());
    Ok(())
}
