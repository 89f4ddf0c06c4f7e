#!/usr/bin/env bash
# Runs R CMD check on the R package, against the command in dist/. A note fails, as a warning does.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

R CMD build "$root/r"
# An empty repository keeps the check off the network.
mkdir -p src/contrib && touch src/contrib/PACKAGES
echo "options(repos = c(CRAN = 'file://$folder'))" >profile.R
HARMONIA_COMMAND=$root/dist/harmonia.js R_PROFILE_USER=$folder/profile.R R CMD check --no-manual harmonia_*.tar.gz
grep -qx 'Status: OK' harmonia.Rcheck/00check.log
