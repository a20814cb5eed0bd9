// Made by `npm run generate`. Do not edit.
export interface paths {
    "/api/v1/auditor-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The links given to auditors, newest first */
        get: operations["listAuditorLinks"];
        put?: never;
        /** Make a link that reads the history, and nothing else, until it expires */
        post: operations["grantAuditorLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auditor-links/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke an auditor link. It stops working at once, and stays in the list */
        delete: operations["revokeAuditorLink"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/history/access": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The auditor link that this request came with. Asking is not recorded as a use */
        get: operations["getHistoryAccess"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The plan in force, the subscription, usage and all plans */
        get: operations["getBilling"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/subscription": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The plan in force and the subscription */
        get: operations["getCurrentPlan"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/allowance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the plan has room for a sending */
        get: operations["getAllowance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/checkout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open a checkout, and end any older one */
        post: operations["openCheckout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Confirm that a checkout is this teacher’s and has been paid */
        post: operations["confirmCheckout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/portal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open Stripe’s portal for cards and invoices */
        post: operations["openPortal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/change-plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change the plan, and charge or credit the difference at once */
        post: operations["changePlan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End the subscription when its paid period does, or at once if a payment has failed */
        post: operations["cancelSubscription"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/reactivate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a cancellation back */
        post: operations["reactivateSubscription"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The signed-in teacher */
        get: operations["getProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change the name, sender name or time zone */
        patch: operations["updateProfile"];
        trace?: never;
    };
    "/api/v1/preferences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the teacher wants to hear of */
        get: operations["getPreferences"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change preferences. Turning one on brings nothing from before */
        patch: operations["updatePreferences"];
        trace?: never;
    };
    "/api/v1/push-subscription": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether this browser is subscribed, and the key to subscribe with */
        get: operations["getPushStatus"];
        /** Subscribe this browser, until it signs out */
        put: operations["subscribeToPush"];
        post?: never;
        /** End this browser’s subscription */
        delete: operations["unsubscribeFromPush"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/saved-comments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Comments kept for feedback, newest first. Without a limit, all are on one page */
        get: operations["listSavedComments"];
        put?: never;
        /** Keep a comment for feedback. A text that is already kept answers with its id */
        post: operations["saveComment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/saved-comments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a saved comment. Feedback that used it stays */
        delete: operations["deleteComment"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rubrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rubrics kept for reuse, newest first. Without a limit, all are on one page */
        get: operations["listSavedRubrics"];
        put?: never;
        /** Keep a rubric for reuse. One that is already kept under this name answers with its id */
        post: operations["saveRubric"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rubrics/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a saved rubric. Homework that used it keeps its items */
        delete: operations["deleteRubric"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** People, by name unless `sort` is set */
        get: operations["listPeople"];
        put?: never;
        /** Add a person */
        post: operations["addPerson"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One person */
        get: operations["getPerson"];
        put?: never;
        post?: never;
        /** Delete a person, and cancel the homework that they still owe */
        delete: operations["deletePerson"];
        options?: never;
        head?: never;
        /** Change a person. A new address ends their old links, and their open homework is mailed again */
        patch: operations["updatePerson"];
        trace?: never;
    };
    "/api/v1/people/{id}/homework": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a person has been sent or is to be sent, newest first */
        get: operations["listPersonHomework"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/{id}/replace-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End all of a person’s links, and mail their open homework again with new ones */
        post: operations["replaceLinks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/{id}/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Merge a double into another person, who takes over their groups and work, and whose id is the answer */
        post: operations["mergePeople"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/regroup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move people between groups, add them or remove them, all or nothing */
        post: operations["regroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete several people, and cancel the homework that they still owe */
        post: operations["deletePeople"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/similar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Up to ten people whom somebody new may be, the likeliest first */
        get: operations["listSimilarPeople"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/similar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Up to ten groups with this name, or nearly */
        get: operations["listSimilarGroups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/deleted": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** People who are deleted and not erased, by name */
        get: operations["listDeletedPeople"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/{id}/erase": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Erase all that is held on a person, also one who is deleted. It cannot be undone */
        post: operations["erasePerson"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All that is held on a person, also one who is deleted, with their drafts and files */
        get: operations["exportPerson"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The whole account, with its files and its sealed history */
        get: operations["exportAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every event in plain words, newest first */
        get: operations["listHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/history/events/{eventId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One event as it is stored, and what caused it */
        get: operations["getHistoryEvent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/history/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whose history it is, how long it is, and the key that seals it */
        get: operations["getHistoryOverview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/history/subjects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The people, groups or assignments that it can be narrowed to, deleted ones too */
        get: operations["listHistorySubjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/history/state": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** People, groups and homework as they were at a moment */
        get: operations["replayHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/history/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The whole history: an event a line, and a signed seal last */
        get: operations["exportHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add or update the people and groups of a CSV, xlsx or vCard file, or of an address list */
        post: operations["importPeople"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All people with their groups, guardians, notes, ids and unsubscribes, in a file that imports back */
        get: operations["exportPeople"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Groups, newest first unless `sort` is set */
        get: operations["listGroups"];
        put?: never;
        /** Create a group */
        post: operations["createGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One group */
        get: operations["getGroup"];
        put?: never;
        post?: never;
        /** Delete a group. What is scheduled for it is canceled, and sent work stays open */
        delete: operations["deleteGroup"];
        options?: never;
        head?: never;
        /** Change a group */
        patch: operations["updateGroup"];
        trace?: never;
    };
    "/api/v1/groups/{id}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A group’s members, by name */
        get: operations["listMembers"];
        put?: never;
        /** Add a person to a group. Homework that was canceled when they left it is theirs again */
        post: operations["addMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move members to another group. They keep the homework that both groups were set */
        post: operations["moveMembers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/{id}/members/{personId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a member, and cancel the work that they hold through this group alone */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/{id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Archive a person. They leave their groups and the price plan’s limit, and get no mail */
        post: operations["archivePerson"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Restore an archived person, to the groups that they were in */
        post: operations["restorePerson"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Archive several people */
        post: operations["archivePeople"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Restore several archived people */
        post: operations["restorePeople"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/{id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Archive a group. It keeps its gradebook, and what is not yet due is canceled */
        post: operations["archiveGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Restore an archived group, and the members who were archived with it */
        post: operations["restoreGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Archive several groups */
        post: operations["archiveGroups"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Restore several archived groups */
        post: operations["restoreGroups"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/new-year": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The groups that a new year can change, by name */
        get: operations["listClasses"];
        put?: never;
        /** Move, rename or archive each class, all at once */
        post: operations["startNewYear"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/assignments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The library of reusable homework, newest first unless sorted */
        get: operations["listAssignments"];
        put?: never;
        /** Write reusable homework */
        post: operations["createAssignment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/assignments/tags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The 200 tags that the library uses most, in alphabetical order */
        get: operations["listTags"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/assignments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One assignment. A deleted one can still be read if it was ever assigned */
        get: operations["getAssignment"];
        put?: never;
        post?: never;
        /** Delete an assignment. Scheduled work is canceled, and sent work stays open */
        delete: operations["deleteAssignment"];
        options?: never;
        head?: never;
        /** Edit an assignment. Sent work keeps its text, and scheduled work takes the new one */
        patch: operations["editAssignment"];
        trace?: never;
    };
    "/api/v1/assignments/{id}/tags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add and remove tags, and leave the others */
        post: operations["tagAssignment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/assignments/{id}/duplicate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put a copy in the library, and answer with the copy’s id */
        post: operations["duplicateAssignment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/assignments/{id}/keep": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save quick homework to the library, with the corrections that it has had */
        post: operations["keepAssignment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instructions/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Instructions as students would see them. Nothing is stored */
        post: operations["previewInstructions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/questions/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Questions as students would see them. Nothing is stored */
        post: operations["previewQuestions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/assignments/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a worksheet of a numbered list, a GIFT file or a Canvas QTI 1.2 zip */
        post: operations["importQuestions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Store a file, to attach it to homework */
        post: operations["uploadFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/files/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An attachment, or a file from a student */
        get: operations["getFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/storage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How much the account stores, and may store */
        get: operations["getStorage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/storage/old-files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What removing old files would free */
        get: operations["countOldFiles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/storage/remove-old-files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete the files of finished work, and attachments that are no longer used. Text and marks stay */
        post: operations["removeOldFiles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Sendings, newest first */
        get: operations["listInstances"];
        put?: never;
        /** Send homework to people or to groups, now or later */
        post: operations["assignHomework"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One sending */
        get: operations["getInstance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Move a sending that has not left yet */
        patch: operations["reschedule"];
        trace?: never;
    };
    "/api/v1/instances/{id}/correct": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Correct the text, the files or the due date of a sending. What is left out stays */
        post: operations["correctInstance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel a sending for those who still owe it */
        post: operations["cancelInstance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/remind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remind those who have not handed in, now */
        post: operations["remindAll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail the homework again to those who still owe it */
        post: operations["resendToAll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/extend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move the due time for all who still owe it, and tell them. Whoever has longer already keeps that */
        post: operations["extendAll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/mark-done": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tick off all who still owe it. Hand-ins still await their review */
        post: operations["markAllDone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/already-assigned": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who would get this homework or plan a second time */
        get: operations["findAlreadyAssigned"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/usual-choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The terms that the teacher usually sends on, and their recent groups and people */
        get: operations["getUsualChoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/recipients/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Whom some groups and people come to, and who is among them twice */
        post: operations["previewRecipients"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each group’s part of a sending. Someone in two of them counts in both */
        get: operations["listGroupParts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/people": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The people of a sending to several chosen people, by name, also before it leaves */
        get: operations["listChosenPeople"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/assignments/{id}/people": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The people of all its sendings to several chosen people, unless those are canceled */
        get: operations["listPeopleChosenForAssignment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/plans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Homework plans, newest first */
        get: operations["listPlans"];
        put?: never;
        /** Save a homework plan */
        post: operations["createPlan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/plans/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One homework plan */
        get: operations["getPlan"];
        put?: never;
        post?: never;
        /** Delete a plan. Its runs go on */
        delete: operations["deletePlan"];
        options?: never;
        head?: never;
        /** Edit a plan. Its runs keep the steps that they started with */
        patch: operations["editPlan"];
        trace?: never;
    };
    "/api/v1/plans/{id}/assign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a run of a plan, and answer with the run’s id */
        post: operations["assignPlan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/repeats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send homework every week on chosen days, and answer with the run’s id */
        post: operations["startRepeat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Assigned plans and weekly repeats, newest first */
        get: operations["listRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/runs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One run, with its steps */
        get: operations["getRun"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/runs/{id}/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where each person stands with each step, by name */
        get: operations["listRunProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/runs/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send no further step until the run is resumed */
        post: operations["pauseRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/runs/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Go on. A repeat skips the days that have passed, and a plan that is behind goes on from today */
        post: operations["resumeRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/runs/{id}/shift": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move the steps of a plan that have not been sent */
        post: operations["shiftRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/runs/{id}/skip-week": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Leave out what was to be sent in one week */
        post: operations["skipWeek"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/runs/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send no further step. Work that has been sent stays open */
        post: operations["cancelRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/decisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Homework that will not leave until the teacher sends or drops it */
        get: operations["listDecisions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/send-held": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give held homework a new due date, and send it. Those who got it in time keep theirs */
        post: operations["sendHeld"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/cancel-held": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel held homework. Those who got it in time still owe it */
        post: operations["cancelHeld"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/runs/{id}/send-step": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a held step, or a waiting step to those who are stuck at it */
        post: operations["sendStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/runs/{id}/skip-step": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Skip a held step, or a waiting step for those who are stuck at it */
        post: operations["skipStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/schedules/other-zones": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What is still to leave, and keeps to another zone than the teacher’s */
        get: operations["findInOtherZones"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/schedules/move-to-own-zone": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move all of that to the teacher’s zone, keeping its dates and times on the clock */
        post: operations["moveToOwnZone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A sending’s recipients, by name. It has none until it is due to leave */
        get: operations["listRecipients"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The recipients’ own links, to pass on by other means. Whoever has one can hand in */
        get: operations["listLinks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel a sending for one recipient */
        post: operations["cancelRecipient"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail the homework to one recipient again */
        post: operations["resend"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/remind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remind one recipient now */
        post: operations["remind"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/extend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give one recipient more time, and tell them */
        post: operations["extend"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/mark-done": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tick off one recipient’s work, with no mail */
        post: operations["markDone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Review work. Feedback, a score or a request to redo it is mailed to the student */
        post: operations["review"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/reopen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take back a tick or a review */
        post: operations["reopen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/accept-reply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Count a reply as the hand-in */
        post: operations["acceptReply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/dismiss-reply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** No longer count a reply as the hand-in */
        post: operations["dismissReply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/submissions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each recipient’s newest hand-in, newest first */
        get: operations["listSubmissions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/submissions/pending": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who still owes work, across all sendings, by due time */
        get: operations["listPending"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each of one recipient’s hand-ins with its feedback, oldest first, on one page */
        get: operations["listAttempts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Sent homework with work to mark or marks to return, with what was due first at the top */
        get: operations["listInbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/marking": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How sent homework is marked, and how far each student’s marking has got */
        get: operations["getMarking"];
        put?: never;
        /** Set the maximum of sent homework, or hold its marks */
        post: operations["setMarking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/rubric/{itemId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Add or change a rubric item. Work on which it is ticked is marked again */
        put: operations["saveRubricItem"];
        post?: never;
        /** Delete a rubric item that is not ticked on any work */
        delete: operations["deleteRubricItem"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/marks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How one student’s newest work is marked so far */
        get: operations["getMarks"];
        put?: never;
        /** Save one student’s mark for a question or for the whole, without returning the work */
        post: operations["markWork"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Return all work that is fully marked, and mail the marks that were held */
        post: operations["releaseMarks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/questions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A sent worksheet’s questions with their keys, and how each went, on one page */
        get: operations["listQuestions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/questions/{questionId}/answers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The answers to a question, with equal answers as one and the most common first */
        get: operations["listAnswers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/questions/{questionId}/mark": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark a group of equal answers, and those that come later. A student’s own mark stays */
        post: operations["markAnswers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/questions/{questionId}/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change a question’s key. All are marked again, except where the teacher has marked by hand */
        post: operations["changeKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/annotations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ink on one recipient’s files, and the recordings and files for them */
        get: operations["getAnnotations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/ink/{workFileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Draw on, erase from or rotate one page of a file that was handed in. The file does not change */
        post: operations["changeInk"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/ink/{workFileId}/picture": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Store the picture on which the student sees a page’s ink. A page keeps its first picture */
        post: operations["addPagePicture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/feedback-files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a spoken comment or a file to one recipient’s feedback */
        post: operations["addFeedbackFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/instances/{id}/recipients/{personId}/feedback-files/{feedbackFileId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a spoken comment or a file from one recipient’s feedback */
        delete: operations["removeFeedbackFile"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/mails": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The communication log: each message to a student or a guardian, newest first */
        get: operations["listMails"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/mails/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The mail that a sending would bring its first recipient. Only the homework must be given */
        post: operations["previewMail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/replies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Replies to homework mail, newest first */
        get: operations["listReplies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/originals/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A reply’s `original` as plain text, with the tokens of links hidden */
        get: operations["readOriginal"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/templates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The teacher’s own words for homework and reminders, also if the plan does not apply them */
        get: operations["getTemplates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change templates. Anything but emptying fields needs a plan with `templates` */
        patch: operations["saveTemplates"];
        trace?: never;
    };
    "/api/v1/templates/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** An example mail with the given words and look, and none that are saved */
        post: operations["previewTemplate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/branding": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The logo and colour for students’ mail and pages, also if the plan does not apply them */
        get: operations["getBranding"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change the logo or the colour. Anything but removing them needs a plan with `branding` */
        patch: operations["saveBranding"];
        trace?: never;
    };
    "/api/v1/dashboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The dashboard’s figures */
        get: operations["getDashboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every sending, past, open and coming, with the steps that runs have yet to send */
        get: operations["listSent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sent/days": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** For a calendar: what is due on each day, and what is still to leave on it */
        get: operations["listSentDays"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The activity feed, newest first */
        get: operations["listActivity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/insights": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Completion and punctuality, in all and by week */
        get: operations["getInsights"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/insights/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The figures of each group that owed work, newest group first */
        get: operations["listGroupInsights"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/insights/people": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The figures of each person who owed work, by name */
        get: operations["listPersonInsights"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/insights/slipping": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who is slipping and why, longest run of missing work first */
        get: operations["listSlipping"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The people, groups, assignments and instances that match best, best first */
        get: operations["search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/gradebook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page of people, by name, with their marks for a page of homework */
        get: operations["getGradebook"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/gradebook/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The groups that have a gradebook, deleted ones too, newest first */
        get: operations["listGradebookGroups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/gradebook.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The whole gradebook as CSV */
        get: operations["exportGradebookCsv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/gradebook.xlsx": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The whole gradebook as an Excel workbook */
        get: operations["exportGradebookXlsx"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/{id}/marks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A person’s work that has a score, the latest due time first */
        get: operations["listPersonMarks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/{id}/totals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A person’s totals over all their work */
        get: operations["getPersonTotals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/people/{id}/scales": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A person’s latest answers to the scales that they answered last */
        get: operations["listScaleAnswers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/calendar-feed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The secret address of the calendar of due dates */
        get: operations["getCalendarFeed"];
        put?: never;
        /** Turn the calendar feed on. If it is on, it keeps its address */
        post: operations["turnOnCalendarFeed"];
        /** Turn the calendar feed off. Its address never works again */
        delete: operations["turnOffCalendarFeed"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/calendar-feed/replace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give the calendar feed a new address, and end the old one */
        post: operations["replaceCalendarFeed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Server-sent events that tell what changed */
        get: operations["followChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether changes are saved, pages are up to date, and this teacher’s mail is leaving */
        get: operations["getStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AuditorLink: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            state: "active" | "expired" | "revoked";
            /** @description Null once it has expired or was revoked. */
            url: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string;
            /** Format: date-time */
            revokedAt: string | null;
            /** Format: date-time */
            lastUsedAt: string | null;
            /** @enum {string|null} */
            lastUse: "history" | "replay" | "export" | null;
        };
        AuditorLinkPage: {
            items: components["schemas"]["AuditorLink"][];
            nextCursor: string | null;
        };
        NewAuditorLink: {
            /** @description Who it is for. The history names them by this. */
            name: string;
            /** @description 14 unless given. */
            expiresInDays?: number;
        };
        GrantedAuditorLink: {
            /** Format: uuid */
            id: string;
            /** @description What follows its `#` is the token, for `Authorization: Bearer`. */
            url: string;
        };
        Acknowledgement: {
            /** Format: uuid */
            id: string;
        };
        HeldAuditorLink: {
            /** Format: uuid */
            id: string;
            name: string;
            /** Format: date-time */
            expiresAt: string;
        };
        HistoryAccess: {
            /** @description Null for the teacher. */
            auditorLink: components["schemas"]["HeldAuditorLink"] | null;
        };
        Plan: {
            id: string;
            name: string;
            /** @description A month, in US cents. */
            priceCents: number;
            /** @description Null means no limit. */
            maxPeople: number | null;
            /** @description Null means no limit. */
            maxGroups: number | null;
            /** @description Null means no limit. */
            maxAssignmentsPerMonth: number | null;
            /** @description Null means no limit. */
            maxMessagesPerMonth: number | null;
            /** @description Null means no limit. */
            maxTeamMembers: number | null;
            /** @description With null, the installation’s quota applies. */
            maxStorageGb: number | null;
            features: ("basic-support" | "priority-support" | "analytics" | "templates" | "sso" | "branding")[];
            /** @description False once it is no longer sold. */
            isActive: boolean;
        };
        Subscription: {
            planId: string;
            planName: string;
            /** @description What it costs a month, in US cents. The plan may be sold at another price by now. */
            priceCents: number;
            /** @enum {string} */
            status: "active" | "past_due" | "unpaid" | "canceled";
            /** @description Whether it gives its plan now. */
            isActive: boolean;
            cancelAtPeriodEnd: boolean;
            /** Format: date-time */
            currentPeriodEnd: string;
            /**
             * Format: date-time
             * @description When it ends, if it has been canceled and is paid for until then.
             */
            accessUntil: string | null;
            paymentFailed: boolean;
            /** @description A change of plan that waits for its payment. */
            pendingPlanId: string | null;
        };
        Usage: {
            /** Format: date-time */
            periodStart: string;
            people: number;
            groups: number;
            /** @description Sendings that leave in this calendar month, in UTC. */
            assignments: number;
            /** @description Their recipients’ first mails. */
            messages: number;
        };
        Billing: {
            /** @description While billing is off, no plan limits anything. */
            enabled: boolean;
            /** @description The plan in force. */
            plan: components["schemas"]["Plan"];
            /**
             * Format: date-time
             * @description Null unless the plan in force is the trial.
             */
            trialEndsAt: string | null;
            /** @description Whether Stripe’s portal has anything to show. */
            hasCustomer: boolean;
            subscription: components["schemas"]["Subscription"] | null;
            usage: components["schemas"]["Usage"];
            plans: components["schemas"]["Plan"][];
        };
        CurrentPlan: {
            /** @description While billing is off, no plan limits anything. */
            enabled: boolean;
            /** @description The plan in force. */
            plan: components["schemas"]["Plan"];
            /**
             * Format: date-time
             * @description Null unless the plan in force is the trial.
             */
            trialEndsAt: string | null;
            /** @description Whether Stripe’s portal has anything to show. */
            hasCustomer: boolean;
            subscription: components["schemas"]["Subscription"] | null;
        };
        Allowance: {
            allowed: boolean;
            /** @enum {string|null} */
            limit: "people" | "groups" | "assignments" | "messages" | null;
            detail: string | null;
        };
        PlanChoice: {
            planId: string;
        };
        StripePage: {
            /** Format: uri */
            url: string;
        };
        CheckoutReturn: {
            /** @description The `session_id` that Checkout came back with. */
            sessionId: string;
        };
        Profile: {
            /** Format: uuid */
            id: string;
            email: string;
            fullName: string;
            displayName: string | null;
            timeZone: string;
            /** Format: date-time */
            createdAt: string;
        };
        ProfileChanges: {
            fullName?: string;
            /** @description The sender’s name on mail. Blank means the full name. */
            displayName?: string | null;
            /** @description An IANA name, such as Europe/Helsinki. */
            timeZone?: string;
        };
        Preferences: {
            emailNotifications: boolean;
            pushNotifications: boolean;
            weeklyReports: boolean;
            betaFeatures: boolean;
        };
        PreferenceChanges: {
            /** @description One mail for the hand-ins of 20 minutes. */
            emailNotifications?: boolean;
            /** @description A push about hand-ins, to each browser that has subscribed. */
            pushNotifications?: boolean;
            /** @description A mail on Mondays at 08:00. */
            weeklyReports?: boolean;
            /** @description Whether the beta toggle starts on. */
            betaFeatures?: boolean;
        };
        PushStatus: {
            /** @description The `applicationServerKey` to subscribe with, in base64url. */
            publicKey: string;
            /** @description Whether this session has a subscription. */
            subscribed: boolean;
        };
        NewPushSubscription: {
            /** @description On the push service of Google, Mozilla, Apple or Microsoft. */
            endpoint: string;
            /** @description The browser’s public key, in base64url. */
            p256dh: string;
            /** @description The browser’s secret, in base64url. */
            auth: string;
        };
        SavedComment: {
            /** Format: uuid */
            id: string;
            text: string;
        };
        SavedCommentPage: {
            items: components["schemas"]["SavedComment"][];
            nextCursor: string | null;
        };
        NewSavedComment: {
            text: string;
        };
        SavedRubricItem: {
            text: string;
            points: number;
        };
        SavedRubric: {
            /** Format: uuid */
            id: string;
            name: string;
            items: components["schemas"]["SavedRubricItem"][];
        };
        SavedRubricPage: {
            items: components["schemas"]["SavedRubric"][];
            nextCursor: string | null;
        };
        NewSavedRubric: {
            name: string;
            items: components["schemas"]["SavedRubricItem"][];
        };
        GroupName: {
            /** Format: uuid */
            id: string;
            name: string;
        };
        Person: {
            /** Format: uuid */
            id: string;
            fullName: string;
            email: string;
            notes: string | null;
            guardianEmail: string | null;
            /** @description The school’s id. */
            externalId: string | null;
            /** @description They get no mail from this teacher, until they undo that. */
            unsubscribed: boolean;
            guardianUnsubscribed: boolean;
            groups: components["schemas"]["GroupName"][];
            groupIds: string[];
            groupCount: number;
            /** @description Homework that is active, done or missed. */
            assignmentCount: number;
            /** @description Active work that is to be handed in, without scheduled work. */
            owedCount: number;
            /** @description The owed work that is overdue. */
            overdueCount: number;
            /** Format: date-time */
            lastHandInAt: string | null;
            /** Format: date-time */
            joinedDate: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** Format: date-time */
            archivedAt: string | null;
        };
        PersonPage: {
            items: components["schemas"]["Person"][];
            nextCursor: string | null;
            /** @description How many people match, on all pages. */
            total: number;
        };
        NewPerson: {
            fullName: string;
            /** Format: email */
            email: string;
            notes?: string | null;
            /**
             * Format: email
             * @description Gets a copy of each message, which cannot hand in.
             */
            guardianEmail?: string | null;
            /** @description The school’s id, by which an import knows them. No two people have the same. */
            externalId?: string | null;
            /** @description All the groups that the person is to be in. */
            groupIds?: string[];
            /** @description Also send them the homework, not yet due, of the groups that they join. Off unless set. */
            sendOpenHomework?: boolean;
        };
        PersonProfile: {
            /** Format: uuid */
            id: string;
            fullName: string;
            email: string;
            notes: string | null;
            guardianEmail: string | null;
            /** @description The school’s id. */
            externalId: string | null;
            /** @description They get no mail from this teacher, until they undo that. */
            unsubscribed: boolean;
            guardianUnsubscribed: boolean;
            groups: components["schemas"]["GroupName"][];
            groupIds: string[];
            groupCount: number;
            /** @description Homework that is active, done or missed. */
            assignmentCount: number;
            /** @description Active work that is to be handed in, without scheduled work. */
            owedCount: number;
            /** @description The owed work that is overdue. */
            overdueCount: number;
            /** Format: date-time */
            lastHandInAt: string | null;
            /** Format: date-time */
            joinedDate: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** Format: date-time */
            archivedAt: string | null;
            /** @description Homework that is pending, sent, due or overdue, scheduled work included. */
            activeCount: number;
            /** @description Homework that is handed in or done. */
            doneCount: number;
            /** @description Homework that is 14 days late or more. */
            missedCount: number;
        };
        Addressee: {
            /** Format: uuid */
            id: string;
            fullName: string;
            email: string;
        };
        PeopleNamed: {
            count: number;
            /** @description The first three. */
            names: string[];
        };
        Instance: {
            /** @description All recipients, canceled ones too. Until it leaves: how many it would have now. */
            recipientCount: number;
            /** @description Recipients for whom it is not canceled: the 10 in "7 of 10". */
            assignedCount: number;
            /** @description Recipients who have handed in, or are done. */
            submittedCount: number;
            /** @description Hand-ins that await review. */
            toReviewCount: number;
            /** @description Recipients who are overdue, or have missed it. */
            lateCount: number;
            /** @description Those of them who are overdue. */
            overdueCount: number;
            /** @description Recipients who no longer owe it. */
            canceledCount: number;
            /** @description Recipients whom the homework that they owe, or their feedback, has not reached. */
            undeliveredCount: number;
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            assignmentId: string;
            title: string;
            /** @enum {string} */
            type: "text" | "checklist" | "file-upload" | "worksheet" | "none";
            /** @description False for quick homework. */
            isReusable: boolean;
            /** Format: uuid */
            runId: string | null;
            /** @enum {string} */
            status: "pending" | "sent" | "due" | "overdue" | "missed" | "completed" | "canceled";
            /** Format: uuid */
            personId: string | null;
            person: components["schemas"]["Addressee"] | null;
            /** @description Null unless it goes to several chosen people. */
            people: components["schemas"]["PeopleNamed"] | null;
            /** Format: uuid */
            groupId: string | null;
            groups: components["schemas"]["GroupName"][];
            isGroupAssignment: boolean;
            /** Format: date-time */
            dueDate: string;
            /** @enum {string} */
            sendMode: "immediate" | "scheduled";
            /** Format: date-time */
            scheduledSendDate: string | null;
            /** Format: date-time */
            sentAt: string | null;
            /** @description The zone that its mail names, and that reminders keep to. */
            timeZone: string;
            /** Format: date-time */
            lastReminderSent: string | null;
            /** Format: date-time */
            nextReminderAt: string | null;
            remindersEnabled: boolean;
            reminderFrequencyDays: number;
            /** @description People for whom it waits for the teacher, since it was due before it could be mailed. */
            heldCount: number;
            /** @description How many `remind` would reach now. */
            remindCount: number;
            /** Format: date-time */
            correctedAt: string | null;
            /** @description The commands that it takes as it stands. Ignore any that you do not know. */
            allowedActions: ("send-now" | "reschedule" | "send-held" | "cancel-held" | "correct" | "remind" | "extend" | "mark-done" | "resend" | "resend-undelivered" | "cancel")[];
            /** Format: date-time */
            createdAt: string;
        };
        QuestionMark: {
            points: number;
            comment: string | null;
        };
        InGroup: {
            hasLeft: boolean;
            /** @description The names of the sending’s other groups that they are in. */
            alsoIn: string[];
        };
        Recipient: {
            /** Format: uuid */
            instanceId: string;
            /** Format: uuid */
            assignmentId: string;
            title: string;
            /** Format: uuid */
            personId: string;
            fullName: string;
            /** Format: date-time */
            dueDate: string;
            /** @description Whether the work came after the due time. A later change does not make it late. */
            late: boolean;
            /**
             * Format: date-time
             * @description When the work was in on time, if it has been changed after the due time.
             */
            onTimeAt: string | null;
            /** @enum {string|null} */
            noMailReason: "unsubscribed" | "archived" | "deleted" | null;
            feedback: string | null;
            score: number | null;
            /** Format: date-time */
            reviewedAt: string | null;
            /** @description The commands that it takes as it stands. Ignore any that you do not know. */
            allowedActions: ("remind" | "extend" | "mark-done" | "review" | "reopen" | "resend" | "cancel")[];
            email: string;
            /** @enum {string} */
            status: "pending" | "sent" | "due" | "overdue" | "missed" | "submitted" | "done" | "canceled";
            /** @enum {string} */
            delivery: "queued" | "sent" | "failed" | "bounced" | "unsubscribed" | "withdrawn";
            /** @description It was due before it could be mailed, and waits for the teacher. */
            held: boolean;
            /** @description Why the mail was not delivered or, while it is queued, why it is delayed. */
            deliveryDetail: string | null;
            /** @enum {string|null} */
            deliveryFault: "recipient" | "server" | "unsubscribed" | "discarded" | null;
            /** @enum {string|null} */
            feedbackFault: "recipient" | "server" | "unsubscribed" | "discarded" | null;
            /** @description Why the mail with their feedback was not delivered. */
            feedbackDetail: string | null;
            /** Format: date-time */
            sentAt: string | null;
            /** Format: date-time */
            lastReminderSent: string | null;
            /** Format: date-time */
            nextReminderAt: string | null;
            /** Format: date-time */
            submittedAt: string | null;
            /** @description They were asked to redo it, and have not handed in since. */
            redo: boolean;
            maxScore: number | null;
            /** @description The work is reviewed, and the student gets the marks when they are released. */
            marksHeld: boolean;
            /** @description By question id. Null while an answer awaits the teacher. `score` is their sum once all are marked. */
            marks: {
                [key: string]: components["schemas"]["QuestionMark"] | null;
            };
            /** @description In a sending’s list, with `groupId`. */
            inGroup?: components["schemas"]["InGroup"];
        };
        PersonHomework: {
            instance: components["schemas"]["Instance"];
            /** @description The start of the assignment’s description. */
            description: string | null;
            /** @description Null if the sending has not left. */
            recipient: components["schemas"]["Recipient"] | null;
        };
        PersonHomeworkPage: {
            items: components["schemas"]["PersonHomework"][];
            nextCursor: string | null;
        };
        PersonChanges: {
            fullName?: string;
            /** Format: email */
            email?: string;
            notes?: string | null;
            /**
             * Format: email
             * @description Gets a copy of each message, which cannot hand in.
             */
            guardianEmail?: string | null;
            /** @description The school’s id, by which an import knows them. No two people have the same. */
            externalId?: string | null;
            /** @description All the groups that the person is to be in. */
            groupIds?: string[];
            /** @description Also send them the homework, not yet due, of the groups that they join. Off unless set. */
            sendOpenHomework?: boolean;
        };
        MergeTarget: {
            /** Format: uuid */
            intoPersonId: string;
        };
        Regrouping: {
            /** Format: uuid */
            groupId: string;
            /** @description The people who are to join it. */
            join?: string[];
            /** @description The members who are to leave it. */
            leave?: string[];
        };
        Regroupings: {
            /** @description One for each group. */
            changes?: components["schemas"]["Regrouping"][];
            /** @description Also send those who join a group its homework that is not yet due. Off unless set. */
            sendOpenHomework?: boolean;
        };
        PeopleToDelete: {
            personIds: string[];
        };
        SimilarPerson: {
            /** Format: uuid */
            id: string;
            fullName: string;
            email: string;
            groups: components["schemas"]["GroupName"][];
            /** @enum {string} */
            likeness: "same-address" | "same-name" | "like-name";
            archived: boolean;
        };
        SimilarPeople: {
            items: components["schemas"]["SimilarPerson"][];
        };
        SimilarGroup: {
            /** Format: uuid */
            id: string;
            name: string;
            memberCount: number;
        };
        SimilarGroups: {
            items: components["schemas"]["SimilarGroup"][];
        };
        DeletedPerson: {
            /** Format: uuid */
            id: string;
            fullName: string;
            email: string;
            /** Format: date-time */
            deletedAt: string;
        };
        DeletedPersonPage: {
            items: components["schemas"]["DeletedPerson"][];
            nextCursor: string | null;
        };
        HistoryActor: {
            /** @description The id of the teacher, of a person or of an auditor’s link, or `system`. */
            id: string;
            /** @enum {string} */
            kind: "teacher" | "person" | "auditor" | "system";
            name: string;
        };
        HistoryFold: {
            /** @description Give it as `fold`, with the same filters, to list the steps. */
            id: string;
            count: number;
            /** @description Such as "28 emails sent, 2 automatic checks". */
            summary: string;
            /** Format: date-time */
            lastAt: string;
        };
        HistoryLine: {
            /** Format: uuid */
            id: string;
            /** @description Such as `PersonAdded`. More may be added. */
            type: string;
            /** Format: date-time */
            occurredAt: string;
            actor: components["schemas"]["HistoryActor"];
            /** @description The event in plain words. */
            description: string;
            /** @description The item stands for these steps, and is the first of them. */
            folded?: components["schemas"]["HistoryFold"];
        };
        HistoryPage: {
            items: components["schemas"]["HistoryLine"][];
            nextCursor: string | null;
        };
        StoredBytes: {
            body: string;
            hash: string;
        };
        HistoryEntry: {
            /** Format: uuid */
            id: string;
            /** @description Such as `PersonAdded`. More may be added. */
            type: string;
            /** Format: date-time */
            occurredAt: string;
            actor: components["schemas"]["HistoryActor"];
            /** @description The event in plain words. */
            description: string;
        };
        HistoryEvent: {
            /** Format: uuid */
            id: string;
            /** @description Such as `PersonAdded`. More may be added. */
            type: string;
            /** Format: date-time */
            occurredAt: string;
            actor: components["schemas"]["HistoryActor"];
            /** @description The event in plain words. */
            description: string;
            /** @description Decrypted, with its envelope. */
            event: {
                [key: string]: unknown;
            };
            stored: components["schemas"]["StoredBytes"];
            /** @description Null if a request caused it directly. */
            cause: components["schemas"]["HistoryEntry"] | null;
            /** @description The first in its chain of causes. */
            origin: components["schemas"]["HistoryEntry"] | null;
        };
        EventLabel: {
            type: string;
            label: string;
        };
        HistoryOverview: {
            teacherName: string;
            timeZone: string;
            /** Format: date-time */
            firstAt: string;
            /** Format: date-time */
            now: string;
            /** @description The Ed25519 key that seals exports, in hex. */
            publicKey: string;
            types: components["schemas"]["EventLabel"][];
        };
        HistorySubject: {
            /** Format: uuid */
            id: string;
            name: string;
            deleted: boolean;
        };
        HistorySubjectPage: {
            items: components["schemas"]["HistorySubject"][];
            nextCursor: string | null;
        };
        ReplayedPerson: {
            archived?: boolean;
            /** Format: uuid */
            id: string;
            fullName: string;
            email: string;
            unsubscribed: boolean;
            guardianEmail: string | null;
            guardianUnsubscribed: boolean;
            groupIds: string[];
        };
        ReplayedGroup: {
            archived?: boolean;
            /** Format: uuid */
            id: string;
            name: string;
            memberCount: number;
        };
        ReplayedAssignment: {
            /** Format: uuid */
            id: string;
            title: string;
            /** @enum {string} */
            type: "text" | "checklist" | "file-upload" | "worksheet" | "none";
            /** @description Missing if it had none. */
            tags?: string[];
        };
        ReplayedQuestion: {
            id: string;
            /** @enum {string} */
            kind: "choice" | "multiple" | "number" | "short" | "long" | "scale" | "upload";
            /** @description Markdown. */
            prompt: string;
            points: number;
            options?: string[];
        };
        AnnotationCounts: {
            inkedPages: number;
            recordings: number;
            files: number;
        };
        ReplayedRecipient: {
            /** Format: uuid */
            personId: string;
            fullName: string;
            /** @enum {string} */
            status: "pending" | "sent" | "due" | "overdue" | "missed" | "submitted" | "done" | "canceled";
            /** @enum {string} */
            delivery: "queued" | "sent" | "failed" | "bounced" | "unsubscribed" | "withdrawn";
            /** Format: date-time */
            dueDate: string;
            /** Format: date-time */
            submittedAt: string | null;
            late: boolean;
            /** Format: date-time */
            onTimeAt: string | null;
            redo: boolean;
            /** @description Missing if the teacher had added no ink, recording or file. */
            annotations?: components["schemas"]["AnnotationCounts"];
            answer: string;
            /** @description By question id: the text, the options chosen, or the ids of files. */
            answers: {
                [key: string]: string[];
            };
            /** @description By question id. Null while an answer awaits the teacher. */
            marks: {
                [key: string]: components["schemas"]["QuestionMark"] | null;
            };
            feedback: string | null;
            score: number | null;
            maxScore: number | null;
            /** Format: date-time */
            reviewedAt: string | null;
            marksHeld: boolean;
        };
        ReplayedInstance: {
            /** @description All recipients, canceled ones too. Until it leaves: how many it would have now. */
            recipientCount: number;
            /** @description Recipients for whom it is not canceled: the 10 in "7 of 10". */
            assignedCount: number;
            /** @description Recipients who have handed in, or are done. */
            submittedCount: number;
            /** @description Hand-ins that await review. */
            toReviewCount: number;
            /** @description Recipients who are overdue, or have missed it. */
            lateCount: number;
            /** @description Those of them who are overdue. */
            overdueCount: number;
            /** @description Recipients who no longer owe it. */
            canceledCount: number;
            /** @description Recipients whom the homework that they owe, or their feedback, has not reached. */
            undeliveredCount: number;
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            assignmentId: string;
            title: string;
            /** @description The name of its person, or those of its groups. */
            to: string;
            /** @description False for homework with nothing to hand in. */
            expectsWork: boolean;
            /** @enum {string} */
            status: "pending" | "sent" | "due" | "overdue" | "missed" | "completed" | "canceled";
            /** Format: date-time */
            dueDate: string;
            /** @description Of a worksheet that has left. */
            questions: components["schemas"]["ReplayedQuestion"][];
            /** @description None until it has left. */
            recipients: components["schemas"]["ReplayedRecipient"][];
        };
        ReplayedState: {
            /** Format: date-time */
            at: string;
            /** @description The moment that was asked for has not come, so `at` is the present. */
            cutShort: boolean;
            people: components["schemas"]["ReplayedPerson"][];
            groups: components["schemas"]["ReplayedGroup"][];
            assignments: components["schemas"]["ReplayedAssignment"][];
            instances: components["schemas"]["ReplayedInstance"][];
            /** @description For older assignments and instances. People and groups are whole on every page. */
            nextCursor: string | null;
        };
        ImportedPerson: {
            fullName: string;
            email: string;
            /** @description Their place among the file’s people, from 0, by which `same`, `different` and `except` name them. */
            entry: number;
            /**
             * Format: uuid
             * @description Null for somebody new, in a dry run.
             */
            personId: string | null;
            /** @description The names that the file gives. */
            groups: string[];
            /** @description The groups that they join. */
            joins: string[];
            guardianEmail: string | null;
            externalId: string | null;
            unsubscribed: boolean;
            guardianUnsubscribed: boolean;
            /** @description The file gives no name, so it comes from the address. */
            unnamed: boolean;
            /** @description Already in People. */
            known: boolean;
            /** @description They were archived, and the import restores them. */
            restored: boolean;
            /** @description What the file gives otherwise, and the import leaves as it is. */
            kept: ("fullName" | "email" | "guardianEmail" | "externalId" | "notes")[];
        };
        ImportedChange: {
            /** @enum {string} */
            field: "fullName" | "email" | "guardianEmail" | "externalId" | "notes";
            from: string | null;
            to: string;
        };
        UpdatedPerson: {
            fullName: string;
            email: string;
            /** @description Their place among the file’s people, from 0, by which `same`, `different` and `except` name them. */
            entry: number;
            /** Format: uuid */
            personId: string;
            changes: components["schemas"]["ImportedChange"][];
        };
        LeavingPerson: {
            fullName: string;
            email: string;
            /** @description Null if they are not in the file at all. */
            entry: number | null;
            /** Format: uuid */
            personId: string;
            /** @description The groups that they leave. */
            groups: string[];
        };
        NearMatch: {
            fullName: string;
            email: string;
            /** Format: uuid */
            personId: string;
            groups: string[];
            /** @enum {string|null} */
            likeness: "same-address" | "same-name" | "like-name" | null;
        };
        SimilarEntry: {
            fullName: string;
            email: string;
            /** @description Their place among the file’s people, from 0, by which `same`, `different` and `except` name them. */
            entry: number;
            /** @description The names that the file gives. */
            groups: string[];
            /** @description Whom it may be. */
            matches: components["schemas"]["NearMatch"][];
            /**
             * @description An undecided entry is left out, and its matches stay as they are.
             * @enum {string}
             */
            verdict: "known" | "new" | "undecided";
            /** Format: uuid */
            personId: string | null;
        };
        SkippedRow: {
            /** @description The row, line or card, from 1. */
            row: number;
            reason: string;
        };
        ImportColumn: {
            heading: string | null;
            /** @enum {string} */
            use: "fullName" | "exactName" | "firstName" | "middleName" | "lastName" | "email" | "username" | "guardianEmail" | "group" | "groups" | "notes" | "externalId" | "unsubscribed" | "guardianUnsubscribed" | "role" | "unused";
            /** @description Only in a dry run, and never of passwords. */
            samples: string[];
        };
        ImportReport: {
            /** @description Those who are added or known, as they are after the import. */
            people: components["schemas"]["ImportedPerson"][];
            updated: components["schemas"]["UpdatedPerson"][];
            /** @description Those who leave a group. They stay in People. */
            left: components["schemas"]["LeavingPerson"][];
            /** @description Entries that nearly match somebody in People. */
            similar: components["schemas"]["SimilarEntry"][];
            /** @description The groups that the import creates. */
            newGroups: string[];
            /** @description The groups that there are already, and that somebody joins. */
            joinedGroups: components["schemas"]["GroupName"][];
            /** @description How many times somebody joins a group. */
            newMemberships: number;
            /** @description Stands for these changes, as the value of `previewed`. */
            digest: string;
            skipped: components["schemas"]["SkippedRow"][];
            /** @description Cells that could not be used, of people who are listed. */
            leftOut: components["schemas"]["SkippedRow"][];
            /** @enum {string} */
            format: "csv" | "xlsx" | "vcard" | "addresses";
            /** @enum {string|null} */
            encoding: "utf-8" | "utf-16" | "utf-16le" | "utf-16be" | "windows-1252" | "windows-1250" | "windows-1251" | "windows-1253" | "windows-1254" | "windows-1255" | "windows-1256" | "windows-1257" | "iso-8859-2" | "macintosh" | "cp850" | "koi8-r" | "shift_jis" | "gb18030" | "big5" | "euc-kr" | null;
            /** @description The file is not Unicode, so check the accents of its names. */
            encodingGuessed: boolean;
            /** @enum {string|null} */
            separator: "tab" | "semicolon" | "comma" | "bar" | null;
            /** @description The visible sheets of a workbook. */
            sheets: string[];
            sheet: number | null;
            /** @description Empty for vCards and address lists. */
            columns: components["schemas"]["ImportColumn"][];
        };
        Group: {
            /** Format: uuid */
            id: string;
            name: string;
            description: string | null;
            memberCount: number;
            /** @description Sendings to the group, scheduled ones too, unless its part of them is canceled. */
            assignmentCount: number;
            /** @description Its active sendings, without scheduled ones. */
            openCount: number;
            /** @description Active work in its part that is to be handed in. */
            owedCount: number;
            /** @description The owed work that is overdue. */
            overdueCount: number;
            /** @description Hand-ins in its part that await review. */
            toReviewCount: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            archivedAt: string | null;
        };
        GroupPage: {
            items: components["schemas"]["Group"][];
            nextCursor: string | null;
            /** @description How many groups match, on all pages. */
            total: number;
        };
        NewGroup: {
            name: string;
            description?: string | null;
            /** @description All the people who are to be in the group. */
            memberIds?: string[];
        };
        GroupProfile: {
            /** Format: uuid */
            id: string;
            name: string;
            description: string | null;
            memberCount: number;
            /** @description Sendings to the group, scheduled ones too, unless its part of them is canceled. */
            assignmentCount: number;
            /** @description Its active sendings, without scheduled ones. */
            openCount: number;
            /** @description Active work in its part that is to be handed in. */
            owedCount: number;
            /** @description The owed work that is overdue. */
            overdueCount: number;
            /** @description Hand-ins in its part that await review. */
            toReviewCount: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            archivedAt: string | null;
            /** @description Its sendings that are pending, sent, due or overdue. */
            activeCount: number;
            /** @description Its sendings that are completed. */
            doneCount: number;
            /** @description Its sendings that some have missed, and that are not active. */
            missedCount: number;
        };
        GroupChanges: {
            name?: string;
            description?: string | null;
            /** @description All the people who are to be in the group. */
            memberIds?: string[];
            /** @description Also send those who join the group’s homework that is not yet due. Off unless set. */
            sendOpenHomework?: boolean;
        };
        Member: {
            /** Format: uuid */
            personId: string;
            fullName: string;
            email: string;
            /** Format: date-time */
            joinedAt: string;
        };
        MemberPage: {
            items: components["schemas"]["Member"][];
            nextCursor: string | null;
        };
        NewMember: {
            /** Format: uuid */
            personId: string;
            /** @description Also send them the group’s homework that is not yet due. Off unless set. */
            sendOpenHomework?: boolean;
        };
        Move: {
            /** @description The members who are to move. */
            personIds: string[];
            /** Format: uuid */
            toGroupId: string;
            /** @description Also send them the new group’s homework that is not yet due. Off unless set. */
            sendOpenHomework?: boolean;
        };
        ChosenPeople: {
            personIds: string[];
        };
        GroupArchiving: {
            /** @description Also archive the members who are in no other group. Off unless set. */
            archivePeople?: boolean;
        };
        GroupsArchiving: {
            groupIds: string[];
            /** @description Also archive the members who are in no other group. Off unless set. */
            archivePeople?: boolean;
        };
        ChosenGroups: {
            groupIds: string[];
        };
        NewYearClass: {
            /** Format: uuid */
            groupId: string;
            /** @description Its new name. */
            name?: string;
            /**
             * Format: uuid
             * @description Where the members that it has now move to.
             */
            moveToGroupId?: string;
            /** @description Its members leave it, and those who are then in no group are archived. */
            archivePeople?: boolean;
            /** @description Archive the group, with its list of members as it is now. */
            archive?: boolean;
        };
        NewYearChanges: {
            /** @description From `GET /new-year`. */
            version: number;
            /** @description A class that is not listed stays as it is. */
            classes?: components["schemas"]["NewYearClass"][];
        };
        CurrentClass: {
            /** Format: uuid */
            groupId: string;
            name: string;
            memberCount: number;
        };
        CurrentClasses: {
            /** @description Changes whenever a person or a group does. */
            version: number;
            classes: components["schemas"]["CurrentClass"][];
        };
        FileInfo: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Found from the content. */
            mediaType: string;
            /** @description In bytes. */
            size: number;
            /** @description True once it has been removed from the storage. */
            removed?: boolean;
        };
        Assignment: {
            /** Format: uuid */
            id: string;
            title: string;
            /** @description Markdown. */
            instructions: string;
            checklist: string[];
            attachments: components["schemas"]["FileInfo"][];
            /** @description The start of the instructions as students see them, on one line of plain text. */
            excerpt: string;
            description: string | null;
            /** @enum {string} */
            type: "text" | "checklist" | "file-upload" | "worksheet" | "none";
            maxScore: number | null;
            questionCount: number;
            /** @description False for quick homework, which is not in the library. */
            isReusable: boolean;
            tags: string[];
            /** @description Sendings that have not left yet. Deleting the assignment cancels them. */
            scheduledCount: number;
            /** Format: date-time */
            lastSentAt: string | null;
            /** @description The first three groups or people of the last sending that left, and how many more. */
            lastSentTo: string | null;
            /** Format: uuid */
            lastInstanceId: string | null;
            /** Format: uuid */
            textInstanceId: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** Format: date-time */
            deletedAt: string | null;
        };
        AssignmentPage: {
            items: components["schemas"]["Assignment"][];
            nextCursor: string | null;
        };
        TagInUse: {
            tag: string;
            /** @description Homework in the library that has it. */
            count: number;
        };
        TagList: {
            items: components["schemas"]["TagInUse"][];
        };
        NewQuestion: {
            /** @description Answers name their question by it. One is made up unless set. */
            id?: string;
            /** @enum {string} */
            kind: "choice" | "multiple" | "number" | "short" | "long" | "scale" | "upload";
            /** @description Markdown. */
            prompt: string;
            /** @description 1 unless set, and 0 for a scale. */
            points?: number;
            /** @description Of a choice, or the steps of a scale, which are 1 to 5 unless set. */
            options?: string[];
            /** @description For a choice, the right options. Without any, the teacher marks it. */
            accepted?: string[];
            /** @description How far a number may be from an accepted one. */
            tolerance?: number;
        };
        NewRubricItem: {
            text: string;
            /** @description Negative for a deduction. */
            points: number;
            /** @description The one question that it is for. */
            questionId?: string;
            /** @description One is made up unless set. */
            id?: string;
        };
        NewAssignment: {
            title: string;
            /** @description Markdown. */
            instructions: string;
            /** @description For the teacher. Students do not see it. */
            description?: string | null;
            /**
             * @description `text` unless set. `none` has nothing to hand in.
             * @enum {string}
             */
            type?: "text" | "checklist" | "file-upload" | "worksheet" | "none";
            /** @description What the student ticks, if the type is `checklist`. */
            checklist?: string[];
            /** @description Files from `POST /files`. */
            attachmentIds?: string[];
            /** @description What the student answers, if the type is `worksheet`. */
            questions?: components["schemas"]["NewQuestion"][];
            /** @description What the teacher ticks when marking. */
            rubric?: components["schemas"]["NewRubricItem"][];
            /** @description What a score is out of. For a worksheet it is always the sum of the points. */
            maxScore?: number | null;
            /** @description Students get no marks until they are released. Off unless set. */
            holdMarks?: boolean;
            /** @description For the teacher. Students do not see them. Tags that differ only in case are one. */
            tags?: string[];
        };
        QuestionInfo: {
            id: string;
            /** @enum {string} */
            kind: "choice" | "multiple" | "number" | "short" | "long" | "scale" | "upload";
            /** @description Markdown. */
            prompt: string;
            points: number;
            options?: string[];
            accepted?: string[];
            tolerance?: number;
            /** @description As students see it. It is safe to put in a page. */
            promptHtml: string;
            optionsHtml: string[];
        };
        RubricItemInfo: {
            id: string;
            text: string;
            points: number;
            questionId?: string;
        };
        AssignmentDetails: {
            /** Format: uuid */
            id: string;
            title: string;
            /** @description Markdown. */
            instructions: string;
            checklist: string[];
            attachments: components["schemas"]["FileInfo"][];
            /** @description The start of the instructions as students see them, on one line of plain text. */
            excerpt: string;
            description: string | null;
            /** @enum {string} */
            type: "text" | "checklist" | "file-upload" | "worksheet" | "none";
            maxScore: number | null;
            questionCount: number;
            /** @description False for quick homework, which is not in the library. */
            isReusable: boolean;
            tags: string[];
            /** @description Sendings that have not left yet. Deleting the assignment cancels them. */
            scheduledCount: number;
            /** Format: date-time */
            lastSentAt: string | null;
            /** @description The first three groups or people of the last sending that left, and how many more. */
            lastSentTo: string | null;
            /** Format: uuid */
            lastInstanceId: string | null;
            /** Format: uuid */
            textInstanceId: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
            /** Format: date-time */
            deletedAt: string | null;
            /** @description With their keys. */
            questions: components["schemas"]["QuestionInfo"][];
            rubric: components["schemas"]["RubricItemInfo"][];
            holdMarks: boolean;
            /** @description As students see them. It is safe to put in a page. */
            instructionsHtml: string;
        };
        AssignmentChanges: {
            title?: string;
            /** @description Markdown. */
            instructions?: string;
            /** @description For the teacher. Students do not see it. */
            description?: string | null;
            /**
             * @description `text` unless set. `none` has nothing to hand in.
             * @enum {string}
             */
            type?: "text" | "checklist" | "file-upload" | "worksheet" | "none";
            /** @description What the student ticks, if the type is `checklist`. */
            checklist?: string[];
            /** @description Files from `POST /files`. */
            attachmentIds?: string[];
            /** @description What the student answers, if the type is `worksheet`. */
            questions?: components["schemas"]["NewQuestion"][];
            /** @description What the teacher ticks when marking. */
            rubric?: components["schemas"]["NewRubricItem"][];
            /** @description What a score is out of. For a worksheet it is always the sum of the points. */
            maxScore?: number | null;
            /** @description Students get no marks until they are released. Off unless set. */
            holdMarks?: boolean;
            /** @description For the teacher. Students do not see them. Tags that differ only in case are one. */
            tags?: string[];
        };
        Tagging: {
            /** @description A tag that it has already stays as it is spelled. */
            add?: string[];
            /** @description Case is ignored. */
            remove?: string[];
        };
        InstructionsDraft: {
            /** @description Markdown. */
            instructions: string;
            /** @description Files from `POST /files`. */
            attachmentIds?: string[];
        };
        InstructionsPreview: {
            /** @description As students see them. It is safe to put in a page. */
            instructionsHtml: string;
        };
        QuestionDraft: {
            /** @description Markdown. */
            prompt?: string;
            /** @description Of a choice, or the steps of a scale. */
            options?: string[];
        };
        QuestionDrafts: {
            /** @description Files from `POST /files`. */
            attachmentIds?: string[];
            /** @description They may be half written. */
            questions?: components["schemas"]["QuestionDraft"][];
        };
        RenderedQuestion: {
            /** @description As students see it. It is safe to put in a page. */
            promptHtml: string;
            optionsHtml: string[];
        };
        RenderedQuestions: {
            /** @description In the order given. */
            items: components["schemas"]["RenderedQuestion"][];
        };
        ImportedQuestion: {
            id: string;
            /** @enum {string} */
            kind: "choice" | "multiple" | "number" | "short" | "long" | "scale" | "upload";
            /** @description Markdown. */
            prompt: string;
            points: number;
            options?: string[];
            accepted?: string[];
            tolerance?: number;
        };
        SkippedQuestion: {
            /** @description Its number in the file. */
            number: number;
            reason: string;
        };
        QuestionImport: {
            title: string;
            /** @description Markdown, and empty if the file has none. */
            instructions: string;
            questions: components["schemas"]["ImportedQuestion"][];
            skipped: components["schemas"]["SkippedQuestion"][];
            /** @description Sentences about what was taken, but not quite as it was. */
            notes: string[];
            /**
             * Format: uuid
             * @description Of the new assignment. A dry run has none.
             */
            id?: string;
            /** @description Whether queries already show it. */
            complete?: boolean;
        };
        Storage: {
            /** @description Of all files, students’ too. */
            usedBytes: number;
            maxBytes: number | null;
            /** @description For all the files of any one student. */
            maxBytesPerStudent: number;
        };
        OldFileTotals: {
            files: number;
            bytes: number;
        };
        OldFilesBefore: {
            /**
             * Format: date
             * @description Of homework that was due before this day.
             */
            before: string;
        };
        InstancePage: {
            items: components["schemas"]["Instance"][];
            nextCursor: string | null;
            /** @description With `active`: how many match, on all pages. */
            total: number | null;
        };
        NewInstance: {
            /**
             * Format: uuid
             * @description Give this or `quick`.
             */
            assignmentId?: string;
            /** @description Homework that is written for this sending. Without `keep`, it is not added to the list. */
            quick?: components["schemas"]["NewAssignment"];
            /** @description With `quick`: also add it to the list of homework. */
            keep?: boolean;
            /**
             * Format: uuid
             * @description Give this, or another of the fields that name people or groups.
             */
            personId?: string;
            /** @description Chosen people, who share one sending. An id that is given twice counts once. */
            personIds?: string[];
            /** Format: uuid */
            groupId?: string;
            /** @description Someone in several of them is mailed once. */
            groupIds?: string[];
            /** @description `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. A date alone means 23:59:59. */
            dueDate: string;
            /** @description `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. A date alone means 09:00. Now, unless set. */
            scheduledSendDate?: string;
            /** @description On unless set. */
            remindersEnabled?: boolean;
            /**
             * @description 3 unless set.
             * @enum {number}
             */
            reminderFrequencyDays?: 1 | 2 | 3 | 7;
        };
        CreatedInstance: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            assignmentId: string;
        };
        InstanceDetails: {
            /** @description All recipients, canceled ones too. Until it leaves: how many it would have now. */
            recipientCount: number;
            /** @description Recipients for whom it is not canceled: the 10 in "7 of 10". */
            assignedCount: number;
            /** @description Recipients who have handed in, or are done. */
            submittedCount: number;
            /** @description Hand-ins that await review. */
            toReviewCount: number;
            /** @description Recipients who are overdue, or have missed it. */
            lateCount: number;
            /** @description Those of them who are overdue. */
            overdueCount: number;
            /** @description Recipients who no longer owe it. */
            canceledCount: number;
            /** @description Recipients whom the homework that they owe, or their feedback, has not reached. */
            undeliveredCount: number;
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            assignmentId: string;
            title: string;
            /** @enum {string} */
            type: "text" | "checklist" | "file-upload" | "worksheet" | "none";
            /** @description False for quick homework. */
            isReusable: boolean;
            /** Format: uuid */
            runId: string | null;
            /** @enum {string} */
            status: "pending" | "sent" | "due" | "overdue" | "missed" | "completed" | "canceled";
            /** Format: uuid */
            personId: string | null;
            person: components["schemas"]["Addressee"] | null;
            /** @description Null unless it goes to several chosen people. */
            people: components["schemas"]["PeopleNamed"] | null;
            /** Format: uuid */
            groupId: string | null;
            groups: components["schemas"]["GroupName"][];
            isGroupAssignment: boolean;
            /** Format: date-time */
            dueDate: string;
            /** @enum {string} */
            sendMode: "immediate" | "scheduled";
            /** Format: date-time */
            scheduledSendDate: string | null;
            /** Format: date-time */
            sentAt: string | null;
            /** @description The zone that its mail names, and that reminders keep to. */
            timeZone: string;
            /** Format: date-time */
            lastReminderSent: string | null;
            /** Format: date-time */
            nextReminderAt: string | null;
            remindersEnabled: boolean;
            reminderFrequencyDays: number;
            /** @description People for whom it waits for the teacher, since it was due before it could be mailed. */
            heldCount: number;
            /** @description How many `remind` would reach now. */
            remindCount: number;
            /** Format: date-time */
            correctedAt: string | null;
            /** @description The commands that it takes as it stands. Ignore any that you do not know. */
            allowedActions: ("send-now" | "reschedule" | "send-held" | "cancel-held" | "correct" | "remind" | "extend" | "mark-done" | "resend" | "resend-undelivered" | "cancel")[];
            /** Format: date-time */
            createdAt: string;
            /** @description With their keys. */
            questions: components["schemas"]["QuestionInfo"][];
            rubric: components["schemas"]["RubricItemInfo"][];
            maxScore: number | null;
            holdMarks: boolean;
            /** @description Markdown. */
            instructions: string;
            /** @description As students see them. It is safe to put in a page. */
            instructionsHtml: string;
            checklist: string[];
            attachments: components["schemas"]["FileInfo"][];
        };
        Rescheduling: {
            /** @description `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. Null means now. */
            scheduledSendDate?: string | null;
            /** @description `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. */
            dueDate?: string;
        };
        Correcting: {
            title?: string;
            /** @description Markdown. */
            instructions?: string;
            /** @description What the student ticks, if the type is `checklist`. */
            checklist?: string[];
            /** @description Files from `POST /files`. */
            attachmentIds?: string[];
            /** @description What the student answers, if the type is `worksheet`. */
            questions?: components["schemas"]["NewQuestion"][];
            /** @description What the teacher ticks when marking. */
            rubric?: components["schemas"]["NewRubricItem"][];
            /** @description What a score is out of. For a worksheet it is always the sum of the points. */
            maxScore?: number | null;
            /** @description `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. Earlier or later, but still to come. Whoever was given longer keeps that. */
            dueDate?: string;
            /** @description Mail what changed to those who have had the homework. Off unless set. */
            notify?: boolean;
        };
        Canceling: {
            /** @description Tell those who have had the homework that it is canceled. Off unless set. */
            notify?: boolean;
        };
        SomeRecipients: {
            /** @description Only for these, such as one group’s. For all unless set. */
            personIds?: string[];
        };
        Reminded: {
            /** Format: uuid */
            id: string;
            /** @description How many get a reminder. Whoever had one on its way already gets only that one. */
            remindedCount: number;
        };
        Resending: {
            /** @description Only to those whom it has not reached. Off unless set. */
            onlyUndelivered?: boolean;
        };
        ExtendingAll: {
            /** @description `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. Give this or `days`. */
            dueDate?: string;
            /** @description Calendar days. The time of day stays. */
            days?: number;
            /** @description Only for these, such as one group’s. For all unless set. */
            personIds?: string[];
        };
        AlreadyAssigned: {
            /** @description Those who have had it or are going to, unless it was canceled for them. */
            count: number;
            /** @description Those of them for whom it is still open or scheduled. */
            openCount: number;
            /** @description The first three. */
            names: string[];
        };
        RecentGroup: {
            /** Format: uuid */
            id: string;
            name: string;
            memberCount: number;
            /** @description When its homework is usually due, from 1 for Monday. */
            weekday: number | null;
            /** @description 0 if that is the first such day after sending. */
            weeksLater: number;
        };
        RecentPerson: {
            /** Format: uuid */
            id: string;
            fullName: string;
            /** Format: uuid */
            lastInstanceId: string;
            lastTitle: string;
        };
        UsualChoices: {
            /** @description From the send date to the due date. */
            daysToDo: number;
            /** @example 23:59 */
            dueTime: string;
            /** @description 0 if reminders are usually off. */
            reminderDays: number;
            /** @description Whether new homework is usually kept in the library. */
            keep: boolean;
            /** @description Newest first. */
            groups: components["schemas"]["RecentGroup"][];
            /** @description Those who were sent homework of their own. */
            people: components["schemas"]["RecentPerson"][];
        };
        RecipientChoice: {
            groupIds?: string[];
            personIds?: string[];
        };
        SizedGroup: {
            /** Format: uuid */
            id: string;
            name: string;
            memberCount: number;
        };
        ChosenPerson: {
            /** Format: uuid */
            id: string;
            fullName: string;
            /** Format: uuid */
            groupId: string | null;
        };
        Overlap: {
            groupIds: string[];
            /** @description Those who are in just these of the chosen groups. */
            count: number;
            /** @description The first three. */
            names: string[];
        };
        RecipientPreview: {
            /** @description Each person counts once. */
            count: number;
            groups: components["schemas"]["SizedGroup"][];
            people: components["schemas"]["ChosenPerson"][];
            overlaps: components["schemas"]["Overlap"][];
        };
        InstancePart: {
            /** @description All recipients, canceled ones too. Until it leaves: how many it would have now. */
            recipientCount: number;
            /** @description Recipients for whom it is not canceled: the 10 in "7 of 10". */
            assignedCount: number;
            /** @description Recipients who have handed in, or are done. */
            submittedCount: number;
            /** @description Hand-ins that await review. */
            toReviewCount: number;
            /** @description Recipients who are overdue, or have missed it. */
            lateCount: number;
            /** @description Those of them who are overdue. */
            overdueCount: number;
            /** @description Recipients who no longer owe it. */
            canceledCount: number;
            /** @description Recipients whom the homework that they owe, or their feedback, has not reached. */
            undeliveredCount: number;
            /** Format: uuid */
            groupId: string;
            name: string;
            /** @enum {string} */
            status: "pending" | "sent" | "due" | "overdue" | "missed" | "completed" | "canceled";
            /**
             * Format: date-time
             * @description The earliest among its recipients.
             */
            dueDate: string;
            /** @description How many `remind` would reach now. */
            remindCount: number;
            /** @description The commands that it takes as it stands. Ignore any that you do not know. */
            allowedActions: ("remind" | "extend")[];
        };
        InstancePartPage: {
            items: components["schemas"]["InstancePart"][];
            nextCursor: string | null;
        };
        ChosenAddressee: {
            /** Format: uuid */
            id: string;
            fullName: string;
            email: string;
            /** Format: date-time */
            assignedAt: string;
        };
        ChosenAddresseePage: {
            items: components["schemas"]["ChosenAddressee"][];
            nextCursor: string | null;
        };
        HomeworkPlanStep: {
            /** Format: uuid */
            assignmentId: string;
            title: string;
            assignmentDeleted: boolean;
            daysAfterStart: number | null;
            waitsForHandIn: boolean;
            dueAfterDays: number;
        };
        HomeworkPlan: {
            /** Format: uuid */
            id: string;
            name: string;
            description: string | null;
            steps: components["schemas"]["HomeworkPlanStep"][];
            assignmentCount: number;
            /** @description The groups of its runs that are not canceled. */
            groupCount: number;
            /** @enum {string} */
            status: "draft" | "active";
            /** Format: date-time */
            createdAt: string;
        };
        HomeworkPlanPage: {
            items: components["schemas"]["HomeworkPlan"][];
            nextCursor: string | null;
        };
        NewPlanStep: {
            /** Format: uuid */
            assignmentId: string;
            /** @description A week for each step before it, unless set. */
            daysAfterStart?: number;
            /** @description In place of a day, each student gets it when they have handed in the step before. */
            waitsForHandIn?: boolean;
            /** @description It is due at the end of the day, so many days after it leaves. 7 unless set. */
            dueAfterDays?: number;
        };
        NewPlan: {
            name: string;
            description?: string | null;
            steps?: components["schemas"]["NewPlanStep"][];
        };
        PlanChanges: {
            description?: string | null;
            steps?: components["schemas"]["NewPlanStep"][];
            name?: string;
        };
        RunStart: {
            /**
             * Format: uuid
             * @description Give this, or another of the fields that name people or groups.
             */
            personId?: string;
            /** Format: uuid */
            groupId?: string;
            /** @description Someone in several of them is mailed once. */
            groupIds?: string[];
            /** @description On unless set. */
            remindersEnabled?: boolean;
            /**
             * @description 3 unless set.
             * @enum {number}
             */
            reminderFrequencyDays?: 1 | 2 | 3 | 7;
            /**
             * Format: date
             * @description Today or later. What was to leave earlier today leaves now.
             */
            startDate: string;
            /** @description In the teacher’s zone. 09:00 unless set. */
            sendTime?: string;
        };
        NewRepeat: {
            /**
             * Format: uuid
             * @description Give this, or another of the fields that name people or groups.
             */
            personId?: string;
            /** Format: uuid */
            groupId?: string;
            /** @description Someone in several of them is mailed once. */
            groupIds?: string[];
            /** @description On unless set. */
            remindersEnabled?: boolean;
            /**
             * @description 3 unless set.
             * @enum {number}
             */
            reminderFrequencyDays?: 1 | 2 | 3 | 7;
            /**
             * Format: date
             * @description Today or later. What was to leave earlier today leaves now.
             */
            startDate: string;
            /** @description In the teacher’s zone. 09:00 unless set. */
            sendTime?: string;
            /** Format: uuid */
            assignmentId: string;
            /** @description 1 for Monday to 7 for Sunday. */
            weekdays: number[];
            /**
             * Format: date
             * @description The last day on which it may leave.
             */
            endDate: string;
            /** @description Any day of each week, from Monday to Sunday, in which nothing is sent. */
            skippedWeeks?: string[];
            /** @description It is due at the end of the day, so many days after it leaves. 7 unless set. */
            dueAfterDays?: number;
        };
        RunStep: {
            /** @description Its place, from 0. */
            step: number;
            /** Format: uuid */
            assignmentId: string;
            title: string;
            assignmentDeleted: boolean;
            /** @description Null, like `sendAt` and `dueDate`, if it waits for a hand-in. */
            sendDate: string | null;
            /** Format: date-time */
            sendAt: string | null;
            /** Format: date-time */
            dueDate: string | null;
            /** Format: date-time */
            newDueDate: string | null;
            dueAfterDays: number;
            /** Format: uuid */
            instanceId: string | null;
            /** @enum {string|null} */
            skipped: "by-teacher" | "paused" | "missed" | "plan-limit" | "assignment-deleted" | "no-recipients" | "declined" | null;
            /** @description It was `missed`, and waits for `send-step` or `skip-step`. */
            held: boolean;
            /** @description Its sending was canceled. */
            canceled: boolean;
            /** @description People who can never pass the step before, and wait for `send-step` or `skip-step`. */
            stuckCount: number;
            /** @description Its mail has left for at least one recipient. */
            mailed: boolean;
            /** @description False for homework with nothing to hand in. */
            expectsWork: boolean;
            /** @description Without those for whom it was canceled. */
            recipientCount: number;
            /** @description Recipients who have handed in, or are done. */
            submittedCount: number;
            /** @description The commands that it takes as it stands. Ignore any that you do not know. */
            allowedActions: ("send-step" | "skip-step")[];
        };
        Run: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            planId: string | null;
            /** @description Null unless it is a weekly repeat. */
            weekdays: number[] | null;
            title: string;
            /** Format: uuid */
            personId: string | null;
            personName: string | null;
            groups: components["schemas"]["GroupName"][];
            /** @enum {string} */
            status: "running" | "paused" | "finished" | "canceled";
            timeZone: string;
            sendTime: string;
            remindersEnabled: boolean;
            reminderFrequencyDays: number;
            /** Format: date-time */
            nextSendAt: string | null;
            steps: components["schemas"]["RunStep"][];
            /** @description The commands that it takes as it stands. Ignore any that you do not know. */
            allowedActions: ("pause" | "resume" | "shift" | "skip-week" | "cancel")[];
            /** Format: date-time */
            createdAt: string;
        };
        RunPage: {
            items: components["schemas"]["Run"][];
            nextCursor: string | null;
        };
        RunProgressCell: {
            step: number;
            /** @enum {string} */
            status: "pending" | "sent" | "due" | "overdue" | "missed" | "submitted" | "done" | "canceled";
            /** @enum {string} */
            delivery: "queued" | "sent" | "failed" | "bounced" | "unsubscribed" | "withdrawn";
            held: boolean;
            /** Format: date-time */
            dueDate: string;
            late: boolean;
            score: number | null;
            maxScore: number | null;
        };
        RunProgress: {
            /** Format: uuid */
            personId: string;
            fullName: string;
            /** @description False for someone who has left, and gets no more steps. */
            isMember: boolean;
            /** @description Only the steps that they have been sent. */
            steps: components["schemas"]["RunProgressCell"][];
            /** @description The steps at which they are stuck. */
            stuckSteps: number[];
            /** @description The steps that were skipped for them. */
            waivedSteps: number[];
        };
        RunProgressPage: {
            items: components["schemas"]["RunProgress"][];
            nextCursor: string | null;
        };
        Shift: {
            /** @description Later, or earlier if less than 0. */
            days: number;
            /**
             * Format: date
             * @description Only the steps that are to leave on this day or later.
             */
            from?: string;
        };
        WeekToSkip: {
            /**
             * Format: date
             * @description Any day of it.
             */
            week: string;
        };
        Decision: {
            /** @enum {string} */
            kind: "held-sending" | "held-step" | "stuck-step";
            title: string;
            /** @description The names of its people or groups. */
            audience: string | null;
            /** Format: uuid */
            assignmentId: string;
            /** Format: uuid */
            instanceId: string | null;
            /** Format: uuid */
            runId: string | null;
            step: number | null;
        };
        DecisionPage: {
            items: components["schemas"]["Decision"][];
            nextCursor: string | null;
        };
        NewDueDate: {
            /** @description `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. */
            dueDate: string;
        };
        StepToSend: {
            /** @description Its place, from 0. */
            step: number;
            /**
             * Format: uuid
             * @description One of those who are stuck. All of them, unless set.
             */
            personId?: string;
            /** @description For a held step. `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. Unless set, its days count from today. */
            dueDate?: string;
        };
        StepToSkip: {
            /** @description Its place, from 0. */
            step: number;
            /**
             * Format: uuid
             * @description One of those who are stuck. All of them, unless set.
             */
            personId?: string;
        };
        OtherZones: {
            /** @description Scheduled sendings. */
            instanceIds: string[];
            /** @description Plans and repeats that are running or paused. */
            runIds: string[];
            /** @description The zones that they keep to. */
            timeZones: string[];
        };
        RecipientPage: {
            items: components["schemas"]["Recipient"][];
            nextCursor: string | null;
        };
        RecipientLink: {
            /** Format: uuid */
            personId: string;
            fullName: string;
            url: string;
        };
        LinkPage: {
            items: components["schemas"]["RecipientLink"][];
            nextCursor: string | null;
        };
        Extending: {
            /** @description `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. Give this or `days`. */
            dueDate?: string;
            /** @description Calendar days. The time of day stays. */
            days?: number;
        };
        Reviewing: {
            /** @description Plain text, mailed to the student. */
            feedback?: string | null;
            /** @description Mailed to the student. Unless set, it is what the work’s marks add up to. */
            score?: number | null;
            /** @description What the score is out of. It becomes the homework’s maximum if that has none, and otherwise the score is scaled. */
            outOf?: number | null;
            /** @description Mail the student even if there is no feedback or score. */
            notify?: boolean;
            /** @description Asks for the work again, by `dueDate`, in `days`, or else in a week. */
            redo?: boolean;
            /** @description With `redo`. `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. */
            dueDate?: string;
            /** @description With `redo`: calendar days from today. */
            days?: number;
            /** @description That of the hand-in that was read. The review is refused if there is a newer one. */
            submittedAt?: string;
            /** @description There was no hand-in to read. The review is refused if there is one now. */
            onPaper?: boolean;
            /** @description That of the review that was read, or null for none. This one is refused if that has changed. */
            reviewedAt?: string | null;
        };
        AboutReply: {
            replyId: string;
        };
        ChecklistItem: {
            text: string;
            ticked: boolean;
        };
        Submission: {
            /** Format: uuid */
            instanceId: string;
            /** Format: uuid */
            assignmentId: string;
            title: string;
            /** Format: uuid */
            personId: string;
            fullName: string;
            /** Format: date-time */
            dueDate: string;
            /** @description Whether the work came after the due time. A later change does not make it late. */
            late: boolean;
            /**
             * Format: date-time
             * @description When the work was in on time, if it has been changed after the due time.
             */
            onTimeAt: string | null;
            /** @enum {string|null} */
            noMailReason: "unsubscribed" | "archived" | "deleted" | null;
            feedback: string | null;
            score: number | null;
            /** Format: date-time */
            reviewedAt: string | null;
            /** @description The commands that it takes as it stands. Ignore any that you do not know. */
            allowedActions: ("remind" | "extend" | "mark-done" | "review" | "reopen" | "resend" | "cancel")[];
            /** @enum {string} */
            type: "text" | "checklist" | "file-upload" | "worksheet" | "none";
            /** @enum {string} */
            status: "submitted" | "reviewed" | "redo";
            /** @description Any feedback, with its formulas. It is safe to put in a page. */
            feedbackHtml?: string;
            answer: string;
            checklist: components["schemas"]["ChecklistItem"][];
            /** @description Ticked items that a correction has taken off the checklist. */
            formerTicks: string[];
            files: components["schemas"]["FileInfo"][];
            /** @description The reply that brought it, if it came by mail. */
            replyId: string | null;
            /** Format: date-time */
            submittedAt: string;
            maxScore: number | null;
            /** @description Its review waits for a release. */
            marksHeld: boolean;
            /** @description The homework holds new reviews for a release. */
            holdMarks: boolean;
            questionCount: number;
            /** @description Null unless it is a worksheet that was answered on its page. */
            answeredCount: number | null;
        };
        SubmissionPage: {
            items: components["schemas"]["Submission"][];
            nextCursor: string | null;
        };
        TickedItem: {
            text: string;
            points: number;
        };
        ReturnedMark: {
            points: number | null;
            comment: string | null;
            rubric: components["schemas"]["TickedItem"][];
        };
        ScoreBreakdown: {
            marks: {
                [key: string]: components["schemas"]["ReturnedMark"];
            };
            rubric: components["schemas"]["TickedItem"][];
        };
        FormerAnswer: {
            prompt: string;
            answer: string;
        };
        EarlierReview: {
            feedback: string | null;
            /** @description Any feedback, with its formulas. It is safe to put in a page. */
            feedbackHtml?: string;
            score: number | null;
            /** Format: date-time */
            reviewedAt: string;
            redo: boolean;
        };
        Attempt: {
            /** @description From 1. It rises with the first hand-in after a review, so changes before one share it. */
            number: number;
            answer: string;
            checklist: components["schemas"]["ChecklistItem"][];
            /** @description Ticked items that a correction has taken off the checklist. */
            formerTicks: string[];
            files: components["schemas"]["FileInfo"][];
            /** @description The reply that brought it, if it came by mail. */
            replyId: string | null;
            /**
             * Format: date-time
             * @description Null for work on paper.
             */
            submittedAt: string | null;
            /** @description Whether this very hand-in came after the due time. */
            late: boolean;
            feedback: string | null;
            /** @description Any feedback, with its formulas. It is safe to put in a page. */
            feedbackHtml?: string;
            score: number | null;
            /** Format: date-time */
            reviewedAt: string | null;
            /** @description The review asked for the work again. */
            redo: boolean;
            /** @description The review was taken back, so its score does not count. */
            reopened: boolean;
            /** @description The student gets the review’s marks when they are released. */
            held: boolean;
            breakdown: components["schemas"]["ScoreBreakdown"] | null;
            /** @description By question id: the text, the options chosen, or the ids of files. */
            answers: {
                [key: string]: string[];
            };
            /** @description To questions that a correction has taken out. */
            formerAnswers: components["schemas"]["FormerAnswer"][];
            /** @description Requests to redo it that came before this review. */
            earlierReviews: components["schemas"]["EarlierReview"][];
        };
        AttemptPage: {
            items: components["schemas"]["Attempt"][];
            nextCursor: string | null;
        };
        InboxEntry: {
            /** Format: uuid */
            instanceId: string;
            /** Format: uuid */
            assignmentId: string;
            title: string;
            /** @enum {string} */
            type: "text" | "checklist" | "file-upload" | "worksheet" | "none";
            /** @description The names of its groups, or of its people. */
            audience: string;
            /** Format: date-time */
            dueDate: string;
            /** @description Hand-ins that are not fully marked. */
            awaiting: number;
            /** @description Fully marked, and not yet returned. */
            marked: number;
            /** @description Reviews that wait for a release. */
            held: number;
            /** @description All its recipients. */
            total: number;
        };
        InboxPage: {
            items: components["schemas"]["InboxEntry"][];
            nextCursor: string | null;
        };
        MarkingStudent: {
            /** Format: uuid */
            personId: string;
            fullName: string;
            /** @enum {string} */
            state: "awaiting" | "marked" | "held" | "returned" | "redo";
            /** Format: date-time */
            submittedAt: string | null;
            late: boolean;
            score: number | null;
        };
        InstanceMarking: {
            rubric: components["schemas"]["RubricItemInfo"][];
            maxScore: number | null;
            holdMarks: boolean;
            /** Format: uuid */
            assignmentId: string;
            title: string;
            /** @enum {string} */
            type: "text" | "checklist" | "file-upload" | "worksheet" | "none";
            audience: string;
            instructionsHtml: string;
            /** @description Students whose work is returned see the right answers. */
            showsKey: boolean;
            /** @description All who have handed in or have marks, by name. */
            students: components["schemas"]["MarkingStudent"][];
        };
        MarkingChanges: {
            /** @description What a score is out of. A worksheet’s is the sum of its points. */
            maxScore?: number | null;
            /** @description Whether reviews from now on wait for a release. */
            holdMarks?: boolean;
        };
        RubricItemText: {
            text: string;
            /** @description Negative for a deduction. */
            points: number;
            /** @description The one question that it is for. */
            questionId?: string;
        };
        GivenMark: {
            /** @description Only if they were typed. */
            points: number | null;
            rubricItemIds: string[];
            comment: string | null;
        };
        AnswerMark: {
            points: number | null;
            given: components["schemas"]["GivenMark"];
            comment: string | null;
            rubricItemIds: string[];
            /** @enum {string|null} */
            by: "key" | "hand" | null;
            /** @description Its group of equal answers. Null if it was not answered on the page. */
            key: string | null;
        };
        WholeMark: {
            points: number | null;
            given: components["schemas"]["GivenMark"];
        };
        RecipientMarks: {
            /** Format: date-time */
            submittedAt: string | null;
            /** @enum {string} */
            state: "awaiting" | "marked" | "held" | "returned" | "redo";
            score: number | null;
            maxScore: number | null;
            /** @description The homework holds new reviews for a release. */
            holdMarks: boolean;
            whole: components["schemas"]["WholeMark"];
            questions: {
                [key: string]: components["schemas"]["AnswerMark"];
            };
        };
        WorkMarking: {
            points?: number | null;
            /** @description The items that are ticked. Without `points`, they give the points. */
            rubricItemIds?: string[];
            /** @description Without it, the mark is for the work as a whole. */
            questionId?: string;
            /** @description Plain text. For the work as a whole, it is the feedback. */
            comment?: string | null;
            /** @description What the score is out of. It becomes the homework’s maximum if that has none, and otherwise the score is scaled. */
            outOf?: number | null;
            /** @description That of the hand-in that was read. The mark is refused if there is a newer one. */
            submittedAt?: string;
        };
        Releasing: {
            /** @description Only these. The hold goes on for the others. */
            personIds?: string[];
            /** @description Show the right answers to those whose work is returned. It stays as it is unless set. */
            showKey?: boolean;
        };
        QuestionResult: {
            id: string;
            /** @enum {string} */
            kind: "choice" | "multiple" | "number" | "short" | "long" | "scale" | "upload";
            /** @description Markdown. */
            prompt: string;
            points: number;
            options?: string[];
            accepted?: string[];
            tolerance?: number;
            /** @description As students see it. It is safe to put in a page. */
            promptHtml: string;
            optionsHtml: string[];
            /** @description The start of the prompt, on one line of plain text. */
            excerpt: string;
            /** @description Students who have handed in, with or without an answer to it. */
            answered: number;
            awaiting: number;
            /** @description Those of `awaiting` that are in no group of equal answers, such as replies. */
            awaitingUngrouped: number;
            fullMarks: number;
            /** @description Over the answers that are marked. */
            averagePoints: number | null;
        };
        QuestionPage: {
            items: components["schemas"]["QuestionResult"][];
            nextCursor: string | null;
        };
        EqualAnswers: {
            points: number | null;
            given: components["schemas"]["GivenMark"];
            comment: string | null;
            rubricItemIds: string[];
            /** @enum {string|null} */
            by: "key" | "hand" | null;
            key: string;
            /** @description As one of the students gave it. Empty for those who gave none. */
            answer: string;
            values: string[];
            files: components["schemas"]["FileInfo"][];
            count: number;
            awaiting: number;
            personIds: string[];
        };
        AnswerPage: {
            items: components["schemas"]["EqualAnswers"][];
            nextCursor: string | null;
        };
        AnswersMarking: {
            points?: number | null;
            /** @description The items that are ticked. Without `points`, they give the points. */
            rubricItemIds?: string[];
            /** @description That of the group of equal answers. */
            key: string;
            /** @description Plain text, for the students. */
            comment?: string | null;
        };
        KeyChanges: {
            /** @description To add to the key. */
            accept?: string[];
            /** @description To take out of the key. */
            reject?: string[];
            /** @description How far a number may be from an accepted one. */
            tolerance?: number | null;
        };
        PageSize: {
            /** @description Of the page before any rotation, in the units of its ink. A pen is 8 wide. */
            width: number;
            /** @description Of the page before any rotation, in the units of its ink. A pen is 8 wide. */
            height: number;
        };
        Ink: {
            /** @description Chosen by the caller. */
            id: string;
            /** @enum {string} */
            kind: "pen" | "highlighter" | "note";
            /** @enum {string} */
            color: "red" | "blue" | "green" | "black" | "yellow";
            /** @description x, y, x, y… from the top left of the page before any rotation. A note has one point. */
            points: number[];
            /** @description Of a note. */
            text?: string;
            /**
             * @description The page’s rotation at which a note reads upright.
             * @enum {number}
             */
            rotation?: 0 | 90 | 180 | 270;
        };
        AnnotatedPage: {
            /** Format: uuid */
            fileId: string;
            /** @description From 1. A photo has only page 1. */
            page: number;
            /** @enum {number} */
            rotation: 0 | 90 | 180 | 270;
            /** @description Null until the page has a picture. */
            size: components["schemas"]["PageSize"] | null;
            ink: components["schemas"]["Ink"][];
        };
        FeedbackFile: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Found from the content. */
            mediaType: string;
            /** @description In bytes. */
            size: number;
            /** @description True once it has been removed from the storage. */
            removed?: boolean;
            spoken: boolean;
            /** Format: date-time */
            addedAt: string;
        };
        Annotations: {
            pages: components["schemas"]["AnnotatedPage"][];
            files: components["schemas"]["FeedbackFile"][];
        };
        PageChange: {
            /** @description From 1. A photo has only page 1. */
            page: number;
            /** @description Ink whose id is on the page is ignored. */
            add?: components["schemas"]["Ink"][];
            /** @description Ids that are not on the page are ignored. */
            remove?: string[];
            /**
             * @description Clockwise, in degrees.
             * @enum {number}
             */
            rotation?: 0 | 90 | 180 | 270;
        };
        Mail: {
            id: string;
            /** Format: uuid */
            instanceId: string;
            /** Format: uuid */
            personId: string;
            fullName: string;
            /** @enum {string} */
            reader: "student" | "guardian";
            /** @description Where it went at the time. */
            address: string | null;
            /** @enum {string} */
            kind: "homework" | "reminder" | "overdue" | "extension" | "correction" | "feedback" | "canceled";
            /** @enum {string} */
            outcome: "sent" | "kept" | "delayed" | "failed" | "bounced" | "withheld";
            /** @enum {string|null} */
            fault: "recipient" | "server" | "unsubscribed" | "discarded" | null;
            /** @description What the mail server said, if it did not take or deliver the message. */
            detail: string | null;
            /** Format: date-time */
            at: string;
        };
        MailPage: {
            items: components["schemas"]["Mail"][];
            nextCursor: string | null;
        };
        PreviewRequest: {
            /**
             * Format: uuid
             * @description Give this or `quick`.
             */
            assignmentId?: string;
            /** @description Homework that is written for this sending. Without `keep`, it is not added to the list. */
            quick?: components["schemas"]["NewAssignment"];
            /** @description With `quick`: also add it to the list of homework. */
            keep?: boolean;
            /**
             * Format: uuid
             * @description Give this, or another of the fields that name people or groups.
             */
            personId?: string;
            /** @description Chosen people, who share one sending. An id that is given twice counts once. */
            personIds?: string[];
            /** Format: uuid */
            groupId?: string;
            /** @description Someone in several of them is mailed once. */
            groupIds?: string[];
            /** @description `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. A date alone means 23:59:59. */
            dueDate?: string;
            /** @description `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. A date alone means 09:00. Now, unless set. */
            scheduledSendDate?: string;
            /** @description On unless set. */
            remindersEnabled?: boolean;
            /**
             * @description 3 unless set.
             * @enum {number}
             */
            reminderFrequencyDays?: 1 | 2 | 3 | 7;
        };
        MailPreview: {
            from: string;
            to: string;
            subject: string;
            text: string;
            /** @description A whole document, for `/preview-frame`. Its links lead nowhere. */
            html: string;
        };
        Reply: {
            /** Format: uuid */
            instanceId: string;
            /** Format: uuid */
            assignmentId: string;
            title: string;
            /** Format: uuid */
            personId: string;
            fullName: string;
            id: string;
            /** @description The sender’s address, as the message gives it. */
            from: string;
            subject: string;
            text: string;
            files: components["schemas"]["FileInfo"][];
            /** Format: date-time */
            receivedAt: string;
            /** @description Whether it is the recipient’s present hand-in. */
            isHandIn: boolean;
            /** @description The commands that it takes as it stands. Ignore any that you do not know. */
            allowedActions: ("accept-reply" | "dismiss-reply")[];
            /** @description The message as it came, if that was kept. */
            original: components["schemas"]["FileInfo"] | null;
            /** @description The storage was too full for the original. */
            noRoomForOriginal: boolean;
            /** @description The receiving server says so. Such a reply counts only once it is accepted. */
            failedDmarc: boolean;
        };
        ReplyPage: {
            items: components["schemas"]["Reply"][];
            nextCursor: string | null;
        };
        OriginalText: {
            /** @description From, To, Cc, Date and Subject, a line each. */
            heading: string;
            /** @description With all that it quotes. */
            text: string;
            /** @description The HTML version as text, if there is also a plain one that differs. */
            formattedText: string | null;
            fileNames: string[];
            /** @description A text was cut at a million characters. */
            isCut: boolean;
        };
        Template: {
            subject: string | null;
            greeting: string | null;
            signOff: string | null;
        };
        Templates: {
            homework: components["schemas"]["Template"];
            /** @description An overdue notice takes its greeting and sign-off. */
            reminder: components["schemas"]["Template"];
        };
        TemplateFields: {
            /** @description May hold `{name}`, `{first_name}`, `{title}`, `{due_date}`, `{teacher}`. Empty means Chalkpost’s wording. */
            subject?: string | null;
            /** @description May hold `{name}`, `{first_name}`, `{title}`, `{due_date}`, `{teacher}`. Empty means Chalkpost’s wording. */
            greeting?: string | null;
            /** @description May hold `{name}`, `{first_name}`, `{title}`, `{due_date}`, `{teacher}`. Empty means Chalkpost’s wording. */
            signOff?: string | null;
        };
        TemplateChanges: {
            homework?: components["schemas"]["TemplateFields"];
            reminder?: components["schemas"]["TemplateFields"];
        };
        TemplateDraft: {
            /** @description May hold `{name}`, `{first_name}`, `{title}`, `{due_date}`, `{teacher}`. Empty means Chalkpost’s wording. */
            subject?: string | null;
            /** @description May hold `{name}`, `{first_name}`, `{title}`, `{due_date}`, `{teacher}`. Empty means Chalkpost’s wording. */
            greeting?: string | null;
            /** @description May hold `{name}`, `{first_name}`, `{title}`, `{due_date}`, `{teacher}`. Empty means Chalkpost’s wording. */
            signOff?: string | null;
            /** @description As `#rrggbb`. */
            color?: string | null;
            /**
             * Format: uuid
             * @description An uploaded PNG, JPEG or GIF of at most 100 kB.
             */
            logoId?: string | null;
            /**
             * @description By default, `homework`.
             * @enum {string}
             */
            kind?: "homework" | "reminder";
        };
        Branding: {
            /** @description As `#rrggbb`. */
            color: string | null;
            /** Format: uuid */
            logoId: string | null;
        };
        BrandingChanges: {
            /** @description As `#rrggbb`. */
            color?: string | null;
            /**
             * Format: uuid
             * @description An uploaded PNG, JPEG or GIF of at most 100 kB.
             */
            logoId?: string | null;
        };
        Dashboard: {
            /** @description Sendings that are pending, sent, due or overdue. */
            activeAssignments: number;
            totalGroups: number;
            people: number;
            /** @description Hand-ins that await review. */
            pendingSubmissions: number;
            /** @description Those of the active sendings that have not left yet. */
            scheduled: number;
            /** @description Plans and repeats that are running or paused. */
            activeRuns: number;
            /** @description Held sendings, and held or stuck steps. `GET /decisions` lists them. */
            decisions: number;
            /** @description Recipients who are overdue. */
            late: number;
            /** @description Recipients whom homework has not reached, unless it was due over 14 days ago. */
            undelivered: number;
            /** @description Whether the teacher has ever assigned homework. */
            hasAssigned: boolean;
        };
        SendingPerson: {
            /** Format: uuid */
            id: string;
            fullName: string;
        };
        SendingGroup: {
            /** @description Recipients for whom it is not canceled: the 10 in "7 of 10". */
            assignedCount: number;
            /** @description Recipients who have handed in, or are done. */
            submittedCount: number;
            /** @description Hand-ins that await review. */
            toReviewCount: number;
            /** Format: uuid */
            id: string;
            name: string;
        };
        Sending: {
            /** @description Recipients for whom it is not canceled: the 10 in "7 of 10". */
            assignedCount: number;
            /** @description Recipients who have handed in, or are done. */
            submittedCount: number;
            /** @description Hand-ins that await review. */
            toReviewCount: number;
            /** @description Recipients who are overdue, or have missed it. */
            lateCount: number;
            /** @description Those of them who are overdue. */
            overdueCount: number;
            /** @description Recipients who no longer owe it. */
            canceledCount: number;
            /** @description Recipients whom the homework that they owe, or their feedback, has not reached. */
            undeliveredCount: number;
            /**
             * Format: uuid
             * @description Of its instance. A step has it before it is sent.
             */
            id: string;
            /** Format: uuid */
            assignmentId: string;
            /** Format: uuid */
            runId: string | null;
            /** @description Its number in its run, from 0, for as long as it has no instance. */
            step: number | null;
            title: string;
            /** @enum {string} */
            type: "text" | "checklist" | "file-upload" | "worksheet" | "none";
            /** @enum {string} */
            state: "coming" | "open" | "past" | "canceled";
            /** @enum {string} */
            status: "pending" | "sent" | "due" | "overdue" | "missed" | "completed" | "canceled";
            /** @description It waits for the teacher, since it was due before it could be mailed. */
            held: boolean;
            /** @description It is a step to come of a paused run. */
            paused: boolean;
            person: components["schemas"]["SendingPerson"] | null;
            /** @description If it goes to chosen people. Over 100 are not named. */
            people: components["schemas"]["PeopleNamed"] | null;
            /** @description The six oldest, or the one asked for, with their parts. With `personId`, their counts are 0. */
            groups: components["schemas"]["SendingGroup"][];
            groupCount: number;
            /** Format: date-time */
            sendAt: string | null;
            /** Format: date-time */
            sentAt: string | null;
            /** Format: date-time */
            dueDate: string | null;
            /** @description The commands that it takes as it stands. Ignore any that you do not know. */
            allowedActions: ("send-again" | "keep" | "send-now" | "reschedule" | "remind" | "extend" | "cancel")[];
        };
        SendingPage: {
            items: components["schemas"]["Sending"][];
            nextCursor: string | null;
        };
        SentEntry: {
            /** @enum {string} */
            kind: "due" | "leaves";
            sending: components["schemas"]["Sending"];
        };
        SentDay: {
            /** Format: date */
            date: string;
            /** @description All its entries, of which `entries` are the first. */
            count: number;
            entries: components["schemas"]["SentEntry"][];
        };
        SentDays: {
            items: components["schemas"]["SentDay"][];
        };
        Activity: {
            id: string;
            /** @description Such as `assignment_sent` or `member_joined`. More may be added. */
            activityType: string;
            title: string;
            description: string;
            /** @description The teacher’s id, a person’s id, or `system`. */
            actorId: string;
            /** Format: uuid */
            personId: string | null;
            personName: string | null;
            /** Format: uuid */
            groupId: string | null;
            groupName: string | null;
            /** Format: uuid */
            assignmentId: string | null;
            assignmentTitle: string | null;
            /** Format: uuid */
            instanceId: string | null;
            /** Format: uuid */
            runId: string | null;
            /** @description Whether its person, group or assignment has since been deleted. */
            subjectDeleted: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        ActivityPage: {
            items: components["schemas"]["Activity"][];
            nextCursor: string | null;
        };
        WorkFigures: {
            /** @description Pieces of work that fell due: the sum of the four outcomes. */
            owed: number;
            onTime: number;
            late: number;
            /** @description Marked as done with no hand-in. */
            tickedOff: number;
            /** @description Overdue or missed. */
            missing: number;
            /** @description The percentage of what was owed that is not missing. Null if nothing was owed. */
            completion: number | null;
            /** @description The percentage of hand-ins that were on time. Null if there were none. */
            punctuality: number | null;
        };
        WeekInsight: {
            /** @description Pieces of work that fell due: the sum of the four outcomes. */
            owed: number;
            onTime: number;
            late: number;
            /** @description Marked as done with no hand-in. */
            tickedOff: number;
            /** @description Overdue or missed. */
            missing: number;
            /** @description The percentage of what was owed that is not missing. Null if nothing was owed. */
            completion: number | null;
            /** @description The percentage of hand-ins that were on time. Null if there were none. */
            punctuality: number | null;
            /**
             * Format: date
             * @description In the teacher’s zone.
             */
            monday: string;
            /**
             * Format: date
             * @description Its first day within the period.
             */
            from: string;
            /**
             * Format: date
             * @description Its last day within the period.
             */
            to: string;
        };
        Insights: {
            total: components["schemas"]["WorkFigures"];
            /** @description Oldest first. */
            weeks: components["schemas"]["WeekInsight"][];
            /** @description How many weeks an item of `weeks` covers. More than 1 if there would be over 54. */
            weeksPerPoint: number;
        };
        NamedInsight: {
            /** @description Pieces of work that fell due: the sum of the four outcomes. */
            owed: number;
            onTime: number;
            late: number;
            /** @description Marked as done with no hand-in. */
            tickedOff: number;
            /** @description Overdue or missed. */
            missing: number;
            /** @description The percentage of what was owed that is not missing. Null if nothing was owed. */
            completion: number | null;
            /** @description The percentage of hand-ins that were on time. Null if there were none. */
            punctuality: number | null;
            /** Format: uuid */
            id: string;
            name: string;
            archived: boolean;
        };
        NamedInsightPage: {
            items: components["schemas"]["NamedInsight"][];
            nextCursor: string | null;
        };
        SlippingPerson: {
            /** Format: uuid */
            personId: string;
            fullName: string;
            /** @description A sentence, fit to show. */
            reason: string;
        };
        SlippingPage: {
            items: components["schemas"]["SlippingPerson"][];
            nextCursor: string | null;
        };
        SearchResult: {
            /** @enum {string} */
            kind: "person" | "group" | "assignment" | "instance";
            /** Format: uuid */
            id: string;
            title: string;
            /** @description A line that tells namesakes apart. It may be empty. */
            detail: string;
            archived: boolean;
            /** Format: uuid */
            assignmentId: string | null;
            /**
             * Format: date-time
             * @description When an instance is due, or anything else was created.
             */
            date: string;
        };
        SearchResults: {
            items: components["schemas"]["SearchResult"][];
        };
        GradebookTotals: {
            /** @description Sent, and not canceled. */
            assigned: number;
            /** @description Handed in or done. */
            completed: number;
            /** @description Handed in late. */
            late: number;
            /** @description Overdue or missed. */
            missing: number;
            /** @description The mean of the scores, whatever their maxima. */
            averageScore: number | null;
            /** @description The sum of the scores that have a maximum. */
            points: number;
            /** @description The sum of those maxima. */
            maxPoints: number;
            /** @description `points` over `maxPoints`, to two decimals. */
            percent: number | null;
        };
        GradebookMark: {
            /** Format: uuid */
            instanceId: string;
            /** @enum {string} */
            status: "pending" | "sent" | "due" | "overdue" | "missed" | "submitted" | "done" | "canceled";
            /** @enum {string} */
            delivery: "queued" | "sent" | "failed" | "bounced" | "unsubscribed" | "withdrawn";
            /** @enum {string|null} */
            deliveryFault: "recipient" | "server" | "unsubscribed" | "discarded" | null;
            /** Format: date-time */
            dueDate: string;
            /** Format: date-time */
            submittedAt: string | null;
            late: boolean;
            /** Format: date-time */
            onTimeAt: string | null;
            held: boolean;
            redo: boolean;
            score: number | null;
            maxScore: number | null;
            marksHeld: boolean;
            /** Format: date-time */
            reviewedAt: string | null;
        };
        GradebookMarkElsewhere: {
            /** Format: uuid */
            instanceId: string;
            /** @enum {string} */
            status: "pending" | "sent" | "due" | "overdue" | "missed" | "submitted" | "done" | "canceled";
            /** @enum {string} */
            delivery: "queued" | "sent" | "failed" | "bounced" | "unsubscribed" | "withdrawn";
            /** @enum {string|null} */
            deliveryFault: "recipient" | "server" | "unsubscribed" | "discarded" | null;
            /** Format: date-time */
            dueDate: string;
            /** Format: date-time */
            submittedAt: string | null;
            late: boolean;
            /** Format: date-time */
            onTimeAt: string | null;
            held: boolean;
            redo: boolean;
            score: number | null;
            maxScore: number | null;
            marksHeld: boolean;
            /** Format: date-time */
            reviewedAt: string | null;
            /** Format: uuid */
            insteadOf: string;
        };
        GradebookRow: {
            /** Format: uuid */
            personId: string;
            fullName: string;
            email: string;
            /** @description No longer in the group. Such people come last. */
            hasLeft: boolean;
            /** @description Over every page of homework. */
            totals: components["schemas"]["GradebookTotals"];
            /** @description For what they were sent of `homework`. */
            marks: components["schemas"]["GradebookMark"][];
            /** @description For what they had of `homework` in another sending. */
            marksElsewhere: components["schemas"]["GradebookMarkElsewhere"][];
        };
        GradebookColumn: {
            /** Format: uuid */
            instanceId: string;
            /** Format: uuid */
            assignmentId: string;
            title: string;
            /** @enum {string} */
            type: "text" | "checklist" | "file-upload" | "worksheet" | "none";
            maxScore: number | null;
            /** @description The name of its person, or those of its groups. */
            to: string;
            /** Format: date-time */
            dueDate: string;
            /** @description Over every page of people, and the work of deleted people. */
            totals: components["schemas"]["GradebookTotals"];
            /** @description The ids of up to 1,000 people whose marks are held or not returned. */
            toReturn: string[];
        };
        Gradebook: {
            items: components["schemas"]["GradebookRow"][];
            nextCursor: string | null;
            groupName: string | null;
            groupArchived: boolean;
            groupDeleted: boolean;
            /** @description The latest due time first. */
            homework: components["schemas"]["GradebookColumn"][];
            /** @description On all its pages. */
            homeworkCount: number;
        };
        GradebookGroup: {
            /** Format: uuid */
            id: string;
            name: string;
            archived: boolean;
            deleted: boolean;
        };
        GradebookGroupPage: {
            items: components["schemas"]["GradebookGroup"][];
            nextCursor: string | null;
        };
        PersonMark: {
            /** Format: uuid */
            instanceId: string;
            /** Format: uuid */
            assignmentId: string;
            title: string;
            /** Format: date-time */
            dueDate: string;
            /** Format: date-time */
            submittedAt: string | null;
            /** Format: date-time */
            reviewedAt: string | null;
            score: number;
            maxScore: number | null;
            percent: number | null;
            marksHeld: boolean;
        };
        PersonMarkPage: {
            items: components["schemas"]["PersonMark"][];
            nextCursor: string | null;
        };
        ScaleAnswer: {
            /** Format: uuid */
            instanceId: string;
            title: string;
            /** Format: date-time */
            submittedAt: string;
            /** @description The place of the answer in `steps`, from 0. */
            step: number;
        };
        ScaleSeries: {
            prompt: string;
            promptHtml: string;
            /** @description From lowest to highest. */
            steps: string[];
            /** @description Oldest first. */
            answers: components["schemas"]["ScaleAnswer"][];
        };
        ScaleSeriesPage: {
            items: components["schemas"]["ScaleSeries"][];
            nextCursor: string | null;
        };
        CalendarFeed: {
            /** @description Null while the feed is off. Whoever has it can read the calendar. */
            url: string | null;
        };
        Part: {
            /** @enum {string} */
            name: "saving" | "pages" | "mail";
            /** @description What is wrong, fit to show. Null if nothing is. */
            trouble: string | null;
        };
        Status: {
            operational: boolean;
            parts: components["schemas"]["Part"][];
        };
        Problem: {
            /** @example about:blank */
            type: string;
            title: string;
            status: number;
            /** @description Never changes. Match on this. */
            code: string;
            /** @description Fit to show to the teacher. */
            detail: string;
            /** @description With `person-exists`: the person who has that name and address. */
            personId?: string;
            /**
             * @description With `plan-limit`.
             * @enum {string}
             */
            limit?: "people" | "groups" | "assignments" | "messages" | "storage";
            /** @description With `plan-feature`: the feature that the plan lacks. */
            feature?: string;
            /** @description With `payment-needed`: where the invoice can be paid. */
            url?: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listAuditorLinks: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The links given to auditors, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditorLinkPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    grantAuditorLink: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAuditorLink"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GrantedAuditorLink"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GrantedAuditorLink"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeAuditorLink: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHistoryAccess: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The auditor link that this request came with. Asking is not recorded as a use */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HistoryAccess"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBilling: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The plan in force, the subscription, usage and all plans */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Billing"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCurrentPlan: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The plan in force and the subscription */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CurrentPlan"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAllowance: {
        parameters: {
            query?: {
                /** @description Give this, or another of the fields that name people or groups. */
                personId?: string;
                groupId?: string;
                /** @description `2027-03-15` or `2027-03-15T16:00` in the teacher’s zone, or a time with an offset. A date alone means 09:00. Now, unless set. */
                scheduledSendDate?: string;
                groupIds?: string[];
                /** @description An address has room for about 600. */
                personIds?: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whether the plan has room for a sending */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Allowance"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    openCheckout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanChoice"];
            };
        };
        responses: {
            /** @description Open a checkout, and end any older one */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StripePage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    confirmCheckout: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CheckoutReturn"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    openPortal: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Open Stripe’s portal for cards and invoices */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StripePage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changePlan: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanChoice"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelSubscription: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reactivateSubscription: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The signed-in teacher */
            200: {
                headers: {
                    /** @description For `If-Match` on a change to it. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateProfile: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` that `GET` gave. The change is made only if that is still current. */
                "If-Match"?: string;
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProfileChanges"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description `changed-meanwhile`. Nothing was stored. */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPreferences: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What the teacher wants to hear of */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Preferences"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updatePreferences: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreferenceChanges"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPushStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whether this browser is subscribed, and the key to subscribe with */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushStatus"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    subscribeToPush: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPushSubscription"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unsubscribeFromPush: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSavedComments: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comments kept for feedback, newest first. Without a limit, all are on one page */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedCommentPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    saveComment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSavedComment"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteComment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSavedRubrics: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Rubrics kept for reuse, newest first. Without a limit, all are on one page */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedRubricPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    saveRubric: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSavedRubric"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteRubric: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPeople: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                /** @description Case and accents are ignored. */
                search?: string;
                /** @description Only people with exactly this address. */
                email?: string;
                /** @description Only people who are not in this group. */
                notInGroupId?: string;
                /** @description Only archived people, who are otherwise left out. */
                archived?: boolean;
                /** @description Only the members of this group. */
                groupId?: string;
                /** @description Only people who are in no group, or in archived ones alone. */
                ungrouped?: boolean;
                /** @description Only those with work that is still to be handed in, or with overdue work. */
                owing?: "owed" | "overdue";
                /** @description `name` unless set. */
                sort?: "name" | "email" | "owed" | "overdue" | "lastHandIn";
                /** @description `asc` unless set. */
                direction?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description People, by name unless `sort` is set */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PersonPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addPerson: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPerson"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPerson: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One person */
            200: {
                headers: {
                    /** @description For `If-Match` on a change to it. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PersonProfile"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deletePerson: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updatePerson: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` that `GET` gave. The change is made only if that is still current. */
                "If-Match"?: string;
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PersonChanges"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description `changed-meanwhile`. Nothing was stored. */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPersonHomework: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What a person has been sent or is to be sent, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PersonHomeworkPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceLinks: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    mergePeople: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MergeTarget"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    regroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Regroupings"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deletePeople: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PeopleToDelete"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSimilarPeople: {
        parameters: {
            query: {
                fullName: string;
                email: string;
                /** @description The school’s id, by which an import knows them. No two people have the same. */
                externalId?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Up to ten people whom somebody new may be, the likeliest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SimilarPeople"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSimilarGroups: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Up to ten groups with this name, or nearly */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SimilarGroups"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDeletedPeople: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                /** @description Case and accents are ignored. */
                search?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description People who are deleted and not erased, by name */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeletedPersonPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    erasePerson: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportPerson: {
        parameters: {
            query?: {
                /** @description Include your notes on the person, now and in their history. Left out if not given. */
                includeNotes?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All that is held on a person, also one who is deleted, with their drafts and files */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": string;
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The whole account, with its files and its sealed history */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": string;
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listHistory: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                assignmentId?: string;
                personId?: string;
                groupId?: string;
                type?: "AccountOpened" | "AddressChanged" | "AnswersMarked" | "AssignmentCreated" | "AssignmentDeleted" | "AssignmentEdited" | "AssignmentKept" | "AssignmentTagged" | "AuditorLinkGranted" | "AuditorLinkRevoked" | "AuditorLinkUsed" | "BrandingSaved" | "CalendarFeedClosed" | "CalendarFeedOpened" | "CommentDeleted" | "CommentSaved" | "CustomerCreated" | "DraftSaved" | "DueDateCorrected" | "EmailBounced" | "EmailDelayed" | "EmailFailed" | "EmailSent" | "ErasureRequested" | "FeedbackFileAdded" | "FeedbackFileRemoved" | "FileUploaded" | "FilesRemoved" | "GroupArchived" | "GroupCreated" | "GroupDeleted" | "GroupRestored" | "GroupUpdated" | "HandInDismissed" | "HandInsAnnounced" | "HandInsBundled" | "HeldStepReleased" | "HoldAnnounced" | "HomeworkHeld" | "InkChanged" | "InstanceCanceled" | "InstanceCorrected" | "InstanceCreated" | "InstanceExtended" | "InstanceRescheduled" | "LinksReplaced" | "MailNeverLeft" | "MailWithdrawn" | "MarkSchemeSet" | "MarksReleased" | "MemberJoined" | "MemberLeft" | "PagePictured" | "PeopleArchived" | "PeopleImported" | "PeopleRestored" | "PersonAdded" | "PersonDeleted" | "PersonErased" | "PersonUpdated" | "PlanAssigned" | "PlanDeleted" | "PlanSaved" | "PreferencesUpdated" | "ProfileUpdated" | "PushSubscribed" | "PushUnsubscribed" | "RecipientsAdded" | "RecipientsCanceled" | "RecipientsExtended" | "RecipientsFixed" | "RecipientsMerged" | "RecipientsRestored" | "RecipientsTickedOff" | "RedeliveryRequested" | "RemarkingDeferred" | "RemindersRequested" | "RepeatStarted" | "ReplyForwarded" | "ReplyReceived" | "ResendRequested" | "Resubscribed" | "RubricDeleted" | "RubricSaved" | "RunCanceled" | "RunPaused" | "RunResumed" | "RunZoneChanged" | "SkipsAnnounced" | "StepSent" | "StepUnblocked" | "StepWaived" | "StepsMoved" | "StepsSkipped" | "SubscriptionChanged" | "TemplateSaved" | "TrialStarted" | "Unsubscribed" | "UsageCounted" | "UsageReleased" | "UsageReserved" | "WeekReported" | "WorkChecked" | "WorkMarked" | "WorkReopened" | "WorkReviewed" | "WorkSubmitted";
                /** @description The first time. A date alone means the start of that day. */
                from?: string;
                /** @description The last time. A date alone means the end of that day. */
                to?: string;
                /** @description Each stretch of Chalkpost’s own steps is one item, which does not count towards `limit`. */
                folded?: boolean;
                /** @description Only the steps of the fold with this id. */
                fold?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every event in plain words, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HistoryPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHistoryEvent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One event as it is stored, and what caused it */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HistoryEvent"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHistoryOverview: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whose history it is, how long it is, and the key that seals it */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HistoryOverview"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listHistorySubjects: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                /** @description Case and accents are ignored. */
                search?: string;
                /** @description `person` if not given. */
                kind?: "person" | "group" | "assignment";
                /** @description Only the one with this id. */
                id?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The people, groups or assignments that it can be narrowed to, deleted ones too */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HistorySubjectPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replayHistory: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                /** @description Now, if not given. A date alone means the end of that day. */
                at?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description People, groups and homework as they were at a moment */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReplayedState"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportHistory: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The whole history: an event a line, and a signed seal last */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": string;
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importPeople: {
        parameters: {
            query?: {
                /** @description `add` unless set. `sync` also updates people, and makes each group that the file names match it. */
                mode?: "add" | "sync";
                /** @description Only show what would be imported. */
                dryRun?: boolean;
                /** @description With `false`, a dry run reports on a list that there is no room for, so that it can be corrected. */
                checkLimits?: boolean;
                /** @description A group that everybody joins. */
                groupId?: string;
                /** @description Also send those who join a group its homework that is not yet due. Off unless set. */
                sendOpenHomework?: boolean;
                /** @description Entries, each with the id of the known person who it is. */
                same?: string;
                /** @description Entries that are new people, although they resemble somebody. */
                different?: string;
                /** @description Changes that are not to be made: a kind (add, fullName, email, guardianEmail, externalId, notes, join, leave, gone), alone or with an entry. `gone` takes a person’s id. */
                except?: string;
                /** @description The `digest` of a dry run. The import is refused if it would now do anything else. */
                previewed?: string;
                /** @description In place of the guess. */
                encoding?: "utf-8" | "utf-16" | "utf-16le" | "utf-16be" | "windows-1252" | "windows-1250" | "windows-1251" | "windows-1253" | "windows-1254" | "windows-1255" | "windows-1256" | "windows-1257" | "iso-8859-2" | "macintosh" | "cp850" | "koi8-r" | "shift_jis" | "gb18030" | "big5" | "euc-kr";
                /** @description In place of the guess. */
                separator?: "tab" | "semicolon" | "comma" | "bar";
                /** @description Which visible sheet of a workbook, from 1. */
                sheet?: number;
                /** @description The use of each column from the left, with commas between: fullName, exactName, firstName, middleName, lastName, email, username, guardianEmail, group, groups, notes, externalId, unsubscribed, guardianUnsubscribed, role, unused. */
                columns?: string;
            };
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        /** @description The file itself. The content type is ignored. */
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description A dry run. Nothing is stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportReport"];
                };
            };
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportReport"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportReport"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportPeople: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The roster. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGroups: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                /** @description Case and accents are ignored. */
                search?: string;
                /** @description Only archived groups, which are otherwise left out. */
                archived?: boolean;
                /** @description Only those with work that is still to be handed in, or with overdue work. */
                owing?: "owed" | "overdue";
                /** @description `created` unless set. */
                sort?: "created" | "name" | "members" | "open" | "owed" | "overdue" | "toReview";
                /** @description Unless set, `desc` for `created`, and otherwise `asc`. */
                direction?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Groups, newest first unless `sort` is set */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewGroup"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One group */
            200: {
                headers: {
                    /** @description For `If-Match` on a change to it. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupProfile"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` that `GET` gave. The change is made only if that is still current. */
                "If-Match"?: string;
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GroupChanges"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description `changed-meanwhile`. Nothing was stored. */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMembers: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                /** @description Case and accents are ignored. */
                search?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A group’s members, by name */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addMember: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMember"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    moveMembers: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Move"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                personId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    archivePerson: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    restorePerson: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    archivePeople: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChosenPeople"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    restorePeople: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChosenPeople"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    archiveGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["GroupArchiving"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    restoreGroup: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    archiveGroups: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GroupsArchiving"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    restoreGroups: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChosenGroups"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listClasses: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The groups that a new year can change, by name */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CurrentClasses"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    startNewYear: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewYearChanges"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAssignments: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                /** @description Case and accents are ignored. */
                search?: string;
                /** @description Case is ignored. */
                tag?: string;
                /** @description Quick homework that has been sent, in place of the library. */
                quick?: boolean;
                /** @description `created` unless set. What was never sent counts as sent longest ago. */
                sort?: "created" | "title" | "lastSent";
                /** @description Unless set, `asc` for `title` and `desc` for the others. */
                direction?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The library of reusable homework, newest first unless sorted */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssignmentPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createAssignment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAssignment"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTags: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The 200 tags that the library uses most, in alphabetical order */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TagList"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAssignment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One assignment. A deleted one can still be read if it was ever assigned */
            200: {
                headers: {
                    /** @description For `If-Match` on a change to it. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AssignmentDetails"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteAssignment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    editAssignment: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` that `GET` gave. The change is made only if that is still current. */
                "If-Match"?: string;
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AssignmentChanges"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description `changed-meanwhile`. Nothing was stored. */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    tagAssignment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Tagging"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    duplicateAssignment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    keepAssignment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewInstructions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InstructionsDraft"];
            };
        };
        responses: {
            /** @description Instructions as students would see them. Nothing is stored */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InstructionsPreview"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewQuestions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["QuestionDrafts"];
            };
        };
        responses: {
            /** @description Questions as students would see them. Nothing is stored */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RenderedQuestions"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importQuestions: {
        parameters: {
            query?: {
                /** @description Only show what would be imported. */
                dryRun?: boolean;
                /** @description The file’s name, which gives the title if the file has none. */
                name?: string;
            };
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        /** @description The file itself. The content type is ignored. */
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description A dry run. Nothing is stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QuestionImport"];
                };
            };
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QuestionImport"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QuestionImport"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    uploadFile: {
        parameters: {
            query: {
                /** @description The file’s name. A long one is shortened. */
                name: string;
            };
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        /** @description The file itself. The content type is ignored. */
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getFile: {
        parameters: {
            query?: {
                /** @description Have the browser save the file, also if it could show it. */
                download?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The whole file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description The part that the Range header asks for. */
            206: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": string;
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStorage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How much the account stores, and may store */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Storage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    countOldFiles: {
        parameters: {
            query: {
                /** @description Of homework that was due before this day. */
                before: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What removing old files would free */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OldFileTotals"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeOldFiles: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OldFilesBefore"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listInstances: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                assignmentId?: string;
                personId?: string;
                groupId?: string;
                /** @description If true, only those that are pending, sent, due or overdue. */
                active?: boolean;
                /** @description If true, only those that `sendOpenHomework` would send to a new member. */
                offered?: boolean;
                /** @description Only those that have not left yet or, if false, only the others. */
                scheduled?: boolean;
                /** @description Only those with recipients whom the dashboard counts so. */
                needs?: "late" | "undelivered" | "review";
                /** @description In the title, and in the names of its people or groups. Case and accents are ignored. */
                search?: string;
                /** @description `createdAt` unless set. `status` goes from the most urgent. */
                sort?: "createdAt" | "title" | "recipient" | "isGroupAssignment" | "dueDate" | "sentAt" | "lastReminderSent" | "reminderFrequencyDays" | "status";
                /** @description `desc` unless set. */
                direction?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Sendings, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InstancePage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    assignHomework: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewInstance"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatedInstance"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatedInstance"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getInstance: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One sending */
            200: {
                headers: {
                    /** @description For `If-Match` on a change to it. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InstanceDetails"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reschedule: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Rescheduling"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    correctInstance: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` that `GET` gave. The change is made only if that is still current. */
                "If-Match"?: string;
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Correcting"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description `changed-meanwhile`. Nothing was stored. */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelInstance: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Canceling"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    remindAll: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SomeRecipients"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reminded"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reminded"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resendToAll: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Resending"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    extendAll: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExtendingAll"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    markAllDone: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    findAlreadyAssigned: {
        parameters: {
            query?: {
                /** @description Give this, or another of the fields that name people or groups. */
                personId?: string;
                groupId?: string;
                groupIds?: string[];
                /** @description An address has room for about 600. */
                personIds?: string[];
                /** @description Give this or `planId`. */
                assignmentId?: string;
                planId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Who would get this homework or plan a second time */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AlreadyAssigned"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getUsualChoices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The terms that the teacher usually sends on, and their recent groups and people */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UsualChoices"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewRecipients: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RecipientChoice"];
            };
        };
        responses: {
            /** @description Whom some groups and people come to, and who is among them twice */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecipientPreview"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGroupParts: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each group’s part of a sending. Someone in two of them counts in both */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InstancePartPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listChosenPeople: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The people of a sending to several chosen people, by name, also before it leaves */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChosenAddresseePage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPeopleChosenForAssignment: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The people of all its sendings to several chosen people, unless those are canceled */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChosenAddresseePage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlans: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Homework plans, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HomeworkPlanPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPlan: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPlan"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One homework plan */
            200: {
                headers: {
                    /** @description For `If-Match` on a change to it. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HomeworkPlan"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deletePlan: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    editPlan: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` that `GET` gave. The change is made only if that is still current. */
                "If-Match"?: string;
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanChanges"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description `changed-meanwhile`. Nothing was stored. */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    assignPlan: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RunStart"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    startRepeat: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRepeat"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRuns: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                planId?: string;
                groupId?: string;
                /** @description Also through their groups. */
                personId?: string;
                assignmentId?: string;
                /** @description Only those that are running or paused or, if false, only the others. */
                active?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Assigned plans and weekly repeats, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One run, with its steps */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Run"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRunProgress: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Where each person stands with each step, by name */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunProgressPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pauseRun: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resumeRun: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    shiftRun: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Shift"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    skipWeek: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WeekToSkip"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelRun: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDecisions: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Homework that will not leave until the teacher sends or drops it */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DecisionPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sendHeld: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewDueDate"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelHeld: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sendStep: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StepToSend"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    skipStep: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StepToSkip"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    findInOtherZones: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is still to leave, and keeps to another zone than the teacher’s */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OtherZones"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    moveToOwnZone: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRecipients: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                personId?: string;
                /** @description Only those who are in it, or have been since the sending left. */
                groupId?: string;
                /** @description If true, only those whom the homework that they owe, or their feedback, has not reached. */
                undelivered?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A sending’s recipients, by name. It has none until it is due to leave */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecipientPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLinks: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                personId?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The recipients’ own links, to pass on by other means. Whoever has one can hand in */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LinkPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelRecipient: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Canceling"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resend: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    remind: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    extend: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Extending"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    markDone: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    review: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Reviewing"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reopen: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    acceptReply: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AboutReply"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    dismissReply: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AboutReply"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSubmissions: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                assignmentId?: string;
                instanceId?: string;
                personId?: string;
                /** @description Only the group’s work. */
                groupId?: string;
                /** @description Words of the student’s name or of the title. Case and accents are ignored. */
                search?: string;
                /** @description Only what came late, or only what came on time. */
                late?: boolean;
                /** @description Only reviews that wait for a release, or only the others. */
                marksHeld?: boolean;
                /** @description `submitted` awaits review. */
                status?: "submitted" | "reviewed" | "redo";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each recipient’s newest hand-in, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubmissionPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPending: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                /** @description Only the group’s work. */
                groupId?: string;
                /** @description Words of the student’s name or of the title. Case and accents are ignored. */
                search?: string;
                instanceId?: string;
                /** @description If true, what is 14 days late or more, newest first, in place of all else. */
                missed?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Who still owes work, across all sendings, by due time */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecipientPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAttempts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                personId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each of one recipient’s hand-ins with its feedback, oldest first, on one page */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listInbox: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Sent homework with work to mark or marks to return, with what was due first at the top */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InboxPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMarking: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How sent homework is marked, and how far each student’s marking has got */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InstanceMarking"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setMarking: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MarkingChanges"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    saveRubricItem: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                itemId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RubricItemText"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteRubricItem: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                itemId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMarks: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                personId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How one student’s newest work is marked so far */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecipientMarks"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    markWork: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                personId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WorkMarking"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    releaseMarks: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Releasing"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listQuestions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A sent worksheet’s questions with their keys, and how each went, on one page */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QuestionPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAnswers: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
                questionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answers to a question, with equal answers as one and the most common first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AnswerPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    markAnswers: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                questionId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnswersMarking"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
                questionId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["KeyChanges"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAnnotations: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The ink on one recipient’s files, and the recordings and files for them */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Annotations"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeInk: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                workFileId: string;
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PageChange"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addPagePicture: {
        parameters: {
            query: {
                /** @description From 1. A photo has only page 1. */
                page: number;
                /** @description Of the page before any rotation, in the units of its ink. A pen is 8 wide. */
                width: number;
                /** @description Of the page before any rotation, in the units of its ink. A pen is 8 wide. */
                height: number;
            };
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                workFileId: string;
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        /** @description A JPEG of the page, before any rotation. */
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addFeedbackFile: {
        parameters: {
            query: {
                /** @description The file’s name. A long one is shortened. */
                name: string;
                /** @description It is a spoken comment. */
                spoken?: boolean;
            };
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        /** @description The file itself. The content type is ignored. */
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeFeedbackFile: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path: {
                feedbackFileId: string;
                personId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMails: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                assignmentId?: string;
                instanceId?: string;
                personId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The communication log: each message to a student or a guardian, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewMail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewRequest"];
            };
        };
        responses: {
            /** @description The mail that a sending would bring its first recipient. Only the homework must be given */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailPreview"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listReplies: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                assignmentId?: string;
                instanceId?: string;
                personId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Replies to homework mail, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReplyPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    readOriginal: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A reply’s `original` as plain text, with the tokens of links hidden */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OriginalText"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTemplates: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The teacher’s own words for homework and reminders, also if the plan does not apply them */
            200: {
                headers: {
                    /** @description For `If-Match` on a change to it. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Templates"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    saveTemplates: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` that `GET` gave. The change is made only if that is still current. */
                "If-Match"?: string;
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TemplateChanges"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description `changed-meanwhile`. Nothing was stored. */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewTemplate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TemplateDraft"];
            };
        };
        responses: {
            /** @description An example mail with the given words and look, and none that are saved */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailPreview"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBranding: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The logo and colour for students’ mail and pages, also if the plan does not apply them */
            200: {
                headers: {
                    /** @description For `If-Match` on a change to it. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Branding"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    saveBranding: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` that `GET` gave. The change is made only if that is still current. */
                "If-Match"?: string;
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BrandingChanges"];
            };
        };
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description `changed-meanwhile`. Nothing was stored. */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDashboard: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The dashboard’s figures */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Dashboard"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSent: {
        parameters: {
            query?: {
                /** @description The figures are then those of its part. */
                groupId?: string;
                /** @description The figures and times are then their own. */
                personId?: string;
                /** @description `current` is what is open or held, or leaves within 7 days. */
                state?: "current" | "coming" | "open" | "past" | "canceled";
                /** @description In the title. Case and accents are ignored. */
                search?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                /** @description Only what is due, or is still to leave, on this day or later, in the teacher’s zone. */
                from?: string;
                /** @description Likewise, on this day or earlier. */
                to?: string;
                /** @description By due time. Unless set, `asc` for `current`, `open` and `coming`, and else `desc`. */
                direction?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every sending, past, open and coming, with the steps that runs have yet to send */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SendingPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSentDays: {
        parameters: {
            query?: {
                /** @description The figures are then those of its part. */
                groupId?: string;
                /** @description The figures and times are then their own. */
                personId?: string;
                /** @description `current` is what is open or held, or leaves within 7 days. */
                state?: "current" | "coming" | "open" | "past" | "canceled";
                /** @description In the title. Case and accents are ignored. */
                search?: string;
                /** @description In the teacher’s zone. This week’s Monday unless set. */
                from?: string;
                /** @description The last of at most 42 days. Of 7 unless set. */
                to?: string;
                /** @description How many entries a day gives at most. 3 unless set. */
                perDay?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description For a calendar: what is due on each day, and what is still to leave on it */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SentDays"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listActivity: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                assignmentId?: string;
                personId?: string;
                groupId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The activity feed, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ActivityPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getInsights: {
        parameters: {
            query?: {
                /** @description How many weeks, ending with this one. 12 if no dates are given. */
                weeks?: 4 | 12 | 26 | 52;
                /** @description Only work due on or after this day. */
                from?: string;
                /** @description Only work due on or before this day. */
                to?: string;
                groupId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Completion and punctuality, in all and by week */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Insights"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGroupInsights: {
        parameters: {
            query?: {
                /** @description How many weeks, ending with this one. 12 if no dates are given. */
                weeks?: 4 | 12 | 26 | 52;
                /** @description Only work due on or after this day. */
                from?: string;
                /** @description Only work due on or before this day. */
                to?: string;
                groupId?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The figures of each group that owed work, newest group first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NamedInsightPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPersonInsights: {
        parameters: {
            query?: {
                /** @description How many weeks, ending with this one. 12 if no dates are given. */
                weeks?: 4 | 12 | 26 | 52;
                /** @description Only work due on or after this day. */
                from?: string;
                /** @description Only work due on or before this day. */
                to?: string;
                groupId?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The figures of each person who owed work, by name */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NamedInsightPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSlipping: {
        parameters: {
            query?: {
                /** @description How many weeks, ending with this one. 12 if no dates are given. */
                weeks?: 4 | 12 | 26 | 52;
                /** @description Only work due on or after this day. */
                from?: string;
                /** @description Only work due on or before this day. */
                to?: string;
                groupId?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Who is slipping and why, longest run of missing work first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SlippingPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    search: {
        parameters: {
            query?: {
                /** @description Words in any order. Case and accents are ignored. Without it, nothing is found. */
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The people, groups, assignments and instances that match best, best first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchResults"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGradebook: {
        parameters: {
            query?: {
                /** @description Without it, all people and all homework. */
                groupId?: string;
                /** @description Only homework due on or after this day. */
                from?: string;
                /** @description Only homework due on or before this day. */
                to?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
                /** @description Which page of homework, from 1 for the latest. */
                homeworkPage?: number;
                /** @description How much homework such a page has. 12 if not given. */
                homeworkLimit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of people, by name, with their marks for a page of homework */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Gradebook"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGradebookGroups: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The groups that have a gradebook, deleted ones too, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GradebookGroupPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportGradebookCsv: {
        parameters: {
            query?: {
                /** @description Without it, all people and all homework. */
                groupId?: string;
                /** @description Only homework due on or after this day. */
                from?: string;
                /** @description Only homework due on or before this day. */
                to?: string;
                /** @description `grid` (the default) has a row for each person, and `list` for each piece of work. */
                layout?: "grid" | "list";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The whole gradebook as CSV */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportGradebookXlsx: {
        parameters: {
            query?: {
                /** @description Without it, all people and all homework. */
                groupId?: string;
                /** @description Only homework due on or after this day. */
                from?: string;
                /** @description Only homework due on or before this day. */
                to?: string;
                /** @description `grid` (the default) has a row for each person, and `list` for each piece of work. */
                layout?: "grid" | "list";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The whole gradebook as an Excel workbook */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPersonMarks: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items to give at most. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A person’s work that has a score, the latest due time first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PersonMarkPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPersonTotals: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A person’s totals over all their work */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GradebookTotals"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listScaleAnswers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A person’s latest answers to the scales that they answered last */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScaleSeriesPage"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCalendarFeed: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The secret address of the calendar of due dates */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CalendarFeed"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    turnOnCalendarFeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    turnOffCalendarFeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replaceCalendarFeed: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Stored, and queries show it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description Stored, and queries will show it soon. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Acknowledgement"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    followChanges: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description First `ready`, then a `change` with `{"topics": […]}` whenever queries show something new. Topics are `roster`, `assignment`, `instance`, `account` and `mail`, for when mail stops leaving or leaves again. After reconnecting, fetch afresh. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whether changes are saved, pages are up to date, and this teacher’s mail is leaving */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Status"];
                };
            };
            /** @description A problem document. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
