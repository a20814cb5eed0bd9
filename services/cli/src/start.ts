import 'reflect-metadata';
import { CommandApiModule, httpAdapter, MailboxAccess, setUpHttp } from '@chalkpost/command-api';
import type { Settings } from '@chalkpost/config';
import { NotifierModule } from '@chalkpost/notifier';
import { openPlatform } from '@chalkpost/platform';
import { ProjectorModule } from '@chalkpost/projector';
import { CannotStart, Clock, log } from '@chalkpost/runtime';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Service } from './services';

export interface StartOptions {
  settings: Settings;
  webRoot: string;
  /** All three, unless one is named. */
  service?: Service;
  clock?: Clock;
}

export interface Running {
  app: NestFastifyApplication;
  /** Opens the local mailbox, where this process serves one. */
  mailboxToken?: string;
  stop(): Promise<void>;
}

@Module({})
class RootModule {}

/** The only place that puts services together. */
export async function start({
  settings,
  webRoot,
  service,
  clock = new Clock(),
}: StartOptions): Promise<Running> {
  if (service && !settings.databaseUrl) {
    throw new CannotStart(
      `Starting ${service} alone needs DATABASE_URL, since only one process can open the embedded database.`,
    );
  }
  log.level = settings.logLevel;
  const modules = {
    'command-api': CommandApiModule.serving(webRoot),
    projector: ProjectorModule,
    notifier: NotifierModule,
  };
  const servesPages = !service || service === 'command-api';
  const platform = await openPlatform(settings, clock);
  let app: NestFastifyApplication | undefined;
  const stop = async (): Promise<void> => {
    await app?.close();
    await platform.close();
  };

  try {
    const imports = [platform.module, ...(service ? [modules[service]] : Object.values(modules))];
    const options = { logger: false as const, abortOnError: false, bodyParser: false };
    app = await NestFactory.create<NestFastifyApplication>(
      { module: RootModule, imports },
      httpAdapter(settings),
      options,
    );
    if (servesPages) await setUpHttp(app, settings, webRoot);
    await app.init();
    await listen(app, settings);
    return { app, stop, mailboxToken: servesPages ? app.get(MailboxAccess).token : undefined };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function listen(app: NestFastifyApplication, { host, port }: Settings): Promise<void> {
  try {
    await app.listen(port, host);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new CannotStart(`Port ${port} is in use. Stop what is using it, or set PORT to another.`);
    throw new CannotStart(`HOST ${host} and PORT ${port} cannot be used: ${message}`);
  }
}
