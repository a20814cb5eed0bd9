import { filesOfPage, settleClaims } from '@chalkpost/remote-manifest';
import type { Deployment } from './remotes';

/** Names all the code of the screen at `address`, so that a browser fetches it alongside the shell's. */
export function preloadLinks({ shell, remotes }: Deployment, address: string): string {
  const pathname = address.replace(/\?.*/s, '');
  const declarations = remotes.flatMap(({ listing }) => listing.declaration ?? []);
  const { refused } = settleClaims(declarations, shell?.declaration.routes ?? []);

  const ofRemotes = remotes.flatMap(({ listing: { name, entry }, files }) => {
    const needed = files && !refused.has(name) ? filesOfPage(files, pathname) : [];
    if (needed.length === 0) return [];
    const folder = entry.replace(/[^/?]*(\?.*)?$/s, '');
    return [link(entry, 'as="fetch" crossorigin'), ...needed.map((file) => fileLink(folder + file))];
  });
  const ofShell = shell ? filesOfPage(shell.files, pathname).map((file) => fileLink(`/${file}`)) : [];
  return [...ofShell, ...ofRemotes].join('');
}

function fileLink(address: string): string {
  return link(address, address.endsWith('.css') ? 'as="style"' : 'as="script"');
}

function link(address: string, attributes: string): string {
  const escaped = address.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<link rel="preload" href="${escaped}" ${attributes}>`;
}
