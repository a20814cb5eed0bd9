import { join } from 'node:path';
import { Secret, Settings } from '@chalkpost/config';
import { Database, EmbeddedDatabase, migrate, ServerDatabase } from '@chalkpost/database';
import {
  Codec,
  EventLog,
  eventTable,
  KeyRing,
  keyTable,
  PostgresEventLog,
  Streams,
} from '@chalkpost/event-store';
import { FollowUps } from '@chalkpost/follow-ups';
import { LocalMailbox, Mailer, SmtpMailer, StudentLinks } from '@chalkpost/mail';
import { liveTables, Progress } from '@chalkpost/read-models';
import { Clock } from '@chalkpost/runtime';
import type { DynamicModule, ValueProvider } from '@nestjs/common';
import { Module } from '@nestjs/common';
import { HealthController, Readiness } from './health.controller';
import { openSecret } from './installation';

export interface Platform {
  /** Offers the parts to every service in the process. */
  module: DynamicModule;
  close(): Promise<void>;
}

@Module({})
class PlatformModule {}

/** The one place where settings pick the parts. No rule, projection or handler knows which it got. */
export async function openPlatform(settings: Settings, clock: Clock): Promise<Platform> {
  const database = settings.databaseUrl
    ? await ServerDatabase.connect(settings.databaseUrl)
    : await EmbeddedDatabase.open(settings.dataDir);
  const mailer = settings.smtpUrl
    ? new SmtpMailer(settings.mailFrom, settings.smtpUrl, settings.smtpConnections)
    : new LocalMailbox(settings.mailFrom, join(settings.dataDir, 'mailbox'), clock);
  const close = (): Promise<void> => {
    mailer.close();
    return database.close();
  };

  try {
    const providers = [...(await assemble(settings, clock, database, mailer)), Readiness];
    const module = {
      module: PlatformModule,
      global: true,
      controllers: [HealthController],
      providers,
      exports: providers,
    };
    return { module, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function assemble(
  settings: Settings,
  clock: Clock,
  database: Database,
  mailer: Mailer,
): Promise<ValueProvider[]> {
  const secret = await openSecret(database.sql, settings);
  await migrate(database.sql, 'event-store', [...eventTable, ...keyTable]);
  await liveTables.prepare(database.sql);

  const log = new PostgresEventLog(database);
  const keys = await KeyRing.open(database, secret);
  const codec = new Codec(keys);
  const streams = new Streams(log, codec, clock);
  keys.onErasure(() => streams.forget());

  return [
    { provide: Settings, useValue: settings },
    { provide: Secret, useValue: secret },
    { provide: Clock, useValue: clock },
    { provide: Database, useValue: database },
    { provide: EventLog, useValue: log },
    { provide: Codec, useValue: codec },
    { provide: Streams, useValue: streams },
    { provide: Progress, useValue: await Progress.watch(database, clock) },
    { provide: FollowUps, useValue: new FollowUps(streams, database.sql, mailer.transport) },
    { provide: Mailer, useValue: mailer },
    { provide: StudentLinks, useValue: new StudentLinks(secret, settings.publicUrl) },
  ];
}
