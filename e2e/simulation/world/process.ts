import { apiCommands } from '@chalkpost/command-api';
import { contexts } from '@chalkpost/contexts';
import { Database } from '@chalkpost/database';
import { PostgresEventLog, RevisionConflict } from '@chalkpost/event-store';
import { assembleParts, HostModule } from '@chalkpost/host';
import { notifier } from '@chalkpost/notifier';
import { projector } from '@chalkpost/projector';
import { NestFactory } from '@nestjs/core';
import { CommandBus, CqrsModule } from '@nestjs/cqrs';

export class Crash extends Error {}

const services = {
  'command-api': { imports: [CqrsModule.forRoot()], providers: apiCommands.providers },
  projector: { imports: [projector.module] },
  notifier: { imports: [notifier(contexts).module] },
};

/**
 * One of the real services, with caches of its own. It can die just before or after any statement or message. From
 * then on nothing that it does has an effect, and its open transaction rolls back.
 */
export class Process {
  diedAt = undefined;
  /** How many more steps it lives. */
  fuse = Infinity;

  constructor(world, service) {
    Object.assign(this, { world, service });
  }

  get alive() {
    return this.diedAt === undefined;
  }

  clock = {
    settlingTime: 0,
    now: () => this.world.time.now,
    at: (time, callback) => this.world.time.at(time, () => this.alive && callback()),
  };

  async start() {
    const { world, clock } = this;
    const database = new MortalDatabase(this, world.postgres);
    const log = new CountingLog(database, this);
    const real = await assembleParts(contexts, { database, log }, world.settings, clock);
    await contexts.readTables.prepare(database.sql);
    this.parts = {
      ...real,
      bus: world.broker.busFor(this, database.sql),
      mailer: world.mailServer.mailerFor(this),
      files: world.files.storeFor(this),
      mailbox: { forget: async () => undefined },
    };
    const { imports, providers } = services[this.service];
    const root = {
      module: function Root() {},
      imports: [HostModule.offering(this.parts, false), ...imports],
      providers,
    };
    this.app = await NestFactory.createApplicationContext(root, { logger: false, abortOnError: false });
    return this;
  }

  execute(command) {
    return this.app.get(CommandBus).execute(command);
  }

  step() {
    if (this.alive && this.fuse-- <= 0) this.kill();
    if (!this.alive) throw new Crash();
    this.world.time.effects++;
  }

  kill() {
    if (!this.alive) return;
    this.diedAt = this.world.time.now;
    this.world.onDeath(this);
  }
}

/** Shows that processes do meet on one stream. */
class CountingLog extends PostgresEventLog {
  constructor(database, process) {
    super(database);
    this.process = process;
  }

  append(events) {
    const { world, service } = this.process;
    return super.append(events).catch((error) => {
      if (error instanceof RevisionConflict) world.tally.add(`${service} conflicts`);
      throw error;
    });
  }
}

class MortalDatabase extends Database {
  constructor(process, postgres) {
    super();
    const stepping = (value) => {
      process.step();
      return value;
    };
    this.sql = postgres.sql.withPlugin({
      transformQuery: ({ node }) => stepping(node),
      transformResult: async ({ result }) => stepping(result),
    });
    Object.assign(this, { process, postgres });
  }

  async listen(channel, listener) {
    await this.postgres.rows(`listen ${channel}`);
    this.postgres.listeners.add({ channel, hear: (payload) => this.process.alive && listener(payload) });
  }

  async lockAcrossProcesses(name) {
    const { locks } = this.postgres;
    if (locks.get(name)?.alive) return undefined;
    locks.set(name, this.process);
    return {
      isHeld: () => this.process.alive,
      release: async () => void (this.process.alive && locks.delete(name)),
    };
  }
}
