export const post = (teacher, body, query = '', headers = {}) =>
  postFile(teacher, `/people/import${query}`, body, headers);

export async function postFile(teacher, path, body, headers = {}) {
  const response = await fetch(`${teacher.url}/api/v1${path}`, {
    method: 'POST',
    headers: { cookie: teacher.cookie, ...headers },
    body,
    duplex: 'half',
  });
  return { status: response.status, body: await response.json() };
}

export const rosterOf = async (teacher) =>
  (await teacher.list('/people')).map(({ fullName, email, notes, guardianEmail, groups }) => ({
    fullName,
    email,
    notes,
    guardianEmail,
    groups: groups.map(({ name }) => name).sort(),
  }));
export const totalOf = async (teacher) => (await teacher.get('/people?limit=1')).total;
