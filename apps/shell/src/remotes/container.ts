import type { Remote } from '@chalkpost/shell-contract';
import { matchPath } from 'react-router';

interface Manifest {
  container: string;
  files: string[];
  pages: Record<string, string[]>;
}

interface Container {
  init(shared: unknown): unknown;
  get(name: string): Promise<() => { default?: Remote }>;
}

declare const __webpack_init_sharing__: (scope: string) => unknown;
declare const __webpack_share_scopes__: { default: unknown };

/** Fetches all that the current page needs of a release at once, and runs it on the shell's libraries. */
export async function runContainer(manifestAddress: URL, attempt: number): Promise<Remote | undefined> {
  // A browser remembers a failed preload, and joins a request that hangs. Another address escapes both.
  const addressOf = (file: string) => {
    const address = new URL(file, manifestAddress);
    if (attempt > 1) address.searchParams.set('attempt', String(attempt));
    return address.href;
  };

  const { container: name, files, pages } = await readManifest(addressOf(manifestAddress.href));
  const ofPage = Object.entries(pages).find(([path]) => matchPath(path, location.pathname))?.[1] ?? [];
  // What was preloaded for another page may have failed too, and must not be left for the remote to find.
  const preloaded = Object.values(pages)
    .flat()
    .filter((file) => document.querySelector(`link[href$="${file}"]`));
  const wanted = new Set([...files, ...ofPage, ...preloaded]);
  await Promise.all([...wanted].map((file) => attach(addressOf(file), file.endsWith('.css'))));

  const container = Reflect.get(window, name) as Container;
  await __webpack_init_sharing__('default');
  await container.init(__webpack_share_scopes__.default);
  return (await container.get('./remote'))().default;
}

async function readManifest(address: string) {
  const response = await fetch(address).catch((cause: unknown) => {
    throw new Error(`${address} is unreachable, or its host does not allow this origin`, { cause });
  });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  const manifest = (await response.json().catch(() => null)) as Partial<Manifest> | null;
  if (!manifest?.container || !manifest.files || !manifest.pages)
    throw new Error(`${address} is not the manifest of a remote`);
  return manifest as Manifest;
}

function attach(address: string, isStylesheet: boolean) {
  const element = isStylesheet
    ? Object.assign(document.createElement('link'), { rel: 'stylesheet', href: address })
    : Object.assign(document.createElement('script'), { src: address });

  return new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => {
      // Left in place, the remote's own loader would take it for loaded.
      element.remove();
      reject(new Error(`${address} could not be loaded`));
    };
    document.head.append(element);
  });
}
