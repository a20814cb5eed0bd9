import { defineRemote } from '@chalkpost/shell-contract';
import { AssignToTargetDialog } from './assign/assign-to-target-dialog';
import { DetailsPage } from './details/details-page';
import { CreatePage } from './editor/create-page';
import { EditPage } from './editor/edit-page';
import { HomeworkPage } from './list/homework-page';
import { SubmissionsPage } from './submissions/submissions-page';

export default defineRemote({
  routes: [
    { path: '/homework', element: <HomeworkPage /> },
    { path: '/homework/create-assignment', element: <CreatePage /> },
    { path: '/homework/edit-assignment/:assignmentId', element: <EditPage /> },
    { path: '/homework/assignment/:assignmentId', element: <DetailsPage /> },
    { path: '/submissions', element: <SubmissionsPage /> },
  ],
  dialogs: { 'homework/assign': AssignToTargetDialog },
});
