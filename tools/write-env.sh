#!/bin/sh
# Gives .env the secrets that docker-compose.yml needs. It only adds what is missing, because stored
# data depends on them. It is a shell script so that a server needs no Node.
set -eu
cd "$(dirname "$0")/.."
umask 077

fresh() {
  od -An -N32 -tx1 /dev/urandom | tr -d ' \n'
}

add() {
  if grep -Eqs "^[[:space:]]*(export[[:space:]]+)?$1[[:space:]]*=[[:space:]]*[^[:space:]]" .env; then
    echo "Kept $1."
    return
  fi
  touch .env
  chmod 600 .env
  [ -z "$(tail -c 1 .env)" ] || echo >>.env
  echo "$1=$2" >>.env
  echo "Wrote $1 to .env."
}

# `npm start` reads .env too, and could not open its data under another secret.
if [ -f data/secret ]; then secret=$(cat data/secret); else secret=$(fresh); fi

add APP_SECRET "$secret"
add POSTGRES_PASSWORD "$(fresh)"
add S3_PASSWORD "$(fresh)"
add METRICS_TOKEN "$(fresh)"
echo 'Keep a copy of .env: without APP_SECRET, no backup can be read.'
