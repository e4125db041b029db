import type { ReactiveControllerHost } from "lit";
import type { Subject } from "../../../engine/session/mod.ts";
import { fateOf, fightOf, type Say } from "../views/labels.ts";

/** The milliseconds for which a warning shows. */
const WARNING_TIME = 4000;

/** Keeps the passing words of an element: what a screen reader is told, and why a request was refused. */
export class Announcer {
  announcement = "";
  warning = "";
  readonly #host: ReactiveControllerHost;
  #subject?: Subject;
  #warningTimer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  announce(text: string): void {
    this.announcement = text;
    this.#host.requestUpdate();
  }

  warn(text: string): void {
    this.warning = text;
    this.#host.requestUpdate();
    clearTimeout(this.#warningTimer);
    if (text) this.#warningTimer = setTimeout(() => this.warn(""), WARNING_TIME);
  }

  /** Tells of a newly chosen agent, and of its death or conversion. Call it before each render. */
  follow(subject: Subject | undefined, say: Say): void {
    const last = this.#subject;
    this.#subject = subject;
    if (!subject) return;
    const name = `${say(subject.species)} ${subject.id}`;
    if (subject.id !== last?.id) this.announcement = name;
    else if (subject.alive !== last.alive || subject.species !== last.species) {
      const isFatalFight = subject.fight !== undefined && subject.fight.step === subject.fate?.step;
      this.announcement = [name, fateOf(subject, say), isFatalFight && fightOf(subject, say)].filter(Boolean).join(
        ". ",
      );
    }
  }
}
