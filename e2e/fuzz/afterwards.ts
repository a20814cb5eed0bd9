import { scrape, Teacher, untilIdle, type MailServer, type Product } from '@chalkpost/testing';
import { run } from '../process/run-command';

export async function faultsAfterwards(product: Product, smtp: MailServer): Promise<string[]> {
  const faults: string[] = [];
  await catchUp(product, smtp).catch((error) => faults.push(`The product is stuck: ${error.message}`));
  for (const command of ['verify', 'rebuild']) {
    const { exitCode, output } = await run(command, { DATA_DIR: product.dataDir });
    if (exitCode !== 0) faults.push(`chalkpost ${command} failed:\n${output}`);
  }
  // Each 500 is logged as an error, and so is what fails in the background.
  return [...faults, ...(product.output().match(/^.*"level":"(error|fatal)".*$/gm) ?? [])];
}

async function catchUp(product: Product, smtp: MailServer): Promise<void> {
  const teacher = await Teacher.signUp(product.url, smtp);
  const { id: personId, email } = await teacher.addPerson('Mia Lee');
  await teacher.send({ personId });
  await smtp.waitFor(email);
  await untilIdle(product.url);
}

/** An operation that only ever refused has had little more than its validation tried. */
export async function summaryOfAnswers(product: Product): Promise<string> {
  const ANSWERS =
    /^chalkpost_http_request_seconds_count\{method="(\w+)",route="(\/api\/v1\/.*)",status="(\d+)"\} (\d+)/;
  const counts: Record<string, number> = {};
  const succeeded = new Map<string, boolean>();
  for (const line of (await scrape(product.url)).split('\n')) {
    const [, method, route, status = '', count] = ANSWERS.exec(line) ?? [];
    if (!route) continue;
    counts[status] = (counts[status] ?? 0) + Number(count);
    succeeded.set(`${method} ${route}`, succeeded.get(`${method} ${route}`) || status.startsWith('2'));
  }
  const refused = [...succeeded].filter(([, has]) => !has).map(([operation]) => `\n  ${operation}`);
  return `Answers by status: ${JSON.stringify(counts)}\nOperations that only refused: ${refused.length}${refused.join('')}`;
}
