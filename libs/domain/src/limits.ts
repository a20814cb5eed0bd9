/** What no plan lifts. Lengths count Unicode code points. */
export const limits = {
  name: 100,
  title: 200,
  address: 254,
  text: 50_000,
  bodyBytes: 1024 * 1024,
  idempotencyKey: 255,
  fileBytes: 100 * 1024 * 1024,
  files: 10,
  fileName: 200,
  checklistItems: 50,
  /** Of one sending. */
  corrections: 50,
  score: 1_000,
  members: 5_000,
  recipients: 5_000,
  people: 50_000,
  rosterBytes: 5 * 1024 * 1024,
  rosterPeople: 10_000,
  /** New ones, in one import. */
  rosterGroups: 1_000,
  groupsAtOnce: 500,
  planSteps: 100,
  runDays: 366,
  savedComment: 2_000,
  savedComments: 100,
  greeting: 200,
  signOff: 500,
  /** With the 7 MB of files that may go with it, a message still stays under 10 MB. */
  logoBytes: 100 * 1024,
  pushBrowsers: 10,
  auditorDays: 90,
  exportCells: 1_000_000,
  pageSize: 200,
} as const;

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** "1 file", "1,200 files". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
