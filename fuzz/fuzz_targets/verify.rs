//! The checker of explanations.
#![no_main]

libfuzzer_sys::fuzz_target!(|json: &str| {
    let _ = ninefold::verify(json);
});
