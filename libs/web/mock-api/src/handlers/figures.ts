import type { WorkFigures } from '@chalkpost/api-client';
import { addDays, isActive, isUndelivered, returnLabels } from '@chalkpost/contract';
import type { HttpHandler } from 'msw';
import { http } from '../http';
import { byId, type School, type Work } from '../school/school';
import { isGoing } from '../school/standing';
import { fromNow, today } from '../school/times';
import { count, instanceView, totalsOf } from '../school/views';
import { narrowed, pageOf } from './listing';

/** The dashboard, Insights and the gradebook. */
export function figureHandlers(school: School): HttpHandler[] {
  const instancesTo = (groupId?: string | null) =>
    school.instances.filter(({ groupIds, sentAt }) => sentAt && (!groupId || groupIds.includes(groupId)));
  const workIn = (groupId?: string | null) =>
    school.work.filter(({ instanceId }) => instancesTo(groupId).some(({ id }) => id === instanceId));
  const owedIn = (groupId?: string | null) => workIn(groupId).filter(({ dueDate }) => dueDate < fromNow());

  return [
    http.get('/dashboard', ({ response }) => {
      const { instances, work } = school;
      return response(200).json({
        activeAssignments: count(instances, isActive),
        totalGroups: school.groups.length,
        people: school.people.length,
        pendingSubmissions: count(work, ({ status }) => status === 'submitted'),
        scheduled: count(instances, ({ status }) => status === 'pending'),
        activeRuns: count(school.runs, isGoing),
        decisions: 0,
        late: count(work, ({ status }) => status === 'overdue'),
        undelivered: count(work, isUndelivered),
        hasAssigned: instances.length + school.runs.length > 0,
      });
    }),
    http.get('/activity', ({ request, response }) =>
      response(200).json(
        pageOf(narrowed(school.activity, request, 'assignmentId', 'personId', 'groupId'), request),
      ),
    ),
    http.get('/insights', ({ query, response }) => {
      const groupId = query.get('groupId');
      const owed = owedIn(groupId && byId(school.groups, groupId).id);
      const length = Number(query.get('weeks') ?? 12);
      const weeks = Array.from({ length }, (_, place) => {
        const monday = today(school)
          .startOf('week')
          .minus({ weeks: length - 1 - place });
        const [from, to] = [monday.toMillis(), monday.plus({ weeks: 1 }).toMillis()];
        const first = monday.toFormat('yyyy-MM-dd');
        const due = owed.filter(({ dueDate }) => Date.parse(dueDate) >= from && Date.parse(dueDate) < to);
        return { monday: first, from: first, to: addDays(first, 6), ...figuresOf(due) };
      });
      return response(200).json({ total: figuresOf(owed), weeks, weeksPerPoint: 1 });
    }),
    http.get('/insights/groups', ({ request, response }) => {
      const rows = school.groups.map(({ id, name }) => ({
        id,
        name,
        archived: false,
        ...figuresOf(owedIn(id)),
      }));
      return response(200).json(
        pageOf(
          rows.filter(({ owed }) => owed > 0),
          request,
        ),
      );
    }),
    http.get('/insights/people', ({ request, query, response }) => {
      const all = owedIn(query.get('groupId'));
      const rows = school.people.map(({ id, fullName: name }) => ({
        id,
        name,
        archived: false,
        ...figuresOf(all.filter(({ personId }) => personId === id)),
      }));
      return response(200).json(
        pageOf(
          rows.filter(({ owed }) => owed > 0),
          request,
        ),
      );
    }),
    http.get('/insights/slipping', ({ request, response }) => response(200).json(pageOf([], request))),
    http.get('/gradebook/groups', ({ request, response }) =>
      response(200).json(
        pageOf(
          school.groups.map(({ id, name, archivedAt }) => ({
            id,
            name,
            archived: archivedAt !== null,
            deleted: false,
          })),
          request,
        ),
      ),
    ),
    http.get('/gradebook', ({ request, query, response }) => {
      const groupId = query.get('groupId');
      const work = workIn(groupId);
      const homework = instancesTo(groupId)
        .reverse()
        .map((instance) => {
          const { id, assignmentId, title, type, maxScore, dueDate, person, groups } = instanceView(
            school,
            instance,
          );
          const to = person?.fullName ?? groups.map(({ name }) => name).join(', ');
          const own = work.filter(({ instanceId }) => instanceId === id);
          return {
            type,
            maxScore,
            toReturn: own.filter((one) => returnLabels(one).length > 0).map(({ personId }) => personId),
            instanceId: id,
            assignmentId,
            title,
            dueDate,
            to,
            totals: totalsOf(own),
          };
        });
      const rows = school.people
        .filter(({ groupIds }) => !groupId || groupIds.includes(groupId))
        .map(({ id, fullName, email }) => {
          const marks = work.filter(({ personId }) => personId === id);
          return {
            personId: id,
            fullName,
            email,
            hasLeft: false,
            totals: totalsOf(marks),
            marks,
            marksElsewhere: [],
          };
        });
      const groupName = groupId ? byId(school.groups, groupId).name : null;
      return response(200).json({
        ...pageOf(rows, request),
        groupName,
        groupArchived: Boolean(groupId && byId(school.groups, groupId).archivedAt),
        groupDeleted: false,
        homework,
        homeworkCount: homework.length,
      });
    }),
  ];
}

function figuresOf(work: Work[]): WorkFigures {
  const { assigned: owed, completed, late } = totalsOf(work);
  const onTime = completed - late;
  const percent = (part: number, whole: number) => (whole === 0 ? null : Math.round((100 * part) / whole));
  return {
    owed,
    onTime,
    late,
    tickedOff: 0,
    missing: owed - completed,
    completion: percent(completed, owed),
    punctuality: percent(onTime, completed),
  };
}
