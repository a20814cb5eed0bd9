import type pg from 'pg';

/** Fails the client's queries at once. `end` would wait for the server to agree. */
export function cutOff(client: pg.Client): void {
  client.connection.stream.destroy();
}
