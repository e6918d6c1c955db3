"""A Laurel Creek solution that shares no code with the C++ one, with mistakes to switch on.

It is for testing that mistakes are named. `student.py` is right, `student.py NAME` makes that one
mistake, and `student.py --list` prints the names. Those that begin with OTHER_ are not in
switches.txt.
"""

import sys
from collections.abc import Iterator

MISTAKES = """
    ROWS_OF_14_CELLS ROOM_FOR_14_ROWS ROOM_FOR_14_STUMPS LENGTH_IN_3_BITS LOGS_OF_12_AT_MOST
    B_IS_SOUGHT_IN_R_COLUMNS B_IS_SOUGHT_IN_C_ROWS ROWS_WRAP_AROUND WOOD_HAS_NO_DIRECTION
    LOGS_SPAN_A_STUMP LOGS_SPAN_B LOGS_MAY_CROSS VERTICAL_LOGS_DO_NOT_BLOCK
    HORIZONTAL_LOGS_DO_NOT_BLOCK LAID_LOGS_DO_NOT_BLOCK LIFTED_LOGS_STILL_BLOCK
    CROSSING_MISSED_AT_FIRST_CELL CROSSING_MISSED_AT_LAST_CELL CROSSING_SEEN_ONLY_AT_THE_ENDS
    LOGS_THAT_MEET_CROSS A_LONGER_LOG_FITS A_SHORTER_LOG_FITS LOGS_NEVER_TURN NO_LOG_IS_LAID_TO_E
    NO_RETURN_TO_B AN_EMPTIED_GAP_STAYS_EMPTY A_LOG_IS_MOVED_ONCE A_LOG_MAY_LIE_ON_A_LOG
    A_LOG_MAY_BE_THROWN_AWAY A_LIFTED_LOG_STAYS_BEHIND LIFTING_WITH_FULL_HANDS
    NO_WALKING_WITH_A_LOG ONLY_THE_LOG_BEHIND_IS_LIFTED A_LAID_LOG_MUST_BE_CROSSED LIFTING_IS_FREE
    A_WALK_COSTS_ITS_LENGTH NO_ROUTE_IS_MINUS_ONE DEPTH_FIRST DEPTH_OF_100 DEPTH_OF_250
    MOVES_IN_A_BYTE SEEN_IGNORES_THE_LOGS HASHES_ARE_TAKEN_FOR_STATES TABLE_OF_50000
    TABLE_OF_524288 RING_OF_16384 SEEN_IS_KEPT_BETWEEN_BOARDS THE_HAND_IS_KEPT_BETWEEN_BOARDS
    THE_ANSWER_IS_KEPT_BETWEEN_BOARDS OLD_ROWS_ARE_KEPT ROOM_FOR_1000_BOARDS QUEUE_OF_200000
    OTHER_A_LAID_LOG_STAYS_IN_HAND OTHER_THE_START_COUNTS_AS_A_MOVE OTHER_LAYING_IS_FREE
    OTHER_NO_LOG_IS_LAID_UPWARD OTHER_THE_TOP_ROW_IS_MISSED OTHER_LOGS_OF_ONE_ARE_NOT_LIFTED
    OTHER_VERTICAL_LOGS_ARE_NOT_LIFTED OTHER_NEGATIVE_INDICES_WRAP
"""
BUG = sys.argv[1] if len(sys.argv) > 1 else ""

FLAT, UPRIGHT = 0, 1
DIRECTIONS = [(0, 1, FLAT), (1, 0, UPRIGHT), (0, -1, FLAT), (-1, 0, UPRIGHT)]

Cell = tuple[int, int]
# Every cell of every log, as (row, column, FLAT or UPRIGHT).
Wood = frozenset[tuple[int, int, int]]
# Where I stand, the length in hand, the wood, and a note that only some mistakes use.
State = tuple[Cell, int, Wood, tuple]

grid: list[str] = []
stumps: set[Cell] = set()
seen: set[object] = set()
first_wood: Wood = frozenset()
last_hand = 0


def cells_with(letters: str) -> list[Cell]:
    return [(r, c) for r, row in enumerate(grid) for c, ch in enumerate(row) if ch in letters]


def load(rows: list[str]) -> None:
    global grid, stumps, first_wood
    if BUG == "ROWS_OF_14_CELLS":
        rows = [row[:14] for row in rows]
    if BUG == "ROOM_FOR_14_ROWS":
        rows = rows[:14]
    if BUG == "OLD_ROWS_ARE_KEPT":
        rows = rows + grid[len(rows) :]
    grid = rows
    found = cells_with("SBE")
    stumps = set(found[:14] if BUG == "ROOM_FOR_14_STUMPS" else found)
    first_wood = log_on(cells_with("-"), FLAT) | log_on(cells_with("|"), UPRIGHT)


def find_start(height: int, width: int) -> Cell:
    if BUG == "B_IS_SOUGHT_IN_R_COLUMNS":
        width = height
    if BUG == "B_IS_SOUGHT_IN_C_ROWS":
        height = width
    for r, c in cells_with("B"):
        if r < height and c < width:
            return r, c
    return 0, 0


def letter(cell: Cell) -> str:
    return grid[cell[0]][cell[1]]


def log_on(cells: list[Cell], way: int) -> Wood:
    return frozenset((r, c, way) for r, c in cells)


def ray(here: Cell, dr: int, dc: int) -> Iterator[Cell]:
    """The cells in one direction, up to the edge."""
    r, c = here
    top = 1 if BUG == "OTHER_THE_TOP_ROW_IS_MISSED" else 0
    for _ in range(13 if BUG == "LOGS_OF_12_AT_MOST" and dc else 15):
        r, c = r + dr, c + dc
        if BUG == "ROWS_WRAP_AROUND":
            r, c = divmod(r * len(grid[0]) + c, len(grid[0]))
        if BUG == "OTHER_NEGATIVE_INDICES_WRAP":
            r, c = r % len(grid) if r < 0 else r, c % len(grid[0]) if c < 0 else c
        if not (top <= r < len(grid) and 0 <= c < len(grid[r])):
            return
        yield r, c


def follow_log(here: Cell, dr: int, dc: int, way: int, wood: Wood) -> tuple[list[Cell], Cell]:
    """The cells of the log that leads this way, if any, and the stump at its far end."""
    cells = []
    for r, c in ray(here, dr, dc):
        if (r, c, way) in wood or (BUG == "WOOD_HAS_NO_DIRECTION" and (r, c, 1 - way) in wood):
            cells.append((r, c))
        elif (r, c) in stumps:
            return cells, (r, c)
        else:
            break
    return [], here


def water_ahead(here: Cell, dr: int, dc: int, hand: int) -> list[Cell]:
    """The cells up to the next stump, or none if there is no such stump."""
    cells = []
    for cell in ray(here, dr, dc):
        if cell in stumps and not is_overlooked(cell, len(cells) < hand):
            return cells
        cells.append(cell)
    return []


def is_overlooked(stump: Cell, under_the_log: bool) -> bool:
    if BUG == "LOGS_SPAN_A_STUMP":
        return under_the_log
    if BUG == "LOGS_SPAN_B":
        return under_the_log and letter(stump) == "B"
    return BUG == "NO_LOG_IS_LAID_TO_E" and letter(stump) == "E"


def fits(hand: int, gap: int) -> bool:
    if BUG == "A_LONGER_LOG_FITS":
        return hand >= gap
    if BUG == "A_SHORTER_LOG_FITS":
        return hand <= gap
    return hand == gap


def is_crossed(cells: list[Cell], way: int, wood: Wood) -> bool:
    if BUG == "LOGS_MAY_CROSS":
        return False
    if BUG == "VERTICAL_LOGS_DO_NOT_BLOCK" and way == FLAT:
        return False
    if BUG == "HORIZONTAL_LOGS_DO_NOT_BLOCK" and way == UPRIGHT:
        return False
    if BUG == "LAID_LOGS_DO_NOT_BLOCK":
        wood = wood & first_wood
    if BUG == "LIFTED_LOGS_STILL_BLOCK":
        wood = wood | first_wood
    if BUG == "CROSSING_MISSED_AT_FIRST_CELL":
        cells = cells[1:]
    if BUG == "CROSSING_MISSED_AT_LAST_CELL":
        cells = cells[:-1]
    if BUG == "CROSSING_SEEN_ONLY_AT_THE_ENDS":
        cells = [cells[0], cells[-1]]
    if BUG == "LOGS_THAT_MEET_CROSS":
        cells = with_ends(cells, way)
        wood = frozenset((*cell, w) for r, c, w in wood for cell in with_ends([(r, c)], w))
    return any((r, c, 1 - way) in wood for r, c in cells)


def with_ends(cells: list[Cell], way: int) -> list[Cell]:
    dr, dc = (0, 1) if way == FLAT else (1, 0)
    return [(r + k * dr, c + k * dc) for r, c in cells for k in (-1, 0, 1)]


def walk(state: State, cells: list[Cell], way: int, there: Cell) -> Iterator[tuple[State, int]]:
    _, hand, wood, note = state
    if BUG == "NO_WALKING_WITH_A_LOG" and hand:
        return
    if BUG == "NO_RETURN_TO_B" and letter(there) == "B":
        return
    if BUG == "A_LAID_LOG_MUST_BE_CROSSED":
        if note and note != (*cells[0], way):
            return
        note = ()
    if BUG == "ONLY_THE_LOG_BEHIND_IS_LIFTED":
        note = (*cells[-1], way)
    yield (there, hand, wood, note), len(cells) if BUG == "A_WALK_COSTS_ITS_LENGTH" else 1


def may_lift(state: State, cells: list[Cell], way: int) -> bool:
    _, hand, _, note = state
    if hand:
        return BUG == "LIFTING_WITH_FULL_HANDS"
    if BUG == "A_LOG_IS_MOVED_ONCE":
        return log_on(cells, way) <= first_wood
    if BUG == "ONLY_THE_LOG_BEHIND_IS_LIFTED":
        return not note or note == (*cells[0], way)
    if BUG == "A_LAID_LOG_MUST_BE_CROSSED":
        return not note
    if BUG == "OTHER_LOGS_OF_ONE_ARE_NOT_LIFTED":
        return len(cells) > 1
    return not (BUG == "OTHER_VERTICAL_LOGS_ARE_NOT_LIFTED" and way == UPRIGHT)


def lift(state: State, cells: list[Cell], way: int) -> tuple[State, int]:
    here, _, wood, note = state
    hand = len(cells) & 7 if BUG == "LENGTH_IN_3_BITS" else len(cells)
    if BUG != "A_LIFTED_LOG_STAYS_BEHIND":
        wood = wood - log_on(cells, way)
    if BUG == "WOOD_HAS_NO_DIRECTION":
        wood = wood - log_on(cells, 1 - way)
    if BUG == "LOGS_NEVER_TURN":
        note = (way,)
    return (here, hand, wood, note), 0 if BUG == "LIFTING_IS_FREE" else 1


def lay(state: State, dr: int, dc: int, way: int) -> Iterator[tuple[State, int]]:
    here, hand, wood, note = state
    cells = water_ahead(here, dr, dc, hand)
    if not cells or not fits(hand, len(cells)) or is_crossed(cells, way, wood):
        return
    log = log_on(cells, way)
    if log & wood and BUG != "A_LOG_MAY_LIE_ON_A_LOG":
        return
    if BUG == "AN_EMPTIED_GAP_STAYS_EMPTY" and log & first_wood:
        return
    if BUG == "OTHER_NO_LOG_IS_LAID_UPWARD" and dr < 0:
        return
    if BUG == "LOGS_NEVER_TURN":
        if note != (way,):
            return
        note = ()
    if BUG == "A_LAID_LOG_MUST_BE_CROSSED":
        note = (*cells[0], way)
    if BUG != "OTHER_A_LAID_LOG_STAYS_IN_HAND":
        hand = 0
    yield (here, hand, wood | log, note), 0 if BUG == "OTHER_LAYING_IS_FREE" else 1


def moves_from(state: State) -> Iterator[tuple[State, int]]:
    """Each next state, with the number of moves that it counts for."""
    here, hand, wood, note = state
    for dr, dc, way in DIRECTIONS:
        cells, there = follow_log(here, dr, dc, way, wood)
        if cells:
            yield from walk(state, cells, way, there)
            if may_lift(state, cells, way):
                yield lift(state, cells, way)
        if hand:
            yield from lay(state, dr, dc, way)
    if BUG == "A_LOG_MAY_BE_THROWN_AWAY" and hand:
        yield (here, 0, wood, note), 1


def is_new(state: State) -> bool:
    """Mark the state as seen, and say whether it had not been."""
    key: object = state
    if BUG == "SEEN_IGNORES_THE_LOGS":
        key = state[:2]
    if BUG == "HASHES_ARE_TAKEN_FOR_STATES":
        key = hash(state) % 1000003
    if BUG == "TABLE_OF_50000" and len(seen) >= 50000:
        return False
    if BUG == "TABLE_OF_524288" and len(seen) >= 524288:
        return False
    if key in seen:
        return False
    seen.add(key)
    return True


class Queue:
    def __init__(self) -> None:
        self.slots: dict[int, tuple[State, int]] = {}
        self.head = self.tail = 0

    def push(self, state: State, moves: int) -> None:
        if BUG == "QUEUE_OF_200000" and self.tail == 200000:
            raise IndexError("list assignment index out of range")
        self.slots[self.tail] = state, moves
        self.tail = self.after(self.tail)

    def pop(self) -> tuple[State, int]:
        if BUG == "DEPTH_FIRST":
            self.tail -= 1
            return self.slots.pop(self.tail)
        item = self.slots.pop(self.head)
        self.head = self.after(self.head)
        return item

    def after(self, place: int) -> int:
        return (place + 1) % 16384 if BUG == "RING_OF_16384" else place + 1


def search(start: Cell) -> int:
    """The fewest moves, or -1."""
    global last_hand
    if BUG != "SEEN_IS_KEPT_BETWEEN_BOARDS":
        seen.clear()
    state = (start, last_hand if BUG == "THE_HAND_IS_KEPT_BETWEEN_BOARDS" else 0, first_wood, ())
    is_new(state)
    queue = Queue()
    queue.push(state, 1 if BUG == "OTHER_THE_START_COUNTS_AS_A_MOVE" else 0)
    limit = {"DEPTH_OF_100": 100, "DEPTH_OF_250": 250}.get(BUG, sys.maxsize)
    while queue.head != queue.tail:
        state, moves = queue.pop()
        last_hand = state[1]
        if letter(state[0]) == "E":
            return moves % 256 if BUG == "MOVES_IN_A_BYTE" else moves
        if moves < limit:
            for following, cost in moves_from(state):
                if is_new(following):
                    queue.push(following, moves + cost)
    return -1


def solve() -> None:
    words = iter(sys.stdin.read().split())
    count = int(next(words))
    answers = [0] * (1000 if BUG == "ROOM_FOR_1000_BOARDS" else count)
    for i in range(count):
        height, width = int(next(words)), int(next(words))
        load([next(words) for _ in range(height)])
        moves = search(find_start(height, width))
        if moves >= 0 or BUG == "NO_ROUTE_IS_MINUS_ONE":
            answers[i] = moves
        else:
            answers[i] = answers[i - 1] if BUG == "THE_ANSWER_IS_KEPT_BETWEEN_BOARDS" else 0
    for answer in answers[:count]:
        print(answer)


def main() -> None:
    names = MISTAKES.split()
    if len(sys.argv) > 2:
        sys.exit("usage: student.py [NAME | --list]")
    if BUG == "--list":
        print("\n".join(names))
    elif len(sys.argv) == 1 or BUG in names:
        solve()
    else:
        sys.exit(f"unknown mistake: {BUG}")


if __name__ == "__main__":
    main()
