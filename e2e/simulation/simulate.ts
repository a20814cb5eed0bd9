import { log } from '@chalkpost/runtime';
import { Staff } from './actions/staff';
import { checkReads } from './check-reads';
import { plans } from './model/limits';
import { School } from './model/school';
import { DAY, HOUR, MINUTE, SECOND } from './world/time';
import { World } from './world/world';

const TERM = 70 * DAY;
/** Mail that keeps failing is tried again after half an hour at most. */
const RECOVERY = 35 * MINUTE;

/** Lives through one term. The same seed always gives the same story, and the same fault if there is one. */
export async function simulate(seed, postgres) {
  log.level = process.env.LOG_LEVEL ?? 'silent';
  // The first upload would load this from the real disk, and then a seed would not replay.
  await import('file-type');
  await postgres.empty();
  const world = new World(seed, postgres, plans);
  const fault = await liveTerm(world).catch((error) => error);
  world.end();
  await world.time.untilQuiet();
  return { seed, fault, story: world.story, counts: world.counts, fingerprint: world.fingerprint };
}

/** Storms of commands and faults alternate with calm spells, at whose ends nothing may be owed. */
async function liveTerm(world) {
  const { chance, time } = world;
  const school = new School(world);
  const staff = new Staff(world, school);
  const wait = async (duration) => {
    const stops = world.passUntil(time.now + duration);
    while (!(await stops.next()).done) await school.look();
  };

  await world.restartWhatIsDue();
  for (let teachers = chance.between(3, 6); teachers > 0; teachers--) await staff.hire();
  for (const end = time.now + TERM; time.now < end;) {
    world.stormy = true;
    // Shorter than the three days after which mail is given up.
    for (const stormEnd = time.now + chance.between(1, 55) * HOUR; time.now < stormEnd;) {
      const teacher = chance.pick(school.teachers);
      const commands = Array(chance.between(1, 5)).fill(() => staff.act(teacher));
      if (chance.of(0.5)) commands.push(...staff.markingSpell(teacher));
      for (const give of commands) {
        world.makeTrouble();
        await give();
        await wait(chance.pick([0, SECOND, 3 * SECOND, 4 * MINUTE]));
      }
      await wait(Math.max(0, Math.min(stormEnd - time.now, chance.between(1, 20) * HOUR)));
    }
    world.clearUp();
    for (const calm of [RECOVERY, 8 * HOUR, 8 * HOUR, chance.between(1, 100) * HOUR]) {
      await wait(calm);
      school.checkNothingIsOwed();
    }
  }
  await checkReads(world, school);
}
