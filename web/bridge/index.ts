// A page's whole contact with the game: views in, commands out, text and settings.
import type {
  Answers,
  Command,
  FocusLeft,
  FromPage,
  GameEvent,
  MessageKey,
  Screens,
  Settings,
  ShellAction,
  ShellFrame,
  ShellRequest,
  ShellSettings,
  Surroundings,
  ToldEvent,
  ToPage,
} from "../generated/types";
import { openChannel, type Post } from "./channel";
import { askForStillness } from "./stillness";
import { fill, type TextArgs } from "./text";

export type ScreenName = keyof Screens;
export type ParamsOf<S extends ScreenName> = Partial<Screens[S]["params"]>;
export type ViewOf<S extends ScreenName> = Screens[S]["view"];
/** `headline` is already translated; null for what is too small to tell. */
export type PageEvent = GameEvent & { headline: string | null };
export interface Reply {
  refusal: string | null;
  events: PageEvent[];
}

/** The result of a request. Both fields are null if the player cancelled a dialog. */
export interface Outcome<A> {
  refusal: string | null;
  answer: A | null;
}

function listeners<T>() {
  const all = new Set<(value: T) => void>();
  return {
    add(listener: (value: T) => void): () => void {
      all.add(listener);
      return () => void all.delete(listener);
    },
    tell(value: T): void {
      for (const listener of [...all]) listener(value);
    },
  };
}

const eventListeners = listeners<PageEvent[]>();
const settingsListeners = listeners<Settings>();
const navigateListeners = listeners<string>();
const focusListeners = listeners<boolean>();
const frameListeners = listeners<ShellFrame>();
const subscriptions = new Map<
  number,
  { screen: ScreenName; number: number; onView: (view: never) => void }
>();
const awaited = new Map<number, (reply: Reply) => void>();
const requests = new Map<number, (outcome: Outcome<never>) => void>();
const unsent: FromPage[] = [];

let post: Post = (message) => void unsent.push(message);
let connection: Promise<void> | undefined;
let current: ShellSettings | undefined;
let catalog: Record<string, string> = {};
let focusLeft: FocusLeft | null = null;
let currentFrame: ShellFrame = { type: "frame", maximised: false, zoom: 100 };
let destination: string | undefined;
let lastId = 0;

/** Resolves once text and settings are at hand. Anything sent earlier waits for it. */
export function connect(): Promise<void> {
  connection ??= new Promise((resolve, reject) => {
    const stop = settingsListeners.add(() => {
      stop();
      // For the end-to-end tests and the developer console.
      Object.assign(globalThis, { fangcun: { ask, send, shell, subscribe, unanswered } });
      resolve();
    });
    openChannel(receive).then((opened) => {
      post = opened;
      post({ type: "hello" });
      for (const message of unsent.splice(0)) post(message);
    }, reject);
  });
  return connection;
}

/** `onView` is called with the first view, then whenever it changes while this window shows. */
export function subscribe<S extends ScreenName>(
  screen: S,
  params: ParamsOf<S>,
  onView: (view: ViewOf<S>) => void,
): () => void {
  const id = ++lastId;
  subscriptions.set(id, { screen, number: 0, onView });
  post({ type: "subscribe", id, screen, params });
  return () => {
    if (subscriptions.delete(id)) post({ type: "unsubscribe", id });
  };
}

/** The views that the command changed have arrived by the time this resolves. */
export function send(command: Command): Promise<Reply> {
  const id = ++lastId;
  return new Promise((resolve) => {
    awaited.set(id, resolve);
    post({ type: "command", id, command });
  });
}

/**
 * Holds back results during an animation: while it is on, no window gets view updates or events. A new
 * subscription still gets its first view.
 */
export function suspense(on: boolean): void {
  post({ type: "suspense", on });
}

/** Has the shell run a request, which may wait for the player to pick a file. */
export function ask<E extends ShellRequest>(request: E): Promise<Outcome<Answers[E["type"]]>> {
  const id = ++lastId;
  return new Promise((resolve) => {
    requests.set(id, resolve);
    post({ type: "request", id, request });
  });
}

/** What the page still waits for: the screens that lack their first view, and any commands and requests. */
function unanswered(): string[] {
  return [
    ...[...subscriptions.values()].filter(({ number }) => !number).map(({ screen }) => screen),
    ...Array.from(awaited, () => "a command"),
    ...Array.from(requests, () => "a request"),
  ];
}

export function shell(action: ShellAction): void {
  post({ type: "action", action });
}

/** Listens to every live event while this window shows, including those caused by its own commands. */
export const onEvents = eventListeners.add;
export const onSettings = settingsListeners.add;
export const onFrame = frameListeners.add;
/** Listens for changes to `focusing()`. The listener gets true if the timer has just run its whole length. */
export const onFocus = focusListeners.add;

/** Listens for requests to show a screen. A request that came before any listener is delivered at once. */
export function onNavigate(listener: (screen: string) => void): () => void {
  const stop = navigateListeners.add((screen) => {
    destination = undefined;
    listener(screen);
  });
  if (destination !== undefined) navigateListeners.tell(destination);
  return stop;
}

export function t(key: MessageKey, args?: TextArgs): string {
  const template = catalog[key] ?? key;
  return args ? fill(template, args) : template;
}

export function settings(): Settings {
  return connected().settings;
}

/** What the desktop offers. `onSettings` tells of changes to this too. */
export function surroundings(): Surroundings {
  return connected().surroundings;
}

/** Whether this window is maximised, and how far its page is zoomed. */
export function frame(): ShellFrame {
  return currentFrame;
}

/** What is left of the focus timer, or null when it is not running. */
export function focusing(): FocusLeft | null {
  return focusLeft;
}

/** The language on show, which is never "system". */
export function language(): ShellSettings["language"] {
  return connected().language;
}

/** Whether the dark theme is on show, by the player's choice or the system's. */
export function isDark(): boolean {
  return connected().dark;
}

function connected(): ShellSettings {
  if (!current) throw new Error("Await connect() before reading settings");
  return current;
}

function withHeadlines(events: ToldEvent[]): PageEvent[] {
  return events.map(({ event, headline }) => ({ ...(event as object), headline }) as PageEvent);
}

function receive(message: ToPage): void {
  switch (message.type) {
    case "settings":
      current = message;
      catalog = message.catalog ?? catalog;
      document.documentElement.lang = message.language;
      document.documentElement.dataset.theme = message.dark ? "dark" : "light";
      askForStillness(message.settings.reduce_motion);
      settingsListeners.tell(message.settings);
      break;
    case "view": {
      const subscription = subscriptions.get(message.subscription);
      if (subscription && message.number > subscription.number) {
        subscription.number = message.number;
        subscription.onView(message.view as never);
      }
      break;
    }
    case "reply":
      awaited.get(message.id)?.({ refusal: message.refusal, events: withHeadlines(message.events) });
      awaited.delete(message.id);
      break;
    case "answer":
      requests.get(message.id)?.({ refusal: message.refusal, answer: message.answer as never });
      requests.delete(message.id);
      break;
    case "events":
      eventListeners.tell(withHeadlines(message.events));
      break;
    case "focus":
      focusLeft = message.left;
      focusListeners.tell(message.finished);
      break;
    case "frame":
      currentFrame = message;
      frameListeners.tell(message);
      break;
    case "navigate":
      destination = message.screen;
      navigateListeners.tell(message.screen);
      break;
  }
}
