import { builtCommand, Launched } from '@chalkpost/testing';

export async function run(command, settings = {}) {
  const launched = new Launched([...builtCommand, command].flat(), settings);
  return { exitCode: await launched.exitCode(), output: launched.output };
}
