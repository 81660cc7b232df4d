#!/usr/bin/env bash
# Outside the checkout, the committed crate must solve a puzzle: installed from git, and as packaged.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
scratch=$(mktemp -d) && trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$scratch/target

solves() {
  [ "$(printf '2 3 1 1\n2 1 1\n1 2 1\n' | "$1/bin/bloomkiln" solve)" = 2 ]
  echo "solved with $2"
}

cargo package --quiet --locked --allow-dirty --no-verify
cd "$scratch"

cargo install --quiet --locked --debug --root from-git --git "file://$checkout"
solves from-git "cargo install --git"

tar -xzf target/package/bloomkiln-*.crate
cargo install --quiet --locked --debug --root from-crate --path bloomkiln-*
solves from-crate "the packaged crate"
