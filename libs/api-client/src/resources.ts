import type { Routes } from './client';
import type { components } from './schema.generated';

type Schemas = components['schemas'];

export type Activity = Schemas['Activity'];
export type Assignment = Schemas['Assignment'];
export type AssignmentDetails = Schemas['AssignmentDetails'];
export type Billing = Schemas['Billing'];
export type Branding = Schemas['Branding'];
export type Dashboard = Schemas['Dashboard'];
export type FileInfo = Schemas['FileInfo'];
export type Group = Schemas['Group'];
export type GroupProfile = Schemas['GroupProfile'];
export type Instance = Schemas['Instance'];
export type Mail = Schemas['Mail'];
export type MailPreview = Schemas['MailPreview'];
export type Member = Schemas['Member'];
export type Person = Schemas['Person'];
export type PersonHomework = Schemas['PersonHomework'];
export type PersonProfile = Schemas['PersonProfile'];
export type Preferences = Schemas['Preferences'];
export type Profile = Schemas['Profile'];
export type Recipient = Schemas['Recipient'];
export type Reply = Schemas['Reply'];
export type Submission = Schemas['Submission'];
export type Templates = Schemas['Templates'];

export type NewAssignment = Schemas['NewAssignment'];
export type PreviewRequest = Schemas['PreviewRequest'];
export type Reviewing = Schemas['Reviewing'];
export type TemplateDraft = Schemas['TemplateDraft'];
export type NewInstance = Routes['/instances']['post']['requestBody']['content']['application/json'];
