import { MockApi, type School } from '@chalkpost/mock-api';

export interface SentRequest {
  /** Such as `POST /groups`: without `/api/v1`, and without the query. */
  route: string;
  query: Record<string, string>;
  headers: Record<string, string>;
  /** Parsed, if it is JSON. */
  body: unknown;
}

// All three are new for each test.
export let mockApi: MockApi;
export let school: School;
export let requests: SentRequest[];

export let underWay = new Set<SentRequest>();
let unanswered: string[] = [];

/** Node's own has no page against which to resolve a path. */
class PageRequest extends Request {
  constructor(input: RequestInfo | URL, init?: RequestInit) {
    super(typeof input === 'string' ? new URL(input, location.href).href : input, init);
  }
}

// The API client takes the class when it is imported, which is before any test begins.
Object.assign(globalThis, { Request: PageRequest, fetch: fetchFromMock });

export function startMockApi(): void {
  mockApi = new MockApi();
  school = mockApi.school;
  [requests, unanswered, underWay] = [[], [], new Set()];
}

/** The body of each request to a route such as `POST /groups`, oldest first. */
export function sent(route: string): unknown[] {
  return requests.filter((request) => request.route === route).map(({ body }) => body);
}

export function expectAllAnswered(): void {
  const routes = [...new Set(unanswered.splice(0))];
  if (routes.length > 0) throw new Error(`The mock API has no handler for ${routes.join(', ')}`);
}

async function fetchFromMock(input: RequestInfo | URL, init?: RequestInit) {
  // Node refuses jsdom's signals, and no response here takes long enough to time out.
  const request = new PageRequest(input, { ...init, signal: null });
  const { pathname, searchParams } = new URL(request.url);
  const record: SentRequest = {
    route: `${request.method} ${pathname.replace(/^\/api\/v1/, '')}`,
    query: Object.fromEntries(searchParams),
    headers: Object.fromEntries(request.headers),
    body: undefined,
  };
  // A request that outlasts its test must not reach the next one's school.
  const test = { mockApi, underWay, unanswered };
  requests.push(record);
  underWay.add(record);
  try {
    record.body = await bodyOf(request);
    const response = await test.mockApi.answer(request);
    if (response.type === 'error') throw new TypeError('Failed to fetch');
    if (response.status === 501) test.unanswered.push(record.route);
    return response;
  } finally {
    test.underWay.delete(record);
  }
}

async function bodyOf(request: Request): Promise<unknown> {
  if (!request.body) return undefined;
  const text = await request.clone().text();
  return request.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
}
