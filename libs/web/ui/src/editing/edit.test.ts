import fc from 'fast-check';
import { afterChoosing, afterSaving, changesIn, conflictsIn, draftOf, joinTexts, restoredFrom } from './edit';
import { saveEdit } from './save-edit';

const fields = { title: { label: 'Title' }, notes: { label: 'Notes' } };
const names = Object.keys(fields);
const wordsIn = (...texts) => texts.join(' ').match(/\S+/g) ?? [];
const turn = () => new Promise((resolve) => setImmediate(resolve));

/** Every word is typed once, so that each can be traced until somebody who has seen it deletes it. */
class World {
  saved = { title: 'first', notes: 'second' };
  wanted = new Set(['first', 'second']);
  replacedUnseen = [];
  questions = 0;
  typed = 0;

  newWord() {
    const word = `word${++this.typed}`;
    this.wanted.add(word);
    return word;
  }

  drop(words, { but }) {
    for (const word of words) if (!wordsIn(but).includes(word)) this.wanted.delete(word);
  }
}

/** A form as `useDraft` and `useEdit` hold it. Each request of a save waits until `step` lets it through. */
class Tab {
  seen = new Set();

  constructor(world) {
    this.world = world;
    this.open();
  }

  open(draft) {
    this.known = this.world.saved;
    this.show(restoredFrom(draft, this.known) ?? { base: this.known, mine: this.known });
  }

  show(edit) {
    this.edit = edit;
    for (const word of wordsIn(...Object.values(edit.mine))) this.seen.add(word);
  }

  write(name, text) {
    this.world.drop(wordsIn(this.edit.mine[name]), { but: text });
    this.show({ ...this.edit, mine: { ...this.edit.mine, [name]: text } });
  }

  add = (name) => this.write(name, `${this.edit.mine[name]} ${this.world.newWord()}`);
  rewrite = (name) => this.write(name, this.world.newWord());
  clear = (name) => this.write(name, '');
  hear = () => (this.known = this.world.saved);
  reload = () => this.request || this.open(JSON.parse(JSON.stringify(draftOf(this.edit) ?? {})));
  keepMine = (name) => this.choose(name, (_, mine) => mine);
  takeSaved = (name) => this.choose(name, (saved) => saved);
  keepBoth = (name) => this.choose(name, joinTexts);

  choose(name, pick) {
    if (!conflictsIn(this.edit, this.known, fields).includes(name)) return;
    const sides = [this.known[name], this.edit.mine[name]];
    for (const word of wordsIn(...sides)) this.seen.add(word);
    this.world.drop(wordsIn(...sides), { but: pick(...sides) });
    this.show(afterChoosing(this.edit, this.known, name, pick(...sides)));
  }

  async step() {
    const { request } = this;
    this.request = undefined;
    if (request) request();
    else void this.save(this.edit);
    await turn();
  }

  async finish() {
    while (this.request) await this.step();
  }

  async save(sent) {
    const { world } = this;
    const onItsWay = () => new Promise((resolve) => (this.request = resolve));
    const read = async () => {
      await onItsWay();
      return { values: world.saved, version: JSON.stringify(world.saved) };
    };
    const write = async ({ changes, version }) => {
      await onItsWay();
      if (version !== JSON.stringify(world.saved)) throw Object.assign(new Error(), { status: 412 });
      const replaced = wordsIn(...Object.keys(changes).map((name) => world.saved[name]));
      world.replacedUnseen.push(...replaced.filter((word) => !this.seen.has(word)));
      world.saved = { ...world.saved, ...changes };
      await onItsWay();
    };
    try {
      const { saved, written } = await saveEdit(sent, fields, { read, write });
      this.known = saved;
      if (written) this.show(afterSaving(this.edit, sent, saved));
      else world.questions++;
    } catch (error) {
      if (error.status !== 412) throw error;
    }
  }
}

const typing = ['add', 'rewrite', 'clear'];
const choosing = ['keepMine', 'takeSaved', 'keepBoth'];
const stories = fc.array(
  fc.record({
    tab: fc.constantFrom(0, 1),
    act: fc.constantFrom(...typing, ...choosing, 'hear', 'reload', ...Array(8).fill('step')),
    name: fc.constantFrom(...names),
  }),
  { maxLength: 60, size: 'max' },
);

async function live(story) {
  const world = new World();
  const tabs = [new Tab(world), new Tab(world)];
  for (const { tab, act, name } of story) await tabs[tab][act](name);
  for (const tab of tabs) await tab.finish();
  return { world, tabs };
}

describe('two open forms, in any interleaving', () => {
  const runs = { seed: 1, numRuns: 1000 };

  it('lose no text unseen', async () => {
    let questions = 0;
    const property = fc.asyncProperty(stories, async (story) => {
      const { world, tabs } = await live(story);
      const kept = [world.saved, ...tabs.map(({ edit }) => changesIn(edit, fields))];
      expect(world.replacedUnseen).toEqual([]);
      expect(wordsIn(...kept.flatMap(Object.values))).toEqual(expect.arrayContaining([...world.wanted]));
      questions += world.questions;
    });
    await fc.assert(property, runs);
    expect(questions).toBeGreaterThan(100);
  });

  it('both save without a question while they change different fields', () =>
    fc.assert(
      fc.asyncProperty(stories, async (story) => {
        const { world, tabs } = await live(story.map((step) => ({ ...step, name: names[step.tab] })));
        const typed = { title: tabs[0].edit.mine.title, notes: tabs[1].edit.mine.notes };
        for (const tab of tabs) await tab.step().then(() => tab.finish());
        expect([world.questions, world.saved]).toEqual([0, typed]);
      }),
      runs,
    ));
});

describe('a restored draft', () => {
  const saved = { title: 'Maps', notes: 'Saved since' };

  it('leaves alone what was saved meanwhile in other fields', () => {
    const base = { title: 'Maps', notes: 'Old' };
    const edit = restoredFrom(draftOf({ base, mine: { ...base, title: 'Rivers' } }), saved);
    expect([edit.mine, conflictsIn(edit, saved, fields)]).toEqual([{ ...saved, title: 'Rivers' }, []]);
  });

  it('asks about every difference if it does not say what it was opened on', () => {
    const edit = restoredFrom({ title: 'Maps', notes: 'Old' }, saved);
    expect(conflictsIn(edit, saved, fields)).toEqual(['notes']);
  });

  it('takes nothing of the wrong kind', () => {
    expect(restoredFrom({ title: 7, other: 'x', openedOn: null }, saved)).toBeUndefined();
  });
});

it('does not take the server’s trimming for a conflict', () => {
  const edit = { base: { title: 'Maps ' }, mine: { title: 'Rivers' } };
  expect(conflictsIn(edit, { title: 'Maps' }, fields)).toEqual([]);
});
