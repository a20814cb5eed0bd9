import { given } from '@chalkpost/rules/test-kit';
import { content } from '../instances/instance-story.test-kit';
import { assignmentStream, createAssignment, deleteAssignment, editAssignment } from './assignment.rules';

const created = createAssignment(assignmentStream.initial, content, { isReusable: true });
const assignment = given(assignmentStream, created);
const deleted = given(assignmentStream, created, deleteAssignment(assignment));

it('changes only the fields that are given', () => {
  const edited = given(assignmentStream, created, editAssignment(assignment, { title: 'Decimals' }));
  expect(edited.content).toEqual({ ...content, title: 'Decimals' });
});

it('yields nothing when a finished action is repeated', () => {
  expect(createAssignment(assignment, content, { isReusable: true })).toEqual([]);
  expect(editAssignment(assignment, content)).toEqual([]);
  expect(deleteAssignment(deleted)).toEqual([]);
});

it('does not edit what is deleted, or delete what never was', () => {
  expect(() => editAssignment(deleted, { title: 'Decimals' })).toThrow('Assignment not found');
  expect(() => deleteAssignment(assignmentStream.initial)).toThrow('Assignment not found');
});
