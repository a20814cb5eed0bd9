import { LRUCache } from 'lru-cache';

/**
 * The same texts are rendered for each recipient of a message, and a worksheet has hundreds of short ones. They
 * are kept only briefly, so that what has been erased does not stay in memory.
 */
export function renderCache<Rendered extends { output: string }>(): (
  key: string,
  render: () => Rendered,
) => Rendered {
  const cache = new LRUCache<string, Rendered>({
    // The largest worksheet has 5,100 texts, for pages and again for mail. With less room, none would ever be found.
    max: 25_000,
    maxSize: 5_000_000,
    sizeCalculation: ({ output }, key) => key.length + output.length + 1,
    ttl: 60_000,
    ttlAutopurge: true,
  });
  return (key, render) => {
    const known = cache.get(key);
    if (known) return known;
    const rendered = render();
    cache.set(key, rendered);
    return rendered;
  };
}
