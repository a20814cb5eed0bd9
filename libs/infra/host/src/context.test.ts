import { Contexts } from './context';

class AnyPlanner {
  plan = () => [];
}

const withEvent = (stream, type, jobs) => ({
  streams: [{ kind: { name: stream }, events: { [type]: { upcasters: [], jobs } } }],
  projections: [],
});
const withPlanner = (name) => ({
  streams: [],
  projections: [],
  notifier: { planners: { [name]: AnyPlanner } },
});

it('lets an event name a job that a higher context registers', () => {
  const { catalog } = new Contexts([withEvent('note', 'Noted', ['remind']), withPlanner('remind')]);
  expect(catalog.jobsOf('Noted')).toEqual(['remind']);
});

it.each([
  ['a job that nobody registers', [withEvent('note', 'Noted', ['remind'])], '"remind", and 0 do'],
  [
    'a job that is registered twice',
    [withEvent('note', 'Noted', ['remind']), withPlanner('remind'), withPlanner('remind')],
    '"remind", and 2 do',
  ],
  [
    'a planner that no event names',
    [withEvent('note', 'Noted', []), withPlanner('remind')],
    'No table of events names',
  ],
  [
    'one type of event in two streams',
    [withEvent('note', 'Noted', []), withEvent('memo', 'Noted', [])],
    'Two streams define',
  ],
])('refuses %s', (_, list, message) => {
  expect(() => new Contexts(list)).toThrow(message);
});
