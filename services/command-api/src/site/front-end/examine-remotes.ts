import type { Settings } from '@chalkpost/config';
import {
  builtInEntry,
  readManifest,
  requestFile,
  settleClaims,
  type Declaration,
  type ReleaseFiles,
} from '@chalkpost/remote-manifest';
import { builtApps, withBuiltIn, type BuiltApps } from './built-apps';
import { readRemotesFile } from './remotes-file';

export interface Finding {
  name: string;
  /** What was found, or what is wrong. */
  outcome: string | Error;
}

/** Fetches each entry of `REMOTES_FILE` as a browser would, and checks what the entries claim. */
export async function examineRemotes(settings: Settings, webRoot: string): Promise<Finding[]> {
  const { entries, faults } = readRemotesFile(settings.remotesFile);
  const built = await builtApps(webRoot);
  const readings = await Promise.all(
    [...withBuiltIn(built, entries)].map(async ([name, entry]) => ({
      name,
      entry,
      read: await declarationAt(name, entry, built, settings.publicUrl).catch((error: Error) => error),
    })),
  );
  const declarations = readings.flatMap(({ read }) => (read instanceof Error ? [] : read));
  const { refused } = settleClaims(declarations, built.shell?.declaration.routes ?? []);

  return [
    ...[...faults].map(([name, fault]) => ({ name, outcome: new Error(fault) })),
    ...readings
      .filter(({ name }) => entries.has(name))
      .map(({ name, entry, read }) => {
        if (read instanceof Error) return { name, outcome: read };
        return { name, outcome: refused.has(name) ? new Error(refused.get(name)) : entry };
      }),
  ];
}

async function declarationAt(
  name: string,
  entry: string,
  built: BuiltApps,
  publicUrl: string,
): Promise<Declaration> {
  const builtIn = built.remotes.get(name);
  if (builtIn && entry === builtInEntry(name)) return builtIn.declaration;

  const url = new URL(entry, publicUrl);
  const response = await requestFile(url, { origin: publicUrl });
  const { declaration, files } = readManifest(await response.json().catch(() => null), name);
  const allowed = response.headers.get('access-control-allow-origin');
  if (url.origin !== publicUrl && allowed !== '*' && allowed !== publicUrl)
    throw new Error(
      `${url.origin} does not send Access-Control-Allow-Origin, so browsers may not read the manifest`,
    );

  const offered = built.shell?.declaration.contractVersion ?? Infinity;
  if (declaration.contractVersion > offered)
    throw new Error(`it needs contract version ${declaration.contractVersion}, and the shell has ${offered}`);
  await checkUpload(url, files);
  return declaration;
}

/** Finds an upload that is half finished, and a host that answers every address with a page. */
async function checkUpload(manifest: URL, { entry, always, routes, widgets }: ReleaseFiles): Promise<void> {
  for (const file of new Set(
    [entry ?? [], always, ...Object.values(routes), ...Object.values(widgets)].flat(),
  )) {
    const url = new URL(file, manifest);
    const response = await requestFile(url);
    await response.body?.cancel();
    const type = response.headers.get('content-type') ?? 'no type';
    if (!type.includes(file.endsWith('.css') ? 'css' : 'javascript'))
      throw new Error(`${url.href} is sent as ${type}`);
  }
}
