import { randomUUID } from 'node:crypto';

/** Tests look into answers freely, and check their shape by what they assert. */
export type Json = ReturnType<typeof JSON.parse>;

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  body: Json;
}

export interface Inbox {
  waitFor(address: string): Promise<{ link: string }>;
}

export const PASSWORD = 'correct horse battery';

/** Calls the product over HTTP as one visitor, and keeps that visitor's cookies. */
export class Visitor {
  private readonly cookies = new Map<string, string>();

  constructor(public url: string) {}

  get cookie(): string {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  /** `path` is under `/api/v1` unless it starts with `/api/` or is a whole URL. */
  async call(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Answer> {
    const target = path.startsWith('http')
      ? path
      : this.url + (path.startsWith('/api/') ? path : `/api/v1${path}`);
    const response = await fetch(target, {
      method,
      redirect: 'manual',
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        cookie: this.cookie,
        ...headers,
      },
      body: typeof body === 'string' || body instanceof Blob ? body : JSON.stringify(body),
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
      this.cookies.set(name, value);
    }
    return toAnswer(response);
  }

  /** The body of an answer that must be a success. */
  async ok(method: string, path: string, body?: unknown): Promise<Json> {
    const answer = await this.call(method, path, body);
    if (answer.status >= 300) throw new Error(`${method} ${path} answered ${answer.status}: ${answer.text}`);
    return answer.body;
  }

  get(path: string): Promise<Json> {
    return this.ok('GET', path);
  }

  async list(path: string): Promise<Json[]> {
    return ((await this.get(path)) as { items: Json[] }).items;
  }

  /** Answers with the new id. */
  async create(path: string, body: unknown): Promise<string> {
    return ((await this.ok('POST', path, body)) as { id: string }).id;
  }
}

export class Teacher extends Visitor {
  readonly email = uniqueAddress('teacher');

  /** Signs up, confirms by the mail and signs in. */
  static async signUp(
    url: string,
    inbox: Inbox,
    { name = 'Ada Byron', timeZone = 'UTC' } = {},
  ): Promise<Teacher> {
    const teacher = new Teacher(url);
    const { email } = teacher;
    await teacher.ok('POST', '/api/auth/sign-up/email', { name, email, password: PASSWORD, timeZone });
    await teacher.call('GET', (await inbox.waitFor(email)).link);
    await teacher.ok('POST', '/api/auth/sign-in/email', { email, password: PASSWORD });
    return teacher;
  }

  async addPerson(fullName: string, fields: object = {}): Promise<Student> {
    const person = { fullName, email: uniqueAddress('student'), ...fields };
    return { ...person, id: await this.create('/people', person) };
  }

  /** A group of new people: those named, or so many. */
  async addClass(names: string[] | number): Promise<{ groupId: string; students: Student[] }> {
    const fullNames = Array.isArray(names)
      ? names
      : Array.from({ length: names }, (_, index) => `Student ${index + 1}`);
    const students = await Promise.all(fullNames.map((name) => this.addPerson(name)));
    return {
      students,
      groupId: await this.create('/groups', { name: 'Year 7', memberIds: students.map(({ id }) => id) }),
    };
  }

  /** Sends quick homework, due far ahead, unless `terms` say otherwise. */
  send(terms: object): Promise<string> {
    const quick = 'assignmentId' in terms ? undefined : { title: 'Fractions', instructions: 'Do page 12.' };
    return this.create('/instances', { quick, dueDate: '2099-01-01', ...terms });
  }
}

export interface Student {
  id: string;
  fullName: string;
  email: string;
}

export function uniqueAddress(role: string): string {
  return `${role}-${randomUUID().slice(0, 8)}@school.example`;
}

/** Posts the student's form as a browser does, and follows to the receipt. */
export async function handIn(link: string, answer: string): Promise<Answer> {
  return toAnswer(await fetch(link, { method: 'POST', body: new URLSearchParams({ answer }) }));
}

export async function openPage(url: string): Promise<Answer> {
  return toAnswer(await fetch(url));
}

async function toAnswer(response: Response): Promise<Answer> {
  const { status, headers } = response;
  const text = await response.text();
  return {
    status,
    headers,
    text,
    body:
      text && /\bjson\b/.test(headers.get('content-type') ?? '') ? (JSON.parse(text) as unknown) : undefined,
  };
}
