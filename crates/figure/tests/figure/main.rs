//! The figure crate's tests, on one small figure that has every kind of parameter.

mod comparing;
mod instruments;
mod links;
mod number_input;
mod numbers;
mod painting;
mod sample;
mod table;
mod url_repair;
mod views;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
