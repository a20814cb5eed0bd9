import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { holds, printFigures, type Figure } from './figure';
import { Rig } from './rig/rig';
import { appends } from './rows/appends';
import { commands } from './rows/commands';
import { finding } from './rows/finding';
import { longHistory } from './rows/long-history';
import { markGroup } from './rows/mark-group';
import { nextHandIn } from './rows/next-hand-in';
import { queries } from './rows/queries';
import { rebuild } from './rows/rebuild';
import { restart } from './rows/restart';
import { sendToClass } from './rows/send-to-class';
import { sendToThousands } from './rows/send-to-thousands';

const rows: Record<string, (rig: Rig) => Promise<Figure[]>> = {
  class: sendToClass,
  thousands: sendToThousands,
  marking: markGroup,
  desk: nextHandIn,
  appends,
  commands,
  queries,
  rebuild,
  history: longHistory,
  finding,
  restart,
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean', default: false }, profile: { type: 'string' } },
});
const asked = (positionals.length > 0 ? positionals : Object.keys(rows)).map((name) => {
  const row = rows[name];
  if (!row) throw new Error(`There is no row "${name}". The rows are: ${Object.keys(rows).join(', ')}`);
  return { name, row };
});

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
const figures: Figure[] = [];
for (const { name, row } of asked) {
  console.log(`Measuring ${name}`);
  const rig = new Rig(values);
  const measured = await row(rig).finally(() => rig.close());
  printFigures(measured);
  figures.push(...measured);
}
console.log(`${figures.filter(holds).length} of ${figures.length} reach their goal.`);
if (values.quick) console.log('This was a quick run, on less work than the goals are set for.');
