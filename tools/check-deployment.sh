#!/usr/bin/env bash
# Checks the compose file, the workflow and the shell scripts. It needs no Docker engine.
set -euo pipefail
cd "$(dirname "$0")/.."

checkers=(docker-compose actionlint shellcheck)
installed=${XDG_CACHE_HOME:-$HOME/.cache}/chalkpost/checkers
PATH=$installed/bin:$PATH

if ! hash "${checkers[@]}" 2>/dev/null; then
  if ! hash micromamba 2>/dev/null; then
    echo "NOT CHECKED: the compose file, the workflow and the shell scripts." >&2
    echo "Install micromamba, which fetches the checkers, or these themselves: ${checkers[*]}." >&2
    exit 0
  fi
  micromamba create --quiet --yes --prefix "$installed" --override-channels -c conda-forge "${checkers[@]}"
fi

# In a copy, so that a developer's own .env is neither read nor changed.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
mkdir "$copy/tools"
cp docker-compose.yml "$copy"
cp tools/write-env.sh "$copy/tools"
"$copy/tools/write-env.sh" >/dev/null
env -u APP_PORTS docker-compose --file "$copy/docker-compose.yml" config --format json | node tools/check-ports.js

actionlint .github/workflows/*.yml
shellcheck .ci/run tools/*.sh
echo 'The compose file, the workflow and the shell scripts pass their checks.'
