// Made from the Rust types by `cargo test --package stumped-web`. Do not edit.

export type Action = "look" | { "go": Direction } | { "act": Direction } | { "point": Cell } | "undo" | "redo" | "restart" | "hint" | "peek";

export type Analysis = { best: string, isUnique: boolean | null,
/**
 * How many pieces are of no use.
 */
useless: number | null,
/**
 * SVG that crosses them out.
 */
crosses: string, findings: Array<FindingText>, };

export type Answer = { "catalogue": Catalogue } | { "open": Opened } | { "writeLink": string } | { "readLink": Place } | { "progress": Progress } | { "play": Turn } | { "paint": Painted } | { "edit": string } | { "cell": string } | { "thumbnail": string } | { "contestText": string } | { "best": Best } | { "analyze": Analysis } | { "explain": Explanation } | { "make": Made } | { "decode": string } | { "read": Reading } | { "answers": Answered } | { "picture": string } | { "booklet": string } | { "debug": Debugging };

export type Answered = { text: string, count: number,
/**
 * How many of the answers are `?`.
 */
givenUp: number, };

export type Background = { rows: number, cols: number,
/**
 * The side of a cell, in the drawing's units.
 */
cell: number, frame: ViewBox,
/**
 * The pixels that a cell should take.
 */
pixels: { start: number, end: number, }, svg: string, };

export type Best = { outcome: unknown, start: Cell | null, };

export type Blank = { form: string, text: string, };

export type BookletCase = { text: string,
/**
 * A name in place of the puzzle's own.
 */
name?: string, };

export type BookletOptions = { title: string, cases: Array<BookletCase>, hasKey: boolean, firstNumber: number,
/**
 * In millimetres, unless it is to suit the puzzle.
 */
cellSize: number | null, };

export type Catalogue = { title: string, noun: string,
/**
 * SVG.
 */
emblem: string, action: string | null, pointing: string,
/**
 * Those of the campaign, and then the classic ones that it lacks.
 */
levels: Array<Level>, difficulties: Array<Difficulty>, tools: Array<Tool>, ruleChoices: Array<RuleMenu>, blanks: Array<Blank>, };

export type Cell = { row: number, col: number, };

export type Change = { "resize": Dimensions } | { "set": { label: string, value: string, } };

export type Clip = {
/**
 * SVG of the pieces that do not move, unless they are those of the clip before.
 */
still: string | null,
/**
 * SVG.
 */
frames: Array<string>, milliseconds: number,
/**
 * Where it leaves the player.
 */
at: Cell, };

export type DebugAction = "look" | "next" | "alone" | "smaller" | { "own": { input: string, } } | { "check": { ignoresWhitespace: boolean, } };

export type DebugReport = {
/**
 * How this round went, in sentences. After a fault in any round, it begins with that.
 */
summary: string,
/**
 * Whether no round has shown a fault.
 */
isRight: boolean,
/**
 * That of this round, with the earlier ones.
 */
evidence: Evidence, mistake: MistakeWords | null,
/**
 * What to do next, in sentences.
 */
advice: string,
/**
 * What the next round of probes would hold, if one is worth sending.
 */
next: string | null,
/**
 * Whether the failing case is worth sending alone.
 */
offersAlone: boolean,
/**
 * Whether smaller variants of it are worth sending.
 */
offersSmaller: boolean, };

export type DebugRequest = {
/**
 * It may come from storage, and so be anything. What cannot be read is begun again.
 */
debugging: unknown, action: DebugAction, };

export type Debugging = { round: Round, mostRounds: number,
/**
 * There is none until the round's output has been judged.
 */
report: DebugReport | null,
/**
 * What the rounds before this one have shown.
 */
earlier: Evidence, };

export type Difficulty = { name: string, words: string, };

export type Dimensions = { rows: number, cols: number, };

export type Direction = "up" | "down" | "left" | "right";

export type Evidence = {
/**
 * The input that the rounds began with, if it was the user's.
 */
ownInput: string | null, fingerprint: string,
/**
 * The smallest case that is wrong.
 */
fault: Fault | null, cause: { kind: string, description: string } | null,
/**
 * The variants of a failing case that have been sent.
 */
variants: Array<string>, };

export type Explanation = { replay: Replay,
/**
 * There is none unless more time could improve it.
 */
unfinished: Unfinished | null, };

export type Fault = { cells: number,
/**
 * The text of the case.
 */
text: string,
/**
 * An input file of it alone.
 */
input: string, expected: string, got: string,
/**
 * Its number, its verdict and the reason.
 */
detail: string, isOfFormat: boolean,
/**
 * Whether other cases came before it, which may have left something behind.
 */
hasForerunners: boolean,
/**
 * Its index in its file.
 */
index: number,
/**
 * Whether the output stops in it or before it.
 */
isMissing: boolean, };

export type FindingText = { label: string, words: string, };

export type HintedMove = { arrow: Cell, action: Action, };

export type Input = {
/**
 * There is none before the first turn. It may come from storage, and so be anything.
 */
record: unknown,
/**
 * There is none until it has been found.
 */
best: Best | null, action: Action, };

export type Known = { atLeast: number, route: KnownRoute | null, };

export type KnownRoute = { cost: number, start: Cell, moves: Array<string>, };

export type LegendEntry = {
/**
 * SVG.
 */
icon: string, words: string, };

export type Level = {
/**
 * Its number in its set, from 1.
 */
number: number, isClassic: boolean, name: string, par: number,
/**
 * Its par, as a search would give it.
 */
best: Best, lesson: string | null, text: string, };

export type LevelWin = { level: number, cost: number, hints: number, };

export type Limits = {
/**
 * In bytes.
 */
memory?: number, };

export type ListedCase = { title: string,
/**
 * Its text, or why it cannot be shown.
 */
text: { Ok : string } | { Err : string }, };

export type Made = { name: string, text: string, };

export type MistakeWords = { description: string, rule: string, evidence: string, };

export type Mode = "play" | "edit" | "solve" | "debug";

export type Opened = { text: string, title: string,
/**
 * Its index among the levels, if it is one.
 */
level: number | null, unit: string, form: string,
/**
 * The keys of the rules that a puzzle of that form has, unless others are chosen.
 */
usualRules: Array<string>, rules: string,
/**
 * How those differ from the usual ones.
 */
variant: string | null, legend: Array<LegendEntry>, background: Background,
/**
 * SVG.
 */
pieces: string, asText: string,
/**
 * There is none if it cannot be changed.
 */
size: Dimensions | null, settings: Array<Setting>, warnings: Array<string>, };

export type Painted = { text: string,
/**
 * What is now in the last cell, or why it was left alone.
 */
message: string, isRefused: boolean, };

export type Place = { puzzle: string, mode: Mode, text: string, rules: Array<string>, };

export type Progress = {
/**
 * What to save.
 */
text: string,
/**
 * Why what is saved was not read.
 */
trouble: string | null, isDamaged: boolean,
/**
 * The best win on each level.
 */
results: Array<Score | null>, firstOpen: number, };

export type ProgressUpdate = {
/**
 * What is in storage, where another tab may have written.
 */
saved: string | null,
/**
 * What this page has, though storage may have refused it.
 */
kept: string | null, win: LevelWin | null, };

export type Question = { "catalogue": Record<symbol, never> } | { "open": Record<symbol, never> } | { "writeLink": { mode: Mode, } } | { "readLink": { fragment: string, } } | { "progress": ProgressUpdate } | { "play": Input } | { "paint": Stroke } | { "edit": Change } | { "cell": { at: Cell, } } | { "thumbnail": Record<symbol, never> } | { "contestText": Record<symbol, never> } | { "best": Record<symbol, never> } | { "analyze": Record<symbol, never> } | { "explain": { seconds: number, known: Known | null, } } | { "make": { difficulty: number, seed: number, } } | { "decode": Record<symbol, never> } | { "read": { name: string, } } | { "answers": Limits } | { "picture": { isSolved: boolean, } } | { "booklet": BookletOptions } | { "debug": DebugRequest };

export type Reading = {
/**
 * The first cases.
 */
cases: Array<ListedCase>,
/**
 * How many there are before any fault.
 */
count: number, warnings: string, error: string | null,
/**
 * The share of the characters that the rows of this puzzle could hold, from 0 to 1.
 */
likeness: number, };

export type Replay = { title: string, summary: string, noun: string, unit: string, legend: Array<LegendEntry>, background: Background, steps: Array<Step>,
/**
 * The first and the last move after which a layer is seen, its depth, the number of its
 * drawing, and its row and column. There may be tens of thousands, so these go unnamed.
 */
layers: Array<[number, number, number, number, number, number]>,
/**
 * SVG.
 */
drawings: Array<string>, };

export type Request = {
/**
 * The puzzle's slug.
 */
puzzle: string,
/**
 * One case of it, if the question is about one.
 */
text: string,
/**
 * The keys of the rules that are not the usual ones.
 */
rules: Array<string>, question: Question, };

export type Round = { number: number, kind: RoundKind,
/**
 * What its input holds: `95 small boards`.
 */
contents: string, input: string,
/**
 * The indexes of the probes that its input holds.
 */
probes: Array<number>, };

export type RoundKind = "probes" | "alone" | "smaller" | "own";

export type RuleItem = { key: string, label: string,
/**
 * What chooses it in the puzzle's program.
 */
flag: string, };

export type RuleMenu = { label: string, usual: string, others: Array<RuleItem>, };

export type SavedGame = { start: Cell, moves: string, made: number, hints: number, plan: string, continued: Array<number>, hintedIn: Array<number>, hasSeenSolution: boolean, };

export type Score = { cost: number, stars: number, };

export type Setting = {
/**
 * Its name.
 */
label: string,
/**
 * Its present value.
 */
value: string,
/**
 * The values that it may have. There are none if it is free text.
 */
choices: Array<string>, };

export type Step = { words: string, total: number, status: string, at: Cell, };

export type Stroke = { tool: number, touches: Array<Touch>,
/**
 * Where the tool was last used, since it was chosen.
 */
previous: Cell | null, };

export type Tool = { name: string, help: string,
/**
 * SVG.
 */
icon: string, isBrush: boolean, };

export type Touch = { at: Cell,
/**
 * The way in which the tool was dragged there, if it was.
 */
heading: Direction | null, };

export type Turn = { record: SavedGame,
/**
 * SVG.
 */
pieces: string,
/**
 * SVG of what helps with the next move, and of any hint's arrow.
 */
aids: string, hint: HintedMove | null, clips: Array<Clip>, at: Cell, cost: number,
/**
 * There is none until it has been looked for.
 */
par: string | null,
/**
 * What has happened, in full sentences for a screen reader.
 */
message: string,
/**
 * The same in a few words, or in none.
 */
brief: string, isStuck: boolean, isRefused: boolean, status: string, choices: string, asText: string,
/**
 * How many hints count against the game.
 */
hints: number, canUndo: boolean, canRedo: boolean, win: Win | null, };

export type Unfinished = {
/**
 * The bounds, in words.
 */
bounds: string, known: Known, };

export type ViewBox = { left: number, top: number, width: number, height: number, };

export type Win = { cost: number, hints: number,
/**
 * Of three, if the best cost is known.
 */
stars: number | null, };
