import { createHash } from 'node:crypto';
import { Settings } from '@chalkpost/config';
import { Broker } from './broker';
import { Chance } from './chance';
import { Files } from './files';
import { MailServer } from './mail-server';
import { Process } from './process';
import { HOUR, MINUTE, SECOND, VirtualTime } from './time';

/** The term spans the changes of the clocks in America, Europe and Australia. */
const START = Date.parse('2027-02-15T06:00Z');

/** Five processes on one database, a broker, a file store and a mail server, and the faults that befall them in a storm. */
export class World {
  time = new VirtualTime(START);
  broker = new Broker(this);
  mailServer = new MailServer(this);
  files = new Files();
  stormy = false;
  /** By place, each with `process`, and `restartAt` while that is dead. */
  places = ['command-api', 'command-api', 'projector', 'notifier', 'notifier'].map((service) => ({
    service,
    restartAt: START,
  }));
  counts = {};
  tally = { add: (what) => (this.counts[what] = (this.counts[what] ?? 0) + 1) };
  story = [];

  constructor(seed, postgres, plans) {
    this.chance = new Chance(seed);
    this.postgres = postgres;
    const settings = new Settings({
      APP_SECRET: 'a secret that only the simulation uses',
      MAIL_FROM: 'chalkpost@school.example',
    });
    this.settings = Object.assign(settings, { billing: { secretKey: 'unused' }, plans });
  }

  /** Equal for two runs only if they went the same way, step for step. */
  get fingerprint() {
    return createHash('sha256')
      .update(JSON.stringify([this.story, this.time.effects]))
      .digest('hex')
      .slice(0, 16);
  }

  tell(line) {
    this.story.push(`${new Date(this.time.now).toISOString()} ${line}`);
  }

  processesOf(...services) {
    return this.places.filter(({ service }) => services.includes(service)).map(({ process }) => process);
  }

  /** The one through which the model reads. */
  get api() {
    return this.processesOf('command-api')[0];
  }

  onDeath(process) {
    const place = this.places.find((candidate) => candidate.process === process);
    const downtime =
      process.service === 'command-api'
        ? 0
        : this.chance.pick([SECOND, 20 * SECOND, 10 * MINUTE, 7 * HOUR, 60 * HOUR]);
    place.restartAt = this.time.now + downtime;
    this.tally.add(`${process.service} crashes`);
    this.tell(`${process.service} crashes`);
  }

  /** A start reads the real disk, so all else must be at rest, or a seed would not replay. */
  async restartWhatIsDue() {
    await this.time.untilQuiet();
    for (const place of this.places) {
      if (!(place.restartAt <= this.time.now)) continue;
      place.restartAt = undefined;
      this.tell(`${place.service} starts`);
      place.process = new Process(this, place.service);
      await place.process.start();
      await this.time.untilQuiet();
    }
  }

  makeTrouble() {
    const { chance } = this;
    if (chance.of(0.04)) this.mailServer.downUntil = this.time.now + chance.pick([MINUTE, HOUR, 12 * HOUR]);
    if (chance.of(0.04)) for (const process of this.processesOf('notifier')) process.kill();
    if (chance.of(0.25))
      chance.pick(this.processesOf('projector', 'notifier')).fuse = chance.between(0, chance.pick([15, 120]));
  }

  clearUp() {
    this.stormy = false;
    this.broker.clear();
    for (const place of this.places) {
      place.process.fuse = Infinity;
      if (place.restartAt) place.restartAt = this.time.now;
    }
  }

  /** Stops wherever something is due, and yields there. It leaves nothing due, not even a restart. */
  async *passUntil(end) {
    await this.restartWhatIsDue();
    yield;
    do {
      await this.time.moveTo(Math.min(end, await this.nextHappening()));
      yield;
      await this.restartWhatIsDue();
      yield;
    } while (this.time.now < end);
  }

  async nextHappening() {
    const { now } = this.time;
    const [{ due }] = await this.postgres.rows(
      'select min(greatest(due_at, leased_until)) as due from due_work where greatest(due_at, leased_until) > $1',
      now,
    );
    const isUp = (service) => this.processesOf(service).some(({ alive }) => alive);
    // With no projector a follow-up asks again twice a second, which is not worth watching.
    const task = due && isUp('notifier') ? Math.max(due, isUp('projector') ? now : now + 3 * HOUR) : Infinity;
    const restarts = this.places.flatMap(({ restartAt }) => restartAt ?? []);
    const { broker, mailServer, time } = this;
    return Math.max(
      now,
      Math.min(task, broker.nextDelivery, mailServer.nextAnswer, time.nextShortTimer, ...restarts),
    );
  }

  end() {
    for (const { process } of this.places) if (process) process.diedAt ??= this.time.now;
  }
}
