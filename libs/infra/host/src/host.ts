import 'reflect-metadata';
import { isLoopback, type Settings } from '@chalkpost/config';
import { findRestore, Safeguards, startAfterRestore } from '@chalkpost/integrity';
import { CannotStart, Clock, log } from '@chalkpost/runtime';
import { Module, type DynamicModule, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { Contexts } from './context';
import { markAsUsed, refuseEmptiedDatabase, refuseLostDatabase } from './data-folder';
import { Readiness } from './health.controller';
import { HostModule } from './host.module';
import { findInstallation } from './installation';
import { openParts, type Parts, type Stores } from './parts';
import { describeChangedUrl, rememberUrl } from './public-url';

/** Stores that are open, and to which nothing has been written yet. */
export interface Opening {
  stores: Stores;
  settings: Settings;
  clock: Clock;
  /** Shows a line to the operator. */
  tell: (line: string) => void;
}

export interface Service {
  name: string;
  module: Type | DynamicModule;
  beforeMigrating?: (opening: Opening) => Promise<void>;
  /** For the service that people visit. The others answer only the operator's routes. */
  site?: {
    adapter(settings: Settings): FastifyAdapter;
    setUp(app: NestFastifyApplication, settings: Settings): Promise<void>;
    greeting(app: NestFastifyApplication, settings: Settings): string;
  };
}

export interface Running {
  app: NestFastifyApplication;
  greeting: string;
  stop(): Promise<void>;
}

const REFILLING =
  'The read tables are being refilled from the log. Pages show the progress, and so does /readyz.';

/** How long a stop waits for requests. A client that stalls would keep it waiting for ever. */
const REQUESTS_GRACE = 5_000;

@Module({})
class RootModule {}

/** Runs services in this process, on the parts that the settings pick. Migrates first. */
export async function host(
  contexts: Contexts,
  services: Service[],
  settings: Settings,
  clock = new Clock(),
): Promise<Running> {
  const names = services.map(({ name }) => name).join(', ');
  if (services.length === 1 && !settings.databaseUrl) {
    throw new CannotStart(
      `Starting ${names} alone needs DATABASE_URL, since only one process can open the embedded database.`,
    );
  }
  log.level = settings.logLevel;
  const site = services.find((service) => service.site)?.site;
  const notes: string[] = [];
  const parts = await openForServices(contexts, services, settings, clock, (line) => notes.push(line));
  const safeguards = new Safeguards(parts);
  let app: NestFastifyApplication | undefined;
  const stop = async (): Promise<void> => {
    const forceClose = setInterval(() => app?.getHttpServer().closeAllConnections(), REQUESTS_GRACE);
    await Promise.resolve(app?.close()).finally(() => clearInterval(forceClose));
    await safeguards.stop();
    await parts.close();
  };

  try {
    await safeguards.prepare({ afterRestore: (await findRestore(parts.database.sql))?.heldUntil === null });
    await markAsUsed(settings);
    // This may drop another release's tables, so it runs only once the stores are known to belong to this
    // installation.
    await parts.readTables.prepare(parts.database.sql, parts.log);
    const heldMail = await startAfterRestore(parts.database.sql, clock.now());
    const hostModule = HostModule.offering(parts, site !== undefined && !isLoopback(settings.publicUrl));
    app = await NestFactory.create<NestFastifyApplication>(
      { module: RootModule, imports: [hostModule, ...services.map(({ module }) => module)] },
      site?.adapter(settings) ?? new FastifyAdapter(),
      { logger: false, abortOnError: false, bodyParser: false },
    );
    await site?.setUp(app, settings);
    await app.init();
    app.get(Readiness).check(() => safeguards.fault());
    if (site) await safeguards.start();
    await listen(app, settings);
    const greeting =
      site?.greeting(app, settings) ??
      `Chalkpost's ${names} is ready, with health checks at http://${settings.host}:${settings.port}/readyz`;
    if (site) notes.push(...(await noteChangedUrl(parts)));
    if (heldMail) notes.push(heldMail);
    if ((await parts.readTables.refillPercent(parts.database.sql)) !== undefined) notes.push(REFILLING);
    return { app, greeting: [greeting, ...notes].join('\n'), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function openForServices(
  contexts: Contexts,
  services: Service[],
  settings: Settings,
  clock: Clock,
  tell: Opening['tell'],
): Promise<Parts> {
  await refuseLostDatabase(settings);
  return openParts(contexts, settings, clock, async (stores) => {
    await refuseEmptiedDatabase(stores.database.sql, settings);
    if (!(await findInstallation(stores.database.sql))) tell(describeNew(settings));
    for (const service of services) await service.beforeMigrating?.({ stores, settings, clock, tell });
  });
}

/** The note appears only once, so it also goes to the log, which outlasts the terminal. */
async function noteChangedUrl({ database, settings }: Parts): Promise<string[]> {
  const note = await describeChangedUrl(database.sql, settings);
  if (note) log.warn(note);
  await rememberUrl(database.sql, settings);
  return note ? [note] : [];
}

function describeNew({ databaseUrl, dataDir }: Settings): string {
  return databaseUrl
    ? `Made a new installation in the database at DATABASE_URL. Its data folder is ${dataDir}`
    : `Made a new installation in ${dataDir}`;
}

export async function listen(
  app: { listen(port: number, host: string): Promise<unknown> },
  { host, port }: Settings,
): Promise<void> {
  try {
    await app.listen(port, host);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new CannotStart(`Port ${port} is in use. Stop what is using it, or set PORT to another.`);
    throw new CannotStart(`HOST ${host} and PORT ${port} cannot be used: ${message}`);
  }
}
