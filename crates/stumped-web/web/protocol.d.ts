// What the page asks the Rust code, and what it gets back. `src/request.rs` is the other side.

import type { Cell, KeyEntry, Markup, Stage } from "view/types.js";

export type Mode = "play" | "edit" | "solve";
export type Side = "up" | "down" | "left" | "right";

/** What a question is about. One about a whole puzzle needs no text. */
export interface Subject {
  puzzle: string;
  text?: string;
  rules?: string[];
}

/** All that a link holds. */
export interface Place extends Required<Subject> {
  mode: Mode;
}

export interface Catalogue {
  title: string;
  noun: string;
  emblem: Markup;
  action: string | null;
  pointing: string;
  levels: { name: string; par: number; lesson: string | null; text: string }[];
  difficulties: { name: string; words: string }[];
  tools: { name: string; help: string; icon: Markup; isBrush: boolean }[];
  ruleChoices: { label: string; usual: string; others: { key: string; label: string }[] }[];
  blank: string;
}

export interface Opened {
  text: string;
  title: string;
  /** Its index in the campaign, if it is one of the levels. */
  level: number | null;
  unit: string;
  rules: string;
  key: KeyEntry[];
  stage: Stage;
  pieces: Markup;
  asText: string;
  size: { rows: number; cols: number };
  settings: { label: string; value: string; choices: string[] }[];
  warnings: string[];
}

/** The page only keeps these two, and hands them back. */
export type GameRecord = object;
export interface Best {
  outcome: unknown;
  start: Cell | null;
}

export type Action =
  | "look"
  | "undo"
  | "redo"
  | "restart"
  | "hint"
  | "peek"
  | { go: Side }
  | { act: Side }
  | { point: Cell };

/** One move, in motion. */
export interface Clip {
  /** The pieces that do not move, unless they are those of the clip before. */
  still: Markup | null;
  frames: Markup[];
  milliseconds: number;
  at: Cell;
}

export interface Win {
  cost: number;
  hints: number;
  /** Of three, if the best cost is known. */
  stars: number | null;
}

export interface Turn {
  record: GameRecord;
  pieces: Markup;
  pointer: Markup;
  clips: Clip[];
  at: Cell;
  cost: number;
  /** There is none until it has been looked for. */
  best: string | null;
  message: string;
  isRefused: boolean;
  status: string;
  choices: string;
  asText: string;
  canUndo: boolean;
  canRedo: boolean;
  win: Win | null;
}

/** A cell that a tool is used on. A heading shows that it was dragged there. */
export interface Touch {
  at: Cell;
  heading: Side | null;
}

export interface Painted {
  text: string;
  /** What is now in the last cell, or why it was left alone. */
  message: string;
  isRefused: boolean;
}

export type Change =
  { resize: { rows: number; cols: number } } | { set: { label: string; value: string } };

export interface Analysis {
  best: string;
  isUnique: boolean | null;
  useless: number | null;
  crosses: Markup;
  findings: { label: string; words: string }[];
}

export interface LevelWin {
  level: number;
  cost: number;
  hints: number;
}

export interface Progress {
  text: string;
  /** Why what is saved cannot be read. */
  trouble: string | null;
  isDamaged: boolean;
  results: ({ cost: number; stars: number } | null)[];
  firstOpen: number;
}

export interface Reading {
  /** The first cases. One that is too large to show has a refusal in place of its text. */
  cases: { title: string; text: string | null; refusal: string | null }[];
  count: number;
  messages: string;
  hasFault: boolean;
}

export interface BookletOrder {
  title: string;
  cases: { text: string; name?: string }[];
  hasKey: boolean;
}

type Nothing = Record<string, never>;

/** Each question's details, and its answer. */
export interface Questions {
  catalogue: [Nothing, Catalogue];
  open: [Nothing, Opened];
  writeLink: [{ mode: Mode }, string];
  readLink: [{ fragment: string }, Place];
  progress: [{ saved: string | null; kept: string | null; win: LevelWin | null }, Progress];
  play: [{ record: unknown; best: Best | null; action: Action }, Turn];
  paint: [{ tool: number; touches: Touch[] }, Painted];
  edit: [Change, string];
  cell: [{ at: Cell }, string];
  contestText: [Nothing, string];
  best: [Nothing, Best];
  analyze: [Nothing, Analysis];
  explain: [{ seconds: number }, { timeline: string; isOutOfTime: boolean }];
  make: [{ difficulty: number; seed: number }, string];
  read: [{ name: string }, Reading];
  answers: [{ memory?: number }, string];
  picture: [{ isSolved: boolean }, string];
  booklet: [BookletOrder, string];
}

export type Reply<Answer> =
  { ok: Answer; refusal?: undefined } | { ok?: undefined; refusal: string };

export interface Bindings {
  (source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  answer(request: string, file: Uint8Array): string;
}
