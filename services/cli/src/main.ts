import { readFileSync } from 'node:fs';
import { CannotStart } from '@chalkpost/runtime';
import { Argument, Command } from 'commander';

import { services, type Service } from './services';

// React picks its build when it is first imported, so commands are loaded only after this.
process.env.NODE_ENV ??= 'production';

const manifestFile = new URL('../../package.json', import.meta.url);
const manifest = JSON.parse(readFileSync(manifestFile, 'utf8')) as { description: string; version: string };

const program = new Command('chalkpost').description(manifest.description).version(manifest.version);

program
  .command('start')
  .description('Run all three services in one process, or one of them alone. Migrates first.')
  .addArgument(new Argument('[service]').choices(services))
  .action(async (service?: Service) =>
    (await import(/* webpackChunkName: "start" */ './start-command')).startCommand(service),
  );

try {
  await program.parseAsync();
  process.exit(0);
} catch (error) {
  console.error(error instanceof CannotStart ? `Chalkpost cannot start.\n${error.message}` : error);
  process.exit(1);
}
