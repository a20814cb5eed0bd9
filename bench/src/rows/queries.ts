import { listActivity } from '@chalkpost/audit';
import type { Sql } from '@chalkpost/database';
import { listInstances, listPeople } from '@chalkpost/homework';
import { ownerAccess, type Access } from '@chalkpost/rules';
import { getDashboard } from '@chalkpost/schedules';
import type { KyselyPlugin } from 'kysely';
import type { PlainSettings, Statement } from '../baselines/plain-server';
import { compareRates, type Figure } from '../figure';
import { call, CLIENTS } from '../rig/client';
import type { Rig } from '../rig/rig';
import { liveOneWeek, schoolOf } from '../rig/school-years';
import { race, type Job } from '../rig/timing';

const limit = 50;

/** Each route, with the function that its handler calls. */
const routes: Record<string, (db: Sql, access: Access) => Promise<unknown>> = {
  '/dashboard': (db, access) => getDashboard(db, access, Date.now()),
  [`/people?limit=${limit}`]: (db, access) => listPeople(db, access, { limit }, Date.now()),
  [`/instances?active=true&limit=${limit}`]: (db, access) =>
    listInstances(db, access, { limit, active: true }, Date.now()),
  [`/activity?limit=${limit}`]: (db, access) => listActivity(db, access, { limit }),
};

export async function queries(rig: Rig): Promise<Figure[]> {
  const { storeSettings, product, teacher } = await schoolOf(rig, 'server', await liveOneWeek(rig), 1);
  const { id } = (await teacher.get('/profile')) as { id: string };
  const settings: PlainSettings = { databaseUrl: storeSettings.DATABASE_URL ?? '', reads: {} };
  await rig.withParts(storeSettings, async ({ database }) => {
    for (const [path, read] of Object.entries(routes))
      settings.reads[path] = await statementsOf(database.sql, (db) => read(db, ownerAccess(id)));
  });
  const { port } = await rig.serve('plain-server', settings);

  const figures: Figure[] = [];
  for (const path of Object.keys(routes)) {
    const getFrom =
      (url: string): Job =>
      () =>
        call({ url, cookie: teacher.cookie }, 'GET', path);
    const rates = await race(
      [getFrom(product.url), getFrom(`http://localhost:${port}`)],
      CLIENTS,
      rig.amount(3_000),
    );
    figures.push(compareRates(`\`GET ${path.replace(/.limit.*/, '')}\`, ${CLIENTS} clients`, ...rates, 0.5));
  }
  return figures;
}

async function statementsOf(db: Sql, run: (db: Sql) => Promise<unknown>): Promise<Statement[]> {
  const statements: Statement[] = [];
  const noting: KyselyPlugin = {
    transformQuery({ node, queryId }) {
      const { sql: text, parameters } = db.getExecutor().compileQuery(node, queryId);
      statements.push({ text, values: [...parameters] });
      return node;
    },
    transformResult: ({ result }) => Promise.resolve(result),
  };
  await run(db.withPlugin(noting));
  return statements;
}
