import { pageIn, undoOf, withChange } from './page-changes';
import { SaveQueue } from './save-queue';

const until = (queue, isSo) =>
  new Promise((resolve) => queue.subscribe(() => isSo(queue.current()) && resolve(null)));
const asksBeforeLeaving = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

it('keeps changes in order behind one that failed, and sends them when the connection is back', async () => {
  const queue = new SaveQueue();
  const sent = [];
  let isOnline = false;
  for (const item of ['first', 'second']) {
    const send = async () => void (isOnline ? sent.push(item) : await Promise.reject(new Error('Offline')));
    queue.add({ item, send, onFailure: () => undefined });
  }
  await until(queue, ({ failure }) => failure);
  expect(queue.current()).toMatchObject({ items: ['first', 'second'], failure: { message: 'Offline' } });
  expect(asksBeforeLeaving()).toBe(true);

  isOnline = true;
  dispatchEvent(new Event('online'));
  await until(queue, ({ items }) => items.length === 0);
  expect(sent).toEqual(['first', 'second']);
  expect(asksBeforeLeaving()).toBe(false);
});

it('undoes a change to a note and a rotation, and applies a change only once', () => {
  const id = { fileId: 'photo', page: 1 };
  const before = withChange([], { ...id, change: { add: [{ id: 'old' }], rotation: 90 } });
  const edit = { ...id, change: { remove: ['old'], add: [{ id: 'new' }], rotation: 0 } };
  const after = withChange(withChange(before, edit), edit);
  expect(pageIn(after, id)).toMatchObject({ rotation: 0, ink: [{ id: 'new' }] });
  expect(withChange(after, undoOf(before, edit))).toEqual(before);
});
