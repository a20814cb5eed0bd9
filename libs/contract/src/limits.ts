/** The limits that no price plan lifts. Lengths are in characters, as `characters.ts` counts them. */
export const limits = {
  name: 100,
  title: 200,
  address: 254,
  text: 50_000,
  search: 254,
  shortestPassword: 8,
  password: 128,
  /** Of two-step sign-in, with any spaces in it. */
  typedCode: 40,
  apiKeyDays: 365,
  bodyBytes: 1024 * 1024,
  idempotencyKey: 255,
  fileBytes: 100 * 1024 * 1024,
  files: 10,
  fileName: 200,
  /**
   * The total size of the files in one message. Encoding adds a third. So the first stays under the 10 MB
   * that nearly every mail server takes, and the second, for when there can be no link, under the 25 MB of
   * the large providers.
   */
  attachedBytes: { withLinks: 7 * 1024 * 1024, withoutLinks: 17 * 1024 * 1024 },
  checklistItems: 50,
  /** Of one homework. */
  tags: 10,
  tag: 40,
  questions: 100,
  prompt: 5_000,
  /** Of one question. So many answers can also be accepted. */
  options: 50,
  option: 500,
  /** All that a worksheet's questions, options and keys hold together. */
  worksheetText: 100_000,
  /** Of a file to import. A zip may hold pictures too. */
  questionFileBytes: { text: 2 * 1024 * 1024, zip: 25 * 1024 * 1024 },
  questionsInFile: 2_000,
  /** To a question of the kind `number` or `short`. */
  shortAnswer: 500,
  rubricItems: 100,
  markComment: 2_000,
  /** Of one instance. */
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
  /** That a list selects, and that one request deletes. */
  peopleAtOnce: 500,
  /** That one request archives, restores or takes into a new year. */
  classesAtOnce: 200,
  planSteps: 100,
  runDays: 366,
  savedComment: 2_000,
  savedComments: 100,
  savedRubrics: 50,
  greeting: 200,
  signOff: 500,
  /** With the 7 MB of files that may go with it, a message still stays under 10 MB. */
  logoBytes: 100 * 1024,
  pushBrowsers: 10,
  auditorDays: 90,
  exportCells: 1_000_000,
  pageSize: 200,
} as const;
