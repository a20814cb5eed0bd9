import type { LocalMailbox } from '@chalkpost/mail';
import { maxScoreOf, type Answer, type Homework } from '../homework/homework';
import { library, tagsOf } from '../homework/library';
import { firstLink, newestMailTo } from '../newest-mail';
import type { Site } from '../site';
import { chance } from './chance';
import type { DemoInstance } from './instances';
import { groups, students, type GroupKey, type Name } from './roster';

/** Something that the tutor or a student does, and when. */
export interface Step {
  at: number;
  take: (classroom: Classroom) => Promise<unknown>;
}

/** What the tutor and the students can do, in the story's own names. It remembers the ids that the product gives. */
export class Classroom {
  private readonly ids = new Map<object, string>();
  private readonly links = new Map<string, string>();

  constructor(
    readonly site: Site,
    private readonly mailbox: LocalMailbox,
  ) {}

  async createGroup(group: GroupKey): Promise<void> {
    this.ids.set(groups[group], await this.site.command('POST', '/groups', groups[group]));
  }

  archive(group: GroupKey): Promise<string> {
    return this.site.command('POST', `/groups/${this.idOf(groups[group])}/archive`, { archivePeople: true });
  }

  async addPerson(name: Name): Promise<void> {
    const { fullName, email, guardianEmail, notes } = students[name];
    const groupIds = students[name].groups.map((group) => this.idOf(groups[group]));
    const person = { fullName, email, guardianEmail, notes, groupIds };
    this.ids.set(students[name], await this.site.command('POST', '/people', person));
  }

  async send(instance: DemoInstance, terms: object): Promise<void> {
    const { homework, to } = instance;
    const { title, instructions } = homework;
    const what = Object.values(library).includes(homework)
      ? { assignmentId: this.ids.get(homework) ?? (await this.write(homework)) }
      : { quick: { title, instructions, maxScore: maxScoreOf(homework) } };
    const whom =
      'groups' in to
        ? { groupIds: to.groups.map((group) => this.idOf(groups[group])) }
        : { personIds: to.people.map((name) => this.idOf(students[name])) };
    this.ids.set(instance, await this.site.command('POST', '/instances', { ...what, ...whom, ...terms }));
  }

  async assignPlan(
    plan: object,
    items: { homework: Homework }[],
    group: GroupKey,
    terms: object,
  ): Promise<void> {
    const steps = items.map(({ homework, ...timing }) => ({ assignmentId: this.idOf(homework), ...timing }));
    const id = await this.site.command('POST', '/plans', { ...plan, steps });
    await this.site.command('POST', `/plans/${id}/assign`, { groupId: this.idOf(groups[group]), ...terms });
  }

  repeat(homework: Homework, group: GroupKey, terms: object): Promise<string> {
    const subject = { assignmentId: this.idOf(homework), groupId: this.idOf(groups[group]) };
    return this.site.command('POST', '/repeats', { ...subject, ...terms });
  }

  act(instance: DemoInstance, action: string, body?: object): Promise<string> {
    return this.site.command('POST', `/instances/${this.idOf(instance)}/${action}`, body);
  }

  actOn(name: Name, instance: DemoInstance, action: string, body?: object): Promise<string> {
    return this.act(instance, `recipients/${this.idOf(students[name])}/${action}`, body);
  }

  async handIn(name: Name, instance: DemoInstance, answer: Answer): Promise<void> {
    const { text, ticks = 0, file, fields = {} } = answer;
    const variation = chance(name, instance.homework.title);
    const form = new FormData();
    if (text !== undefined) form.set('answer', text);
    for (let item = 0; item < ticks; item++) form.set(`tick-${item}`, 'on');
    if (file) form.set('files', file(variation));
    for (const [id, given] of Object.entries(fields))
      for (const value of [given].flat())
        form.append(`q-${id}`, typeof value === 'string' ? value : value(variation));
    await this.site.follow(await this.linkOf(name, instance), form);
  }

  async review(name: Name, instance: DemoInstance, { marks = {}, feedback, score }: Answer): Promise<void> {
    for (const [questionId, mark] of Object.entries(marks))
      await this.actOn(name, instance, 'marks', { questionId, ...mark });
    await this.actOn(name, instance, 'review', { feedback, score });
  }

  async unsubscribe(name: Name): Promise<void> {
    const { headers } = await newestMailTo(this.mailbox, students[name].email);
    const link = firstLink(headers.find(({ key }) => key === 'list-unsubscribe')?.value);
    await this.site.follow(link, new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }));
  }

  private async write(homework: Homework): Promise<string> {
    const { title, description, type, instructions, checklist, questions, rubric, attachment } = homework;
    const attachmentIds = attachment && [await this.site.upload(attachment())];
    const content = {
      title,
      description,
      type,
      instructions,
      checklist,
      attachmentIds,
      tags: tagsOf(homework),
    };
    const marking = { questions, rubric, maxScore: maxScoreOf(homework) };
    this.ids.set(homework, await this.site.command('POST', '/assignments', { ...content, ...marking }));
    return this.idOf(homework);
  }

  private async linkOf(name: Name, instance: DemoInstance): Promise<string> {
    const instanceId = this.idOf(instance);
    const key = `${instanceId} ${this.idOf(students[name])}`;
    if (!this.links.has(key)) {
      const all = await this.site.list<{ personId: string; url: string }>(
        `/instances/${instanceId}/links?limit=200`,
      );
      for (const { personId, url } of all) this.links.set(`${instanceId} ${personId}`, url);
    }
    const link = this.links.get(key);
    if (!link) throw new Error(`${name} has no link to "${instance.homework.title}"`);
    return link;
  }

  private idOf(subject: object): string {
    const id = this.ids.get(subject);
    if (!id) throw new Error(`The demo uses this before it has made it: ${JSON.stringify(subject)}`);
    return id;
  }
}
