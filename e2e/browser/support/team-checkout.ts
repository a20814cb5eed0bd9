import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

const needed = [
  ...[
    'libs/web/ui',
    'libs/web/api-client',
    'libs/web/shell-contract',
    'libs/contract',
    'libs/web/remote-manifest',
    'tools/rspack',
  ],
  ...['package.json', 'package-lock.json', 'tsconfig.base.json'],
];

/** A copy of one remote's source, with no other app in it, to change and build as its team would. */
export class TeamCheckout {
  private readonly root = fs.mkdtempSync(join(tmpdir(), 'chalkpost-team-'));

  constructor(private readonly remote: string) {
    // A new remote has no source yet.
    for (const path of [`apps/${remote}-mfe`, ...needed].filter(fs.existsSync)) this.copy(path, path);
    fs.mkdirSync(join(this.root, 'node_modules'));
    for (const name of fs.readdirSync('node_modules'))
      fs.symlinkSync(resolve('node_modules', name), join(this.root, 'node_modules', name));
  }

  copy(from: string, to: string): void {
    fs.cpSync(from, join(this.root, to), { recursive: true });
  }

  write(file: string, text: string): void {
    fs.mkdirSync(dirname(join(this.root, file)), { recursive: true });
    fs.writeFileSync(join(this.root, file), text);
  }

  append(file: string, text: string): void {
    fs.appendFileSync(join(this.root, file), text);
  }

  /** In whichever files of the folder hold the text. */
  replace(folder: string, text: string | RegExp, replacement: string): void {
    const changed = fs
      .readdirSync(join(this.root, folder), { recursive: true, encoding: 'utf8' })
      .map((file) => join(this.root, folder, file))
      .filter((file) => {
        if (!fs.statSync(file).isFile()) return false;
        const before = fs.readFileSync(file, 'utf8');
        const after = before.replace(text, replacement);
        if (after !== before) fs.writeFileSync(file, after);
        return after !== before;
      });
    if (changed.length === 0) throw new Error(`Nothing in ${folder} holds ${text}`);
  }

  upgrade(name: string, version: string): void {
    const folder = `node_modules/${name}`;
    fs.unlinkSync(join(this.root, folder));
    this.copy(fs.realpathSync(folder), folder);
    this.replace(folder, /"version": "[^"]+"/, `"version": "${version}"`);
  }

  /** Answers with the folder to upload. */
  async build(): Promise<string> {
    const config = `apps/${this.remote}-mfe/rspack.config.js`;
    await promisify(execFile)(resolve('node_modules/.bin/rspack'), ['build', '-c', config], {
      cwd: this.root,
    });
    return join(this.root, 'dist/web', this.remote);
  }

  remove(): void {
    fs.rmSync(this.root, { recursive: true });
  }
}
