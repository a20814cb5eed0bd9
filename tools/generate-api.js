// Writes the OpenAPI document of the built server, and the browser's types for it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { freePort } from './free-port.js';

const folder = await mkdtemp(join(tmpdir(), 'chalkpost-'));
const PORT = String(await freePort());
const server = spawn(process.execPath, [resolve('dist/cli/main.js'), 'start'], {
  cwd: folder,
  env: { PORT },
  stdio: ['ignore', 'pipe', 'inherit'],
});
const closed = once(server, 'close');

try {
  await Promise.race([once(server.stdout, 'data'), closed]);
  const document = await (await fetch(`http://127.0.0.1:${PORT}/api/v1/openapi.json`)).json();
  await writeFile('services/cli/openapi.generated.json', `${JSON.stringify(document, null, 2)}\n`);
  const types = astToString(await openapiTypescript(document));
  await writeFile(
    'libs/web/api-client/src/schema.generated.ts',
    `// Made by \`npm run generate\`. Do not edit.\n${types}`,
  );
} finally {
  server.kill();
  await closed;
  await rm(folder, { recursive: true });
}
