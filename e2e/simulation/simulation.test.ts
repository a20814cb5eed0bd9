import { readFileSync } from 'node:fs';
import { bugs } from './planted-bugs.js';
import { simulate } from './simulate';
import { Postgres } from './world/postgres';

let postgres;
const terms = new Map();

beforeAll(async () => (postgres = await Postgres.open()));
afterAll(() => postgres.close());

it.each([1, 2, 3])(
  'lives through the term of seed %i with no fault',
  async (seed) => {
    terms.set(seed, await simulate(seed, postgres));
    expect(terms.get(seed).fault).toBeUndefined();
  },
  180_000,
);

it('has met crashes, failing mail, late messages, races and limits on the way', () => {
  const met = [...terms.values()].flatMap(({ counts }) => Object.keys(counts));
  expect(met).toEqual(
    expect.arrayContaining([
      ...['command-api crashes', 'projector crashes', 'notifier crashes', 'late or repeated notices'],
      ...['mail deferred', 'mail unanswered', 'reminder mails', 'overdue mails', 'feedback mails'],
      ...['correction mails', 'refused: plan-limit', 'commands on another’s data'],
      ...['markGroup', 'markOwn', 'changeKey', 'changeRubric', 'release', 'mails with a worksheet’s marks'],
      ...['draw', 'record'],
      ...['command-api conflicts', 'commands given twice at once'],
    ]),
  );
});

it('replays a seed exactly, whatever ran before it', async () => {
  const { story, fingerprint } = terms.get(1);
  expect(await simulate(1, postgres)).toMatchObject({ story, fingerprint });
}, 180_000);

it.each(bugs)('can still plant the bug "$name"', ({ file, edit: [before] }) => {
  expect(readFileSync(file, 'utf8').split(before)).toHaveLength(2);
});
