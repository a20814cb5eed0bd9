import { setImmediate } from 'node:timers/promises';
import { BatchWindow } from './batch-window';

function setUp() {
  const scene = { quiet: false, timers: new Map(), passed: [] };
  const at = (time, callback) => {
    scene.timers.set(time, callback);
    return () => scene.timers.delete(time);
  };
  const batchWindow = new BatchWindow({ now: () => 5, at }, 100, () => scene.quiet);
  const come = (name) => batchWindow.wait().then(() => scene.passed.push(name));
  return Object.assign(scene, { batchWindow, come });
}

it('holds all who come until it is quiet', async () => {
  const scene = setUp();
  const both = Promise.all([scene.come('first'), scene.come('second')]);
  scene.batchWindow.check();
  await setImmediate();
  expect(scene.passed).toEqual([]);
  scene.quiet = true;
  scene.batchWindow.check();
  await both;
  expect([scene.passed, scene.timers.size]).toEqual([['first', 'second'], 0]);
});

it('lets them go in the end, and holds the next afresh', async () => {
  const scene = setUp();
  void scene.come('first');
  scene.timers.get(105)();
  void scene.come('second');
  await setImmediate();
  expect(scene.passed).toEqual(['first']);
});

it('does not hold one who finds it quiet', async () => {
  const scene = Object.assign(setUp(), { quiet: true });
  await scene.come('alone');
  expect(scene.timers.size).toBe(0);
});

it('tells how many have gathered, counting afresh each time', async () => {
  const batchWindow = new BatchWindow(
    { now: () => 5, at: () => () => undefined },
    100,
    (waiting) => waiting === 2,
  );
  const passed = [];
  for (const name of ['first', 'second', 'third']) void batchWindow.wait().then(() => passed.push(name));
  await setImmediate();
  expect(passed).toEqual(['first', 'second']);
});
