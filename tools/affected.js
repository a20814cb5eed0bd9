// Says what the workflow must run for the changed files that are named on standard input, one on each line.
import { execFileSync } from 'node:child_process';
import { text } from 'node:stream/consumers';

const changed = (await text(process.stdin)).split('\n').filter(Boolean);
const show = ['show', 'projects', '--affected', '--stdin', '--withTarget=package', '--json'];
const remotes =
  changed.length === 0
    ? []
    : JSON.parse(execFileSync('node_modules/.bin/nx', show, { input: changed.join('\n'), encoding: 'utf8' }));

console.log(`remotes=${JSON.stringify(remotes.sort())}`);
console.log(`product=${changed.some((file) => !/^apps\/[^/]+-mfe\//.test(file))}`);
