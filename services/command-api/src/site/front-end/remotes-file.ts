import { readText } from '@chalkpost/config';
import { CannotStart } from '@chalkpost/runtime';
import { z } from 'zod';

const name = z
  .string()
  .regex(/^[a-z][a-z0-9-]*$/, 'its name must be lower-case letters, digits and hyphens')
  .refine((given) => given !== 'shell', 'the shell is not a remote');

const notUrl = 'it must be an http(s) URL, or a path on this server';
const url = z
  .string(notUrl)
  .refine(
    (given) =>
      /^(https?:\/\/[\w.:[\]-]+)?\/(?![/\\])\S*$/.test(given) && URL.canParse(given, 'http://localhost'),
    notUrl,
  )
  // The federation runtime takes any other address for a script.
  .refine(
    (given) => /^[^?#]*\.json(\?[^#]*)?$/.test(given),
    'it must name a manifest, such as mf-manifest.json',
  );

export interface RemotesFile {
  /** The address of each remote's manifest, by its name. */
  entries: Map<string, string>;
  /** What is wrong with each of the others. */
  faults: Map<string, string>;
}

export function readRemotesFile(path: string | undefined): RemotesFile {
  const file: RemotesFile = { entries: new Map(), faults: new Map() };
  for (const line of Object.entries(path ? readObject(path) : {})) {
    const { data, error } = z.tuple([name, url]).safeParse(line);
    if (data) file.entries.set(...data);
    else file.faults.set(line[0], error.issues[0]?.message ?? notUrl);
  }
  return file;
}

function readObject(path: string): object {
  try {
    return z.looseObject({}, 'it must be a JSON object of names and URLs').parse(JSON.parse(readText(path)));
  } catch (error) {
    const fault = error instanceof z.ZodError ? error.issues[0]?.message : (error as Error).message;
    throw new CannotStart(`REMOTES_FILE cannot be used: ${fault}`);
  }
}
