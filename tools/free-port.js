import { register } from 'node:module';

// Node 20 cannot import TypeScript by itself.
register('./typescript-hooks.js', import.meta.url);

export const { freePort } = await import('../libs/testing/src/free-port.ts');
