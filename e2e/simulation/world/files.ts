import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

const owns = ({ teacher, personId }, key) =>
  key.teacher === teacher && (!personId || key.personId === personId);

/** Stands in for the file store. A process can die just before or after it changes a file. */
export class Files {
  /** By id, each with its key and its `bytes`. */
  stored = new Map();

  of(owner) {
    return [...this.stored.values()].filter((file) => owns(owner, file));
  }

  storeFor(process) {
    const change = (effect) => {
      process.step();
      effect();
      process.step();
    };
    return {
      isErased: async () => false,
      put: async (key, content) => {
        const bytes = await buffer(content);
        change(() => this.stored.set(key.id, { ...key, bytes }));
      },
      delete: async ({ id }) => change(() => this.stored.delete(id)),
      deleteAll: async (owner) => change(() => this.of(owner).forEach(({ id }) => this.stored.delete(id))),
      sizesOf: (owner) =>
        Readable.from(this.of(owner).map(({ bytes, ...key }) => ({ ...key, size: bytes.length }))),
    };
  }
}
