import { Readable } from 'node:stream';
import { gradebookSheet } from './gradebook-sheet';

const gradebook = (people, homework) => ({
  timeZone: 'UTC',
  instances: Array.from({ length: homework }, (_, n) => ({
    instanceId: `${n}`,
    title: 'Maps',
    dueDate: new Date(0),
  })),
  rows: Readable.from(Array.from({ length: people }, () => ({ fullName: 'Mia', totals: {}, marks: [] }))),
});

it('refuses a grid that is wider than Excel, and still returns the list', async () => {
  await expect(gradebookSheet(gradebook(1, 8_200))).rejects.toThrow('at most 16,384 columns');
  expect(await gradebookSheet(gradebook(1, 8_200), 'list')).toHaveLength(1);
});

it('refuses more cells than the limit', async () => {
  await expect(gradebookSheet(gradebook(5_000, 100))).rejects.toThrow('at most 1,000,000 cells');
});
