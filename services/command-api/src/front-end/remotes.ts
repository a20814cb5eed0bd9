import { readText, type Settings } from '@chalkpost/config';
import { CannotStart, log } from '@chalkpost/runtime';
import { z } from 'zod';

export const builtInManifest = (name: string): string => `/remotes/${name}/manifest.json`;

const manifestUrl = (name: string): z.ZodDefault<z.ZodString> =>
  z
    .string('must be a URL')
    .refine(
      (url) => /^(https?:\/\/[\w.:[\]-]+)?\/(?!\/)/.test(url) && URL.canParse(url, 'http://localhost'),
      'must be an http(s) URL, or a path on this server',
    )
    .default(builtInManifest(name));

const schema = z.strictObject({
  homework: manifestUrl('homework'),
  'people-groups': manifestUrl('people-groups'),
  billing: manifestUrl('billing'),
});

export type Remotes = z.infer<typeof schema>;

/** Where the micro-frontends are deployed. The file is read each time, so a team deploys with no restart. */
export class RemotesFile {
  private readonly path?: string;
  private lastGood: Remotes;

  constructor({ remotesFile }: Settings) {
    this.path = remotesFile;
    this.lastGood = this.read();
  }

  /** A file that is caught half written, or is broken, must not take the pages down. */
  current(): Remotes {
    try {
      this.lastGood = this.read();
    } catch (err) {
      log.error({ err }, 'The last good remotes stay in use');
    }
    return this.lastGood;
  }

  private read(): Remotes {
    try {
      return schema.parse(this.path ? JSON.parse(readText(this.path)) : {});
    } catch (error) {
      const fault = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
      throw new CannotStart(`REMOTES_FILE cannot be used: ${fault}`);
    }
  }
}
