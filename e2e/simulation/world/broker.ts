import { Loop } from '@chalkpost/runtime';
import { HOUR, MINUTE, SECOND } from './time';

/** Stands in for Kafka, and is worse: in a storm it delays and repeats notices, and keeps no order at all. */
export class Broker {
  waiting = new Set();
  relayed = 0;

  constructor(world) {
    this.world = world;
  }

  get nextDelivery() {
    return Math.min(...[...this.waiting].map(({ at }) => at).filter((at) => at > this.world.time.now));
  }

  /** What was held back arrives now. */
  clear() {
    for (const delivery of this.waiting) delivery.at = Math.min(delivery.at, this.world.time.now + SECOND);
  }

  busFor(process, db) {
    return {
      relay: async () => [],
      subscribe: async (prepare) => {
        const loop = new Loop('The planning of mail', process.clock, () =>
          this.deliver(process, db, prepare),
        );
        await process.parts.log.onAppend(() => loop.wake());
        loop.start();
        return loop;
      },
    };
  }

  async deliver(process, db, prepare) {
    const { time, chance } = this.world;
    await this.relay();
    const due = [...this.waiting].filter(({ at, holder }) => at <= time.now && !holder?.alive);
    if (due.length === 0) return this.nextDelivery;
    const batch = this.world.stormy ? chance.shuffled(due).slice(0, chance.between(1, 20)) : due;
    for (const delivery of batch) delivery.holder = process;
    try {
      const store = await prepare(batch.map(({ notice }) => notice));
      if (store) await db.transaction().execute(store);
      process.step();
      for (const delivery of batch) this.waiting.delete(delivery);
    } finally {
      for (const delivery of batch) delivery.holder = undefined;
    }
    return 0;
  }

  async relay() {
    const { time, chance, postgres, stormy, tally } = this.world;
    const events = await postgres.rows(
      'select position, stream, revision, type from events where position > $1 order by position',
      this.relayed,
    );
    for (const { position, ...notice } of events) {
      if (position <= this.relayed) continue;
      this.relayed = position;
      const late = () => time.now + chance.pick([2 * SECOND, 5 * MINUTE, 9 * HOUR]);
      const times = [
        stormy && chance.of(0.2) ? late() : time.now,
        ...(stormy && chance.of(0.15) ? [late()] : []),
      ];
      if (times.some((at) => at > time.now)) tally.add('late or repeated notices');
      for (const at of times) this.waiting.add({ notice, at });
    }
  }
}
