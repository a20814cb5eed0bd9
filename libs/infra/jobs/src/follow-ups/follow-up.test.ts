import { EventCatalog } from '@chalkpost/event-store';
import { FollowUps } from './follow-up';

const catalog = new EventCatalog([
  { kind: { name: 'note' }, events: { Noted: { upcasters: [], jobs: ['second', 'elsewhere', 'first'] } } },
]);

async function run(results) {
  const ran = [];
  const byName = Object.entries(results).map(([name, result]) => [
    name,
    { run: async () => (ran.push(name), result) },
  ]);
  return { ...(await new FollowUps(new Map(byName), catalog).run([{ type: 'Noted' }])), ran };
}

it('runs its own follow-ups in the order of the table, and returns the furthest position', async () => {
  expect(
    await run({ first: { position: '03' }, second: { position: '07' }, unnamed: { position: '09' } }),
  ).toEqual({
    ran: ['second', 'first'],
    position: '07',
  });
});

it('stops at one that has more to do', async () => {
  expect(await run({ first: undefined, second: { againAt: 500 } })).toEqual({
    ran: ['second'],
    againAt: 500,
  });
});
