import type { Migration } from '@chalkpost/database';

/**
 * Why no reader skips an event: a sequence hands out positions in request order, not in commit order. So a
 * slow writer could commit position 7 after a reader had seen 8 and moved on. To prevent that, every append
 * takes one lock before it draws a position, and Postgres releases that lock only once the commit is visible.
 * Positions therefore become visible in order.
 */
export const eventTable: Migration[] = [
  {
    name: 'events',
    statements: [
      `create table events (
        position bigint generated always as identity primary key,
        id uuid not null,
        stream text collate "C" not null,
        revision integer not null,
        type text not null,
        body text not null,
        hash text not null,
        unique (stream, revision)
      )`,
      `create function refuse_change() returns trigger language plpgsql as $$
      begin
        raise exception 'Stored events never change';
      end $$`,
      `create trigger events_never_change before update or delete or truncate on events
        for each statement execute function refuse_change()`,
      `create function append_events(batch json) returns table (accepted integer, last_position bigint)
      language plpgsql as $$
      begin
        perform pg_advisory_xact_lock(hashtext('chalkpost events'));
        return query
          with offered as (
            select * from json_to_recordset(batch)
              as (append integer, id uuid, stream text collate "C", revision integer, type text, body text, hash text)
          ),
          winners as (
            select distinct on (stream) stream, append
            from (select stream, append, min(revision) as first from offered group by stream, append) appends
            where first = coalesce(
              (select revision + 1 from events where events.stream = appends.stream order by revision desc limit 1), 0)
            order by stream, append
          ),
          stored as (
            insert into events (id, stream, revision, type, body, hash)
            select id, stream, revision, type, body, hash from offered join winners using (stream, append)
            order by append, revision
            returning stream, position
          )
          select append, max(position) from stored join winners using (stream) group by append;
        perform pg_notify('events', '');
      end $$`,
    ],
  },
];
