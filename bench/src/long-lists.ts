import { cpus } from 'node:os';
import { startProduct, startSmtpServer, Teacher, until } from '@chalkpost/testing';
import pLimit from 'p-limit';
import { percentile } from './percentile';

const ROUNDS = 15;
const CLASS_SIZE = 30;
/** One instance in this many goes to a class, and the others to one person each. */
const TO_A_CLASS = 50;

const queries = [
  '/dashboard',
  '/people',
  '/people?search=MULLER 59',
  '/people/{person}/homework',
  '/groups/{everyone}/members',
  '/instances?active=true&scheduled=false&limit=10',
  '/instances?active=true&search=fractions 4',
  '/instances?active=true&sort=recipient',
  '/instances?active=true&sort=status',
  '/submissions/pending',
  '/activity',
];

const smtp = await startSmtpServer();
const product = await startProduct({ SMTP_URL: smtp.url });
try {
  const small = await furnish(60, 50);
  const large = await furnish(10_000, 5_000);
  const rows: Record<string, object> = {};
  for (const query of queries) {
    const [few, many] = [await small(query), await large(query)];
    rows[query] = {
      '60 and 50 (ms)': Math.round(few),
      '10,000 and 5,000 (ms)': Math.round(many),
      ratio: Number((many / few).toFixed(1)),
    };
  }
  console.log(`Each list, by the teacher's people and open instances. Embedded, median of ${ROUNDS}.`);
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
  console.table(rows);
} finally {
  await product.stop();
  await smtp.stop();
}

/** Returns a function that times one of the new teacher's queries. */
async function furnish(people: number, instances: number): Promise<(query: string) => Promise<number>> {
  const teacher = await Teacher.signUp(product.url, smtp);
  const limit = pLimit(32);
  const times = <Result>(count: number, make: (index: number) => Promise<Result>): Promise<Result[]> =>
    Promise.all(Array.from({ length: count }, (_, index) => limit(make, index)));

  const ids = await times(people, async (index) => (await teacher.addPerson(`Éric Müller ${index}`)).id);
  const everyone = await teacher.create('/groups', { name: 'School', memberIds: ids.slice(0, 5_000) });
  const groupId = await teacher.create('/groups', { name: 'Year 7', memberIds: ids.slice(0, CLASS_SIZE) });
  const mails = smtp.received.length + instances + (instances / TO_A_CLASS) * (CLASS_SIZE - 1);
  await times(instances, (index) =>
    teacher.send({
      quick: { title: `Fractions ${index}`, instructions: 'Do page 12.' },
      ...(index % TO_A_CLASS === 0 ? { groupId } : { personId: ids[index] }),
    }),
  );
  await until('all have their mail', () => smtp.received.length >= mails, 20 * 60_000);

  return async (query) => {
    const path = query.replace('{person}', ids[0] ?? '').replace('{everyone}', everyone);
    const taken: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now();
      await teacher.get(path);
      taken.push(performance.now() - start);
    }
    return percentile(taken, 50);
  };
}
