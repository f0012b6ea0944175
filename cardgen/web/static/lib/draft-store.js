// @ts-check
// What has been typed but is not yet known to be in the files. Every input's value passes through here, so there is one
// way of waiting, of clashing with another program, and of failing. It knows nothing of the page.

import { isSame } from "./values.js";

/** @typedef {import("./messages.js").Data} Data */
/** @typedef {{ message: string, code: string }} Failure */
/** @typedef {{ kind: string, id: string, label: string }} Target what is typed for. `id` names it across the page */
/** @typedef {{ target: any, value: Data, was: Data | undefined }} Change */
/** @typedef {(take: () => Promise<Change[]>, merge: string) => Promise<{ revision: number }>} Saver */

/**
 * @typedef {object} Draft
 * @property {Target} target
 * @property {Data} value
 * @property {Data | undefined} was what the files must still hold; undefined if that can't be known yet
 * @property {"typing" | "sending" | "saved" | "failed"} state `typing` waits for Enter, since half of it means something else
 * @property {Pick<Draft, "value" | "state"> | null} untyped how it stood before the typing began
 * @property {string} merge saves with the same one are undone together
 * @property {number} revision of the deck that shows it, once it is saved
 * @property {boolean} isLeft its input no longer has the focus
 * @property {Job | null} job the last that was made for it
 */

/**
 * One action: a keystroke, or a block of cells.
 * @typedef {object} Job
 * @property {Map<Draft, Data>} values
 * @property {number} number of the action
 * @property {string} merge
 * @property {boolean} hasStarted
 * @property {Promise<unknown>} done
 * @property {Failure | null} failure
 */

/** @type {Failure} */
const INTERRUPTED = { message: "The page was reloaded before this was saved.", code: "interrupted" };

/**
 * @param {any} error
 * @returns {Failure}
 */
export const failureOf = (error) => ({ message: error.message, code: error.details?.code ?? "" });

export class DraftStore {
  /** @type {Map<string, Draft>} */
  #drafts = new Map();
  #host;

  /**
   * @param {object} host
   * @param {(target: Target) => Saver} host.saverFor
   * @param {() => number} host.actionsMade
   * @param {() => void} host.onChange
   */
  constructor(host) {
    this.#host = host;
  }

  /** @param {string} id */
  get(id) {
    return this.#drafts.get(id);
  }

  get unsaved() {
    return [...this.#drafts.values()].filter(({ state }) => state !== "saved");
  }

  /** The jobs that failed, each with the drafts that are still its own. */
  get failures() {
    /** @type {Map<Job, Draft[]>} */
    const jobs = new Map();
    for (const draft of this.#drafts.values()) {
      if (draft.state !== "failed" || !draft.job) continue;
      if (!jobs.has(draft.job)) jobs.set(draft.job, []);
      jobs.get(draft.job)?.push(draft);
    }
    return jobs;
  }

  /**
   * Keeps a value without saving it.
   * @param {Target} target
   * @param {Data} value
   * @param {Data | undefined} saved what the page shows of the files
   */
  type(target, value, saved) {
    const known = this.get(target.id);
    const untyped =
      known?.state === "typing" ? known.untyped : known ? { value: known.value, state: known.state } : null;
    Object.assign(this.#put(target, value, saved), { state: "typing", untyped });
    this.#host.onChange();
  }

  /**
   * Gives up a value that is being typed. One that was entered before it stays.
   * @param {string} id
   */
  cancel(id) {
    const draft = this.get(id);
    if (draft?.state !== "typing") return;
    if (draft.untyped) Object.assign(draft, draft.untyped, { isLeft: true });
    else this.#drafts.delete(id);
    this.#host.onChange();
  }

  /**
   * Saves a value. After a clash it only keeps it, until the user has said whose value is to stand.
   * @param {Target} target
   * @param {Data} value
   * @param {Data | undefined} saved
   */
  change(target, value, saved) {
    const draft = this.#put(target, value, saved);
    const wasTyping = draft.state === "typing";
    if (wasTyping) draft.merge = crypto.randomUUID();
    if (draft.job?.failure?.code === "conflict") draft.state = "failed";
    else if (wasTyping || !this.#joinsLastJob(draft)) this.#send([draft], draft.merge);
    if (wasTyping) this.endRun(target.id);
    this.#host.onChange();
  }

  /**
   * Saves several values as one action.
   * @param {{ target: Target, value: Data, saved: Data | undefined }[]} changes
   */
  changeAll(changes) {
    const drafts = changes.map(({ target, value, saved }) =>
      Object.assign(this.#put(target, value, saved), { isLeft: true }),
    );
    if (drafts.length) this.#send(drafts, "");
    this.#host.onChange();
  }

  /**
   * What is typed next is undone apart from what was typed so far.
   * @param {string} id
   */
  endRun(id) {
    const draft = this.get(id);
    if (draft) draft.merge = crypto.randomUUID();
  }

  /**
   * The input has lost the focus, or is gone. A value that waited for that is saved.
   * @param {string} id
   */
  leave(id) {
    const draft = this.get(id);
    if (draft?.state === "typing") this.change(draft.target, draft.value, draft.was);
    if (draft) draft.isLeft = true;
  }

  /**
   * Forgets what the deck now shows. While an input has the focus it keeps its text, such as a space at the end.
   * @param {(draft: Draft) => boolean} isShown
   */
  forgetSaved(isShown) {
    for (const [id, draft] of this.#drafts) if (draft.state === "saved" && isShown(draft)) this.#drafts.delete(id);
  }

  /**
   * Tries a failed job again. `theirs` gives what the files hold now, which is then overwritten on purpose.
   * @param {Job} job
   * @param {((draft: Draft) => Data | undefined) | null} theirs
   */
  retry(job, theirs = null) {
    const drafts = this.failures.get(job) ?? [];
    for (const draft of theirs ? drafts : []) draft.was = theirs?.(draft);
    if (drafts.length) this.#send(drafts, "");
    this.#host.onChange();
  }

  /** @param {(draft: Draft) => boolean} isMeant */
  discard(isMeant) {
    for (const [id, draft] of this.#drafts) if (isMeant(draft)) this.#drafts.delete(id);
    this.#host.onChange();
  }

  /** All that a reload would lose, as plain data. */
  toJSON() {
    const jobs = [...new Set(this.unsaved.map(({ job }) => job))];
    return this.unsaved.map(({ target, value, was, state, job }) => {
      const failure = state === "typing" ? INTERRUPTED : job?.failure;
      return { target, value, was, failure, group: state === "typing" ? target.id : jobs.indexOf(job) };
    });
  }

  /**
   * Takes back what `toJSON` gave. It is offered and not saved unasked, since a part of it may have been.
   * @param {ReturnType<DraftStore["toJSON"]>} kept
   */
  restore(kept) {
    /** @type {Map<unknown, Job>} */
    const jobs = new Map();
    for (const { target, value, was, failure, group } of kept) {
      const job = jobs.get(group) ?? { ...this.#newJob([]), failure: failure ?? INTERRUPTED, hasStarted: true };
      const draft = Object.assign(this.#put(target, value, was), { job, isLeft: true });
      draft.state = "failed";
      jobs.set(group, job);
      job.values.set(draft, value);
    }
  }

  /**
   * @param {Target} target
   * @param {Data} value
   * @param {Data | undefined} saved
   */
  #put(target, value, saved) {
    /** @type {Draft} */
    const draft = this.get(target.id) ?? {
      target,
      value,
      was: saved,
      state: "saved",
      untyped: null,
      merge: "",
      revision: 0,
      isLeft: true,
      job: null,
    };
    if (draft.isLeft) draft.merge = crypto.randomUUID();
    this.#drafts.set(target.id, Object.assign(draft, { target, value, isLeft: false }));
    return draft;
  }

  /**
   * While a save waits its turn, a later keystroke takes its place, unless another action has come between them
   * or they are to be undone apart.
   * @param {Draft} draft
   */
  #joinsLastJob(draft) {
    const { job } = draft;
    if (!job || job.hasStarted || job.values.size > 1 || job.number !== this.#host.actionsMade()) return false;
    if (job.merge !== draft.merge) return false;
    job.values.set(draft, draft.value);
    return true;
  }

  /**
   * @param {Draft[]} drafts
   * @returns {Job}
   */
  #newJob(drafts) {
    const values = new Map(drafts.map((draft) => [draft, draft.value]));
    return { values, number: 0, merge: "", hasStarted: false, done: Promise.resolve(), failure: null };
  }

  /**
   * @param {Draft[]} drafts
   * @param {string} merge
   */
  #send(drafts, merge) {
    const job = { ...this.#newJob(drafts), merge };
    const earlier = new Set(drafts.map((draft) => draft.job?.done));
    for (const draft of drafts) Object.assign(draft, { job, state: "sending" });
    const take = async () => {
      await Promise.all(earlier); // whose outcome says what the files hold
      job.hasStarted = true;
      return [...job.values].map(([{ target, was }, value]) => ({ target, value, was }));
    };
    job.done = this.#host
      .saverFor(drafts[0].target)(take, merge)
      .then(
        ({ revision }) => this.#settle(job, revision, null),
        (error) => this.#settle(job, 0, failureOf(error)),
      );
    job.number = this.#host.actionsMade();
  }

  /**
   * @param {Job} job
   * @param {number} revision
   * @param {Failure | null} failure
   */
  #settle(job, revision, failure) {
    Object.assign(job, { failure, hasStarted: true });
    for (const [draft, value] of job.values) {
      if (!failure) Object.assign(draft, { was: value, revision });
      const waiting = draft.state === "typing" ? draft.untyped : draft;
      if (draft.job === job && waiting?.state === "sending") waiting.state = failure ? "failed" : "saved";
    }
    this.#host.onChange();
  }
}

/**
 * Whether somebody else has changed what a draft was typed over.
 * @param {Draft} draft
 * @param {Data | undefined} theirs
 */
export const clashes = (draft, theirs) =>
  draft.was !== undefined && !isSame(draft.was, theirs) && !isSame(draft.value, theirs);
