/** Jest only counts skipped tests. This names their suites, whose titles say how to get what is missing. */
export default class SkippedReporter {
  onRunComplete(_contexts, { testResults }) {
    const skipped = testResults
      .flatMap((file) => file.testResults)
      .filter((test) => test.status === 'pending');
    const suites = skipped
      .flatMap((test) => test.ancestorTitles)
      .filter((title) => title.includes('(skipped: '));
    for (const title of new Set(suites)) console.error(title);
  }
}
