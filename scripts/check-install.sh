#!/usr/bin/env bash
# Installs the committed state in both documented ways, outside the checkout, and
# runs each copy. The module comes from a local git URL.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
module=github.com/polyloop/polyloop
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
cd "$work"

git init -q --bare repository
git -C "$root" bundle create -q "$work/bundle" HEAD
git -C repository fetch -q "$work/bundle" HEAD:refs/heads/main
git -C repository symbolic-ref HEAD refs/heads/main

# The dependencies come from the usual cache, so that this module stays out of it.
(cd "$root" && go mod download)
GOPROXY="file://$(go env GOMODCACHE)/cache/download,$(go env GOPROXY)" GOMODCACHE=$work/modules GOPRIVATE=$module GONOSUMDB='*' \
  GOBIN=$work/installed CGO_ENABLED=0 GIT_CONFIG_COUNT=2 \
  GIT_CONFIG_KEY_0="url.file://$work/repository.insteadOf" GIT_CONFIG_VALUE_0=https://$module \
  GIT_CONFIG_KEY_1=protocol.file.allow GIT_CONFIG_VALUE_1=always \
  go install -trimpath $module/cmd/polyloop@latest

mkdir unpacked
tar -C unpacked --strip-components 1 -xzf "$("$root/scripts/release.sh" dist "$(go env GOOS)/$(go env GOARCH)")"
for program in installed/polyloop unpacked/polyloop; do
  $program --version
  $program analyze unpacked/examples/heat.ll | grep 'for i: parallel'
done
