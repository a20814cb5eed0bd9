import { sql } from 'kysely';
import { storyDatabase } from '../story-tables.test-kit';
import { compiledOnce, parameter } from './compiled-once';

function greeting() {
  const builds = [];
  const run = compiledOnce(({ name, title }, variant) => {
    builds.push(variant);
    const shouted = parameter(name, (given) => given.toUpperCase());
    return sql`(select concat_ws(' ', ${variant}::text, ${title ?? null}::text, ${shouted}::text) as text)`;
  });
  return {
    builds,
    greet: async (values, variant = 'Hello') => (await run(await storyDatabase(), values, variant))[0].text,
  };
}

describe('a statement that is compiled once', () => {
  it('runs with the values of each call', async () => {
    const { builds, greet } = greeting();
    expect([await greet({ name: 'mia' }), await greet({ name: 'leo' })]).toEqual(['Hello MIA', 'Hello LEO']);
    expect(builds).toHaveLength(1);
  });

  it('is built again for another variant, or another set of values', async () => {
    const { builds, greet } = greeting();
    expect(await greet({ name: 'mia', title: undefined })).toBe('Hello MIA');
    expect(await greet({ name: 'mia', title: '' })).toBe('Hello MIA');
    expect(await greet({ name: 'mia', title: 'Dr' })).toBe('Hello Dr MIA');
    expect(await greet({ name: 'mia' }, 'Bye')).toBe('Bye MIA');
    expect(builds).toEqual(['Hello', 'Hello', 'Bye']);
  });

  it('refuses a literal that looks like a parameter', async () => {
    const run = compiledOnce(() => sql`(select '$5' as price)`);
    await expect(run(await storyDatabase(), {})).rejects.toThrow('looks like a parameter');
  });
});
