import { setTimeout } from 'node:timers/promises';
import { until } from '@chalkpost/testing';
import { PATIENCE } from '../scaled-out/load';

/** Lets the mail server read what the victim had already put on the wire. */
const LAST_WORDS = 200;

/** Kills one process after another, and starts each again. Answers with when each kill was over. */
export async function killRepeatedly({ victims, load, smtp, chance, count, print }) {
  const kills = [];

  async function kill(victim, moment) {
    await victim.kill();
    await setTimeout(LAST_WORDS);
    kills.push({ victim, at: performance.now() });
    print(`Kill ${kills.length} of ${count}: ${victim.name}, ${moment}`);
  }

  const moments = {
    async 'after a pause'() {
      const pause = chance.between(0, 1_500);
      await setTimeout(pause);
      return `after ${pause} ms of work`;
    },
    async 'amid mail'() {
      const more = chance.between(1, 20);
      const last = smtp.received.length + more;
      await until('more mail arrives', () => smtp.received.length >= last, PATIENCE);
      return `after ${more} more messages`;
    },
  };

  while (kills.length < count) {
    // Otherwise a slow request could be cut off by every kill in turn.
    await load.catchUp();
    const victim = chance.pick(victims);
    await kill(victim, await chance.pick(Object.values(moments))());
    if (kills.length < count && chance.of(0.2)) {
      const pause = chance.between(300, 4_000);
      // It fails if the kill comes first. A start that cannot succeed shows in the next one.
      const starting = victim.start().catch(() => undefined);
      await setTimeout(pause);
      await kill(victim, `${pause} ms after its launch`);
      await starting;
    }
    await victim.start();
  }
  return kills;
}
