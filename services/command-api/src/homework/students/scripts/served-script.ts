import { createHash } from 'node:crypto';

/** A script that is the same for every student. Its address changes with its content, so browsers keep it for good. */
export class ServedScript {
  readonly path: string;
  readonly integrity: string;

  constructor(
    name: string,
    readonly source: string,
    readonly loads: string[] = [],
  ) {
    const digest = createHash('sha256').update(source).digest();
    // Under `/s/`, since a proxy may let nothing else through to students.
    this.path = `/s/${name}-${digest.toString('hex', 0, 4)}.js`;
    this.integrity = `sha256-${digest.toString('base64')}`;
  }
}
