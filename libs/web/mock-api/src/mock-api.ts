import { getResponse, type HttpHandler } from 'msw';
import { accountHandlers } from './handlers/account';
import { annotationHandlers } from './handlers/annotations';
import { beforeSendingHandlers } from './handlers/before-sending';
import { archiveHandlers } from './handlers/archive';
import { billingHandlers } from './handlers/billing';
import { figureHandlers } from './handlers/figures';
import { groupHandlers } from './handlers/groups';
import { historyHandlers } from './handlers/history';
import { homeworkHandlers } from './handlers/homework';
import { mailHandlers } from './handlers/mail';
import { markingHandlers } from './handlers/marking';
import { peopleHandlers } from './handlers/people';
import { personMarkHandlers } from './handlers/person-marks';
import { planHandlers } from './handlers/plans';
import { instanceHandlers } from './handlers/instances';
import { rubricHandlers } from './handlers/rubrics';
import { searchHandlers } from './handlers/search';
import { sentHandlers } from './handlers/sent';
import { sessionHandlers } from './handlers/session';
import { workHandlers } from './handlers/work';
import { problem } from './http';
import { sampleSchool } from './school/sample-school';
import { NotFound, type School } from './school/school';

const areas = [
  sessionHandlers,
  accountHandlers,
  billingHandlers,
  peopleHandlers,
  personMarkHandlers,
  groupHandlers,
  archiveHandlers,
  homeworkHandlers,
  beforeSendingHandlers,
  rubricHandlers,
  searchHandlers,
  instanceHandlers,
  workHandlers,
  markingHandlers,
  annotationHandlers,
  planHandlers,
  sentHandlers,
  mailHandlers,
  figureHandlers,
  historyHandlers,
];

/** Stands in for the server. It keeps what it is told and checks none of the rules, which `e2e/api` tests. */
export class MockApi {
  readonly school: School = sampleSchool();
  private readonly handlers = areas.flatMap((handlersFor) => handlersFor(this.school));
  private readonly overrides: HttpHandler[] = [];

  /** The latest override is asked first. One that returns nothing passes the request on. */
  use(...handlers: HttpHandler[]): void {
    this.overrides.unshift(...handlers);
  }

  async answer(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    const candidates = this.handlers.filter((handler) => mayMatch(handler, request.method, pathname));
    try {
      const response = await getResponse([...this.overrides, ...candidates], request);
      return response ?? problem(501, `The mock API has no handler for ${request.method} ${pathname}`);
    } catch (error) {
      if (error instanceof NotFound) return problem(404, error.message);
      throw error;
    }
  }
}

/** MSW compiles each handler's path anew for each request, which would take most of a test's time. */
function mayMatch({ info }: HttpHandler, method: string, pathname: string) {
  return info.method === method && pathname.startsWith(String(info.path).replace(/^\*|:.*/g, ''));
}
