import type { Manifest } from './manifests';

/** Names all the code of the screen at `address`, so that a browser fetches it alongside the shell's. */
export function preloadLinks(manifests: Manifest[], address: string): string {
  const pathname = address.replace(/\?.*/s, '');
  for (const manifest of manifests) {
    const ofPage = Object.entries(manifest.pages).find(([route]) => matches(route, pathname))?.[1];
    if (!ofPage) continue;

    const folder = manifest.address.replace(/[^/?#]*([?#].*)?$/s, '');
    const links = [...manifest.files, ...ofPage].map((file) =>
      link(folder + file, file.endsWith('.css') ? 'as="style"' : 'as="script"'),
    );
    if (manifest.isRemote) links.unshift(link(manifest.address, 'as="fetch" crossorigin'));
    return links.join('');
  }
  return '';
}

function matches(route: string, pathname: string): boolean {
  const [wanted = [], given = []] = [route, pathname].map((path) => path.split('/').filter(Boolean));
  const fits = (part: string, at: number): boolean =>
    part === '*' || (part.startsWith(':') ? part.endsWith('?') || at < given.length : part === given[at]);
  return wanted.every(fits) && (given.length <= wanted.length || wanted.includes('*'));
}

function link(address: string, attributes: string): string {
  const escaped = address.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<link rel="preload" href="${escaped}" ${attributes}>`;
}
