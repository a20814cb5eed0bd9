import { Teacher, uniqueAddress } from '@chalkpost/testing';
import type { PlainSettings } from '../baselines/plain-server';
import { compareRates, type Figure } from '../figure';
import { call, CLIENTS } from '../rig/client';
import type { Rig } from '../rig/rig';
import { openSchool } from '../rig/school-years';
import { race, type Job } from '../rig/timing';

const bodies: Record<string, () => object> = {
  '/assignments': () => ({ title: 'Fractions', instructions: 'Do page 12.' }),
  '/people': () => ({ fullName: 'Mia Okafor', email: uniqueAddress('student') }),
};

/** Each client is a teacher. */
export async function commands(rig: Rig): Promise<Figure[]> {
  const { storeSettings, product, sink } = await openSchool(rig, 'server');
  const cookies: string[] = [];
  while (cookies.length < CLIENTS) cookies.push((await Teacher.signUp(product.url, sink)).cookie);
  const settings: PlainSettings = { databaseUrl: storeSettings.DATABASE_URL ?? '', reads: {} };
  const { port } = await rig.serve('plain-server', settings);

  const figures: Figure[] = [];
  for (const [path, body] of Object.entries(bodies)) {
    const postTo =
      (url: string): Job =>
      (client) =>
        call({ url, cookie: cookies[client] ?? '' }, 'POST', path, body());
    const rates = await race(
      [postTo(product.url), postTo(`http://localhost:${port}`)],
      CLIENTS,
      rig.amount(10_000),
    );
    figures.push(compareRates(`\`POST ${path}\`, ${CLIENTS} clients, until readable`, ...rates, 0.5));
  }
  return figures;
}
