import { readFileSync } from 'node:fs';
import { readReply } from './reply';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
const { sent, cases } = JSON.parse(fixture('expected.json').toString());
const replies = Object.entries(cases).filter(([, { kind }]) => kind === 'reply');

it.each(replies)('reads %s', async (name, { keep, drop = [], files = [], handsIn }) => {
  const { title, origin, letter } = sent;
  const reply = await readReply(fixture(name), { title, origin, letters: [letter], files: [] });
  const text = reply.text.replace(/\s+/g, ' ');
  expect(keep.filter((words) => !text.includes(words))).toEqual([]);
  expect(drop.filter((words) => text.includes(words))).toEqual([]);
  expect(text === '').toBe(keep.length === 0);
  expect(reply.files.map((file) => file.name)).toEqual(files);
  if (handsIn) expect(reply.files.filter((file) => file.mayBeLogo)).toEqual([]);
});
