import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Secret, Settings } from '@chalkpost/config';
import { EmbeddedDatabase, migrate, ServerDatabase, type Database } from '@chalkpost/database';
import { busTables, KafkaBus, LogBus, type EventBus } from '@chalkpost/event-bus';
import {
  Codec,
  EventCatalog,
  EventStoreDbLog,
  eventTable,
  isAllBulk,
  KeyRing,
  keyTable,
  PostgresEventLog,
  Streams,
  type EventLog,
} from '@chalkpost/event-store';
import { openFileStore, type FileStore } from '@chalkpost/files';
import type { OptOutPolicy } from '@chalkpost/integrity';
import { LocalMailbox, MailHealth, mailHealthMigrations, SmtpMailer, type Mailer } from '@chalkpost/mail';
import { MailGrant, oauthMigrations, type AccessTokens } from '@chalkpost/oauth';
import { ReadTables } from '@chalkpost/projections';
import { CannotStart, StoreUnavailable, type Clock } from '@chalkpost/runtime';
import { Contexts } from './context';
import { openInstallation, secretOf, tieToLog } from './installation';

export const eventStoreMigrations = [...eventTable, ...keyTable];

export interface Stores {
  database: Database;
  log: EventLog;
  close(): Promise<void>;
}

export interface Parts extends Stores {
  contexts: Contexts;
  catalog: EventCatalog;
  readTables: ReadTables;
  optOutPolicies: OptOutPolicy[];
  settings: Settings;
  clock: Clock;
  secret: Secret;
  keys: KeyRing;
  codec: Codec;
  streams: Streams;
  bus: EventBus;
  mailer: Mailer;
  mailHealth: MailHealth;
  /** Undefined unless the mailbox signs in by OAuth. */
  mailTokens?: AccessTokens;
  /** Keeps the messages that it already has, even after a mail server has been set up. */
  mailbox: LocalMailbox;
  files: FileStore;
}

/** Whether opening the stores would create the embedded database. */
export function isYetToBeMade({ databaseUrl, dataDir }: Settings): boolean {
  return !databaseUrl && !existsSync(join(dataDir, 'postgres'));
}

/** Connects, and migrates nothing. */
export async function openStores({ databaseUrl, dataDir, eventStoreUrl }: Settings): Promise<Stores> {
  const database = databaseUrl
    ? await ServerDatabase.connect(databaseUrl)
    : await EmbeddedDatabase.open(dataDir);
  try {
    const log = eventStoreUrl ? await EventStoreDbLog.connect(eventStoreUrl) : new PostgresEventLog(database);
    return { database, log, close: () => log.close().finally(() => database.close()) };
  } catch (error) {
    await database.close();
    throw error;
  }
}

/**
 * The settings pick each adapter independently, and no rule, projection or handler knows which it got.
 * `mayRefuse` is called before anything is written to the stores.
 */
export async function openParts(
  contexts: Contexts,
  settings: Settings,
  clock: Clock,
  mayRefuse?: (stores: Stores) => Promise<void>,
): Promise<Parts> {
  const stores = await openStores(settings);
  try {
    await mayRefuse?.(stores);
    return await assembleParts(contexts, stores, settings, clock);
  } catch (error) {
    await stores.close();
    throw error instanceof StoreUnavailable ? new CannotStart(describeFailure(error)) : error;
  }
}

/** An error's message, and those of its causes. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const own = error.message || (error as NodeJS.ErrnoException).code || error.name;
  const cause = error.cause ? describeFailure(error.cause) : '';
  return own.includes(cause) ? own : `${own}: ${cause}`;
}

export async function assembleParts(
  contexts: Contexts,
  stores: Stores,
  settings: Settings,
  clock: Clock,
): Promise<Parts> {
  const { database, log } = stores;
  const db = database.sql;
  const installation = await openInstallation(db, settings);
  const secret = secretOf(installation, settings);
  await migrate(db, 'event-store', eventStoreMigrations);
  await migrate(db, 'event-bus', busTables);
  await migrate(db, 'oauth', oauthMigrations);
  await migrate(db, 'mail-health', mailHealthMigrations);

  for (const [owner, own] of contexts.named(({ migrations }) => migrations)) await migrate(db, owner, own);

  const { catalog, readTables } = contexts;
  const keys = await KeyRing.open(database, secret);
  const codec = new Codec(keys, catalog);
  const streams = new Streams(log, codec, clock);
  keys.onErasure((erased) => streams.forget(erased));
  await tieToLog(db, log, streams, installation);

  const isAnyErased = async (ids: string[]): Promise<boolean> => (await keys.erasedAmong(ids)).size > 0;
  const files = await openFileStore(settings, clock);
  files.isErased = ({ teacher, personId }) => isAnyErased(personId ? [teacher, personId] : [teacher]);
  const mailbox = new LocalMailbox(settings.mailFrom, join(settings.dataDir, 'mailbox'), clock, isAnyErased);
  const bus = settings.kafka
    ? new KafkaBus(settings.kafka, installation.id, { log, db, clock, canWait: isAllBulk(catalog) })
    : new LogBus(log, db, clock);
  const mail = openMail(database, secret, mailbox, settings, clock);
  const close = (): Promise<void> => {
    mail.mailer.close();
    files.close();
    return bus.close().finally(() => stores.close());
  };
  const optOutPolicies = contexts.list.flatMap(({ optOuts }) => optOuts ?? []);
  const product = { contexts, catalog, readTables, optOutPolicies };
  return {
    ...stores,
    ...product,
    settings,
    clock,
    secret,
    keys,
    codec,
    streams,
    bus,
    ...mail,
    mailbox,
    files,
    close,
  };
}

function openMail(
  database: Database,
  secret: Secret,
  mailbox: LocalMailbox,
  { smtpUrl, mailFrom, smtpConnections: connections, dkim, returnPath, mailOAuth }: Settings,
  clock: Clock,
): Pick<Parts, 'mailer' | 'mailHealth' | 'mailTokens'> {
  const health = new MailHealth(database.sql, clock);
  const tokens = mailOAuth && new MailGrant(database, secret, clock, mailOAuth).accessToken;
  const mailer = smtpUrl
    ? new SmtpMailer(mailFrom, smtpUrl, { connections, dkim, returnPath, tokens, health })
    : mailbox;
  return { mailer, mailHealth: health, mailTokens: tokens };
}
