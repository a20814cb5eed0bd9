/** Every row of every read table, as text, by table. */
export async function dumpReadTables(sql) {
  const tables = await sql(`select tablename from pg_tables where schemaname = 'reads' order by 1`);
  const dumps = tables.map(async ({ tablename }) => [
    tablename,
    await sql(`select t::text from reads.${tablename} t order by 1`),
  ]);
  return Object.fromEntries(await Promise.all(dumps));
}
