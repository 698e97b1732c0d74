//! The released crate's examples, which must compile and pass as they stood. Two results are marked as corrected:
//! those of the dead position in `outcome_ending`.

#![cfg(not(target_arch = "wasm32"))]

#[path = "e361278/rustdoc.rs"]
#[expect(unused, reason = "rustdoc allows it")]
mod rustdoc;

#[path = "e361278/server.rs"]
#[expect(dead_code, reason = "its `main` only prints")]
mod server;
