// What `render::screen` and `render::page::timeline` write. A string that is called markup is SVG
// that holds no text of the user's. Every other string is only ever shown as text.

export type Markup = string;

/** A cell, counted from 0. */
export interface Cell {
  row: number;
  col: number;
}

/** A board without its pieces. */
export interface Stage {
  rows: number;
  cols: number;
  /** The side of a cell, in the drawing's units. */
  cell: number;
  /** The drawing's extent, and how far it reaches left of and above the first cell. */
  frame: { left: number; top: number; width: number; height: number };
  /** The pixels that a cell should take. */
  pixels: { least: number; most: number };
  scenery: Markup;
}

export interface KeyEntry {
  icon: Markup;
  words: string;
}

/** The start of a route, or one move of it. */
export interface Step {
  words: string;
  total: number;
  status: string;
  at: Cell;
}

/** A long route has tens of thousands, so their fields go unnamed in the page. */
export type PackedLayer = [
  firstMove: number,
  lastMove: number,
  depth: number,
  drawing: number,
  row: number,
  col: number,
];

export interface Timeline {
  title: string;
  summary: string;
  noun: string;
  unit: string;
  key: KeyEntry[];
  stage: Stage;
  steps: Step[];
  layers: PackedLayer[];
  drawings: Markup[];
}
