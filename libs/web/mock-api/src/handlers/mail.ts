import type { MailPreview } from '@chalkpost/api-client';
import { HttpResponse, type HttpHandler } from 'msw';
import { http } from '../http';
import { byId, type School } from '../school/school';
import { paragraphs } from '../school/views';
import { narrowed, pageOf } from './listing';

/** A page posts each preview into this frame. */
const previewFrame = `<!doctype html><title>Preview</title><script>
  onmessage = ({ source, data }) => source === parent && (document.body.innerHTML = data);
</script>`;

export function mailHandlers(school: School): HttpHandler[] {
  const { teacher, templates, branding } = school;

  function letter(subject: string, ...parts: (string | null | undefined)[]): MailPreview {
    const text = parts.filter(Boolean).join('\n\n');
    return {
      from: teacher.fullName,
      to: 'Alex Example <alex@example.org>',
      subject,
      text,
      html: paragraphs(text),
    };
  }

  return [
    http.get('/mails', ({ request, query, response }) => {
      const instances = narrowed(school.instances, request, 'assignmentId').map(({ id }) => id);
      const mails = school.mails.filter(
        ({ instanceId }) => !query.has('assignmentId') || instances.includes(instanceId),
      );
      return response(200).json(pageOf(narrowed(mails, request, 'instanceId', 'personId'), request));
    }),
    http.post('/mails/preview', async ({ request, response }) => {
      const { quick, assignmentId } = await request.json();
      const { title, instructions } = quick ?? byId(school.homework, assignmentId);
      return response(200).json(
        letter(`Homework for Alex Example: ${title}`, 'Hi Alex Example,', instructions),
      );
    }),
    http.untyped.get('*/preview-frame', () => HttpResponse.html(previewFrame)),
    http.get('/replies', ({ request, response }) =>
      response(200).json(
        pageOf(narrowed(school.replies, request, 'assignmentId', 'instanceId', 'personId'), request),
      ),
    ),
    http.get('/templates', ({ response }) => response(200).json(templates)),
    http.patch('/templates', async ({ request, response }) => {
      const { homework, reminder } = await request.json();
      Object.assign(templates.homework, homework);
      Object.assign(templates.reminder, reminder);
      return response(200).json({ id: teacher.id });
    }),
    http.post('/templates/preview', async ({ request, response }) => {
      const { kind, subject, greeting, signOff } = await request.json();
      const usual = `${kind === 'reminder' ? 'Reminder' : 'Homework'} for Alex Example: Adding fractions`;
      return response(200).json(
        letter(subject || usual, greeting || 'Hi Alex Example,', 'Do the first ten.', signOff),
      );
    }),
    http.get('/branding', ({ response }) => response(200).json(branding)),
    http.patch('/branding', async ({ request, response }) => {
      Object.assign(branding, await request.json());
      return response(200).json({ id: teacher.id });
    }),
  ];
}
