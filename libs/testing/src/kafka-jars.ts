import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

/** Answers with the folder of the broker's jars, which Maven fetches the first time. */
export async function kafkaJars(): Promise<string> {
  const pom = resolve('libs/testing/kafka/pom.xml');
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'chalkpost');
  const version = createHash('sha256')
    .update(await readFile(pom))
    .digest('hex');
  const jars = join(cache, `kafka-${version.slice(0, 12)}`);
  if (existsSync(jars)) return jars;

  // Maven does not lock its repository. So each caller fetches into its own, and the first rename wins.
  await mkdir(cache, { recursive: true });
  const scratch = await mkdtemp(join(cache, 'fetching-'));
  try {
    await fetchInto(scratch, pom);
    await rename(join(scratch, 'jars'), jars);
  } catch (error) {
    if (!existsSync(jars)) throw error;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return jars;
}

async function fetchInto(scratch: string, pom: string): Promise<void> {
  await promisify(execFile)('mvn', [
    '--batch-mode',
    '--quiet',
    '--file',
    pom,
    'dependency:copy-dependencies',
    '-DincludeScope=runtime',
    `-Dmaven.repo.local=${join(scratch, 'repository')}`,
    `-DoutputDirectory=${join(scratch, 'jars')}`,
  ]).catch((cause: Error & { stdout?: string }) => {
    throw new Error(`Maven could not fetch Kafka:\n${cause.stdout || cause.message}`, { cause });
  });
}
