import { randomInt } from 'node:crypto';
import { startSmtpServer, Teacher } from '@chalkpost/testing';
import { Command, InvalidArgumentError, Option } from 'commander';
import { Chance } from '../simulation/world/chance';
import { blameRepeats, findFaults } from './checks';
import { killRepeatedly } from './killing';
import { SchoolLoad } from './school-load';
import { sizes } from './sizes';

const MOST_FAULTS_SHOWN = 20;

const { kills, size, seed } = new Command('npm run chaos --')
  .description('Kills the built product under load, and checks that nothing acknowledged is lost.')
  .option('--kills <count>', 'in all, shared between the sizes', wholeNumber, 100)
  .addOption(new Option('--size <size>', 'only this one').choices(Object.keys(sizes)))
  .option('--seed <number>', 'picks the victims and the moments', wholeNumber, randomInt(1_000_000))
  .parse()
  .opts();

// The processes that were started end in an exit handler, which a signal would skip.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

console.log(`Seed ${seed}`);
const shares = size
  ? { [size]: kills }
  : { embedded: Math.ceil(kills / 2), 'scaled-out': Math.floor(kills / 2) };
let faults = 0;
for (const [name, count] of Object.entries(shares)) faults += await trial(name, count);
console.log(faults > 0 ? `${faults} faults with seed ${seed}.` : `Nothing was lost in ${kills} kills.`);
process.exit(faults > 0 ? 1 : 0);

async function trial(name, count) {
  const print = (line) => console.log(`${name}: ${line}`);
  const smtp = await startSmtpServer();
  const installation = await sizes[name](smtp);
  let load;
  try {
    const { product, urls, victims } = installation;
    const teachers = await Promise.all([1, 2].map(() => Teacher.signUp(product.url, smtp)));
    load = new SchoolLoad(teachers, urls, smtp).start();
    const chance = new Chance(`${seed} ${name}`);
    const done = await killRepeatedly({ victims, load, smtp, chance, count, print });
    await load.more();
    await load.stop();
    const { people, groups, sendings, handIns, repeated } = load;
    const instances = new Set(sendings.map(({ id }) => id));
    print(
      `Acknowledged: ${people.length} people, ${groups.length} groups, ${instances.size} sendings and ${handIns.length} hand-ins. ${repeated} had to be asked again.`,
    );

    const found = await findFaults(installation, load, smtp, print);
    const repeats = blameRepeats(smtp, done);
    const total = repeats.counts.reduce((sum, some) => sum + some, 0);
    print(
      `${sendings.length} messages were owed. ${total} went again, and at most ${Math.max(0, ...repeats.counts)} for one kill.`,
    );
    found.push(...repeats.faults);
    for (const fault of found.slice(0, MOST_FAULTS_SHOWN)) print(`FAULT ${fault}`);
    return found.length;
  } catch (error) {
    for (const text of new Set(load?.surprises.slice(0, MOST_FAULTS_SHOWN))) print(`It answered: ${text}`);
    print(`The end of its output:\n${installation.product.output().slice(-4_000)}`);
    throw error;
  } finally {
    await installation.remove();
    await smtp.stop();
  }
}

function wholeNumber(text) {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}
