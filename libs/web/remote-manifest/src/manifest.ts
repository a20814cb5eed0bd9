import * as z from 'zod/mini';

const address = z.string().check(z.regex(/^\/(?![/\\])\S*$/));
const file = z.string().check(z.regex(/^\w[\w./~-]*$/));
const files = z.array(file);
const icon = z.string().check(z.regex(/^<svg[ -~]*$/));

// Navigation places, kinds of search results and slots accept any string, so that a newer remote still parses
// and is then refused for its version.
const declaration = z.object({
  name: z.string(),
  contractVersion: z.int(),
  routes: z.array(address),
  navigation: z.array(
    z.object({
      place: z.string(),
      to: address,
      label: z.string(),
      icon,
      order: z.number(),
      inBeta: z.optional(z.boolean()),
    }),
  ),
  search: z.optional(
    z.array(z.object({ kind: z.string(), to: address, icon, label: z.optional(z.string()) })),
  ),
  dialogs: z.array(z.string()),
  widgets: z.array(z.string()),
});

const releaseFiles = z.object({
  /** The container without the federation runtime, which the shell lends it. The shell has none. */
  entry: z.optional(file),
  always: files,
  routes: z.record(z.string(), files),
  widgets: z.record(z.string(), files),
});

const manifest = z.object({
  metaData: z.object({ chalkpost: z.object({ declaration, files: releaseFiles }) }),
});

/** What an app adds to the product. The shell can offer all of it before it has loaded any of the app's code. */
export type Declaration = z.infer<typeof declaration>;

/** Relative to the manifest. */
export type ReleaseFiles = z.infer<typeof releaseFiles>;

/** Chalkpost's part of `mf-manifest.json`, at `metaData.chalkpost`. */
export interface Release {
  declaration: Declaration;
  files: ReleaseFiles;
}

export function readManifest(json: unknown, name: string): Release {
  const { data, error } = manifest.safeParse(json);
  if (!data) {
    const path = error.issues[0]?.path ?? [];
    throw new Error(
      path.length > 2
        ? `its manifest has no valid ${path.slice(2).join('.')}`
        : 'this is not the mf-manifest.json of a Chalkpost remote. Build it again with remoteConfig',
    );
  }
  const release = data.metaData.chalkpost;
  if (release.declaration.name !== name)
    throw new Error(`this is the manifest of "${release.declaration.name}"`);
  const foreign = release.declaration.dialogs.find((dialog) => !dialog.startsWith(`${name}/`));
  if (foreign) throw new Error(`the name of its dialog "${foreign}" does not start with "${name}/"`);
  return release;
}

export async function fetchManifest(url: URL, name: string): Promise<Release> {
  return readManifest(await (await requestFile(url)).json().catch(() => null), name);
}

export async function requestFile(url: URL, headers?: Record<string, string>): Promise<Response> {
  const options = {
    headers,
    redirect: 'error',
    cache: 'no-store',
    signal: AbortSignal.timeout(10_000),
  } as const;
  const response = await fetch(url, options).catch((cause: unknown) => {
    throw new Error(`${url.href} does not answer, or redirects`, { cause });
  });
  if (!response.ok) throw new Error(`${url.href} answers ${response.status}`);
  return response;
}
